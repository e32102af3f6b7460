//! Judging a reading with what the ledger remembers, and with what other states own.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use jiff::{SignedDuration, Timestamp};
use truedrift_check::{Judged, Observation, Reading, Scope, Terms, describe};
use truedrift_config::Config;
use truedrift_ledger::inventory;
use truedrift_ledger::records::{Acceptance, SourceRecord, StoredSource};
use truedrift_normalize::{Cause, Claims, Ending, Finding, Unchecked, Unread, Verdict};
use truedrift_sources::Kind;

use crate::backend::Backend;
use crate::guard::neighbours::Lookup;
use crate::guard::owners::OtherStates;
use crate::ledger::Ledger;
use crate::news::result::{self, Checked, Remarks};
use crate::news::{acceptance, ending};

/// A daily job's plan may have seen a change before the check that told of it.
const PLAN_MAY_PRECEDE: SignedDuration = SignedDuration::from_hours(24);

/// With the changes that a plan shows its configuration to write.
pub(super) type Conclusion = (Checked, Remarks, BTreeSet<String>);

pub(super) struct Judging {
    judged: Judged,
    unsettled: BTreeSet<String>,
    lacks_a_neighbour: bool,
}

pub(super) fn terms<'a>(config: &'a Config, record: &SourceRecord, now: Timestamp) -> Terms<'a> {
    let mut terms = Terms::new(config, now);
    terms.history.open = record.open.values().map(|open| open.finding.clone()).collect();
    terms.seen = record.open.keys().chain(record.held.keys()).cloned().collect();
    terms
}

impl Judging {
    /// The other states are asked for only if one of them could own some drift.
    pub async fn among_others<E>(
        reading: &Reading<'_>,
        record: &SourceRecord,
        look_up: impl AsyncFnOnce(&BTreeSet<String>) -> Result<Lookup, E>,
    ) -> Result<Self, E> {
        let mut judging =
            Self { judged: reading.judge(Claims::default()), unsettled: BTreeSet::new(), lacks_a_neighbour: false };
        if judging.judged.ownable.is_empty() {
            return Ok(judging);
        }
        let Lookup { others, failure } = look_up(&judging.judged.ownable).await?;
        if others.claims != Claims::default() {
            drop(judging.judged);
            judging.judged = reading.judge(others.claims);
        }

        let report = &mut judging.judged.report;
        let unowned: BTreeSet<_> =
            report.drift().filter(|finding| finding.ownable).map(|finding| finding.id.clone()).collect();
        // A plan cannot be checked again, so what it shows is told in any case.
        let is_plan = report.kind == Some(Kind::Plan);
        let unread = Vec::from_iter(others.unread.iter().chain(failure.iter().filter(|_| is_plan)));
        if let Some(first) = unread.first().filter(|_| !unowned.is_empty()) {
            let sources = describe::count(unread.len(), "other source");
            report.notes.push(format!("{sources} could not be read, and might own an added member: {first}"));
        }
        match failure {
            _ if is_plan => {}
            Some(failure) => {
                let is_new = |id: &String| !record.open.contains_key(id);
                judging.withhold(|finding| unowned.contains(&finding.id) && is_new(&finding.id), &failure);
                judging.unsettled = unowned;
            }
            None if others.run_in_progress => judging.unsettled = unowned,
            None => {}
        }
        Ok(judging)
    }

    /// What a state that could not be read may own is neither drift nor clean.
    fn withhold(&mut self, may_be_owned: impl Fn(&Finding) -> bool, failure: &str) {
        let (report, mut gaps) = (&mut self.judged.report, BTreeMap::new());
        let why = Unread::new(Cause::Failed, format!("another state may account for it, and was not read: {failure}"));
        for finding in report.findings.extract_if(.., |finding| may_be_owned(finding)) {
            let Finding { address, resource_id, type_name, attribute, .. } = finding;
            let attribute = attribute.as_deref().map(result::root);
            gaps.insert(
                (resource_id.clone(), attribute.clone()),
                Unchecked { address, resource_id, type_name, attribute, why: why.clone() },
            );
        }
        self.lacks_a_neighbour = !gaps.is_empty();
        report.unchecked.extend(gaps.into_values());
    }

    /// A state cannot show whether its configuration asks for what it records. A plan of the same resources can.
    pub async fn adopt_what_plans_show_written<B: Backend>(&mut self, ledger: &Ledger<B>, stored: &StoredSource) {
        let mut adopted = HashSet::new();
        for (id, change) in &self.judged.recorded {
            let Some((_, since)) = acceptance::drift(stored, id) else { continue };
            let since = since.checked_sub(PLAN_MAY_PRECEDE).unwrap_or(Timestamp::MIN);
            // If the ledger fails, the drift stays open.
            if let Ok(true) = inventory::is_written_since(&ledger.store(), change, since).await {
                adopted.insert(id.clone());
            }
        }
        self.judged
            .report
            .findings
            .retain(|finding| finding.verdict != Verdict::Drift || !adopted.contains(&finding.id));
        self.judged.endings.extend(adopted.into_iter().map(|id| (id, Ending::Adopted)));
    }

    /// Drift that is accepted with the value that it has now counts as ignored.
    pub fn heed(&mut self, accepted: &BTreeMap<String, Acceptance>, now: Timestamp) {
        let findings = &mut self.judged.report.findings;
        for finding in findings.iter_mut().filter(|finding| finding.verdict == Verdict::Drift) {
            if let Some(acceptance) = accepted.get(&finding.id).filter(|one| one.covers(finding, now)) {
                (finding.verdict, finding.reason) = (Verdict::Ignored, Some(acceptance.consent.to_string()));
            }
        }
        if !accepted.is_empty() {
            findings.sort_by_key(|finding| (finding.verdict, finding.severity));
        }
    }

    pub fn conclude(self, terms: &Terms, record: &SourceRecord) -> Conclusion {
        let is_partial = terms.scope != Scope::Whole;
        let endings = ending::of_each(record, &self.judged, is_partial);
        let Judged { report, snapshot, planned_at, mut put_back, recorded, written, .. } = self.judged;

        let was_not_compared = |earlier: &&Finding| {
            let is_unread = report.unchecked.iter().any(|unchecked| unchecked.resource_id == earlier.resource_id);
            (is_unread || is_partial && !report.resource_ids.contains(&earlier.resource_id))
                && !put_back.contains(earlier)
        };
        let kept = Vec::from_iter(terms.history.put_back.iter().filter(was_not_compared).cloned());
        put_back.extend(kept);
        let remarks = Remarks {
            is_partial,
            is_empty: !is_partial && report.resource_ids.is_empty(),
            lacks_a_neighbour: self.lacks_a_neighbour,
            recalled: recorded.into_keys().collect(),
            put_back: Some(put_back),
            ..Remarks::default()
        };
        let (unsettled, ignores_in_use) = (self.unsettled, terms.config.ignores_in_use(&report));
        (
            Checked { report, snapshot, planned_at, endings, unsettled, ignores_in_use, ..Checked::default() },
            remarks,
            written,
        )
    }
}

/// The ids of the `accepted` drift that a check has looked for, and not found.
pub(super) fn spent(accepted: &BTreeMap<String, Acceptance>, checked: &Checked, is_partial: bool) -> BTreeSet<String> {
    let report = &checked.report;
    let is_gone = |earlier: &&Finding| {
        let differs = |finding: &Finding| finding.id == earlier.id && finding.verdict != Verdict::Suppressed;
        let is_in_scope = !is_partial || report.resource_ids.contains(&earlier.resource_id);
        is_in_scope
            && report.error.is_none()
            && checked.gap_at(earlier).is_none()
            && !report.findings.iter().any(differs)
    };
    accepted.values().map(|acceptance| &acceptance.finding).filter(is_gone).map(|gone| gone.id.clone()).collect()
}

impl Checked {
    /// Judges with what `record` remembers. The other states are asked for only if one of them could own some drift.
    pub async fn judge<E>(
        observation: &Observation,
        config: &Config,
        record: &SourceRecord,
        other_states: impl AsyncFnOnce() -> Result<OtherStates, E>,
    ) -> Result<Self, E> {
        let terms = terms(config, record, Timestamp::now());
        let reading = Reading::of(&observation.name, &observation.source, &terms);
        let look_up = async |_: &_| Ok(Lookup { others: other_states().await?, failure: None });
        Ok(Judging::among_others(&reading, record, look_up).await?.conclude(&terms, record).0)
    }
}
