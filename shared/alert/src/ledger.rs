//! A ledger as one worker uses it: with its own settings and topics.

use std::collections::BTreeMap;

use futures::{StreamExt, stream};
use serde::Serialize;
use serde::de::DeserializeOwned;
use truedrift_config::{Alerts, Config, Route, Topic, TopicArn};
use truedrift_ledger::objects::{self, Edit};
use truedrift_ledger::records::{Audit, EventLog, SourceRecord, StoredAudit, StoredSource};
use truedrift_ledger::{MemoryStore, keys};

use crate::backend::{AsStore, Backend, Volatile};
use crate::error::Error;
use crate::listeners::{DeploymentTopics, Listeners};

/// Remembers what was told, and tells the topics what has changed.
pub struct Ledger<B> {
    pub(crate) backend: B,
    pub(crate) settings: Alerts,
    pub(crate) listeners: Listeners,
    /// Spares the checks of one process from racing each other for the one object that they all change.
    pub(crate) admitting: tokio::sync::Mutex<()>,
}

impl<B: Backend> Ledger<B> {
    /// Alerts go to the topics `also`, and to those of `config`.
    pub fn new(backend: B, config: &Config, also: &[TopicArn]) -> Self {
        let mut topics = config.topics.clone();
        for arn in also {
            if topics.iter().all(|topic| topic.arn != *arn) {
                topics.push(Topic { arn: arn.clone(), format: Default::default() });
            }
        }
        let listeners = Listeners { topics, routes: config.routes().clone(), deployment: DeploymentTopics::NotAsked };
        Self { backend, settings: config.alerts, listeners, admitting: Default::default() }
    }

    /// For a backend that remembers nothing of the last run: no later one would tell what this one keeps back.
    pub fn keeping_nothing_back(self) -> Self {
        let settings = Alerts { hold_minutes: 0, failed_checks: 1, max_sources_per_hour: u32::MAX, ..self.settings };
        Self { settings, ..self }
    }

    /// For a deployment's own worker, whose topics get what jobs owe the deployment.
    pub fn of_deployment(mut self) -> Self {
        self.listeners.deployment =
            DeploymentTopics::Known(self.topics().iter().map(|topic| topic.arn.clone()).collect());
        self
    }

    /// Takes on the topics of the deployment that audits this ledger, if one does. If that cannot be told, alerts
    /// also wait for a worker that can tell.
    pub async fn join_deployment(&mut self) -> Result<Option<Audit>, Error> {
        self.listeners.deployment = DeploymentTopics::Unreadable;
        let stored = self.deployment().await?;
        let Listeners { topics, routes, deployment } = &mut self.listeners;
        let unrouted = stored.iter().flat_map(|stored| &stored.audit.topics).map(|topic| (topic, None));
        let routed = stored.iter().flat_map(|stored| &stored.routed).map(|(topic, route)| (topic, Some(route)));
        let mut theirs = Vec::new();
        for (topic, route) in unrouted.chain(routed) {
            topics.retain(|own| own.arn != topic.arn);
            topics.push(topic.clone());
            routes.remove(&topic.arn);
            routes.extend(route.map(|route| (topic.arn.clone(), route.clone())));
            theirs.push(topic.arn.clone());
        }
        *deployment = DeploymentTopics::Known(theirs);
        Ok(stored.map(|stored| stored.audit))
    }

    /// What the last audit left, if a deployment audits this ledger.
    pub async fn deployment(&self) -> Result<Option<StoredAudit>, Error> {
        self.read(keys::DEPLOYMENT).await
    }

    /// Those that this worker sends to.
    pub fn topics(&self) -> &[Topic] {
        &self.listeners.topics
    }

    /// Of those among them that do not hear everything.
    pub fn routes(&self) -> &BTreeMap<TopicArn, Route> {
        &self.listeners.routes
    }

    /// Whether it has topics, and none of them hears of `source`.
    pub fn leaves_out(&self, source: &str) -> bool {
        self.listeners.hearers(source).all().is_empty()
    }

    /// What is known of `source`, which may be nothing yet.
    pub async fn entry(&self, source: &str) -> Result<SourceRecord, Error> {
        Ok(self.stored(source).await?.record)
    }

    /// Every record by source, and the errors of those that cannot be read.
    pub async fn entries(&self) -> Result<(Vec<SourceRecord>, Vec<Error>), Error> {
        let (sources, errors) = self.sources().await?;
        Ok((sources.into_iter().map(|stored| stored.record).collect(), errors))
    }

    /// The same, each with its leads and what was accepted.
    pub async fn sources(&self) -> Result<(Vec<StoredSource>, Vec<Error>), Error> {
        let reads = stream::iter(self.source_keys().await?).map(async |key| self.read::<StoredSource>(&key).await);
        let (mut sources, mut errors) = (Vec::new(), Vec::new());
        for read in reads.buffer_unordered(16).collect::<Vec<_>>().await {
            match read {
                Ok(found) => sources.extend(found),
                Err(error) => errors.push(error),
            }
        }
        sources.sort_by(|a, b| a.record.source.cmp(&b.record.source));
        Ok((sources, errors))
    }

    /// Whether CloudTrail's events arrive.
    pub async fn event_log(&self) -> Result<EventLog, Error> {
        Ok(self.read(keys::EVENTS).await?.unwrap_or_default())
    }

    /// Deletes the record of a source that was removed long ago, and leaves any other.
    pub async fn prune(&self, record: &SourceRecord) -> Result<(), Error> {
        let is_spent = |record: &SourceRecord| {
            record.removed && record.outbox.is_empty() && record.is_forgotten(self.backend.now())
        };
        let key = keys::source(&record.source);
        if is_spent(record)
            && let Some((current, etag)) = objects::read(&self.store(), &key).await?
            && is_spent(&current)
        {
            self.backend.delete_if(&key, &etag).await.map_err(Error::of_store(&key))?;
        }
        Ok(())
    }

    /// The same worker with a ledger of its own in memory.
    pub(crate) fn without_store(&self) -> Ledger<Volatile<'_, B>> {
        let backend = Volatile(&self.backend, MemoryStore::default());
        Ledger { backend, settings: self.settings, listeners: self.listeners.clone(), admitting: Default::default() }
            .keeping_nothing_back()
    }

    pub(crate) fn store(&self) -> AsStore<'_, B> {
        AsStore(&self.backend)
    }

    pub(crate) async fn source_keys(&self) -> Result<Vec<String>, Error> {
        self.backend.list(keys::SOURCES).await.map_err(Error::of_store(keys::SOURCES))
    }

    pub(crate) async fn stored(&self, source: &str) -> Result<StoredSource, Error> {
        Ok(self.read(&keys::source(source)).await?.unwrap_or_default())
    }

    pub(crate) async fn read<D: DeserializeOwned>(&self, key: &str) -> Result<Option<D>, Error> {
        Ok(objects::read(&self.store(), key).await?.map(|(content, _)| content))
    }

    pub(crate) async fn update<D, T>(&self, key: &str, edit: impl FnMut(&mut D) -> Edit<T>) -> Result<T, Error>
    where
        D: Default + Serialize + DeserializeOwned,
    {
        Ok(objects::update(&self.store(), key, edit).await?)
    }
}
