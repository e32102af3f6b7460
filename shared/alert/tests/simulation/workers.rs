//! Those who share the ledger. Each drives the pipeline as the command or the reconcile function does.

use std::collections::BTreeSet;

use futures::future::join_all;
use jiff::SignedDuration;
use truedrift_alert::cloud::Cloud;
use truedrift_alert::guard::owners::Owners;
use truedrift_alert::runtime::job::{FollowUp, Job};
use truedrift_alert::source::{Input, Watched};
use truedrift_alert::{Accepted, Consent, Error, Ledger, Pipeline, Refusal, Request};
use truedrift_check::config::{Format, Topic};
use truedrift_check::trail::Record;
use truedrift_check::{Config, Location, Scope};

use crate::link::Link;

pub struct Worker {
    /// It has one topic.
    pub config: Config,
    pub states: Vec<Location>,
    /// What a warm function remembers.
    owners: Owners,
}

/// What the deployment's queues carry.
#[derive(Clone, Debug)]
pub enum Message {
    Job(Job),
    Event(Box<Record>),
    FollowUp(FollowUp),
}

/// Each with its delay.
pub type Queued = Vec<(Message, SignedDuration)>;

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

    /// One message of the deployment's queues.
    pub async fn serve(&self, message: &Message, link: &Link) -> Result<Queued, Error> {
        let ledger = Ledger::new(link, &self.config, &[]).of_deployment();
        let watched = no_bucket().and(&self.buckets(), &self.config.watch);
        let pipeline = Pipeline::new(link, &self.config, &[]).alerting(&ledger).among(watched, &self.owners);
        let summary_delay = SignedDuration::from_secs(self.config.alerts.summary_delay_seconds.into());
        let job = |(job, delay)| (Message::Job(job), delay);
        let follow_up = |(job, delay)| (Message::FollowUp(job), delay);
        let (outcome, again) = match message {
            Message::Job(Job::Summary { hops }) => {
                let (_, wait) = ledger.send_summary(summary_delay).await?;
                return Ok(Vec::from_iter(wait.and_then(|wait| Job::summary(*hops, wait)).map(job)));
            }
            Message::Event(record) => {
                return Ok(pipeline.note_event(record).await?.into_iter().map(follow_up).collect());
            }
            Message::Job(Job::Check(check)) => {
                let outcome = pipeline.check(Request::Watched(check), &Scope::Whole).await.outcome?;
                let again = outcome.wait_of(check).and_then(|wait| check.again(wait, link.now()));
                (outcome, again.map(job))
            }
            Message::FollowUp(own) => {
                let Some((outcome, again)) = pipeline.follow_up(own).await? else { return Ok(Queued::new()) };
                link.world.borrow_mut().runs[link.run].was_partial = true;
                (outcome, again.map(follow_up))
            }
        };
        let summary = Job::summary(0, summary_delay).filter(|_| outcome.delivery.began_summary);
        Ok(again.into_iter().chain(summary.map(job)).collect())
    }
}

/// `truedrift accept` on one open finding, if there is any.
pub async fn accept(link: &Link) -> Result<(), Error> {
    let mut ledger = Ledger::new(link, &Config::default(), &[]);
    ledger.join_deployment().await?;
    let open = Vec::from_iter(ledger.entries().await?.0.into_iter().flat_map(|record| record.open.into_keys()));
    let ids = Vec::from_iter(link.world.borrow_mut().random.choice(open));
    let consent =
        Consent { reason: "fine".into(), accepted_by: "someone".into(), accepted_at: link.now(), until: None };
    for source in ledger.accept(&ids, &consent).await.or_else(unless_refused)?.keys() {
        ledger.deliver(source).await?;
    }
    Ok(())
}

/// `truedrift accept --withdraw` on all that is accepted.
pub async fn withdraw(link: &Link) -> Result<(), Error> {
    let ledger = Ledger::new(link, &Config::default(), &[]);
    let ids = Vec::from_iter(ledger.sources().await?.0.into_iter().flat_map(|stored| stored.memo.accepted.into_keys()));
    link.world.borrow_mut().has_withdrawn = true;
    ledger.withdraw(&ids).await.or_else(unless_refused).map(drop)
}

/// The drift may have ended meanwhile.
fn unless_refused(refusal: Refusal) -> Result<Accepted, Error> {
    if let Refusal::Ledger(error) = refusal { Err(error) } else { Ok(Accepted::new()) }
}

fn no_bucket() -> Watched {
    Watched::new(&Location::new("ledger", ""))
}
