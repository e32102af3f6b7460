//! A source that cannot be checked in full, and when the topics hear of it.

use std::collections::{BTreeMap, BTreeSet};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use truedrift_check::describe::minute;
use truedrift_normalize::Unchecked;

use crate::alert::{Alert, Kind};
use crate::news::record::SourceRecord;
use crate::news::result::CheckResult;

/// An alert has room for its findings only if what stands around them is bounded.
const LONGEST_PROBLEM: usize = 1500;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Problem {
    pub since: Timestamp,
    pub text: String,
    /// How many checks in a row have failed.
    pub checks: u32,
    /// The causes that the topics have heard of.
    pub told: BTreeSet<String>,
}

/// What went wrong in one sighting.
struct Failure {
    causes: BTreeSet<String>,
    text: String,
    lasting: bool,
}

impl SourceRecord {
    /// Tells of each cause once, and of a passing one only after `failed_checks` in a row.
    pub(crate) fn record_failure(&mut self, sighting: &CheckResult, failed_checks: u32, now: Timestamp) {
        let earlier = self.problem.take();
        let Some(Failure { causes, text, lasting }) = failure(sighting) else { return };
        let mut problem =
            earlier.unwrap_or(Problem { since: now, text: String::new(), checks: 0, told: BTreeSet::new() });
        problem.text = text.chars().take(LONGEST_PROBLEM).collect();
        problem.checks = problem.checks.saturating_add(1);
        if (lasting || problem.checks >= failed_checks) && !causes.is_subset(&problem.told) {
            problem.told.extend(causes);
            let mut alert = Alert { problem: Some(problem.text.clone()), ..self.alert(Kind::Problem, now) };
            if problem.checks > 1 {
                alert.notes.push(format!(
                    "{} checks in a row have failed, since {}",
                    problem.checks,
                    minute(problem.since)
                ));
            }
            self.outbox.push(alert);
        }
        self.problem = Some(problem);
    }
}

fn failure(sighting: &CheckResult) -> Option<Failure> {
    let of_source =
        |cause: &str, text, lasting| Some(Failure { causes: BTreeSet::from([cause.to_owned()]), text, lasting });
    let report = match sighting {
        CheckResult::Unreadable { cause, lasting } => return of_source("unreadable", cause.clone(), *lasting),
        CheckResult::Invalid { cause } => return of_source("invalid", cause.clone(), true),
        CheckResult::Checked(checked) if !checked.is_plan() => &checked.report,
        _ => return None,
    };
    if let Some(error) = &report.error {
        return of_source("invalid", error.clone(), true);
    }
    let failed: Vec<_> = report.unchecked.iter().filter(|unchecked| unchecked.why.cause.is_failure()).collect();
    let Unchecked { address, why, .. } = failed.first()?;
    let detail = if why.detail.is_empty() { why.cause.as_str() } else { &why.detail };
    Some(Failure {
        causes: failed.iter().map(|unchecked| unchecked.why.cause.as_str().to_owned()).collect(),
        text: format!("reads of AWS fail ({}), first at {address}: {detail}", tally(failed.iter().copied())),
        lasting: false,
    })
}

/// Such as `3 unsupported, 1 denied`.
pub(crate) fn tally<'a>(unchecked: impl IntoIterator<Item = &'a Unchecked>) -> String {
    let mut counts = BTreeMap::<_, usize>::new();
    for unchecked in unchecked {
        *counts.entry(unchecked.why.cause).or_default() += 1;
    }
    counts.iter().map(|(cause, number)| format!("{number} {}", cause.as_str())).collect::<Vec<_>>().join(", ")
}
