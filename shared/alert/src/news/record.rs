//! How a result changes the record of its source.

use std::collections::{BTreeMap, BTreeSet};

use jiff::Timestamp;
use truedrift_check::Report;
use truedrift_check::describe::count;
use truedrift_ledger::keys::fingerprint;
use truedrift_ledger::objects::json;
use truedrift_ledger::records::{Audience, Open, SourceRecord, StoredSource};
use truedrift_normalize::lead::Call;
use truedrift_normalize::{Severity, Unchecked};
use truedrift_sources::{Kind, Snapshot};

use super::diff::{self, LedgerDiff};
use super::problem::{self, tally};
use super::result::{CheckResult, Checked, Remarks};
use super::telling::{Frame, Telling};
use crate::listeners::Hearers;

/// How many plans of one source are remembered, so that they do not alert twice.
const PLANS_KEPT: usize = 200;

/// For each cause. The record is written at every check, so it must not grow with the state.
const UNCHECKED_KEPT: usize = 100;

/// How the note starts on a source that has more unchecked than its record keeps.
pub const FIRST_FEW: &str = "only the first few unchecked are listed, of ";

/// Of a plan that has more drift than this, the rest cannot be accepted.
const PLAN_DRIFT_KEPT: usize = 200;

/// A result, and what it is recorded with.
pub(crate) struct Recording<'a> {
    pub result: &'a CheckResult,
    pub remarks: &'a Remarks,
    pub diff: &'a LedgerDiff,
    /// Those of the worker that has the result.
    pub hearers: &'a Hearers,
    /// Its address, if it outlasts the run.
    pub ledger: Option<&'a str>,
    pub failed_checks: u32,
    pub now: Timestamp,
}

impl Recording<'_> {
    /// Also puts the alerts that the result calls for in the outbox.
    pub fn apply_to(&self, stored: &mut StoredSource) {
        let record = &mut stored.record;
        record.revision = record.revision.wrapping_add(1);
        record.seen_at = self.now;
        record.removed = matches!(self.result, CheckResult::Removed);
        record.held.clone_from(&self.diff.held);
        match self.result {
            CheckResult::Checked(checked) if checked.is_plan() => self.record_plan(stored, checked),
            CheckResult::Checked(checked) => self.record_check(stored, checked),
            CheckResult::Removed => self.record_removal(stored),
            CheckResult::OldPlan => record.kind = Some(Kind::Plan),
            CheckResult::Unreadable { .. } | CheckResult::Invalid { .. } => {}
        }
        if let Some(put_back) = &self.remarks.put_back {
            stored.memo.put_back.clone_from(put_back);
        }
        if let Some(baseline) = &self.remarks.baseline {
            stored.memo.baseline = Some(baseline.clone());
        }
        stored.memo.accepted.retain(|id, _| !self.remarks.spent.contains(id) && !stored.record.open.contains_key(id));
        problem::record(stored, (self.result, self.remarks), self.hearers, self.failed_checks, self.now);
    }

    fn record_check(&self, stored: &mut StoredSource, checked: &Checked) {
        let (record, diff) = (&mut stored.record, self.diff);
        let snapshots = record.snapshot.as_ref().zip(checked.snapshot.as_ref());
        let rewind = snapshots.and_then(|(last, new)| rewind(last, new));
        // Keep the old snapshot while drift is held, so that its alert notes the rollback.
        let is_settled = rewind.is_none() || (diff.held.is_empty() && !diff.in_doubt);
        let loss = if self.remarks.is_empty && has_resources(record) {
            Some(format!("it is now empty, so {}", no_longer_watched(record)))
        } else {
            let is_replaced = is_settled && snapshots.is_some_and(|(last, new)| last.lineage != new.lineage);
            is_replaced
                .then(|| "another state has taken its place, so what it held may no longer be watched".to_owned())
        };
        if is_settled {
            record.snapshot.clone_from(&checked.snapshot);
        }

        let mut notes: Vec<_> = rewind.into_iter().chain(checked.stale_lock.clone()).collect();
        notes.extend(self.still_open(record));
        notes.extend(self.notes_of(&checked.report));
        let mut telling = self.tell_changes(stored, checked);
        telling.add_problem(if loss.is_some() { telling.left_out() } else { Audience::new() });
        telling.post(stored, &checked.report, Frame { notes, problem: loss, ..self.frame() }, self.now);

        if !self.remarks.is_partial && diff.held.is_empty() && !diff.in_doubt {
            stored.memo.clean_at = self.remarks.began_at;
        }
        if !self.remarks.is_partial {
            stored.memo.event_places.clone_from(&self.remarks.event_places);
        }
        let record = &mut stored.record;
        record.kind = checked.report.kind;
        record.stale_lock.clone_from(&checked.stale_lock);
        record.claims.clone_from(&checked.claims);
        self.record_coverage(record, checked);
    }

    /// A plan is an event, which each topic hears of once. Only what its apply leaves in place stays open.
    fn record_plan(&self, stored: &mut StoredSource, plan: &Checked) {
        let report = &plan.report;
        stored.record.kind.get_or_insert(Kind::Plan);
        self.record_coverage(&mut stored.record, plan);
        let is_latest = self.remarks.follows_plans && diff::is_newest(stored, plan);
        let made = plan.planned_at.as_ref().and_then(|time| time.parse().ok());
        stored.memo.planned_at = stored.memo.planned_at.max(made);

        // The plan's own bytes hold secrets, of which no digest may be stored.
        let drift: Vec<_> = report.drift().filter(|finding| !self.remarks.recalled.contains(&finding.id)).collect();
        let made = plan.planned_at.clone().unwrap_or_else(|| self.now.strftime("%F").to_string());
        let id = fingerprint(&[&stored.record.source, &made, &json(&(&drift, &report.error))]);
        let is_event = !drift.is_empty() || report.error.is_some();

        let mut telling = self.tell_changes(stored, plan);
        if is_event {
            let was_told = stored.record.plans.contains(&id);
            let audience = telling.newcomers(stored, (&id, Severity::High), was_told);
            let is_open = |id: &String| self.remarks.follows_plans && stored.record.open.contains_key(id);
            drift
                .iter()
                .filter(|finding| !is_open(&finding.id))
                .for_each(|finding| telling.add_drift(finding, &audience, &Audience::new()));
            telling.add_problem(if report.error.is_some() { audience } else { Audience::new() });
            let plans = &mut stored.record.plans;
            plans.extend((!was_told).then(|| id.clone()));
            plans.drain(..plans.len().saturating_sub(PLANS_KEPT)).for_each(|old| _ = stored.memo.told_to.remove(&old));
        }
        if is_latest {
            let not_open = drift.iter().filter(|finding| !stored.record.open.contains_key(&finding.id));
            stored.memo.plan_drift = not_open.take(PLAN_DRIFT_KEPT).map(|&finding| finding.clone()).collect();
        }
        let (notes, problem, ledger) = (self.notes_of(report), report.error.clone(), self.ledger.filter(|_| is_latest));
        let frame = Frame { notes, problem, id: is_event.then_some(id), ledger, ..self.frame() };
        telling.post(stored, report, frame, self.now);
    }

    fn record_removal(&self, stored: &mut StoredSource) {
        let (record, nothing) = (&stored.record, Checked::default());
        let is_lost = record.kind != Some(Kind::Plan) && has_resources(record);
        let problem = is_lost.then(|| format!("it was deleted or is left out now, so {}", no_longer_watched(record)));
        let mut telling = self.tell_changes(stored, &nothing);
        telling.add_problem(if is_lost { telling.left_out() } else { Audience::new() });
        telling.post(stored, &nothing.report, Frame { problem, ..Frame::default() }, self.now);

        let record = &mut stored.record;
        (record.checked, record.stale_lock, record.claims, record.snapshot) = (0, None, None, None);
        record.unchecked.clear();
        record.ignores_in_use.clear();
        stored.memo.put_back.clear();
        if record.kind != Some(Kind::Plan) {
            stored.memo.accepted.clear();
        }
    }

    /// Opens and ends what the diff says. Topics that have not heard of drift which is still there hear of it now.
    fn tell_changes(&self, stored: &mut StoredSource, checked: &Checked) -> Telling<'_> {
        let mut telling = Telling::new(self.hearers);
        for (old, finding) in &self.diff.renamed {
            let open = stored.record.open.remove(old).map(|open| Open { finding: finding.clone(), ..open });
            stored.record.open.extend(open.map(|open| (finding.id.clone(), open)));
        }
        for finding in checked.report.drift() {
            // A resource that was moved is recalled at its new address, and a level may have been overridden since.
            if let Some(open) = stored.record.open.get_mut(&finding.id) {
                open.finding.address.clone_from(&finding.address);
                open.finding.severity = finding.severity;
            }
            let is_certain = !checked.unsettled.contains(&finding.id);
            if is_certain
                && diff::is_open(&stored.record, finding)
                && (!checked.is_plan() || self.remarks.follows_plans)
            {
                // Release 0.1.0 kept no leads, and a refresh changes what an apply would do.
                if let Some(mut lead) = self.remarks.leads.get(&finding.id).cloned() {
                    lead.changed_by = stored.memo.leads.remove(&finding.id).unwrap_or_default().changed_by;
                    stored.memo.leads.insert(finding.id.clone(), lead);
                }
                let new = telling.newcomers(stored, (&finding.id, finding.severity), true);
                telling.add_drift(finding, &new, &Audience::new());
            }
        }
        for finding in &self.diff.drift {
            let since = stored.record.open.get(&finding.id).map(|open| open.since);
            let again = since.map(|_| telling.heard(stored, finding)).unwrap_or_default();
            let new = telling.newcomers(stored, (&finding.id, finding.severity), since.is_some());
            telling.add_drift(finding, &new, &again);
            let open =
                Open { since: since.unwrap_or(self.now), finding: finding.clone(), snapshot: checked.snapshot.clone() };
            stored.record.open.insert(finding.id.clone(), open);
            if let Some(mut lead) = self.remarks.leads.get(&finding.id).cloned() {
                let earlier = stored.memo.leads.remove(&finding.id).into_iter().flat_map(|lead| lead.changed_by);
                Call::merge(&mut lead.changed_by, earlier);
                stored.memo.leads.insert(finding.id.clone(), lead);
            }
        }
        self.diff.resolved.iter().for_each(|ending| telling.end(stored, ending));
        telling
    }

    fn frame(&self) -> Frame<'_> {
        Frame { leads: Some(&self.remarks.leads), ledger: self.ledger, ..Frame::default() }
    }

    /// The report's own notes, what it left unchecked, and why callers are not known.
    fn notes_of(&self, report: &Report) -> Vec<String> {
        let unchecked = (!report.unchecked.is_empty()).then(|| format!("not checked: {}", tally(&report.unchecked)));
        report.notes.iter().cloned().chain(unchecked).chain(self.remarks.unasked.clone()).collect()
    }

    fn still_open(&self, record: &SourceRecord) -> Option<String> {
        let changed = self.diff.drift.iter().chain(self.diff.resolved.iter().map(|ended| &ended.finding));
        let changed: BTreeSet<_> = changed.map(|finding| &finding.id).collect();
        let earlier = record.open.keys().filter(|id| !changed.contains(id)).count();
        (earlier > 0).then(|| format!("still open from earlier alerts: {}", count(earlier, "change")))
    }

    fn record_coverage(&self, record: &mut SourceRecord, Checked { report, ignores_in_use, .. }: &Checked) {
        if self.remarks.is_partial {
            return;
        }
        let mut seen = BTreeMap::<_, usize>::new();
        let is_kept = |unchecked: &&Unchecked| {
            *seen.entry(unchecked.why.cause).and_modify(|count| *count += 1).or_insert(1) <= UNCHECKED_KEPT
        };
        record.unchecked = report.unchecked.iter().filter(is_kept).cloned().collect();
        record.notes.clone_from(&report.notes);
        if record.unchecked.len() < report.unchecked.len() {
            record.notes.push(format!("{FIRST_FEW}{}", tally(&report.unchecked)));
        }
        (record.checked_at, record.checked) = (Some(self.now), report.checked);
        record.ignores_in_use.clone_from(ignores_in_use);
    }
}

fn has_resources(record: &SourceRecord) -> bool {
    record.checked > 0 || !record.unchecked.is_empty()
}

fn no_longer_watched(record: &SourceRecord) -> String {
    format!("what it held is no longer watched; its last check compared {}", count(record.checked, "resource"))
}

fn rewind(last: &Snapshot, new: &Snapshot) -> Option<String> {
    if last.lineage != new.lineage {
        Some("the state's lineage changed, so another state has taken its place".to_owned())
    } else if new.serial < last.serial {
        let (from, to) = (last.serial, new.serial);
        Some(format!("the state's serial fell from {from} to {to}, so an older state was restored or pushed"))
    } else {
        None
    }
}
