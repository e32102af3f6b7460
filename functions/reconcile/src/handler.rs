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
use truedrift_alert::runtime::job::{Check, Job};
use truedrift_alert::runtime::metrics::Metrics;
use truedrift_alert::{Ledger, Outcome, Pipeline};
use truedrift_check::{Checker, Scope};
use truedrift_live::ReadOptions;
use truedrift_normalize::Verdict;

use crate::event::{self, Request};
#[cfg(feature = "plugins")]
use crate::plugins::Pinned;

/// Reading stops this long before the function's timeout, or a third of it, so that what was read can be told.
const TIME_TO_REPORT: Duration = Duration::from_secs(45);

pub struct Handler {
    deployment: Deployment,
    owners: Owners,
    #[cfg(feature = "plugins")]
    pinned: Option<Pinned>,
}

struct Invocation<'a> {
    deployment: &'a Deployment,
    owners: &'a Owners,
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
        }
    }

    /// Names the queue messages that must come again. Any other event fails as a whole, and Lambda repeats it.
    pub async fn handle(&self, payload: Value, time_left: Duration) -> Result<SqsBatchResponse, Error> {
        let deadline = Instant::now() + time_left - TIME_TO_REPORT.min(time_left / 3);
        let Self { deployment, owners, .. } = self;
        let config = deployment.config().await.map_err(|error| error.to_string())?;
        let ledger = deployment.ledger(&config);
        let checker = Checker::new(&deployment.aws, config);
        let invocation = |checker| Invocation { deployment, owners, checker, deadline, ledger };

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
        let Some(messages) = event::queue_messages(payload) else {
            return self.serve(&payload.to_string()).await.map(|()| response);
        };
        for message in messages {
            if let Err(error) = self.serve(&message.body).await {
                tracing::error!(message_id = message.id, %error, "the message goes back to the queue");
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
                Request::Notice(check) if !self.deployment.watches(&check.object, self.checker.config()) => Ok(()),
                _ if Instant::now() >= self.deadline => Err("no time is left for it in this invocation".into()),
                Request::Notice(check) | Request::Job(Job::Check(check)) => self.check(check, &mut metrics).await,
                Request::Job(Job::Summary { hops }) => self.summarise(hops, &mut metrics).await,
            });
            metrics.emit(&self.deployment.name);
        }
        result
    }

    async fn check(&self, check: Check, metrics: &mut Metrics) -> Result<(), Error> {
        let (Deployment { aws, buckets, .. }, config) = (self.deployment, self.checker.config());
        let options = ReadOptions { deadline: Some(self.deadline), ..ReadOptions::default() };
        let cloud = AwsCloud::new(aws).with_buckets(buckets).reading(&self.checker, options);
        let pipeline = Pipeline::new(&cloud, config, &[])
            .alerting(&self.ledger)
            .among(self.deployment.watched(config), self.owners);
        let outcome = pipeline.check(truedrift_alert::Request::Watched(&check), &Scope::Whole).await.outcome?;
        observe(&check, &outcome, metrics);

        let wait = outcome.again_in.or((outcome.busy && check.is_patient()).then_some(SignedDuration::ZERO));
        let mut jobs = Vec::from_iter(wait.and_then(|wait| check.again(wait, Timestamp::now())));
        if wait.is_some() && jobs.is_empty() {
            tracing::warn!(source = %check.object, "put off too often, and left to the next audit");
        }
        if outcome.delivery.began_summary {
            jobs.extend(Job::summary(0, self.summary_delay()));
        }
        Ok(self.deployment.queue.send(&jobs).await?)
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

/// Logs and counts. Values of attributes are left to the alert.
fn observe(check: &Check, outcome: &Outcome, metrics: &mut Metrics) {
    let source = check.object.to_string();
    metrics.add_delivery(outcome.delivery);
    match &outcome.sighting {
        None => {
            tracing::info!(source, reason = outcome.postponed, "check put off");
            metrics.add("ChecksPostponed", 1);
        }
        Some(CheckResult::Checked(checked)) => {
            let report = &checked.report;
            let (drift, suppressed) = (report.drift().count(), report.with_verdict(Verdict::Suppressed).count());
            let unchecked = report.unchecked.len();
            tracing::info!(source, checked = report.checked, drift, suppressed, unchecked, "source checked");
            metrics.add("SourcesChecked", 1);
            metrics.add("ResourcesChecked", report.checked);
            metrics.add("ResourcesUnchecked", unchecked);
            metrics.add("DriftFindings", drift);
            metrics.add("SuppressedFindings", suppressed);
            metrics.add("Problems", report.has_failures().into());
        }
        Some(CheckResult::Unreadable { cause, .. } | CheckResult::Invalid { cause }) => {
            tracing::warn!(source, cause, "source not checked");
            metrics.add("Problems", 1);
        }
        Some(CheckResult::Removed) => tracing::info!(source, "source removed, or not watched"),
        Some(CheckResult::OldPlan) => tracing::info!(source, "plan passed over, since it was not just uploaded"),
    }
}
