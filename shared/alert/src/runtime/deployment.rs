//! What the Terraform module tells both functions, and what an audit leaves in the ledger for `truedrift status`.

use std::collections::BTreeSet;
use std::fmt::Display;
use std::str::FromStr;

use aws_config::SdkConfig;
use jiff::Timestamp;
use truedrift_check::bucket::{Buckets, PLUGIN_SUFFIX};
use truedrift_check::unmanaged::Own;
use truedrift_check::{CallError, Location};
use truedrift_config::{self as config, Config, Pattern, Topic, TopicArn};
use truedrift_ledger::keys;
use truedrift_ledger::objects::Edit;
use truedrift_ledger::records::{Audit, EventLog, StoredAudit};

use super::plugins::PinnedPlugins;
use super::queue::Queue;
use crate::backend::Aws;
use crate::error::Error;
use crate::ledger::Ledger;
use crate::source::{Watched, is_source};

/// One instance of the Terraform module.
pub struct Deployment {
    /// The dimension of its metrics.
    pub name: String,
    /// Where its sources are.
    pub watched_buckets: BTreeSet<String>,
    /// Its `truedrift.toml`.
    pub config_object: Option<Location>,
    /// The function's own credentials and region.
    pub aws: SdkConfig,
    /// For sources, the configuration and the ledger.
    pub buckets: Buckets,
    /// Where the checks of an audit wait.
    pub queue: Queue,
    /// Where those wait that a write or an event has set off.
    pub urgent_queue: Queue,
    /// Whether it may look up in CloudTrail who touched what has drifted.
    pub asks_who: bool,
    /// Whether each audit also sweeps for unmanaged resources.
    pub sweeps: bool,
    /// Whether it has the rule for CloudTrail's events.
    pub gets_events: bool,
    /// The providers' plugins that it may run.
    pub plugins: Option<PinnedPlugins>,
    queue_url: String,
    ledger: Location,
    topic: TopicArn,
    keys: Option<Vec<Pattern>>,
    lock_table: Option<String>,
    reads_string_parameters: Option<bool>,
}

/// An environment variable that is missing or wrong.
#[derive(Debug, thiserror::Error)]
#[error("the environment variable {name} {fault}")]
pub struct VariableError {
    name: &'static str,
    fault: String,
}

/// Why a deployment has no configuration to work from.
#[derive(Debug, thiserror::Error)]
pub enum ConfigError {
    /// S3 failed.
    #[error("cannot read the configuration: {0}")]
    Unreadable(#[from] CallError),
    /// Its object is gone.
    #[error("the configuration does not exist")]
    Missing,
    /// It cannot be parsed.
    #[error("the configuration has a mistake: {0}")]
    Invalid(#[from] config::Error),
}

impl Deployment {
    /// `variable` looks up the environment. Sends no request.
    pub fn new(aws: SdkConfig, variable: impl Fn(&str) -> Option<String>) -> Result<Self, VariableError> {
        let variables = Variables(variable);
        let queue_url: String = variables.required("TRUEDRIFT_QUEUE_URL", str::parse)?;
        let urgent_url: Option<String> = variables.optional("TRUEDRIFT_URGENT_QUEUE_URL", str::parse)?;
        Ok(Self {
            name: variables.required("TRUEDRIFT_NAME", str::parse)?,
            watched_buckets: variables.required("TRUEDRIFT_BUCKETS", |text| serde_json::from_str(text))?,
            keys: variables.optional("TRUEDRIFT_KEYS", |text| serde_json::from_str(text))?,
            ledger: variables.required("TRUEDRIFT_LEDGER", Location::from_str)?.join(""),
            topic: variables.required("TRUEDRIFT_TOPIC_ARN", str::parse)?,
            config_object: variables.optional("TRUEDRIFT_CONFIG", str::parse)?,
            lock_table: variables.optional("TRUEDRIFT_LOCK_TABLE", str::parse)?,
            reads_string_parameters: variables.optional("TRUEDRIFT_READ_STRING_PARAMETERS", str::parse)?,
            plugins: variables.optional("TRUEDRIFT_PLUGINS", |text| serde_json::from_str(text))?,
            buckets: Buckets::new(&aws),
            queue: Queue::new(&aws, &queue_url),
            urgent_queue: Queue::new(&aws, urgent_url.as_ref().unwrap_or(&queue_url)),
            asks_who: variables.optional("TRUEDRIFT_WHO", str::parse)?.unwrap_or_default(),
            sweeps: variables.optional("TRUEDRIFT_SWEEP", str::parse)?.unwrap_or_default(),
            gets_events: variables.optional("TRUEDRIFT_EVENTS", str::parse)?.unwrap_or_default(),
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
        // Also while it has no plugins, since they are uploaded before the module is told of them.
        config.watch.exclude.push(Pattern::new(&format!("*{PLUGIN_SUFFIX}")));
        config.watch.lock_table = config.watch.lock_table.or_else(|| self.lock_table.clone());
        config.default_string_parameters(self.reads_string_parameters.unwrap_or_default());
        Ok(config)
    }

    /// Its ledger, with its own topic and those of `config`.
    pub fn ledger(&self, config: &Config) -> Ledger<Aws> {
        Ledger::new(Aws::new(&self.aws, &self.buckets, Some(&self.ledger)), config, std::slice::from_ref(&self.topic))
            .of_deployment()
    }

    /// Its buckets, with the keys that `config` covers.
    pub fn watched(&self, config: &Config) -> Watched {
        Watched::new(&self.ledger).and(&self.watched_buckets, &config.watch).confined()
    }

    /// Whether `object` is one of its sources.
    pub fn watches(&self, object: &Location, config: &Config) -> bool {
        self.watched_buckets.contains(&object.bucket) && is_source(object, &config.watch, &self.ledger)
    }

    /// What a sweep takes for the deployment itself.
    pub fn own(&self) -> Own {
        Own { deployment: Some(self.name.clone()), ledger_bucket: Some(self.ledger.bucket.clone()) }
    }

    /// Whether `role` is the name of one of its functions' roles, which ends in the region.
    pub fn has_role(&self, role: &str) -> bool {
        let region = self.aws.region().map_or("", AsRef::as_ref);
        ["reconcile", "audit"].iter().any(|function| role == format!("{}-{function}-{region}", self.name))
    }

    #[doc(hidden)]
    pub async fn sign(&self, ledger: &Ledger<Aws>, config: &Config) -> Result<(), Error> {
        self.record_audit(ledger, config).await
    }

    /// Writes `deployment.json`, and whether events are to be expected.
    pub async fn record_audit(&self, ledger: &Ledger<Aws>, config: &Config) -> Result<(), Error> {
        let route_of = |topic: &Topic| ledger.routes().get(&topic.arn).cloned();
        let record = |stored: &mut StoredAudit| {
            stored.audit = Audit {
                name: self.name.clone(),
                audited_at: Timestamp::now(),
                buckets: self.watched_buckets.clone(),
                include: config.watch.included(),
                exclude: config.watch.exclude.clone(),
                topics: ledger.topics().iter().filter(|topic| route_of(topic).is_none()).cloned().collect(),
                queue_url: self.queue_url.clone(),
            };
            stored.routed =
                ledger.topics().iter().filter_map(|topic| Some((topic.clone(), route_of(topic)?))).collect();
            stored.config_url = self.config_object.as_ref().map(Location::to_string);
            stored.lock_table.clone_from(&self.lock_table);
            stored.region = self.aws.region().map(ToString::to_string);
            Edit::Write(())
        };
        ledger.update(keys::DEPLOYMENT, record).await?;
        let switch = |log: &mut EventLog| match std::mem::replace(&mut log.is_on, self.gets_events) {
            was_on if was_on == self.gets_events => Edit::Leave(()),
            _ => Edit::Write(()),
        };
        ledger.update(keys::EVENTS, switch).await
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
