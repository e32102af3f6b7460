//! Workers that share a ledger and have different topics.

use jiff::SignedDuration;
use truedrift_alert::alert::{Alert, Kind};
use truedrift_alert::news::result::CheckResult;
use truedrift_alert::{KnownResult, Ledger};
use truedrift_check::Config;
use truedrift_normalize::Finding;

use crate::cloud::Link;
use crate::support::*;

/// The name of each topic that hears of `result` from the job with the topic `name`, and what it hears.
fn check(bench: &Bench, name: &str, result: CheckResult) -> Vec<(String, Kind, bool)> {
    let mut config = Config::default();
    config.topics.push(topic(name));
    let ledger = Ledger::new(Link::to(&bench.cloud), &config, &[]);
    block_on(ledger.reconcile(&mut KnownResult { name: SOURCE, audited: false, sighting: result })).unwrap();
    let published = std::mem::take(&mut bench.cloud.borrow_mut().published);
    let heard = published.iter().map(|(topic, message)| {
        let alert: Alert = serde_json::from_str(&message.body).unwrap();
        let changed_again = alert.findings.iter().any(|drift| drift.changed_again);
        (topic.as_str().rsplit(':').next().unwrap().to_owned(), alert.kind, changed_again)
    });
    heard.collect()
}

#[test]
fn each_job_hears_the_whole_story_of_a_source_that_both_check() {
    let bench = Bench::new("");
    assert_eq!(check(&bench, "red", found([drift("a", 1)])), [("red".into(), Kind::Drift, false)]);
    assert_eq!(check(&bench, "blue", found([drift("a", 2)])), [("blue".into(), Kind::Drift, false)]);
    assert_eq!(check(&bench, "green", found([drift("a", 2)])), [("green".into(), Kind::Drift, false)]);
    assert_eq!(check(&bench, "blue", found([])), [("blue".into(), Kind::Resolved, false)]);
    assert_eq!(
        check(&bench, "red", found([])),
        [("red".into(), Kind::Drift, true), ("red".into(), Kind::Resolved, false)]
    );
    assert_eq!(check(&bench, "yellow", found([])), []);
}

#[test]
fn an_alert_that_a_summary_has_taken_over_is_in_no_second_one() {
    let bench = Bench::new("[alerts]\nmax_sources_per_hour = 1");
    bench.try_check("first", found([drift("a", 1)])).unwrap();

    // The source's object as it was before the alert was held, as if that write had failed.
    let silent = Ledger::new(Link::to(&bench.cloud), &Config::default(), &[]);
    block_on(silent.reconcile(&mut KnownResult { name: SOURCE, audited: true, sighting: found([drift("a", 1)]) }))
        .unwrap();
    let before = bench.cloud.borrow().objects.clone();
    bench.alerts();

    let summarise = || {
        block_on(bench.ledger().deliver(SOURCE)).unwrap();
        block_on(bench.ledger().send_summary(SignedDuration::ZERO)).unwrap();
        kinds(&bench.alerts())
    };
    assert_eq!(summarise(), [Kind::Summary]);
    bench.cloud.borrow_mut().objects.extend(before.into_iter().filter(|(key, _)| key.starts_with("sources/")));
    bench.wait_minutes(1);
    assert_eq!(summarise(), []);
    assert!(bench.entries().iter().all(|record| record.outbox.is_empty()));
}

#[test]
fn open_drift_whose_value_has_become_a_secret_is_neither_told_again_nor_ended() {
    let bench = Bench::new("");
    bench.check(found([drift("a", "canary")]));
    // The first release does not note whom it tells.
    for stored in bench.cloud.borrow_mut().objects.values_mut() {
        let mut object: serde_json::Map<_, _> = serde_json::from_slice(&stored.bytes).unwrap();
        object.remove("memo");
        stored.bytes = serde_json::to_vec(&object).unwrap();
    }

    let hidden = Finding { id: "other".into(), ..drift("a", "(sensitive value)") };
    assert_eq!(kinds(&bench.check(found([hidden]))), []);

    let ended = bench.check(found([]));
    assert_eq!(kinds(&ended), [Kind::Resolved]);
    assert!(!format!("{ended:?}").contains("canary"));
}
