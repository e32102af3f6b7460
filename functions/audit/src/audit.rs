//! One audit. A step that fails fails the audit, but only after the others have had their turn.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Display;

use jiff::{SignedDuration, Timestamp};
use lambda_runtime::Error;
use serde::{Deserialize, Serialize};
use truedrift_alert::backend::Aws;
use truedrift_alert::news::result::CheckResult;
use truedrift_alert::runtime::deployment::{ConfigError, Deployment};
use truedrift_alert::runtime::job::{self, Check, Job};
use truedrift_alert::runtime::metrics::Metrics;
use truedrift_alert::runtime::sweep_job::SweepJob;
use truedrift_alert::{Delivery, KnownResult, Ledger, StoredSource};
use truedrift_check::{Config, Location};

use crate::schedule::{self, Rest};

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Input {
    /// Send the summary and the digest now, due or not.
    digest: bool,
    /// Check even what CloudTrail's events cover.
    all: bool,
}

#[derive(Serialize)]
pub struct Output {
    queued: usize,
}

struct Audit<'a> {
    deployment: &'a Deployment,
    ledger: Ledger<Aws>,
    config: Config,
    delivery: Delivery,
    failures: Vec<String>,
}

pub async fn run(deployment: &Deployment, input: Input) -> Result<Output, Error> {
    let config = match deployment.config().await {
        Ok(config) => config,
        Err(error) => return Err(tell_of_config(deployment, &error).await),
    };
    let ledger = deployment.ledger(&config);
    let mut audit = Audit { deployment, ledger, config, delivery: Delivery::default(), failures: Vec::new() };

    let (listed, unlisted) = audit.list().await;
    let entries = audit.entries().await;
    let spread = SignedDuration::from_secs(audit.config.alerts.audit_spread_seconds.into());
    let rest = if input.all { None } else { audit.rest().await };
    let due = schedule::due(&listed, &unlisted, entries.as_deref().unwrap_or_default(), rest.as_ref());
    let jobs = job::spread(due.into_iter().map(|object| Job::Check(Check::of(object))), spread);
    let queued = deployment.queue.send(&jobs).await;
    let queued = audit.step(queued).map_or(0, |()| jobs.len());
    if deployment.sweeps {
        // After the checks, which share the services' quotas with it.
        let after = jobs.last().map_or(SignedDuration::ZERO, |(_, delay)| *delay);
        let swept = deployment.queue.send_all(&[(SweepJob::All, after)]).await;
        audit.step(swept);
    }
    if let Some(entries) = entries {
        audit.catch_up(&entries, input.digest).await;
    }
    let signed = deployment.record_audit(&audit.ledger, &audit.config).await;
    audit.step(signed);

    let mut metrics = Metrics::default();
    metrics.add("SourcesQueued", queued);
    metrics.add("AuditsCompleted", audit.failures.is_empty().into());
    metrics.add_delivery(audit.delivery);
    metrics.emit(&deployment.name);
    tracing::info!(queued, failures = audit.failures.len(), "audit ended");
    audit.failures.into_iter().next().map_or(Ok(Output { queued }), |failure| Err(failure.into()))
}

/// Without its configuration nothing is checked, so the deployment's own topic hears of it.
async fn tell_of_config(deployment: &Deployment, error: &ConfigError) -> Error {
    let cause = format!("{error}. No source is checked until that is put right.");
    let lasting = !matches!(error, ConfigError::Unreadable(error) if !error.is_lasting());
    let name = deployment.config_object.as_ref().map(Location::to_string).unwrap_or_default();
    let mut fault =
        KnownResult { name: &name, audited: true, sighting: CheckResult::Unreadable { cause: cause.clone(), lasting } };
    if let Err(error) = deployment.ledger(&Config::default()).reconcile(&mut fault).await {
        tracing::error!(%error, "the topic was not told");
    }
    cause.into()
}

impl Audit<'_> {
    fn step<T>(&mut self, result: Result<T, impl Display>) -> Option<T> {
        let failed = |error| {
            tracing::error!(%error, "a step of the audit failed");
            self.failures.push(format!("{error}"));
        };
        result.map_err(failed).ok()
    }

    /// If it cannot be told which events arrive, no source rests.
    async fn rest(&self) -> Option<Rest> {
        if !self.deployment.gets_events {
            return None;
        }
        Some(Rest {
            events: self.ledger.event_log().await.ok()?,
            longest: SignedDuration::from_hours(self.config.audit_hours().into()),
            now: Timestamp::now(),
        })
    }

    /// The sources, each with when it was written, and the buckets that could not be listed.
    async fn list(&mut self) -> (BTreeMap<Location, Timestamp>, BTreeSet<String>) {
        let (mut listed, mut unlisted) = (BTreeMap::new(), BTreeSet::new());
        for name in &self.deployment.watched_buckets {
            let bucket = Location::new(name, "");
            match self.deployment.buckets.list_watched(&bucket, &self.config.watch).await {
                Ok(objects) => {
                    let objects = objects.into_iter().map(|object| (object.location, object.modified));
                    listed.extend(objects.filter(|(object, _)| self.deployment.watches(object, &self.config)));
                }
                Err(error) => {
                    unlisted.insert(name.clone());
                    self.step::<()>(Err(format!("cannot list {bucket}: {error}")));
                    let sighting = CheckResult::Unreadable { cause: error.to_string(), lasting: error.is_lasting() };
                    // Recorded like the failure of a source, so that it is told once.
                    let told = self
                        .ledger
                        .reconcile(&mut KnownResult { name: &bucket.to_string(), audited: true, sighting })
                        .await;
                    self.delivered(told.map(|outcome| outcome.delivery));
                }
            }
        }
        (listed, unlisted)
    }

    async fn entries(&mut self) -> Option<Vec<StoredSource>> {
        let entries = self.ledger.sources().await;
        let (entries, errors) = self.step(entries)?;
        for error in errors {
            self.step::<()>(Err(error));
        }
        Some(entries)
    }

    /// Sends what crashes left unsent, then the summary and the digest if they are due.
    async fn catch_up(&mut self, entries: &[StoredSource], at_once: bool) {
        for entry in entries.iter().map(|stored| &stored.record) {
            if !entry.outbox.is_empty() {
                let delivered = self.ledger.deliver(&entry.source).await;
                self.delivered(delivered);
            }
            let pruned = self.ledger.prune(entry).await;
            self.step(pruned);
        }

        let delay = if at_once { 0 } else { self.config.alerts.summary_delay_seconds };
        let summary = self.ledger.send_summary(SignedDuration::from_secs(delay.into())).await;
        if let Some((delivery, wait)) = self.step(summary) {
            self.delivery += delivery;
            let queued = self.deployment.queue.send(wait.and_then(|wait| Job::summary(0, wait)).as_slice()).await;
            self.step(queued);
        }
        let digest = self.ledger.send_digest_of(entries, &self.config, at_once).await;
        self.delivered(digest);
    }

    fn delivered(&mut self, result: Result<Delivery, truedrift_alert::Error>) {
        let delivery = self.step(result).unwrap_or_default();
        self.delivery += delivery;
    }
}
