//! One attempt at a source: fetch it, heed its lock, read what is live, judge it, and see that it is still the same.

use std::collections::HashSet;
use std::time::Duration;

use jiff::SignedDuration;
use truedrift_check::{Reading, Report, Scope, holdings};
use truedrift_ledger::inventory::Pending;
use truedrift_ledger::records::StoredSource;
use truedrift_normalize::lead::Leads;
use truedrift_normalize::{Finding, Live, Resource};
use truedrift_sources::{Document, Kind};

use super::checkable::Attempts;
use super::judge::{self, Judging};
use super::setup::{Pipeline, Request};
use super::who::Callers;
use crate::backend::Backend;
use crate::cloud::Cloud;
use crate::error::Error;
use crate::guard::lock::{Watchman, unreadable};
use crate::news::diff;
use crate::news::result::{Attempt, CheckResult, Checked, Remarks};
use crate::runtime::job::{Check, Written};
use crate::source::{self, Input};

/// Enough for some dozens of resources, at the rate that CloudTrail allows.
const TIME_TO_ASK: Duration = Duration::from_secs(20);

/// The attempts of one check, and what they leave for its caller.
pub(super) struct Visitor<'a, B, C> {
    pipeline: &'a Pipeline<'a, B, C>,
    request: Request<'a>,
    scope: &'a Scope,
    pub has_attempted: bool,
    /// It is on until one attempt has brought the inventory up to date.
    pub keeps_inventory: bool,
    pub inventory_error: Option<Error>,
    pub report: Option<Report>,
    /// Of that report.
    pub leads: Leads,
    /// The result, if it is a plan's.
    pub plan: Option<(CheckResult, Leads)>,
    callers: Callers,
}

impl<B: Backend, C: Cloud> Attempts for Visitor<'_, B, C> {
    fn identity(&self) -> (String, bool) {
        (self.request.name(), self.request.check().is_some())
    }

    async fn attempt(&mut self, stored: &StoredSource) -> (Attempt, Remarks) {
        (self.has_attempted, self.report) = (true, None);
        let checked = match self.request {
            Request::Loaded(input) => self.attempt_loaded(input, stored).await,
            Request::Watched(check) | Request::Written(Written { check, .. }) => {
                self.attempt_watched(check, stored).await
            }
            Request::Removed(_) => Err(Attempt::Saw(CheckResult::Removed)),
        };
        let (attempt, remarks) = match checked {
            Ok((checked, remarks)) => (Ok(checked).into(), remarks),
            Err(otherwise) => (otherwise, Remarks::default()),
        };
        match &attempt {
            Attempt::Saw(plan) if plan.is_plan() && self.pipeline.ledger.is_some() => {
                self.plan = Some((plan.clone(), remarks.leads.clone()));
            }
            Attempt::Saw(CheckResult::Removed) if stored.record.revision > 0 && self.keeps_inventory => {
                self.inventory_error = self.pipeline.forget_holding(&self.request.name()).await.err();
            }
            _ => {}
        }
        (attempt, remarks)
    }

    async fn ask_who(&mut self, drift: &[&Finding], remarks: &mut Remarks, patience: Duration) {
        let addresses = HashSet::<_>::from_iter(drift.iter().map(|finding| finding.address.as_str()));
        let asked = (self.pipeline, &*self.request.name());
        remarks.unasked = self.callers.ask(asked, |address| addresses.contains(address), patience).await;
        self.callers.name_in(&mut remarks.leads, drift.iter().copied());
    }
}

impl<'a, B: Backend, C: Cloud> Visitor<'a, B, C> {
    pub fn new(pipeline: &'a Pipeline<'a, B, C>, request: Request<'a>, scope: &'a Scope, callers: Callers) -> Self {
        let keeps_inventory = pipeline.inventory().is_some();
        Self {
            pipeline,
            request,
            scope,
            has_attempted: false,
            keeps_inventory,
            inventory_error: None,
            report: None,
            leads: Leads::new(),
            plan: None,
            callers,
        }
    }

    /// Once the alert is out, a report can wait for the callers that the alert could not.
    pub async fn complete_report(&mut self) {
        let Some(report) = &mut self.report else { return };
        report.notes.extend(self.callers.ask((self.pipeline, &report.source), |_| true, TIME_TO_ASK).await);
        self.callers.name_in(&mut self.leads, report.drift());
    }

    async fn attempt_loaded(&mut self, input: &Input, stored: &StoredSource) -> Result<(Checked, Remarks), Attempt> {
        let cause = match &input.document {
            Ok(document) => return self.guarded(input, document, stored).await,
            Err(cause) => cause,
        };
        self.report = Some(Report::failed(&input.name, cause));
        // A key that was never checked is more likely a mistake.
        let object = input.name.parse().ok().filter(|_| stored.record.checked_at.is_some());
        Err(Attempt::Saw(match object {
            Some(object) if source::is_gone(self.pipeline.cloud, &object).await => CheckResult::Removed,
            _ => CheckResult::Invalid { cause: cause.clone() },
        }))
    }

    async fn attempt_watched(&mut self, check: &Check, stored: &StoredSource) -> Result<(Checked, Remarks), Attempt> {
        let Pipeline { cloud, config, neighbours, .. } = self.pipeline;
        if neighbours.watched.as_ref().is_some_and(|(watched, _)| !watched.covers(&check.object)) {
            return Err(Attempt::Saw(CheckResult::Removed));
        }
        let fetched = source::fetch_watched(*cloud, &check.object, check.version.as_deref()).await;
        let input = fetched.map_err(|error| unreadable("it cannot be read", &error))?;
        let input = input.ok_or(Attempt::Saw(CheckResult::Removed))?;
        let document = input.document.as_ref();
        let document = document.map_err(|cause| Attempt::Saw(CheckResult::Invalid { cause: cause.clone() }))?;

        let age =
            input.version.as_ref().map(|version| cloud.now().duration_since(version.modified)).unwrap_or_default();
        let wait = SignedDuration::from_secs(config.alerts.settle_seconds.into()) - age.max(SignedDuration::ZERO);
        let is_outdated =
            matches!((self.request, &input.version), (Request::Written(job), Some(now)) if !job.is_of(&now.etag));
        match document.kind() {
            Kind::Plan if !check.uploaded => return Err(Attempt::Saw(CheckResult::OldPlan)),
            Kind::State | Kind::Manifest if is_outdated => return Err(Attempt::soon("it has been written again")),
            Kind::State | Kind::Manifest if wait.is_positive() => {
                return Err(Attempt::Later { wait, reason: "it has only just been written".to_owned() });
            }
            _ => {}
        }
        let (checked, remarks) = self.guarded(&input, document, stored).await?;
        Ok((checked, Remarks { is_retry: check.hops > 0, ..remarks }))
    }

    async fn guarded(
        &mut self,
        input: &Input,
        document: &Document,
        stored: &StoredSource,
    ) -> Result<(Checked, Remarks), Attempt> {
        let (pipeline, is_plan) = (self.pipeline, document.kind() == Kind::Plan);
        let Pipeline { cloud, config, .. } = *pipeline;
        let check = self.request.check();
        let wanted_at = check.and_then(|check| check.wanted_at).unwrap_or(cloud.now());
        let version = input.version.as_ref().filter(|_| !is_plan && pipeline.ledger.is_some());
        let watchman =
            version.map(|version| (Watchman { cloud, config, state: &version.location, wanted_at }, version));
        let entered = match &watchman {
            Some((watchman, _)) => watchman.enter().await,
            None => Ok(None),
        };
        // A lock keeps back the command's alert, and not its report.
        let entered = if check.is_some() { Ok(entered?) } else { entered };

        let (mut checked, mut remarks, written) =
            self.judge(input, document, stored, check.is_none_or(Check::is_patient)).await;
        if pipeline.ledger.is_none() {
            self.report = Some(std::mem::take(&mut checked.report));
        } else if check.is_none() {
            self.report = Some(checked.report.clone());
        }
        checked.stale_lock = entered?;

        let pending = match self.keeps_inventory {
            true => pipeline.prepare_holding(input, document, &written).await,
            false => Ok(None),
        };
        if let Some((watchman, version)) = watchman {
            watchman.leave(&version.etag).await?;
        }
        if std::mem::take(&mut self.keeps_inventory) {
            let is_indexed = pending.as_ref().is_ok_and(|pending| pending.as_ref().is_none_or(Pending::is_complete));
            self.inventory_error = pipeline.commit_holding(pending).await.err();
            if pipeline.gets_events && is_indexed && self.inventory_error.is_none() && !is_plan && !remarks.is_partial {
                remarks.event_places = holdings::event_places(document, &checked.report);
            }
        }
        checked.claims = self.inventory_error.as_ref().map(|_| holdings::claims(&input.name, document));
        Ok((checked, remarks))
    }

    async fn judge(
        &mut self,
        input: &Input,
        document: &Document,
        stored: &StoredSource,
        waits_for_runs: bool,
    ) -> judge::Conclusion {
        let Pipeline { cloud, config, ledger, neighbours, asks_who, .. } = self.pipeline;
        let is_plan = document.kind() == Kind::Plan;
        let follows_plans = is_plan && !input.is_nameless && stored.record.kind.is_none_or(|kind| kind == Kind::Plan);
        let nothing = StoredSource::default();
        let stored = if is_plan && !follows_plans { &nothing } else { stored };

        let mut terms = judge::terms(config, &stored.record, cloud.now());
        (terms.scope, terms.history.put_back) = (self.scope.clone(), stored.memo.put_back.clone());
        terms.history.open.extend(stored.memo.accepted.values().map(|accepted| accepted.finding.clone()));
        terms.seen.extend(stored.memo.accepted.keys().cloned());
        let read_live = async |resources: &mut [Resource]| {
            let is_read =
                |one: &&Resource| matches!(one.live, Live::Unasked) && truedrift_live::can_read(&one.type_name);
            let accounts = resources.iter().filter(is_read).map(|resource| resource.account.clone()).collect();
            self.pipeline.seated(accounts, cloud.read_live(&input.name, document, resources)).await;
        };
        let reading = Reading::take(&input.name, document, &terms, read_live).await;
        let look_up = async |collections: &_| {
            let mut lookup = neighbours.look_up((*ledger, *cloud, config), &input.name, collections).await;
            lookup.others.run_in_progress &= waits_for_runs;
            Ok::<_, std::convert::Infallible>(lookup)
        };
        let Ok(mut judging) = Judging::among_others(&reading, &stored.record, look_up).await;
        if let Some(ledger) = self.pipeline.inventory().filter(|_| !is_plan) {
            judging.adopt_what_plans_show_written(ledger, stored).await;
        }
        judging.heed(&stored.memo.accepted, terms.now);
        let (mut checked, mut remarks, written) = judging.conclude(&terms, &stored.record);
        if ledger.is_some() && !remarks.is_partial {
            checked.ignores_in_use.extend(config.ignores_in_reach(&input.name, document));
        }
        if !is_plan || diff::is_newest(stored, &checked) {
            remarks.spent = judge::spent(&stored.memo.accepted, &checked, remarks.is_partial);
        }
        if *asks_who {
            self.callers.prepare(&reading, checked.report.drift(), stored);
        }
        remarks.leads = self.take_leads(&reading, &checked.report, stored);
        let put_back = remarks.put_back.filter(|_| !is_plan || follows_plans);
        let (has_neighbours, began_at) = (self.pipeline.inventory().is_some(), Some(terms.now));
        (checked, Remarks { follows_plans, put_back, has_neighbours, began_at, ..remarks }, written)
    }

    /// Keeps those of all findings if there is a report to make, and gives those of the drift if there is a ledger.
    fn take_leads(&mut self, reading: &Reading, report: &Report, stored: &StoredSource) -> Leads {
        let mut of_drift = reading.leads(report.drift().filter(|_| self.pipeline.ledger.is_some()));
        self.callers.name_in(&mut of_drift, report.drift());
        if matches!(self.request, Request::Loaded(_)) {
            self.leads = reading.leads(&report.findings);
            for (id, known) in &stored.memo.leads {
                self.leads.get_mut(id).into_iter().for_each(|lead| lead.changed_by.clone_from(&known.changed_by));
            }
        }
        of_drift
    }
}
