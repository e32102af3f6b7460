//! From CloudTrail's events to checks of what they name. An event is only a hint: the check decides what has drifted.

use std::collections::{BTreeMap, BTreeSet};

use jiff::SignedDuration;
use truedrift_check::trail::{Handle, Record};
use truedrift_check::{Location, Scope};
use truedrift_ledger::objects::Edit;
use truedrift_ledger::records::{EventLog, Hints};
use truedrift_ledger::{inventory, keys};
use truedrift_normalize::lead::Call;

use super::holding::cloud_id;
use super::reconcile::Outcome;
use super::setup::{Pipeline, Request};
use super::who::Callers;
use crate::backend::Backend;
use crate::cloud::Cloud;
use crate::error::Error;
use crate::ledger::Ledger;
use crate::runtime::job::{Check, FollowUp};

impl<B: Backend, C: Cloud> Pipeline<'_, B, C> {
    /// Leaves a hint for each watched source that holds what `record` names, and gives the jobs that follow them up,
    /// each with its delay. It reads the ledger, and nothing else.
    pub async fn note_event(&self, record: &Record) -> Result<Vec<(FollowUp, SignedDuration)>, Error> {
        let Some((ledger, (watched, _))) = self.ledger.zip(self.neighbours.watched.as_ref()) else {
            return Ok(Vec::new());
        };
        let (store, now) = (ledger.store(), self.cloud.now());
        let holders_of = async |handles: &BTreeSet<Handle>| {
            let id = |handle| cloud_id(handle, record.account.as_deref(), record.region.as_deref());
            inventory::holders(&store, &Vec::from_iter(handles.iter().map(id)), now).await
        };
        let mut holders = holders_of(&record.asked).await?;
        if holders.is_empty() {
            holders = holders_of(&record.answered).await?;
        }

        let (mut jobs, delay) = (Vec::new(), SignedDuration::from_secs(self.config.gather_seconds().into()));
        for (source, addresses) in holders {
            let Some(object) = source.parse::<Location>().ok().filter(|object| watched.covers(object)) else {
                continue;
            };
            ledger.edit_hints(&source, |hints| hints.note(addresses.clone(), &record.call, now)).await?;
            jobs.push((FollowUp { check: Check::of(object), token: format!("{:016x}", fastrand::u64(..)) }, delay));
        }
        if let Err(error) = ledger.log_event(record).await {
            tracing::warn!(%error, "the event's time was not noted");
        }
        Ok(jobs)
    }

    /// Checks what the hints on a source name. `None` if another job has taken them. Beside the outcome stands this
    /// job's next attempt, if it needs one.
    pub async fn follow_up(
        &self,
        job: &FollowUp,
    ) -> Result<Option<(Outcome, Option<(FollowUp, SignedDuration)>)>, Error> {
        let (Some(ledger), source) = (self.ledger, job.check.object.to_string()) else { return Ok(None) };
        let taken = ledger.take_hints(&source, &job.token).await?;
        if taken.is_empty() {
            return Ok(None);
        }

        let scope = Scope::Resources(taken.keys().cloned().collect());
        let outcome = self.visit(Request::Watched(&job.check), &scope, Callers::known(taken)).await.outcome?;
        let again = outcome.wait_of(&job.check).and_then(|wait| job.again(wait, self.cloud.now()));
        let conclude = if again.is_some() { Hints::put_off } else { Hints::finish };
        ledger.edit_hints(&source, |hints| conclude(hints, &job.token)).await?;
        Ok(Some((outcome, again)))
    }
}

impl<B: Backend> Ledger<B> {
    pub(super) async fn take_hints(&self, source: &str, token: &str) -> Result<BTreeMap<String, Vec<Call>>, Error> {
        let take = |hints: &mut Hints| match hints.take(token) {
            taken if taken.is_empty() => Edit::Leave(taken),
            taken => Edit::Write(taken),
        };
        self.update(&keys::hints(source), take).await
    }

    pub(super) async fn edit_hints(&self, source: &str, edit: impl Fn(&mut Hints)) -> Result<(), Error> {
        let edit = |hints: &mut Hints| {
            edit(hints);
            Edit::Write(())
        };
        self.update(&keys::hints(source), edit).await
    }

    async fn log_event(&self, record: &Record) -> Result<(), Error> {
        let (place, now) = (record.account.as_deref().zip(record.region.as_deref()), self.backend.now());
        let stamp = |log: &mut EventLog| if log.note(place, now) { Edit::Write(()) } else { Edit::Leave(()) };
        self.update(keys::EVENTS, stamp).await
    }
}
