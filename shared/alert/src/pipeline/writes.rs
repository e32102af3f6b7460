//! The check that follows a write. An apply writes its state many times, and only the last write is checked in full.

use jiff::SignedDuration;
use truedrift_check::Scope;

use super::reconcile::Outcome;
use super::setup::{Pipeline, Request};
use crate::backend::Backend;
use crate::cloud::Cloud;
use crate::error::Error;
use crate::guard::lock::Watchman;
use crate::news::result::{Attempt, CheckResult};
use crate::runtime::job::Written;

impl<B: Backend, C: Cloud> Pipeline<'_, B, C> {
    /// `None` if the object was written again or deleted, which has an event of its own. Every plan is checked all the
    /// same. Beside the outcome stands this job's next attempt, if it needs one.
    pub async fn check_written(
        &self,
        job: &Written,
    ) -> Result<Option<(Outcome, Option<(Written, SignedDuration)>)>, Error> {
        if job.is_no_plan && self.is_outdated(job).await {
            return Ok(None);
        }
        let outcome = match self.wait_for_its_lock(job).await {
            Some(outcome) => outcome,
            None => self.check(Request::Written(job), &Scope::Whole).await.outcome?,
        };
        if !job.is_no_plan && outcome.postponed.is_some() && self.is_outdated(job).await {
            return Ok(None);
        }
        // A plan is never put off.
        let is_no_plan = match &outcome.sighting {
            Some(CheckResult::Checked(checked)) => !checked.is_plan(),
            Some(_) => job.is_no_plan,
            None => true,
        };
        let again = outcome.wait_of(&job.check).and_then(|wait| job.check.next(wait, self.cloud.now()));
        let again = again.map(|(check, delay)| (Written { check, etag: job.etag.clone(), is_no_plan }, delay));
        Ok(Some((outcome, again)))
    }

    async fn is_outdated(&self, job: &Written) -> bool {
        self.cloud.etag(&job.check.object).await.is_ok_and(|current| !current.is_some_and(|etag| job.is_of(&etag)))
    }

    /// Spares a state that is known to be one the download while it is locked.
    async fn wait_for_its_lock(&self, job: &Written) -> Option<Outcome> {
        let wanted_at = job.check.wanted_at.filter(|_| job.is_no_plan)?;
        match (Watchman { cloud: self.cloud, config: self.config, state: &job.check.object, wanted_at }).enter().await {
            Err(Attempt::Later { wait, reason }) => Some(Outcome::later(wait, reason)),
            _ => None,
        }
    }
}
