//! What a sighting says that the ledger does not know yet.

use std::collections::{BTreeMap, BTreeSet};

use jiff::{SignedDuration, Timestamp};
use truedrift_normalize::{Cause, Change, Finding, Verdict};

use crate::alert::{Resolution, Resolved};
use crate::news::record::SourceRecord;
use crate::news::result::{CheckResult, Checked};

#[derive(Default)]
pub(crate) struct LedgerDiff {
    /// New, or changed further.
    pub drift: Vec<Finding>,
    pub resolved: Vec<Resolved>,
    /// Drift that has not lasted long enough to alert, with when it was first seen.
    pub held: BTreeMap<String, Timestamp>,
    /// Something was seen that needs another look before it can be told.
    pub in_doubt: bool,
}

impl LedgerDiff {
    pub fn between(entry: &SourceRecord, sighting: &CheckResult, hold: SignedDuration, now: Timestamp) -> Self {
        match sighting {
            CheckResult::Checked(checked) if !checked.is_plan() => Self::of_check(entry, checked, hold, now),
            CheckResult::Removed => {
                let ended =
                    |finding: &Finding| resolved(finding, Resolution::Unwatched, Some("its source was removed"));
                Self { resolved: entry.open.values().map(|open| ended(&open.finding)).collect(), ..Self::default() }
            }
            _ => Self { held: entry.held.clone(), ..Self::default() },
        }
    }

    fn of_check(entry: &SourceRecord, checked: &Checked, hold: SignedDuration, now: Timestamp) -> Self {
        let mut news = Self::default();
        for finding in checked.report.drift() {
            if entry.open.get(&finding.id).is_some_and(|open| is_same_drift(&open.finding, finding)) {
                continue;
            }
            let since = entry.held.get(&finding.id).copied().unwrap_or(now);
            let unsettled = checked.unsettled.contains(&finding.id);
            if unsettled || now.duration_since(since) < hold {
                news.held.insert(finding.id.clone(), since);
                news.in_doubt |= unsettled;
            } else {
                news.drift.push(finding.clone());
            }
        }
        if checked.report.has_failures() {
            // What could not be read may still be there, and must not start its wait anew.
            for (id, since) in &entry.held {
                if news.drift.iter().all(|finding| finding.id != *id) {
                    news.held.entry(id.clone()).or_insert(*since);
                }
            }
        }
        if checked.report.error.is_none() {
            let findings = &checked.report.findings;
            let by_id: BTreeMap<_, _> = findings.iter().rev().map(|finding| (&finding.id, finding)).collect();
            let deletions =
                findings.iter().filter(|finding| finding.attribute.is_none() && finding.change == Change::Removed);
            let deleted: BTreeMap<_, _> = deletions.map(|finding| (&finding.resource_id, finding)).collect();
            for open in entry.open.values().map(|open| &open.finding) {
                // A deletion hides the resource's other drift without ending it, so they share their fate.
                let successor = by_id.get(&open.id).or_else(|| deleted.get(&open.resource_id)).copied();
                news.resolved.extend(resolution(open, successor, checked));
            }
        }
        news
    }

    pub fn is_empty(&self) -> bool {
        self.drift.is_empty() && self.resolved.is_empty()
    }

    /// Keeps what a `second` read shows again. Where that read failed, the first one stands: a function that is
    /// short of time would otherwise never alert.
    pub fn confirmed_by(mut self, second: Self, sighting: &CheckResult) -> Self {
        let ids = |news: &Self| -> BTreeSet<_> {
            let findings = news.drift.iter().chain(news.resolved.iter().map(|resolved| &resolved.finding));
            findings.map(|finding| finding.id.clone()).collect()
        };
        let failed = |finding: &Finding| match sighting {
            CheckResult::Checked(checked) => checked.gap_at(finding).is_some_and(Cause::is_failure),
            _ => false,
        };
        let mut unconfirmed = ids(&second);
        let seen_first = self.drift.len() + self.resolved.len();

        let drift: BTreeMap<_, _> = second.drift.iter().map(|finding| (&finding.id, finding)).collect();
        self.drift.retain_mut(|finding| match drift.get(&finding.id) {
            Some(&again) => {
                finding.clone_from(again);
                true
            }
            None => failed(finding),
        });
        let resolved: BTreeSet<_> = second.resolved.iter().map(|ended| &ended.finding.id).collect();
        self.resolved.retain(|ended| resolved.contains(&ended.finding.id) || failed(&ended.finding));

        let confirmed = ids(&self);
        unconfirmed.retain(|id| !confirmed.contains(id));
        self.in_doubt |= second.in_doubt || !unconfirmed.is_empty() || confirmed.len() < seen_first;
        self
    }
}

/// A secret that changes twice looks the same both times, since nothing is kept of it.
fn is_same_drift(open: &Finding, now: &Finding) -> bool {
    open.change == now.change && open.actual == now.actual
}

/// `None` while `open` is not known to have ended. `successor` is what the report has in its place.
fn resolution(open: &Finding, successor: Option<&Finding>, checked: &Checked) -> Option<Resolved> {
    let Some(successor) = successor else {
        let ending = checked.endings.get(&open.id).copied().unwrap_or(Resolution::Settled);
        let detail = (ending == Resolution::Unwatched).then_some("the resource was removed from its source");
        return checked.gap_at(open).is_none().then(|| resolved(open, ending, detail));
    };
    let ending = match successor.verdict {
        Verdict::Drift | Verdict::Pending => return None,
        Verdict::Ignored => Resolution::Ignored,
        // A stray member that refresh recorded leaves the state stale when it goes.
        Verdict::Suppressed if successor.actual == open.expected && !open.sensitive => {
            return Some(resolved(open, Resolution::Reverted, None));
        }
        // The member is still there, so it has found an owner.
        Verdict::Suppressed if open.change == Change::Added && is_same_drift(open, successor) => Resolution::Adopted,
        Verdict::Suppressed => Resolution::Explained,
    };
    Some(resolved(open, ending, successor.reason.as_deref()))
}

fn resolved(finding: &Finding, resolution: Resolution, detail: Option<&str>) -> Resolved {
    Resolved { finding: finding.clone(), resolution, detail: detail.map(str::to_owned) }
}
