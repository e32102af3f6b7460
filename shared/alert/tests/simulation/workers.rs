//! Those who share the ledger. Each drives the pipeline as the command or the reconcile function does.

use std::collections::BTreeSet;

use futures::future::join_all;
use jiff::SignedDuration;
use truedrift_alert::cloud::Cloud;
use truedrift_alert::guard::owners::Owners;
use truedrift_alert::runtime::job::{Check, Job};
use truedrift_alert::source::{Input, Watched};
use truedrift_alert::{Error, Ledger, Pipeline, Request};
use truedrift_check::config::{Format, Topic};
use truedrift_check::{Config, Location, Scope};

use crate::link::Link;

pub struct Worker {
    /// It has one topic.
    pub config: Config,
    pub states: Vec<Location>,
    /// What a warm function remembers.
    owners: Owners,
}

/// What goes on the deployment's queue, each with its delay.
pub type Queued = Vec<(Job, SignedDuration)>;

impl Worker {
    pub fn new(topic: &str, states: Vec<Location>, max_sources_per_hour: u32) -> Self {
        let mut config = Config::default();
        let arn = format!("arn:aws:sns:eu-west-1:111122223333:{topic}").parse().unwrap();
        config.topics.push(Topic { arn, format: Format::Json });
        config.alerts.max_sources_per_hour = max_sources_per_hour;
        config.alerts.summary_delay_seconds = 20;
        Self { config, states, owners: Owners::default() }
    }

    pub fn buckets(&self) -> BTreeSet<String> {
        self.states.iter().map(|state| state.bucket.clone()).collect()
    }

    /// `truedrift check --notify --ledger` on all of its states.
    pub async fn run_job(&self, link: &Link) -> Result<(), Error> {
        let load = async |state| match link.fetch(state, None).await {
            Ok(object) => Input::of_object(state, object.expect("no state is deleted")),
            Err(error) => {
                let mut input = Input::failed(&state.to_string(), error);
                input.may_recover = true;
                input
            }
        };
        let inputs = join_all(self.states.iter().map(load)).await;
        let mut ledger = Ledger::new(link, &self.config, &[]);
        let joined = ledger.join_deployment().await;

        let buckets = inputs.iter().filter_map(|input| Some(&input.version.as_ref()?.location.bucket));
        let mut watched = no_bucket().and(BTreeSet::from_iter(buckets), &self.config.watch);
        if let Ok(Some(audit)) = &joined {
            watched = watched.and(&audit.buckets, &audit.watch());
        }
        let owners = Owners::default();
        let pipeline = Pipeline::new(link, &self.config, &inputs).alerting(&ledger).among(watched, &owners);
        let visits = join_all(inputs.iter().map(|input| pipeline.check(Request::Loaded(input), &Scope::Whole))).await;
        ledger.send_summary(SignedDuration::ZERO).await?;
        visits.into_iter().try_for_each(|visit| visit.outcome.map(drop))?;
        joined.map(drop)
    }

    /// One message of the deployment's queue.
    pub async fn serve(&self, job: &Job, link: &Link) -> Result<Queued, Error> {
        let ledger = Ledger::new(link, &self.config, &[]).of_deployment();
        let delay = SignedDuration::from_secs(self.config.alerts.summary_delay_seconds.into());
        match job {
            Job::Check(check) => self.check(check, &ledger, link, delay).await,
            Job::Summary { hops } => {
                let (_, wait) = ledger.send_summary(delay).await?;
                Ok(Vec::from_iter(wait.and_then(|wait| Job::summary(*hops, wait))))
            }
        }
    }

    async fn check(
        &self,
        check: &Check,
        ledger: &Ledger<&Link>,
        link: &Link,
        summary_delay: SignedDuration,
    ) -> Result<Queued, Error> {
        let watched = no_bucket().and(&self.buckets(), &self.config.watch);
        let pipeline = Pipeline::new(link, &self.config, &[]).alerting(ledger).among(watched, &self.owners);
        let outcome = pipeline.check(Request::Watched(check), &Scope::Whole).await.outcome?;
        let again = outcome.again_in.and_then(|wait| check.again(wait, link.now()));
        let summary = Job::summary(0, summary_delay).filter(|_| outcome.delivery.began_summary);
        Ok(again.into_iter().chain(summary).collect())
    }
}

fn no_bucket() -> Watched {
    Watched::new(&Location::new("ledger", ""))
}
