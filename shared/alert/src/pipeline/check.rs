//! One check of one source, from end to end.

use truedrift_check::{Report, Scope};
use truedrift_ledger::records::StoredSource;

use super::attempt::Visitor;
use super::checkable::{Attempts, KnownResult};
use super::reconcile::Outcome;
use super::setup::{Pipeline, Request};
use crate::backend::Backend;
use crate::cloud::Cloud;
use crate::error::Error;
use crate::ledger::Ledger;
use crate::news::result::{Attempt, CheckResult};

/// What a check leaves its caller.
#[non_exhaustive]
pub struct Visit {
    /// From the last attempt, for a [`Request::Loaded`].
    pub report: Option<Report>,
    /// After an error it is safe, and needed, to check again.
    pub outcome: Result<Outcome, Error>,
}

impl<B: Backend, C: Cloud> Pipeline<'_, B, C> {
    /// Checks the resources of a source that are in `scope`, and tells the topics what has changed.
    pub async fn check(&self, request: Request<'_>, scope: &Scope) -> Visit {
        let mut visitor = Visitor::new(self, request, scope);
        let outcome = match self.ledger {
            Some(ledger) => ledger.record_and_deliver(&mut visitor).await,
            None => Ok(Outcome::default()),
        };
        let ledger_failed = outcome.as_ref().is_err_and(|error| !matches!(error, Error::Publish { .. }));
        let may_be_plan = matches!(request, Request::Watched(check) if check.uploaded) && ledger_failed;
        if !visitor.has_attempted && (matches!(request, Request::Loaded(_)) || may_be_plan) {
            visitor.keeps_inventory = false;
            if let (Attempt::Saw(result), _) = visitor.attempt(&StoredSource::default()).await {
                visitor.plan = Some(result).filter(CheckResult::is_plan);
            }
        }
        if let (true, Some(ledger), Some(plan)) = (ledger_failed, self.ledger, visitor.plan) {
            send_unrecorded(ledger, &request.name(), plan).await;
        }
        let outcome = outcome.and_then(|outcome| visitor.inventory_error.map_or(Ok(outcome), Err));
        Visit { report: visitor.report, outcome }
    }
}

/// The apply that follows a plan destroys its evidence, so a duplicate is the smaller risk.
async fn send_unrecorded<B: Backend>(ledger: &Ledger<B>, name: &str, plan: CheckResult) {
    if let Err(error) =
        ledger.without_store().reconcile(&mut KnownResult { name, audited: false, sighting: plan }).await
    {
        tracing::error!(%error, "alert not sent");
    }
}
