//! From a finding's first alert to its last.

use jiff::SignedDuration;
use truedrift_alert::Attempt;
use truedrift_alert::alert::{Kind, Resolution};
use truedrift_alert::news::result::{CheckResult, Checked};
use truedrift_normalize::{Cause, Change, Finding, Severity, Unchecked, Verdict};
use truedrift_sources::Snapshot;

use crate::support::*;

fn unreadable(lasting: bool) -> CheckResult {
    CheckResult::Unreadable { cause: "s3:GetObject failed".into(), lasting }
}

fn failing(name: &str, cause: Cause) -> CheckResult {
    saw(checked(vec![], vec![unchecked(name, cause)]))
}

fn plan(made: &str, findings: impl Into<Vec<Finding>>) -> CheckResult {
    let mut plan = Checked { planned_at: Some(made.into()), ..checked(findings.into(), vec![]) };
    plan.report.kind = Some(truedrift_sources::Kind::Plan);
    saw(plan)
}

#[test]
fn drift_alerts_once_again_if_it_changes_and_once_when_it_ends() {
    let bench = Bench::new("");
    assert_eq!(kinds(&bench.check(found([]))), []);
    let first = bench.check(found([drift("a", 1)]));
    assert_eq!(kinds(&first), [Kind::Drift]);
    assert_eq!(kinds(&bench.check(found([drift("a", 1)]))), []);

    let further = bench.check(found([drift("a", 2)]));
    assert!(further[0].findings[0].changed_again && !first[0].findings[0].changed_again);
    assert_ne!(first[0].id, further[0].id);

    assert_eq!(kinds(&bench.check(found([]))), [Kind::Resolved]);
    assert_eq!(kinds(&bench.check(found([]))), []);
    assert_eq!(kinds(&bench.check(found([drift("a", 2)]))), [Kind::Drift]);
}

#[test]
fn a_moved_resource_is_no_new_drift() {
    let bench = Bench::new("");
    bench.check(found([drift("a", 1)]));
    assert_eq!(kinds(&bench.check(found([Finding { address: "module.db.a".into(), ..drift("a", 1) }]))), []);
    assert_eq!(bench.check(found([]))[0].resolved[0].finding.address, "module.db.a");
}

#[test]
fn the_last_message_says_how_it_ended() {
    let stray = Finding { change: Change::Added, ..drift("a", "rule") };
    let reverted = Checked { endings: [("a".into(), Resolution::Reverted)].into(), ..checked(vec![], vec![]) };
    for (sighting, resolution) in [
        (saw(reverted), Resolution::Reverted),
        (found([Finding { verdict: Verdict::Ignored, ..stray.clone() }]), Resolution::Ignored),
        (found([Finding { verdict: Verdict::Suppressed, ..stray.clone() }]), Resolution::Adopted),
        (found([Finding { verdict: Verdict::Suppressed, ..drift("a", 3) }]), Resolution::Explained),
        (CheckResult::Removed, Resolution::Unwatched),
    ] {
        let bench = Bench::new("");
        bench.check(found([stray.clone()]));
        assert_eq!(resolutions(&bench.check(sighting)), [resolution]);
    }
}

#[test]
fn what_was_not_read_resolves_nothing() {
    let mut broken = checked(vec![], vec![]);
    broken.report.error = Some("cut short".into());
    let attribute = Unchecked { attribute: drift("a", 1).attribute, ..unchecked("a", Cause::Denied) };
    for sighting in [
        unreadable(true),
        unreadable(false),
        CheckResult::Invalid { cause: "not JSON".into() },
        saw(broken),
        failing("a", Cause::Throttled),
        failing("a", Cause::Busy),
        saw(checked(vec![], vec![attribute])),
    ] {
        let bench = Bench::new("");
        bench.check(found([drift("a", 1)]));
        assert_eq!(resolutions(&bench.check(sighting)), []);
        assert_eq!(kinds(&bench.check(found([drift("a", 1)]))), []);
    }
}

#[test]
fn a_failure_elsewhere_does_not_keep_drift_open() {
    let other_attribute = Unchecked { attribute: Some("tags".into()), ..unchecked("a", Cause::Denied) };
    for gap in [unchecked("b", Cause::Denied), other_attribute] {
        let bench = Bench::new("");
        bench.check(found([drift("a", 1)]));
        assert_eq!(kinds(&bench.check(saw(checked(vec![], vec![gap])))), [Kind::Resolved]);
    }
}

#[test]
fn a_deletion_does_not_pass_for_a_revert_of_earlier_drift() {
    let bench = Bench::new("");
    bench.check(found([drift("a", 1)]));
    let deletion =
        Finding { id: "gone".into(), attribute: None, path: None, change: Change::Removed, ..drift("a", ()) };
    let alerts = bench.check(found([deletion]));
    assert_eq!((kinds(&alerts), resolutions(&alerts)), (vec![Kind::Drift], vec![]));
    assert_eq!(resolutions(&bench.check(found([]))).len(), 2);
}

#[test]
fn high_severity_comes_first_and_marks_the_alert_and_its_end() {
    let bench = Bench::new("");
    let alert = &bench.check(found([drift("a", 1), Finding { severity: Severity::High, ..drift("b", 1) }]))[0];
    assert_eq!((alert.severity, alert.findings[0].finding.id.as_str()), (Severity::High, "b"));
    assert_eq!(bench.check(found([drift("a", 1)]))[0].severity, Severity::High);
    assert_eq!(bench.check(found([]))[0].severity, Severity::Normal);
}

#[test]
fn only_what_two_reads_agree_on_alerts() {
    let bench = Bench::new("");
    let looks = [found([drift("a", 1), drift("blip", 1)]), found([drift("a", 1), drift("late", 1)])];
    let (outcome, alerts) = bench.check_seeing(looks.map(Attempt::Saw));
    assert_eq!(alerts[0].findings.iter().map(|drift| &drift.finding.id).collect::<Vec<_>>(), ["a"]);
    assert!(outcome.again_in.is_some());

    let (_, alerts) = bench.check_seeing([found([]), found([drift("a", 1)])].map(Attempt::Saw));
    assert_eq!(kinds(&alerts), []);
}

#[test]
fn a_second_read_that_runs_out_of_time_leaves_the_first_standing() {
    let (_, alerts) =
        Bench::new("").check_seeing([found([drift("a", 1)]), failing("a", Cause::OutOfTime)].map(Attempt::Saw));
    assert_eq!(kinds(&alerts), [Kind::Drift]);
}

#[test]
fn a_run_that_begins_between_the_reads_puts_the_check_off() {
    let bench = Bench::new("");
    let locked = Attempt::Later { wait: SignedDuration::ZERO, reason: "it is locked".into() };
    let (outcome, alerts) = bench.check_seeing([Attempt::Saw(found([drift("a", 1)])), locked]);
    assert_eq!((outcome.postponed.as_deref(), kinds(&alerts)), (Some("it is locked"), vec![]));
    assert!(bench.entries().is_empty());
}

#[test]
fn held_drift_alerts_only_once_it_has_lasted() {
    let bench = Bench::new("alerts.hold_minutes = 30");
    let outcome = bench.try_check(SOURCE, found([drift("a", 1), drift("passing", 1)])).unwrap();
    assert_eq!(outcome.again_in, Some(SignedDuration::from_mins(30)));
    bench.wait_minutes(20);
    assert_eq!(kinds(&bench.check(found([drift("a", 1)]))), []);
    assert_eq!(kinds(&bench.check(failing("a", Cause::Throttled))), []);
    bench.wait_minutes(10);
    let alerts = bench.check(found([drift("a", 1), drift("passing", 1)]));
    assert_eq!(alerts[0].findings.iter().map(|drift| &drift.finding.id).collect::<Vec<_>>(), ["a"]);
}

#[test]
fn drift_that_another_run_may_come_to_own_waits_alone() {
    let bench = Bench::new("");
    let both = || checked(vec![drift("a", 1), drift("rule", 1)], vec![]);
    let outcome = bench.try_check(SOURCE, saw(Checked { unsettled: ["rule".into()].into(), ..both() })).unwrap();
    assert!(outcome.again_in.is_some());
    assert_eq!(bench.alerts()[0].findings.len(), 1);
    assert_eq!(bench.check(saw(both()))[0].findings[0].finding.id, "rule");
}

#[test]
fn an_alert_says_that_the_state_went_back_even_after_a_hold() {
    let at = |serial, lineage: &str, findings| {
        saw(Checked { snapshot: Some(Snapshot { serial, lineage: lineage.into() }), ..checked(findings, vec![]) })
    };
    for (serial, lineage, note) in
        [(4, "one", Some("serial fell from 9 to 4")), (10, "two", Some("lineage")), (10, "one", None)]
    {
        let bench = Bench::new("alerts.hold_minutes = 5");
        bench.check(at(9, "one", vec![]));
        bench.check(at(serial, lineage, vec![drift("a", 1)]));
        bench.wait_minutes(5);
        let notes = bench.check(at(serial, lineage, vec![drift("a", 1)])).remove(0).notes;
        assert_eq!(notes.len(), usize::from(note.is_some()));
        assert!(notes.iter().zip(note).all(|(text, wanted)| text.contains(wanted)), "{notes:?}");
    }
}

#[test]
fn a_broken_source_is_told_once_and_again_after_a_recovery() {
    let bench = Bench::new("");
    assert_eq!(kinds(&bench.check(unreadable(true))), [Kind::Problem]);
    assert_eq!(kinds(&bench.check(unreadable(true))), []);
    assert_eq!(kinds(&bench.check(CheckResult::Invalid { cause: "not JSON".into() })), [Kind::Problem]);
    assert_eq!(kinds(&bench.check(found([]))), []);
    assert_eq!(kinds(&bench.check(unreadable(true))), [Kind::Problem]);
}

#[test]
fn reads_are_a_problem_only_if_they_keep_failing() {
    for failure in [failing("a", Cause::Throttled), unreadable(false)] {
        let bench = Bench::new("");
        let checks = [&failure, &failure, &found([]), &failure, &failure, &failure, &failure];
        assert_eq!(checks.map(|sighting| bench.check(sighting.clone()).len()), [0, 0, 0, 0, 0, 1, 0]);
    }
    let bench = Bench::new("");
    assert!((0..5).all(|_| bench.check(failing("a", Cause::Unsupported)).is_empty()));
}

#[test]
fn a_plan_alerts_once_and_tomorrows_again() {
    let bench = Bench::new("alerts.hold_minutes = 30");
    assert_eq!(kinds(&bench.check(plan("monday", [drift("a", 1)]))), [Kind::Drift]);
    assert_eq!(kinds(&bench.check(plan("tuesday", [drift("a", 1)]))), [Kind::Drift]);
    for quiet in [plan("monday", [drift("a", 1)]), plan("wednesday", []), CheckResult::OldPlan, CheckResult::Removed] {
        assert_eq!(kinds(&bench.check(quiet)), []);
    }
}

#[test]
fn a_removed_source_leaves_the_ledger_in_the_end() {
    let bench = Bench::new("");
    bench.check(CheckResult::Removed);
    assert!(bench.entries().is_empty());
    bench.check(found([]));
    bench.try_check("s3://states/kept.tfstate", found([])).unwrap();
    bench.check(CheckResult::Removed);
    for (days, left) in [(14, 2), (2, 1)] {
        bench.wait_minutes(days * 24 * 60);
        bench.entries().iter().for_each(|entry| block_on(bench.ledger().prune(entry)).unwrap());
        assert_eq!(bench.entries().len(), left);
    }
}
