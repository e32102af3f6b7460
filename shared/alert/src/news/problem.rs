//! A source that cannot be checked in full, and when the topics hear of it.

use std::collections::{BTreeMap, BTreeSet};

use jiff::Timestamp;
use truedrift_check::Report;
use truedrift_check::describe::minute;
use truedrift_ledger::records::alert::{Alert, Kind};
use truedrift_ledger::records::{Problem, StoredSource};
use truedrift_normalize::{Cause, Severity, Unchecked};

use super::result::{CheckResult, Remarks};
use super::telling::Telling;
use crate::listeners::Hearers;

/// An alert has room for its findings only if what stands around them is bounded.
const LONGEST_PROBLEM: usize = 1500;

/// What stands for the problem among the things that were told.
const SUBJECT: &str = "problem";

/// What went wrong in one attempt.
struct Failure {
    causes: BTreeSet<String>,
    text: String,
    lasting: bool,
}

/// Tells each topic of each cause once, and of a passing one only after `failed_checks` in a row.
pub(super) fn record(
    stored: &mut StoredSource,
    (result, remarks): (&CheckResult, &Remarks),
    hearers: &Hearers,
    failed_checks: u32,
    now: Timestamp,
) {
    let failure = match result {
        CheckResult::Unreadable { cause, lasting } => Some(Failure::new("unreadable", cause.clone(), *lasting)),
        CheckResult::Invalid { cause } => Some(Failure::new("invalid", cause.clone(), true)),
        // What the rest of the source is like, only a check of all of it can tell.
        CheckResult::Checked(_) if remarks.is_partial => return,
        CheckResult::Checked(checked) if !checked.is_plan() => {
            let stuck = count_busy(&mut stored.memo.busy, &checked.report, remarks, failed_checks);
            [failed_reads(&checked.report), stuck].into_iter().flatten().reduce(Failure::and)
        }
        _ => None,
    };
    let earlier = stored.record.problem.take();
    let Some(Failure { causes, text, lasting }) = failure else {
        stored.memo.told_to.remove(SUBJECT);
        return;
    };
    let mut problem = earlier.unwrap_or(Problem { since: now, text: String::new(), checks: 0, told: BTreeSet::new() });
    problem.text = text.chars().take(LONGEST_PROBLEM).collect();
    problem.checks = problem.checks.saturating_add(1);
    if lasting || problem.checks >= failed_checks {
        let was_told = causes.is_subset(&problem.told);
        let audience = Telling::new(hearers).newcomers(stored, (SUBJECT, Severity::Normal), was_told);
        problem.told.extend(causes);
        if !audience.is_empty() {
            let mut alert = Alert::new(Kind::Problem, &stored.record.source, &stored.record.revision.to_string(), now);
            alert.problem = Some(problem.text.clone());
            let in_a_row = format!("{} checks in a row have failed, since {}", problem.checks, minute(problem.since));
            alert.notes.extend((problem.checks > 1).then_some(in_a_row));
            stored.record.outbox.push(alert, audience);
        }
    }
    stored.record.problem = Some(problem);
}

impl Failure {
    fn new(cause: &str, text: String, lasting: bool) -> Self {
        Self { causes: BTreeSet::from([cause.to_owned()]), text, lasting }
    }

    fn and(self, other: Self) -> Self {
        let text = format!("{}; {}", self.text, other.text);
        Self { causes: &self.causes | &other.causes, text, lasting: self.lasting || other.lasting }
    }
}

fn failed_reads(report: &Report) -> Option<Failure> {
    if let Some(error) = &report.error {
        return Some(Failure::new("invalid", error.clone(), true));
    }
    let failed: Vec<_> = report.unchecked.iter().filter(|unchecked| unchecked.why.cause.is_failure()).collect();
    let first = named(failed.first()?);
    Some(Failure {
        causes: failed.iter().map(|unchecked| unchecked.why.cause.as_str().to_owned()).collect(),
        text: format!("reads of AWS fail ({}), first at {first}", tally(failed.iter().copied())),
        lasting: false,
    })
}

/// A passing state excuses a resource for a while, and not for good. Retries follow too closely to count.
fn count_busy(
    counts: &mut BTreeMap<String, u32>,
    report: &Report,
    remarks: &Remarks,
    failed_checks: u32,
) -> Option<Failure> {
    let busy = report.unchecked.iter().filter(|unchecked| unchecked.why.cause == Cause::Busy);
    let in_a_row = |id: &String| counts.get(id).map_or(1, |count| count.saturating_add((!remarks.is_retry).into()));
    *counts = busy.clone().map(|unchecked| (unchecked.resource_id.clone(), in_a_row(&unchecked.resource_id))).collect();
    let stuck = busy.into_iter().find(|unchecked| counts[&unchecked.resource_id] >= failed_checks.max(2))?;
    let text = format!(
        "a resource was busy in {} checks in a row, and was not compared: {}",
        counts[&stuck.resource_id],
        named(stuck)
    );
    Some(Failure::new(Cause::Busy.as_str(), text, true))
}

fn named(Unchecked { address, why, .. }: &Unchecked) -> String {
    format!("{address}: {}", if why.detail.is_empty() { why.cause.as_str() } else { &why.detail })
}

/// Such as `3 unsupported, 1 denied`.
pub(super) fn tally<'a>(unchecked: impl IntoIterator<Item = &'a Unchecked>) -> String {
    let mut counts = BTreeMap::<_, usize>::new();
    for unchecked in unchecked {
        *counts.entry(unchecked.why.cause).or_default() += 1;
    }
    counts.iter().map(|(cause, number)| format!("{number} {}", cause.as_str())).collect::<Vec<_>>().join(", ")
}
