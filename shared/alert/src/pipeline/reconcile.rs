//! What is done with the attempts at one source: confirm the news, commit it, deliver it.

use std::time::Duration;

use futures::future::join;
use jiff::SignedDuration;
use truedrift_ledger::keys;
use truedrift_ledger::objects::Edit;
use truedrift_ledger::records::{SourceRecord, StoredSource};
use truedrift_normalize::{Cause, Unchecked};

use super::checkable::{Attempts, Checkable, WithoutRemarks};
use crate::backend::Backend;
use crate::delivery::{Delivery, Posted};
use crate::error::Error;
use crate::ledger::Ledger;
use crate::news::diff::LedgerDiff;
use crate::news::record::Recording;
use crate::news::result::{Attempt, CheckResult, Remarks};
use crate::runtime::job::Check;

/// How often a worker starts over because another one recorded a result first.
const MOST_STARTS: u32 = 3;

/// CloudTrail is asked during the pause before the second read. A plan has no such pause, and gets this.
const LEAST_TIME_TO_ASK: Duration = Duration::from_secs(2);

/// What a check came to.
#[derive(Default)]
pub struct Outcome {
    /// `None` if the check was put off.
    pub sighting: Option<CheckResult>,
    /// Why it was put off.
    pub postponed: Option<String>,
    /// The source needs another check, in no less than this.
    pub again_in: Option<SignedDuration>,
    /// A resource was in a passing state.
    pub busy: bool,
    /// What was sent.
    pub delivery: Delivery,
}

impl Outcome {
    /// How long `check`, which came to this, should wait for its next attempt. `None` if it needs none.
    pub fn wait_of(&self, check: &Check) -> Option<SignedDuration> {
        self.again_in.or((self.busy && check.is_patient()).then_some(SignedDuration::ZERO))
    }

    pub(super) fn later(wait: SignedDuration, reason: String) -> Self {
        Self { postponed: Some(reason), again_in: Some(wait), ..Self::default() }
    }
}

struct Found {
    result: CheckResult,
    remarks: Remarks,
    diff: LedgerDiff,
}

impl<B: Backend> Ledger<B> {
    /// Checks `source`, and tells the topics what has changed. After an error it is safe, and needed, to call again.
    pub async fn reconcile(&self, source: &mut impl Checkable) -> Result<Outcome, Error> {
        self.record_and_deliver(&mut WithoutRemarks(source)).await
    }

    pub(super) async fn record_and_deliver(&self, source: &mut impl Attempts) -> Result<Outcome, Error> {
        let (mut outcome, has_unsent) = self.record(source).await?;
        if has_unsent {
            outcome.delivery = self.deliver(&source.identity().0).await?;
        }
        Ok(outcome)
    }

    /// Also says whether the outbox has anything in it.
    async fn record(&self, source: &mut impl Attempts) -> Result<(Outcome, bool), Error> {
        let (name, audited) = source.identity();
        for _ in 0..MOST_STARTS {
            let known = self.stored(&name).await?;
            let found = match self.attempt_twice(source, &known).await {
                Ok(found) => found,
                Err(postponed) => return Ok((*postponed, !known.record.outbox.is_empty())),
            };
            let commit = |stored: &mut StoredSource| {
                stored.record.source.clone_from(&name);
                stored.record.audited |= audited;
                self.commit(stored, &found, known.record.revision)
            };
            if let Some(has_unsent) = self.update(&keys::source(&name), commit).await? {
                return Ok((self.outcome(found, &known.record), has_unsent));
            }
        }
        Ok((Outcome::later(SignedDuration::ZERO, "other checks of it keep finishing first".to_owned()), true))
    }

    /// Whether the outbox has anything in it, or `None` if the worker has to start over.
    fn commit(&self, stored: &mut StoredSource, found: &Found, known_revision: u64) -> Edit<Option<bool>> {
        let Found { result, remarks, diff } = found;
        if stored.record.revision == 0 && matches!(result, CheckResult::Removed) {
            return Edit::Leave(Some(false));
        }
        stored.fill_in(&self.listeners);
        let is_overtaken = stored.record.revision != known_revision;
        let (unsent, held) = (stored.record.outbox.len(), stored.record.held.clone());
        let afresh = is_overtaken.then(|| self.diff(stored, result, remarks));
        let (diff, hearers) = (afresh.as_ref().unwrap_or(diff), &self.listeners.hearers(&stored.record.source));
        let (failed_checks, now) = (self.settings.failed_checks, self.backend.now());
        let url = self.backend.url("");
        Recording { result, remarks, diff, hearers, ledger: url.as_deref(), failed_checks, now }.apply_to(stored);
        if !is_overtaken || result.is_plan() {
            return Edit::Write(Some(!stored.record.outbox.is_empty()));
        }
        // Either result may be the later one. That matters only if they disagree.
        let agrees = stored.record.outbox.len() == unsent && stored.record.held.keys().eq(held.keys());
        Edit::Leave(agrees.then_some(unsent > 0))
    }

    async fn attempt_twice(&self, source: &mut impl Attempts, known: &StoredSource) -> Result<Found, Box<Outcome>> {
        let mut first = self.attempt(source, known).await?;
        if let CheckResult::Checked(plan) = &first.result
            && plan.is_plan()
        {
            source.ask_who(&Vec::from_iter(plan.report.drift()), &mut first.remarks, LEAST_TIME_TO_ASK).await;
            return Ok(first);
        }
        if first.diff.is_empty() {
            return Ok(first);
        }
        let pause = SignedDuration::from_secs(self.settings.second_read_seconds.into());
        let (drift, patience) = (Vec::from_iter(&first.diff.drift), pause.unsigned_abs().max(LEAST_TIME_TO_ASK));
        join(self.backend.sleep(pause), source.ask_who(&drift, &mut first.remarks, patience)).await;
        let mut second = self.attempt(source, known).await?;
        first.remarks.leads.append(&mut second.remarks.leads);
        match second.result {
            CheckResult::Unreadable { .. } => Ok(Found { diff: first.diff.unconfirmed(), ..first }),
            CheckResult::Invalid { .. } => Ok(second),
            _ if std::mem::discriminant(&first.result) == std::mem::discriminant(&second.result) => {
                Ok(Found { diff: first.diff.confirmed_by(second.diff, &second.result), ..first })
            }
            _ => Err(Box::new(Outcome::later(SignedDuration::ZERO, "it changed during the check".to_owned()))),
        }
    }

    async fn attempt(&self, source: &mut impl Attempts, known: &StoredSource) -> Result<Found, Box<Outcome>> {
        match source.attempt(known).await {
            (Attempt::Saw(result), remarks) => Ok(Found { diff: self.diff(known, &result, &remarks), result, remarks }),
            (Attempt::Later { wait, reason }, _) => Err(Box::new(Outcome::later(wait, reason))),
        }
    }

    fn diff(&self, stored: &StoredSource, result: &CheckResult, remarks: &Remarks) -> LedgerDiff {
        LedgerDiff::between(stored, result, remarks, self.hold_time(), self.backend.now())
    }

    fn hold_time(&self) -> SignedDuration {
        SignedDuration::from_mins(self.settings.hold_minutes.into())
    }

    fn outcome(&self, Found { result, remarks, diff }: Found, known: &SourceRecord) -> Outcome {
        let now = self.backend.now();
        let hold_ends = diff.held.values().map(|since| self.hold_time() - now.duration_since(*since));
        let may_pass = remarks.lacks_a_neighbour || matches!(result, CheckResult::Unreadable { lasting: false, .. });
        let soon = diff.in_doubt || (may_pass && known.standing_problem().is_none());
        let is_busy = |unchecked: &Unchecked| unchecked.why.cause == Cause::Busy;
        let busy = matches!(&result, CheckResult::Checked(checked)
            if !checked.is_plan() && checked.report.unchecked.iter().any(is_busy));
        Outcome {
            again_in: hold_ends.filter(SignedDuration::is_positive).chain(soon.then_some(SignedDuration::ZERO)).min(),
            busy,
            sighting: Some(result),
            ..Outcome::default()
        }
    }
}
