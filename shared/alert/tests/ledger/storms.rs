//! The hour's allowance, the summary and the digest.

use std::collections::BTreeSet;

use jiff::SignedDuration;
use truedrift_alert::alert::{Alert, Kind};
use truedrift_alert::news::result::CheckResult;
use truedrift_normalize::{Finding, Severity};

use crate::support::*;

const DELAY: SignedDuration = SignedDuration::from_mins(15);

fn summary(bench: &Bench) -> Vec<Alert> {
    block_on(bench.ledger().send_summary(DELAY)).unwrap();
    bench.alerts()
}

fn digest(bench: &Bench) -> Vec<Alert> {
    block_on(bench.ledger().send_digest(&bench.entries(), &bench.config, false)).unwrap();
    bench.alerts()
}

#[test]
fn three_hundred_drifted_states_send_a_few_messages_that_name_them_all() {
    let bench = Bench::new("alerts.second_read_seconds = 0");
    let mut began = 0;
    for index in 0..300 {
        let severity = if index < 10 || index == 299 { Severity::High } else { Severity::Normal };
        let outcome = bench.try_check(&format!("s3://states/{index}"), found([Finding { severity, ..drift("a", 1) }]));
        began += usize::from(outcome.unwrap().delivery.began_summary);
    }
    let alone = bench.alerts();
    assert_eq!((alone.len(), began, summary(&bench).len()), (20, 1, 0));

    bench.wait_minutes(15);
    let [together] = &summary(&bench)[..] else { panic!("expected one summary") };
    let named: BTreeSet<_> =
        alone.iter().map(|alert| &alert.source).chain(together.sources.iter().map(|one| &one.source)).collect();
    assert_eq!((named.len(), together.severity), (300, Severity::High));
    assert_eq!(together.sources[0].source, "s3://states/299");

    let key = together.sources[0].full_report.as_ref().unwrap().strip_prefix("s3://ledger/").unwrap();
    let kept: Alert = serde_json::from_slice(&bench.cloud.borrow().objects[key].bytes).unwrap();
    assert_eq!(kept.findings[0].finding.actual, 1);
    assert_eq!(kinds(&summary(&bench)), []);
}

#[test]
fn the_allowance_counts_sources_and_returns_after_an_hour() {
    let bench = Bench::new("alerts.max_sources_per_hour = 1");
    let sent = |name, actual| bench.try_check(name, found([drift("a", actual)])).unwrap().delivery.sent;
    assert_eq!([sent("one", 1), sent("one", 2), sent("two", 1)], [1, 1, 0]);
    bench.wait_minutes(60);
    // The second must not overtake its own first alert, which is still held.
    assert_eq!([sent("two", 2), sent("three", 1)], [0, 1]);
}

#[test]
fn tag_changes_never_take_the_place_of_what_is_severe() {
    let bench = Bench::new("alerts.max_sources_per_hour = 1");
    let sent = |name, findings: &[Finding]| bench.try_check(name, found(findings)).unwrap().delivery.sent;
    let (tag, severe) = (drift("tag", 1), Finding { severity: Severity::High, ..drift("open", 1) });

    assert_eq!(["one", "two", "three"].map(|name| sent(name, std::slice::from_ref(&tag))), [1, 0, 0]);
    assert_eq!(sent("two", &[tag, severe]), 1, "not even those of its own source");
}

#[test]
fn what_is_severe_does_not_overtake_its_own_end() {
    let bench = Bench::new("alerts.max_sources_per_hour = 1");
    let sent = |name, findings: &[Finding]| bench.try_check(name, found(findings)).unwrap().delivery.sent;
    let severe = [Finding { severity: Severity::High, ..drift("open", 1) }];
    assert_eq!([sent("one", &severe), sent("two", &severe), sent("two", &[])], [1, 0, 0]);
    bench.wait_minutes(60);
    assert_eq!(sent("two", &severe), 0);
}

#[test]
fn one_digest_a_day_recalls_what_is_open() {
    let bench = Bench::new(r#"ignore = [{ address = "aws_vpc.old", reason = "why" }]"#);
    bench.try_check("drifted", found([drift("a", 1)])).unwrap();
    bench.try_check("broken", CheckResult::Invalid { cause: "not JSON".into() }).unwrap();
    bench.try_check("clean", found([])).unwrap();
    bench.alerts();

    let mut digests = Vec::new();
    for _ in 0..=48 {
        digests.extend(digest(&bench));
        bench.wait_minutes(60);
    }
    assert_eq!(kinds(&digests), [Kind::Digest; 2]);
    let recalled = digests[0].sources.iter().map(|one| (one.source.as_str(), one.drifted, one.problem.as_deref()));
    assert_eq!(recalled.collect::<Vec<_>>(), [("broken", 0, Some("not JSON")), ("drifted", 1, None)]);
    assert_eq!(digests[0].notes, ["the ignore on line 1 (aws_vpc.old) matches nothing"]);

    bench.try_check("drifted", found([])).unwrap();
    bench.try_check("broken", found([])).unwrap();
    bench.alerts();
    bench.wait_minutes(24 * 60);
    assert_eq!(kinds(&digest(&bench)), []);
}
