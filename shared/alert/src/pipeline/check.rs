//! One check of one source, from end to end.

use truedrift_check::{Report, Scope};
use truedrift_ledger::records::StoredSource;
use truedrift_normalize::lead::Leads;

use super::attempt::Visitor;
use super::checkable::Attempts;
use super::reconcile::Outcome;
use super::setup::{Pipeline, Request};
use super::who::Callers;
use crate::backend::Backend;
use crate::cloud::Cloud;
use crate::error::Error;
use crate::ledger::Ledger;
use crate::news::result::{Attempt, CheckResult, Remarks};

/// What a check leaves its caller.
#[non_exhaustive]
pub struct Visit {
    /// From the last attempt, for a [`Request::Loaded`].
    pub report: Option<Report>,
    /// Of that report's findings.
    pub leads: Leads,
    /// After an error it is safe, and needed, to check again.
    pub outcome: Result<Outcome, Error>,
}

impl<B: Backend, C: Cloud> Pipeline<'_, B, C> {
    /// Checks the resources of a source that are in `scope`, and tells the topics what has changed.
    pub async fn check(&self, request: Request<'_>, scope: &Scope) -> Visit {
        self.visit(request, scope, Callers::default()).await
    }

    pub(super) async fn visit(&self, request: Request<'_>, scope: &Scope, callers: Callers) -> Visit {
        let mut visitor = Visitor::new(self, request, scope, callers);
        let outcome = match self.ledger {
            Some(ledger) => ledger.record_and_deliver(&mut visitor).await,
            None => Ok(Outcome::default()),
        };
        let ledger_failed = outcome.as_ref().is_err_and(|error| !matches!(error, Error::Publish { .. }));
        let may_be_plan = request.check().is_some_and(|check| check.uploaded) && ledger_failed;
        if !visitor.has_attempted && (matches!(request, Request::Loaded(_)) || may_be_plan) {
            visitor.keeps_inventory = false;
            visitor.attempt(&StoredSource::default()).await;
        }
        if let (true, Some(ledger), Some(plan)) = (ledger_failed, self.ledger, visitor.plan.take()) {
            send_unrecorded(ledger, Replay { name: &request.name(), found: plan }).await;
        }
        visitor.complete_report().await;
        let outcome = outcome.and_then(|outcome| visitor.inventory_error.map_or(Ok(outcome), Err));
        Visit { report: visitor.report, leads: visitor.leads, outcome }
    }
}

/// The apply that follows a plan destroys its evidence, so a duplicate is the smaller risk.
async fn send_unrecorded<B: Backend>(ledger: &Ledger<B>, mut plan: Replay<'_>) {
    if let Err(error) = ledger.without_store().record_and_deliver(&mut plan).await {
        tracing::error!(%error, "alert not sent");
    }
}

/// A plan that has been judged, with its leads.
struct Replay<'a> {
    name: &'a str,
    found: (CheckResult, Leads),
}

impl Attempts for Replay<'_> {
    fn identity(&self) -> (String, bool) {
        (self.name.to_owned(), false)
    }

    async fn attempt(&mut self, _: &StoredSource) -> (Attempt, Remarks) {
        let (result, leads) = self.found.clone();
        (Attempt::Saw(result), Remarks { leads, ..Remarks::default() })
    }
}
