//! Topics that hear only of some sources, or only of high severity.

use jiff::SignedDuration;
use truedrift_alert::alert::Alert;
use truedrift_alert::news::result::CheckResult;
use truedrift_alert::{KnownResult, Ledger};
use truedrift_check::Config;
use truedrift_normalize::{Finding, Severity};

use crate::cloud::Link;
use crate::support::*;

/// Beside the bench's own topic, which hears everything.
fn teams(alerts: &str) -> Bench {
    let topic = |name, route| format!("[[topic]]\narn = '{}'\nformat = 'json'\n{route}\n", topic(name).arn);
    let topics = [
        topic("red", "sources = ['red/*']"),
        topic("blue", "sources = ['blue/*']"),
        topic("pager", "min_severity = 'high'"),
    ];
    Bench::new(&format!("ignore = [{{ address = 'red.typo', reason = 'why' }}]\n{alerts}\n{}", topics.concat()))
}

fn severe(name: &str) -> Finding {
    Finding { severity: Severity::High, ..drift(name, 1) }
}

/// What a topic has heard so far, a line for each alert.
fn heard(bench: &Bench, name: &str) -> Vec<String> {
    let cloud = bench.cloud.borrow();
    let own = cloud.published.iter().filter(|(arn, _)| *arn == topic(name).arn);
    let line = |alert: Alert| {
        let findings =
            alert.findings.iter().map(|one| &one.finding).chain(alert.resolved.iter().map(|one| &one.finding));
        let briefs = alert.sources.iter().map(|brief| format!("{}={}", brief.source, brief.drifted));
        let words = findings
            .map(|finding| finding.id.clone())
            .chain(briefs)
            .chain(alert.notes.iter().filter(|note| note.contains("typo")).map(|_| "note".into()));
        format!("{} {}", alert.kind.as_str(), Vec::from_iter(words).join(" "))
    };
    own.map(|(_, message)| line(serde_json::from_str(&message.body).unwrap())).collect()
}

#[test]
fn each_topic_hears_its_own_in_alerts_endings_problems_and_digests() {
    let bench = teams("");
    bench.try_check("red/app", found([severe("open"), drift("tag", 1)])).unwrap();
    bench.try_check("blue/app", found([drift("delay", 1)])).unwrap();
    bench.try_check("blue/cut", CheckResult::Invalid { cause: "truncated".into() }).unwrap();
    block_on(bench.ledger().send_digest(&bench.entries(), &bench.config, true)).unwrap();
    bench.try_check("red/app", found([])).unwrap();

    assert_eq!(heard(&bench, "red"), ["drift open tag", "digest red/app=2", "resolved open tag"]);
    assert_eq!(heard(&bench, "blue"), ["drift delay", "problem ", "digest blue/app=1 blue/cut=0"]);
    assert_eq!(heard(&bench, "pager"), ["drift open", "digest red/app=1", "resolved open"]);
    assert_eq!(heard(&bench, "drift")[3], "digest red/app=2 blue/app=1 blue/cut=0 note");
}

#[test]
fn a_storm_in_one_team_holds_back_nothing_of_another() {
    let bench = teams("alerts.max_sources_per_hour = 1");
    for source in ["red/a", "red/b", "red/c", "blue/a", "blue/b"] {
        bench.try_check(source, found([drift("tag", 1)])).unwrap();
    }
    block_on(bench.ledger().send_summary(SignedDuration::ZERO)).unwrap();

    assert_eq!(heard(&bench, "red"), ["drift tag", "summary red/b=1 red/c=1"]);
    assert_eq!(heard(&bench, "blue"), ["drift tag", "summary blue/b=1"]);
    assert!(heard(&bench, "pager").is_empty());
}

#[test]
fn drift_whose_level_is_raised_pages_and_its_end_follows_when_it_is_lowered_again() {
    let bench = teams("");
    for findings in [vec![drift("a", 1)], vec![severe("a")], vec![drift("a", 1)], vec![]] {
        bench.try_check("red/app", found(findings)).unwrap();
    }
    assert_eq!([heard(&bench, "pager"), heard(&bench, "red")], [["drift a", "resolved a"]; 2]);
}

#[test]
fn an_alert_that_waited_for_any_topic_keeps_to_the_routes_of_those_that_come() {
    let bench = teams("");
    let silent = Ledger::new(Link::to(&bench.cloud), &Config::default(), &[]);
    block_on(silent.reconcile(&mut KnownResult { name: "red/app", audited: false, sighting: found([drift("a", 1)]) }))
        .unwrap();
    bench.try_check("red/app", found([])).unwrap();

    assert_eq!(["red", "blue", "pager"].map(|name| heard(&bench, name).len()), [2, 0, 0]);
}
