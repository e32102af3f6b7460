//! What a result says that the ledger does not know yet.

use std::collections::{BTreeMap, BTreeSet};

use jiff::{SignedDuration, Timestamp};
use truedrift_ledger::records::alert::{Resolution, Resolved};
use truedrift_ledger::records::{SourceRecord, StoredSource};
use truedrift_normalize::{Cause, Change, Effect, Finding, Verdict};
use truedrift_sources::Kind;

use super::hidden_since;
use super::result::{CheckResult, Checked, Remarks};

/// In a large estate some run is always in progress, so a member that nothing has owned for this long is told.
pub(crate) const WAITS_FOR_AN_OWNER: SignedDuration = SignedDuration::from_mins(16);

#[derive(Default)]
pub(crate) struct LedgerDiff {
    /// What is to be open from now on: new, or changed further.
    pub drift: Vec<Finding>,
    pub resolved: Vec<Resolved>,
    /// Drift that has not lasted long enough to alert, with when it was first seen.
    pub held: BTreeMap<String, Timestamp>,
    /// Something was seen that needs another look before it can be told.
    pub in_doubt: bool,
    /// New drift that one read cannot prove, with when it was first seen. Its owner may be a resource that was made or
    /// destroyed between that read and the lookup of the other states.
    unproven: BTreeMap<String, Timestamp>,
    /// Open drift that has a new id, by its old one.
    pub renamed: BTreeMap<String, Finding>,
}

impl LedgerDiff {
    pub fn between(
        stored: &StoredSource,
        result: &CheckResult,
        remarks: &Remarks,
        hold: SignedDuration,
        now: Timestamp,
    ) -> Self {
        let record = &stored.record;
        match result {
            CheckResult::Checked(checked) if !checked.is_plan() => Self::of_check(stored, checked, remarks, hold, now),
            CheckResult::Checked(plan) if remarks.follows_plans && is_newest(stored, plan) => {
                Self::of_plan(record, plan)
            }
            // What a plan left in place does not go with the plan.
            CheckResult::Removed if record.kind != Some(Kind::Plan) => {
                let ended = |finding| resolved(finding, Resolution::Unwatched, Some("its source was removed"));
                Self { resolved: record.open.values().map(|open| ended(&open.finding)).collect(), ..Self::default() }
            }
            _ => Self { held: record.held.clone(), ..Self::default() },
        }
    }

    fn of_check(
        stored: &StoredSource,
        checked: &Checked,
        remarks: &Remarks,
        hold: SignedDuration,
        now: Timestamp,
    ) -> Self {
        let (record, renamed) = (&stored.record, hidden_since::renamed(stored, checked, remarks));
        let mut diff = Self { resolved: ended(record, checked, remarks.is_partial), ..Self::default() };
        diff.resolved.retain(|ended| !renamed.contains_key(&ended.finding.id));
        let is_told = |finding: &Finding| is_open(record, finding) || renamed.values().any(|new| new.id == finding.id);
        for finding in checked.report.drift().filter(|finding| !is_told(finding)) {
            let since = record.held.get(&finding.id).copied().unwrap_or(now);
            let may_wait = remarks.baseline.is_some() || now.duration_since(since) < WAITS_FOR_AN_OWNER;
            let unsettled = may_wait && checked.unsettled.contains(&finding.id);
            if unsettled || now.duration_since(since) < hold {
                diff.held.insert(finding.id.clone(), since);
                diff.in_doubt |= unsettled;
            } else {
                diff.drift.push(finding.clone());
                if may_wait && finding.ownable && remarks.has_neighbours {
                    diff.unproven.insert(finding.id.clone(), since);
                }
            }
        }
        if checked.report.has_failures() || remarks.is_partial {
            // What was not read may still be there, and must not start its wait anew.
            let told: BTreeSet<_> = diff.drift.iter().map(|finding| &finding.id).collect();
            for (id, since) in record.held.iter().filter(|(id, _)| !told.contains(id)) {
                diff.held.entry(id.clone()).or_insert(*since);
            }
        }
        Self { renamed, ..diff }
    }

    /// The apply that follows a plan ends its drift, but for what it leaves in place.
    fn of_plan(record: &SourceRecord, plan: &Checked) -> Self {
        let lasts = |finding: &&Finding| finding.effect == Some(Effect::Leave) || record.open.contains_key(&finding.id);
        let drift = plan.report.drift().filter(lasts).filter(|finding| !is_open(record, finding)).cloned().collect();
        Self { drift, resolved: ended(record, plan, true), ..Self::default() }
    }

    pub fn is_empty(&self) -> bool {
        self.drift.is_empty() && self.resolved.is_empty()
    }

    /// What stands if there is no second read.
    pub fn unconfirmed(mut self) -> Self {
        self.drift.retain(|finding| !self.unproven.contains_key(&finding.id));
        self.in_doubt |= !self.unproven.is_empty();
        self.held.append(&mut self.unproven);
        self
    }

    /// Keeps what a `second` read shows again. Where that read failed, the first one stands: a function that is
    /// short of time would otherwise never alert.
    pub fn confirmed_by(mut self, second: Self, result: &CheckResult) -> Self {
        let ids = |diff: &Self| -> BTreeSet<_> {
            let findings = diff.drift.iter().chain(diff.resolved.iter().map(|resolved| &resolved.finding));
            findings.map(|finding| finding.id.clone()).collect()
        };
        let failed = |finding: &Finding| match result {
            CheckResult::Checked(checked) => checked.gap_at(finding).is_some_and(Cause::is_failure),
            _ => false,
        };
        let mut unconfirmed = ids(&second);
        let seen_first = self.drift.len() + self.resolved.len();

        let drift: BTreeMap<_, _> = second.drift.iter().map(|finding| (&finding.id, finding)).collect();
        self.drift.retain_mut(|finding| match drift.get(&finding.id) {
            Some(&again) => {
                finding.clone_from(again);
                self.unproven.remove(&finding.id);
                true
            }
            None if failed(finding) => true,
            None => {
                self.unproven.remove(&finding.id);
                self.held.extend(second.held.get_key_value(&finding.id).map(|(id, since)| (id.clone(), *since)));
                false
            }
        });
        let resolved: BTreeSet<_> = second.resolved.iter().map(|ended| &ended.finding.id).collect();
        self.resolved.retain(|ended| resolved.contains(&ended.finding.id) || failed(&ended.finding));

        let confirmed = ids(&self);
        unconfirmed.retain(|id| !confirmed.contains(id));
        self.in_doubt |= second.in_doubt || !unconfirmed.is_empty() || confirmed.len() < seen_first;
        self.unconfirmed()
    }
}

/// Events come in any order, and an older plan says nothing of what is open now.
pub(crate) fn is_newest(stored: &StoredSource, plan: &Checked) -> bool {
    let made = plan.planned_at.as_ref().and_then(|time| time.parse::<Timestamp>().ok());
    made.is_none() || made >= stored.memo.planned_at
}

/// Whether the topics were told of `finding` as it is now.
pub(crate) fn is_open(record: &SourceRecord, finding: &Finding) -> bool {
    record.open.get(&finding.id).is_some_and(|open| is_same_drift(&open.finding, finding))
}

/// A secret that changes twice looks the same both times, since nothing is kept of it.
fn is_same_drift(open: &Finding, now: &Finding) -> bool {
    open.change == now.change && open.actual == now.actual
}

/// A check that did not look at every open finding ends `only_judged` ones.
fn ended(record: &SourceRecord, checked: &Checked, only_judged: bool) -> Vec<Resolved> {
    if checked.report.error.is_some() {
        return Vec::new();
    }
    let findings = &checked.report.findings;
    let by_id: BTreeMap<_, _> = findings.iter().rev().map(|finding| (&finding.id, finding)).collect();
    let deletions = findings.iter().filter(|finding| finding.attribute.is_none() && finding.change == Change::Removed);
    let deleted: BTreeMap<_, _> = deletions.map(|finding| (&finding.resource_id, finding)).collect();
    let open = record.open.values().map(|open| &open.finding);
    let judged = open.filter(|open| !only_judged || checked.endings.contains_key(&open.id));
    // A deletion hides the resource's other drift without ending it, so they share their fate.
    let successor = |open: &Finding| by_id.get(&open.id).or_else(|| deleted.get(&open.resource_id)).copied();
    judged.filter_map(|open| resolution(open, successor(open), checked)).collect()
}

/// `None` while `open` is not known to have ended. `successor` is what the report has in its place.
fn resolution(open: &Finding, successor: Option<&Finding>, checked: &Checked) -> Option<Resolved> {
    let proven = checked.endings.get(&open.id).copied();
    let Some(successor) = successor else {
        let ending = proven.unwrap_or(Resolution::Settled);
        let detail = (ending == Resolution::Unwatched).then_some("the resource was removed from its source");
        return checked.gap_at(open).is_none().then(|| resolved(open, ending, detail));
    };
    // A stray member that refresh recorded leaves the state stale when it goes.
    let is_back = proven == Some(Resolution::Reverted) || successor.actual == open.expected && !open.sensitive;
    let has_owner = open.change == Change::Added && is_same_drift(open, successor);
    let ending = match successor.verdict {
        Verdict::Drift | Verdict::Pending => return None,
        Verdict::Ignored => Resolution::Ignored,
        Verdict::Suppressed if checked.gap_at(open).is_some() => return None,
        Verdict::Suppressed if successor.attribute.is_none() => Resolution::Explained,
        Verdict::Suppressed if is_back => return Some(resolved(open, Resolution::Reverted, None)),
        Verdict::Suppressed if proven.map_or(has_owner, |proven| proven == Resolution::Adopted) => Resolution::Adopted,
        Verdict::Suppressed => Resolution::Explained,
    };
    Some(resolved(open, ending, successor.reason.as_deref()))
}

fn resolved(finding: &Finding, resolution: Resolution, detail: Option<&str>) -> Resolved {
    Resolved { finding: finding.clone(), resolution, detail: detail.map(str::to_owned) }
}
