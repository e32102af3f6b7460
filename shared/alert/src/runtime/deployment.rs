//! What the Terraform module tells both functions, and what an audit leaves in the ledger for `truedrift status`.

use std::collections::BTreeSet;
use std::fmt::Display;
use std::str::FromStr;

use aws_config::SdkConfig;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use truedrift_check::bucket::Buckets;
use truedrift_check::config::{self, Pattern, Topic, TopicArn, Watch};
use truedrift_check::{CallError, Config, Location};

use crate::backend::{Aws, Backend};
use crate::ledger::{Edit, Ledger};
use crate::runtime::job::Queue;

const KEY: &str = "deployment.json";

pub struct Deployment {
    pub name: String,
    pub watched_buckets: BTreeSet<String>,
    pub config_object: Option<Location>,
    pub aws: SdkConfig,
    pub buckets: Buckets,
    pub queue: Queue,
    queue_url: String,
    ledger: Location,
    topic: TopicArn,
    keys: Option<Vec<Pattern>>,
    lock_table: Option<String>,
}

#[derive(Debug, thiserror::Error)]
#[error("the environment variable {name} {fault}")]
pub struct VariableError {
    name: &'static str,
    fault: String,
}

#[derive(Debug, thiserror::Error)]
pub enum ConfigError {
    #[error("cannot read the configuration: {0}")]
    Unreadable(#[from] CallError),
    #[error("the configuration does not exist")]
    Missing,
    #[error("the configuration has a mistake: {0}")]
    Invalid(#[from] config::Error),
}

/// A deployment as its last audit saw it.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Audit {
    pub name: String,
    pub audited_at: Timestamp,
    pub buckets: BTreeSet<String>,
    pub include: Vec<Pattern>,
    pub exclude: Vec<Pattern>,
    pub topics: Vec<Topic>,
    pub queue_url: String,
}

impl Deployment {
    /// `variable` looks up the environment. Sends no request.
    pub fn new(aws: SdkConfig, variable: impl Fn(&str) -> Option<String>) -> Result<Self, VariableError> {
        let variables = Variables(variable);
        let queue_url: String = variables.required("TRUEDRIFT_QUEUE_URL", str::parse)?;
        Ok(Self {
            name: variables.required("TRUEDRIFT_NAME", str::parse)?,
            watched_buckets: variables.required("TRUEDRIFT_BUCKETS", |text| serde_json::from_str(text))?,
            keys: variables.optional("TRUEDRIFT_KEYS", |text| serde_json::from_str(text))?,
            ledger: variables.required("TRUEDRIFT_LEDGER", Location::from_str)?.join(""),
            topic: variables.required("TRUEDRIFT_TOPIC_ARN", str::parse)?,
            config_object: variables.optional("TRUEDRIFT_CONFIG", str::parse)?,
            lock_table: variables.optional("TRUEDRIFT_LOCK_TABLE", str::parse)?,
            buckets: Buckets::new(&aws),
            queue: Queue::new(&aws, &queue_url),
            queue_url,
            aws,
        })
    }

    /// Read anew for every invocation, so that a warm function never works from an old one.
    pub async fn config(&self) -> Result<Config, ConfigError> {
        let mut config = match &self.config_object {
            Some(location) => {
                Config::parse(&self.buckets.fetch(location, None).await?.ok_or(ConfigError::Missing)?.bytes)?
            }
            None => Config::default(),
        };
        config.watch.include = config.watch.include.or_else(|| self.keys.clone());
        config.watch.lock_table = config.watch.lock_table.or_else(|| self.lock_table.clone());
        Ok(config)
    }

    pub fn ledger(&self, config: &Config) -> Ledger<Aws> {
        Ledger::new(Aws::new(&self.aws, &self.buckets, Some(&self.ledger)), config, std::slice::from_ref(&self.topic))
    }

    pub fn watches(&self, object: &Location, config: &Config) -> bool {
        self.watched_buckets.contains(&object.bucket) && is_source(object, &config.watch, &self.ledger)
    }

    #[doc(hidden)]
    pub async fn sign(&self, ledger: &Ledger<Aws>, config: &Config) -> Result<(), crate::Error> {
        self.record_audit(ledger, config).await
    }

    /// Writes `deployment.json`.
    pub async fn record_audit(&self, ledger: &Ledger<Aws>, config: &Config) -> Result<(), crate::Error> {
        let sign = |audit: &mut Audit| {
            *audit = Audit {
                name: self.name.clone(),
                audited_at: Timestamp::now(),
                buckets: self.watched_buckets.clone(),
                include: config.watch.included(),
                exclude: config.watch.exclude.clone(),
                topics: ledger.topics().to_vec(),
                queue_url: self.queue_url.clone(),
            };
            Edit::Write(())
        };
        ledger.update(KEY, sign).await
    }
}

/// The ledger may share a bucket with the states. If it were watched, every check would set off another.
pub fn is_source(object: &Location, watch: &Watch, ledger: &Location) -> bool {
    let in_ledger = object.key.strip_prefix(&ledger.join("").key).filter(|_| object.bucket == ledger.bucket);
    let is_own =
        |name: &str| ["sources/", "reports/"].iter().any(|folder| name.starts_with(folder) && name.ends_with(".json"));
    let is_own = in_ledger
        .is_some_and(|name| is_own(name) || [KEY, crate::delivery::dispatch::KEY, "truedrift.toml"].contains(&name));
    watch.covers(&object.key) && !is_own
}

impl Audit {
    pub fn watch(&self) -> Watch {
        Watch { include: Some(self.include.clone()), exclude: self.exclude.clone(), lock_table: None }
    }
}

impl<B: Backend> Ledger<B> {
    /// Takes on the topics of the deployment that audits this ledger, if one does. An alert is raised only once, so
    /// whoever raises it owes it to them too.
    pub async fn join_deployment(&mut self) -> Result<Option<Audit>, crate::Error> {
        let Some((audit, _)) = self.read::<Audit>(KEY).await? else { return Ok(None) };
        self.topics.retain(|own| audit.topics.iter().all(|topic| topic.arn != own.arn));
        self.topics.extend(audit.topics.iter().cloned());
        Ok(Some(audit))
    }
}

struct Variables<F>(F);

impl<F: Fn(&str) -> Option<String>> Variables<F> {
    fn optional<T, E: Display>(
        &self,
        name: &'static str,
        parse: impl Fn(&str) -> Result<T, E>,
    ) -> Result<Option<T>, VariableError> {
        let parsed = self.0(name).filter(|text| !text.is_empty()).map(|text| parse(&text)).transpose();
        parsed.map_err(|error| VariableError { name, fault: format!("is wrong: {error}") })
    }

    fn required<T, E: Display>(
        &self,
        name: &'static str,
        parse: impl Fn(&str) -> Result<T, E>,
    ) -> Result<T, VariableError> {
        self.optional(name, parse)?.ok_or_else(|| VariableError { name, fault: "is not set".to_owned() })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_ledger_among_the_states_is_not_watched() {
        let everything = Watch { include: Some(vec![Pattern::new("*")]), ..Watch::default() };
        let watched = |bucket, key| is_source(&Location::new(bucket, key), &everything, &Location::new("states", ""));
        assert!(!watched("states", "sources/0a.json") && !watched("states", "dispatch.json"));
        assert!(watched("states", "sources/app.tfstate") && watched("other", "dispatch.json"));
    }
}
