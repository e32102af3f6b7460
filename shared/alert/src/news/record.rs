//! The ledger's object for one source, and how a sighting changes it. No I/O.

use std::collections::{BTreeMap, BTreeSet};

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};
use truedrift_check::Report;
use truedrift_check::describe::count;
use truedrift_normalize::{Claims, Finding, Unchecked};
use truedrift_sources::{Kind as SourceKind, Snapshot};

use crate::alert::{Alert, Brief, Drift, Kind};
use crate::delivery::outbox::Outbox;
use crate::fingerprint;
use crate::news::diff::LedgerDiff;
pub use crate::news::problem::Problem;
use crate::news::problem::tally;
use crate::news::result::{CheckResult, Checked};

/// How many plans of one source are remembered, so that they do not alert twice.
const PLANS_KEPT: usize = 200;

/// Longer than a queue keeps an event, so that no late duplicate finds its entry gone.
const FORGOTTEN_AFTER: SignedDuration = SignedDuration::from_hours(15 * 24);

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct SourceRecord {
    pub source: String,
    pub kind: Option<SourceKind>,
    /// Counts recorded sightings. A worker that finds it changed knows that its own may be the older one.
    pub revision: u64,
    /// A deployment watches it, so its audit may find it removed.
    pub audited: bool,
    pub removed: bool,
    /// The last sighting, whatever came of it.
    pub seen_at: Timestamp,
    pub checked_at: Option<Timestamp>,
    pub snapshot: Option<Snapshot>,
    /// How many resource instances the last check compared.
    pub checked: usize,
    pub unchecked: Vec<Unchecked>,
    /// Drift that has alerted and not ended, by finding id.
    pub open: BTreeMap<String, Open>,
    /// Drift that has yet to alert, with when it was first seen.
    pub held: BTreeMap<String, Timestamp>,
    pub problem: Option<Problem>,
    pub stale_lock: Option<String>,
    /// The last report's.
    pub notes: Vec<String>,
    pub ignores_in_use: BTreeSet<String>,
    pub claims: Option<Claims>,
    /// Fingerprints of the plans that have alerted, oldest first.
    pub plans: Vec<String>,
    pub outbox: Outbox,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Open {
    pub since: Timestamp,
    pub finding: Finding,
    /// The state that it last alerted against.
    pub snapshot: Option<Snapshot>,
}

impl SourceRecord {
    /// Takes in a sighting and its `news`, and puts the alerts that they call for in the outbox.
    pub(crate) fn record(&mut self, sighting: &CheckResult, news: &LedgerDiff, failed_checks: u32, now: Timestamp) {
        self.revision += 1;
        self.seen_at = now;
        self.removed = matches!(sighting, CheckResult::Removed);
        self.held.clone_from(&news.held);
        match sighting {
            CheckResult::Checked(checked) if checked.is_plan() => self.record_plan(checked, now),
            CheckResult::Checked(checked) => self.record_check(checked, news, now),
            CheckResult::Removed => {
                self.tell(&Checked::default(), news, Vec::new(), now);
                (self.checked, self.stale_lock, self.claims) = (0, None, None);
                self.unchecked.clear();
                self.ignores_in_use.clear();
            }
            CheckResult::OldPlan => self.kind = Some(SourceKind::Plan),
            CheckResult::Unreadable { .. } | CheckResult::Invalid { .. } => {}
        }
        self.record_failure(sighting, failed_checks, now);
    }

    fn record_check(&mut self, checked: &Checked, news: &LedgerDiff, now: Timestamp) {
        let rewind = self.snapshot.as_ref().zip(checked.snapshot.as_ref()).and_then(|(last, new)| rewind(last, new));
        // Keep the old snapshot while drift is held, so that its alert notes the rollback.
        if rewind.is_none() || (news.held.is_empty() && !news.in_doubt) {
            self.snapshot.clone_from(&checked.snapshot);
        }
        let mut notes: Vec<_> = rewind.into_iter().chain(checked.stale_lock.clone()).collect();
        let fresh: BTreeSet<_> = news.drift.iter().map(|finding| &finding.id).collect();
        let ended: BTreeSet<_> = news.resolved.iter().map(|ended| &ended.finding.id).collect();
        let earlier = self.open.keys().filter(|id| !fresh.contains(id) && !ended.contains(id)).count();
        if earlier > 0 {
            notes.push(format!("still open from earlier alerts: {}", count(earlier, "change")));
        }
        self.tell(checked, news, notes, now);

        // A resource that was moved is recalled at its new address.
        for finding in checked.report.drift() {
            if let Some(open) = self.open.get_mut(&finding.id) {
                open.finding.address.clone_from(&finding.address);
            }
        }
        self.kind = checked.report.kind;
        self.stale_lock.clone_from(&checked.stale_lock);
        self.claims.clone_from(&checked.claims);
        self.record_coverage(checked, now);
    }

    /// A plan is an event: the apply that follows it ends its drift, so nothing stays open.
    fn record_plan(&mut self, checked: &Checked, now: Timestamp) {
        self.kind.get_or_insert(SourceKind::Plan);
        self.record_coverage(checked, now);
        let report = &checked.report;
        let drift: Vec<_> = report.drift().collect();
        if drift.is_empty() && report.error.is_none() {
            return;
        }
        // The plan's own bytes hold secrets, of which no digest may be stored.
        let made = checked.planned_at.clone().unwrap_or_else(|| now.strftime("%F").to_string());
        let content = fingerprint(&[&self.source, &made, &crate::ledger::json(&(&drift, &report.error))]);
        if self.plans.contains(&content) {
            return;
        }
        self.plans.drain(..self.plans.len().saturating_sub(PLANS_KEPT - 1));
        self.plans.push(content.clone());

        let kind = if drift.is_empty() { Kind::Problem } else { Kind::Drift };
        let findings = drift.into_iter().map(|finding| Drift::new(report, finding.clone(), false)).collect();
        let alert = Alert::new(kind, &self.source, "", now).with_findings(findings);
        self.outbox.push(Alert { id: content, problem: report.error.clone(), notes: notes_of(report), ..alert });
    }

    fn record_coverage(&mut self, checked: &Checked, now: Timestamp) {
        self.checked_at = Some(now);
        self.checked = checked.report.checked;
        self.unchecked.clone_from(&checked.report.unchecked);
        self.notes.clone_from(&checked.report.notes);
        self.ignores_in_use.clone_from(&checked.ignores_in_use);
    }

    fn tell(&mut self, checked: &Checked, news: &LedgerDiff, mut notes: Vec<String>, now: Timestamp) {
        let Checked { report, snapshot, .. } = checked;
        if news.is_empty() {
            return;
        }
        let mut findings = Vec::new();
        for finding in &news.drift {
            let since = self.open.get(&finding.id).map(|open| open.since);
            findings.push(Drift::new(report, finding.clone(), since.is_some()));
            self.open.insert(
                finding.id.clone(),
                Open { since: since.unwrap_or(now), finding: finding.clone(), snapshot: snapshot.clone() },
            );
        }
        for ended in &news.resolved {
            self.open.remove(&ended.finding.id);
        }
        notes.extend(notes_of(report));
        let kind = if findings.is_empty() { Kind::Resolved } else { Kind::Drift };
        let alert = self.alert(kind, now).with_findings(findings).with_resolved(news.resolved.clone());
        self.outbox.push(Alert { notes, ..alert });
    }

    pub(crate) fn alert(&self, kind: Kind, now: Timestamp) -> Alert {
        Alert::new(kind, &self.source, &self.revision.to_string(), now)
    }

    /// Whether it was removed long ago, or is one that only the command checked and has long stopped checking.
    pub fn is_forgotten(&self, now: Timestamp) -> bool {
        (self.removed || !self.audited) && now.duration_since(self.seen_at) > FORGOTTEN_AFTER
    }

    /// The problem, once it is more than a passing failure.
    pub fn standing_problem(&self) -> Option<&Problem> {
        self.problem.as_ref().filter(|problem| !problem.told.is_empty())
    }

    /// What a digest recalls of it, if anything.
    pub(crate) fn brief(&self) -> Option<Brief> {
        let problem = self.standing_problem();
        let starts = self.open.values().map(|open| open.since).chain(problem.map(|problem| problem.since));
        let since = starts.chain(self.stale_lock.as_ref().and(self.checked_at)).min()?;
        let findings = self.open.values().map(|open| &open.finding).collect();
        let problem = problem.map(|problem| problem.text.clone()).or_else(|| self.stale_lock.clone());
        Some(Brief { problem, ..Brief::new(&self.source, since, findings) })
    }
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

/// The report's own notes, and what it left unchecked.
fn notes_of(report: &Report) -> Vec<String> {
    let unchecked = (!report.unchecked.is_empty()).then(|| format!("not checked: {}", tally(&report.unchecked)));
    report.notes.iter().cloned().chain(unchecked).collect()
}
