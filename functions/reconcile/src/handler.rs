//! One invocation: each request in turn, and what has to be queued again.

use std::time::Duration;

use aws_lambda_events::sqs::SqsBatchResponse;
use jiff::{SignedDuration, Timestamp};
use lambda_runtime::Error;
use serde_json::Value;
use tokio::time::Instant;
use truedrift_alert::backend::Aws;
use truedrift_alert::cloud::AwsCloud;
use truedrift_alert::guard::owners::Owners;
use truedrift_alert::news::result::CheckResult;
use truedrift_alert::runtime::deployment::Deployment;
use truedrift_alert::runtime::job::{Check, FollowUp, Job, Written};
use truedrift_alert::runtime::metrics::Metrics;
use truedrift_alert::runtime::sweep_job::SweepJob;
use truedrift_alert::{Ledger, Outcome, Pipeline, Seat};
use truedrift_check::trail::Record;
use truedrift_check::{Checker, KeptSession, Scope};
use truedrift_live::ReadOptions;

use crate::event::{self, Request};
use crate::message::Message;
use crate::observe::observe;
#[cfg(feature = "plugins")]
use crate::plugins::Pinned;

/// Reading stops this long before the function's timeout, or a third of it, so that what was read can be told.
const TIME_TO_REPORT: Duration = Duration::from_secs(45);

/// Lasts for as long as the function is warm.
pub struct Handler {
    deployment: Deployment,
    owners: Owners,
    session: KeptSession,
    seat: Seat,
    #[cfg(feature = "plugins")]
    pinned: Option<Pinned>,
}

struct Invocation<'a> {
    deployment: &'a Deployment,
    owners: &'a Owners,
    seat: &'a Seat,
    checker: Checker,
    deadline: Instant,
    ledger: Ledger<Aws>,
}

impl Handler {
    pub fn new(deployment: Deployment) -> Self {
        Self {
            #[cfg(feature = "plugins")]
            pinned: deployment.plugins.as_ref().map(|pinned| Pinned::new(&deployment.buckets, pinned)),
            deployment,
            owners: Owners::default(),
            session: KeptSession::default(),
            seat: Seat::default(),
        }
    }

    /// Names the queue messages that must come again. Any other event fails as a whole, and Lambda repeats it.
    pub async fn handle(&self, payload: Value, time_left: Duration) -> Result<SqsBatchResponse, Error> {
        let deadline = Instant::now() + time_left - TIME_TO_REPORT.min(time_left / 3);
        let Self { deployment, owners, session, seat, .. } = self;
        let config = match deployment.config().await {
            Ok(config) => config,
            Err(error) => {
                for message in Message::all_in(&payload).unwrap_or_default() {
                    message.bring_back(deployment).await;
                }
                return Err(error.to_string().into());
            }
        };
        let ledger = deployment.ledger(&config);
        let checker = Checker::continuing(session, &deployment.aws, config);
        let invocation = |checker| Invocation { deployment, owners, seat, checker, deadline, ledger };

        #[cfg(feature = "plugins")]
        if let Some(plugins) = self.pinned.as_ref().map(Pinned::plugins) {
            let response = invocation(checker.with_fallback(plugins.clone())).answer(&payload).await;
            // Lambda would only freeze them.
            plugins.stop().await;
            return response;
        }
        invocation(checker).answer(&payload).await
    }
}

impl Invocation<'_> {
    async fn answer(&self, payload: &Value) -> Result<SqsBatchResponse, Error> {
        let mut response = SqsBatchResponse::default();
        let Some(messages) = Message::all_in(payload) else {
            return self.serve(&payload.to_string()).await.map(|()| response);
        };
        for message in messages {
            if let Err(error) = self.serve(&message.body).await {
                tracing::error!(message_id = message.id, %error, "the message goes back to the queue");
                message.bring_back(self.deployment).await;
                response.add_failure(message.id);
            }
        }
        Ok(response)
    }

    /// A request that fails does not keep the others from their turn.
    async fn serve(&self, event: &str) -> Result<(), Error> {
        let mut result = Ok(());
        for request in event::requests(event)? {
            let mut metrics = Metrics::default();
            result = result.and(match request {
                Request::Notice(check, _) if !self.deployment.watches(&check.object, self.checker.config()) => Ok(()),
                Request::Call(record) if record.role.as_ref().is_some_and(|role| self.deployment.has_role(role)) => {
                    Ok(())
                }
                _ if Instant::now() >= self.deadline => Err("no time is left for it in this invocation".into()),
                Request::Notice(check, None) => self.check(&check, true, &mut metrics).await,
                Request::Notice(check, Some(etag)) => {
                    self.check_written(&Written { check, etag, is_no_plan: false }, &mut metrics).await
                }
                Request::Written(job) => self.check_written(&job, &mut metrics).await,
                Request::Job(Job::Check(check)) => self.check(&check, check.uploaded, &mut metrics).await,
                Request::Call(record) => self.note(&record, &mut metrics).await.or_else(|error| {
                    // A retry would come no sooner than the audit, and a dead letter would keep the call's parameters.
                    tracing::error!(%error, event_id = record.call.event_id, "the event is left to the next audit");
                    Ok(())
                }),
                Request::FollowUp(job) => self.follow_up(&job, &mut metrics).await,
                Request::Sweep(job) if self.deployment.sweeps => self.sweep(&job, &mut metrics).await,
                Request::Sweep(_) => Ok(()),
                Request::Job(Job::Summary { hops }) => self.summarise(hops, &mut metrics).await,
            });
            metrics.emit(&self.deployment.name);
        }
        result
    }

    async fn check(&self, check: &Check, is_urgent: bool, metrics: &mut Metrics) -> Result<(), Error> {
        let (cloud, request) = (self.cloud(), truedrift_alert::Request::Watched(check));
        let outcome = self.pipeline(&cloud).check(request, &Scope::Whole).await.outcome?;
        let again = outcome.wait_of(check).and_then(|wait| check.again(wait, Timestamp::now()));
        let queue = if is_urgent { &self.deployment.urgent_queue } else { &self.deployment.queue };
        let concluded = self.conclude(check, &outcome, again.is_some(), metrics).await;
        queue.send(again.as_slice()).await?;
        concluded
    }

    async fn check_written(&self, job: &Written, metrics: &mut Metrics) -> Result<(), Error> {
        let Some((outcome, again)) = self.pipeline(&self.cloud()).check_written(job).await? else {
            tracing::info!(source = %job.check.object, "left to the check of a later write");
            return Ok(());
        };
        let concluded = self.conclude(&job.check, &outcome, again.is_some(), metrics).await;
        self.deployment.urgent_queue.send_all(again.as_slice()).await?;
        concluded
    }

    /// The log names the call, and none of its parameters.
    async fn note(&self, record: &Record, metrics: &mut Metrics) -> Result<(), Error> {
        let jobs = self.pipeline(&self.cloud()).note_event(record).await?;
        if !jobs.is_empty() {
            tracing::info!(
                action = record.call.action,
                event_id = record.call.event_id,
                sources = jobs.len(),
                "event noted"
            );
        }
        metrics.add("EventsReceived", 1);
        self.deployment.urgent_queue.send_all(&jobs).await?;
        if self.deployment.sweeps {
            let job = self.pipeline(&self.cloud()).note_addition(record).await?;
            self.deployment.urgent_queue.send_all(job.as_slice()).await?;
        }
        Ok(())
    }

    async fn sweep(&self, job: &SweepJob, metrics: &mut Metrics) -> Result<(), Error> {
        let (outcome, jobs) = self.pipeline(&self.cloud()).serve_sweep(job, &self.deployment.own()).await?;
        metrics.add_delivery(outcome.delivery);
        if let (SweepJob::Area(job), Some(CheckResult::Checked(checked))) = (job, &outcome.sighting) {
            let (report, area) = (&checked.report, job.area.name());
            tracing::info!(
                area,
                listed = report.checked,
                new = report.drift().count(),
                unlisted = report.unchecked.len(),
                "area swept"
            );
        }
        let is_urgent = matches!(job, SweepJob::Area(job) if job.is_hinted);
        if is_urgent { &self.deployment.urgent_queue } else { &self.deployment.queue }.send_all(&jobs).await?;
        self.queue_summary(&outcome, job.hops()).await
    }

    async fn follow_up(&self, job: &FollowUp, metrics: &mut Metrics) -> Result<(), Error> {
        let Some((outcome, again)) = self.pipeline(&self.cloud()).follow_up(job).await? else { return Ok(()) };
        let concluded = self.conclude(&job.check, &outcome, again.is_some(), metrics).await;
        self.deployment.urgent_queue.send_all(again.as_slice()).await?;
        concluded
    }

    async fn conclude(
        &self,
        check: &Check,
        outcome: &Outcome,
        goes_on: bool,
        metrics: &mut Metrics,
    ) -> Result<(), Error> {
        observe(check, outcome, metrics);
        if !goes_on && outcome.wait_of(check).is_some() {
            tracing::warn!(source = %check.object, "put off too often, and left to the next audit");
        }
        self.queue_summary(outcome, check.hops).await
    }

    /// It goes on with the `hops` of its job, since Lambda counts them as one chain. The audit sends what that leaves.
    async fn queue_summary(&self, outcome: &Outcome, hops: u32) -> Result<(), Error> {
        let summary = Job::summary(hops, self.summary_delay()).filter(|_| outcome.delivery.began_summary);
        Ok(self.deployment.queue.send(summary.as_slice()).await?)
    }

    fn cloud(&self) -> AwsCloud<'_> {
        let options = ReadOptions { deadline: Some(self.deadline), ..ReadOptions::default() };
        AwsCloud::new(&self.deployment.aws).with_buckets(&self.deployment.buckets).reading(&self.checker, options)
    }

    fn pipeline<'a>(&'a self, cloud: &'a AwsCloud<'a>) -> Pipeline<'a, Aws, AwsCloud<'a>> {
        let (deployment, config) = (self.deployment, self.checker.config());
        let pipeline = Pipeline::new(cloud, config, &[]).alerting(&self.ledger).seated_at(self.seat);
        let pipeline = pipeline.among(deployment.watched(config), self.owners);
        pipeline.asking_who(deployment.asks_who).getting_events(deployment.gets_events)
    }

    async fn summarise(&self, hops: u32, metrics: &mut Metrics) -> Result<(), Error> {
        let (delivery, wait) = self.ledger.send_summary(self.summary_delay()).await?;
        metrics.add_delivery(delivery);
        Ok(self.deployment.queue.send(wait.and_then(|wait| Job::summary(hops, wait)).as_slice()).await?)
    }

    fn summary_delay(&self) -> SignedDuration {
        SignedDuration::from_secs(self.checker.config().alerts.summary_delay_seconds.into())
    }
}
