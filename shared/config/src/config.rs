//! Reads the file, and names the line of a mistake.

use std::collections::{BTreeMap, BTreeSet};
use std::num::NonZeroU32;
use std::time::Duration;

use serde::Deserialize;
use toml::Spanned;
use truedrift_normalize::unmanaged::Silence;
use truedrift_normalize::{Attributes, Finding, is_account_id, is_region};
use truedrift_sources::ProviderAddress;

use crate::accounts::{Accounts, account_of_role};
use crate::index::IgnoreIndex;
use crate::matcher::{self, IgnoreMatcher};
use crate::pattern::Pattern;
use crate::printable::printable;
use crate::provider::{self, Provider};
use crate::route::{Route, WrittenTopic};
use crate::sections::{Alerts, Topic, TopicArn, Watch};
use crate::severity::{self, Severities};
use crate::unmanaged::Unmanaged;

/// The TOML parser sets this limit, and does not name it.
const TOO_DEEP: &str = "it is nested deeper than the limit of 80 levels";

/// The settings of `truedrift.toml`. The default is an empty file.
#[derive(Clone, Debug, Default)]
pub struct Config {
    /// The ids of the rules that suppress nothing.
    pub disabled_rules: BTreeSet<String>,
    /// The role to assume, by account id.
    pub roles: BTreeMap<String, String>,
    /// `[watch]`.
    pub watch: Watch,
    /// `[alerts]`.
    pub alerts: Alerts,
    /// Each `[[topic]]`.
    pub topics: Vec<Topic>,
    pub(crate) ignores: IgnoreIndex,
    routes: BTreeMap<TopicArn, Route>,
    severities: Severities,
    accounts: Option<Accounts>,
    locks: Vec<Lock>,
    read: Read,
    events: Events,
    unmanaged: Unmanaged,
    regions: Vec<(Pattern, String)>,
    providers: Vec<Provider>,
}

/// Why a file is refused.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// It is in another encoding.
    #[error("it is not UTF-8 or UTF-16 text")]
    NotText,
    /// It is longer than [`Config::LARGEST`].
    #[error("it is larger than the limit of {} MiB", Config::LARGEST >> 20)]
    TooLarge,
    /// It is not TOML, or has an unknown key or a wrong value.
    #[error("line {line}: {message}")]
    Mistake {
        /// Counted from 1.
        line: usize,
        /// What is wrong, safe to print.
        message: String,
    },
}

/// The file as it is written.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct File {
    watch: Watch,
    alerts: Alerts,
    rules: Rules,
    read: Read,
    events: Events,
    unmanaged: Unmanaged,
    ignore: Vec<Spanned<matcher::Written>>,
    severity: Vec<severity::Written>,
    topic: Vec<Spanned<WrittenTopic>>,
    account: Vec<Account>,
    accounts: Option<Accounts>,
    lock: Vec<Lock>,
    source: Vec<SourceRegion>,
    provider: Vec<Spanned<Provider>>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Rules {
    disabled: Vec<Spanned<String>>,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Read {
    /// `None` leaves it to the deployment.
    string_parameters: Option<bool>,
    through_plugins: Vec<Pattern>,
    plugin_timeout_seconds: Option<NonZeroU32>,
    rate_percent: Option<NonZeroU32>,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Events {
    gather_seconds: Option<u32>,
    audit_hours: Option<u16>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Lock {
    source: Pattern,
    table: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Account {
    id: Spanned<String>,
    role: Spanned<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct SourceRegion {
    #[serde(rename = "match")]
    pattern: Pattern,
    region: Spanned<String>,
}

impl Config {
    /// The largest file that is read, in bytes.
    pub const LARGEST: usize = 16 << 20;

    /// Reads UTF-8, or UTF-16 with a byte order mark.
    pub fn parse(bytes: &[u8]) -> Result<Self, Error> {
        if bytes.len() > Self::LARGEST {
            return Err(Error::TooLarge);
        }
        let text = truedrift_sources::decode(bytes).ok_or(Error::NotText)?;
        let line_ends: Vec<_> = text.match_indices('\n').map(|(offset, _)| offset).collect();
        let line = |offset: usize| line_ends.partition_point(|&end| end < offset) + 1;
        let mistake = |span: std::ops::Range<usize>, message: &str| Error::Mistake {
            line: line(span.start),
            message: printable(message).into_owned(),
        };
        let file: File = toml::from_str(&text).map_err(|error| {
            let message = if error.message().contains("max recursion depth") { TOO_DEEP } else { error.message() };
            mistake(error.span().unwrap_or(0..0), message)
        })?;

        let mut config = Self {
            watch: file.watch,
            alerts: file.alerts,
            read: file.read,
            events: file.events,
            unmanaged: file.unmanaged,
            accounts: file.accounts,
            locks: file.lock,
            ..Self::default()
        };
        for rule in file.rules.disabled {
            if truedrift_normalize::rules::find(rule.get_ref()).or_else(|| Silence::find(rule.get_ref())).is_none() {
                let message = format!("there is no rule `{}`; `truedrift explain` lists them", rule.get_ref());
                return Err(mistake(rule.span(), &message));
            }
            config.disabled_rules.insert(rule.into_inner());
        }
        for written in file.ignore {
            let span = written.span();
            let ignore = IgnoreMatcher::new(line(span.start), written.into_inner());
            config.ignores.push(ignore.map_err(|message| mistake(span, &message))?);
        }
        file.severity.into_iter().for_each(|written| config.severities.push(written));
        for written in file.topic {
            let span = written.span();
            let (topic, route) = written.into_inner().read().map_err(|message| mistake(span.clone(), message))?;
            if config.topics.iter().any(|earlier| earlier.arn == topic.arn) {
                return Err(mistake(span, "this topic is listed twice"));
            }
            config.routes.extend((route != Route::default()).then(|| (topic.arn.clone(), route)));
            config.topics.push(topic);
        }
        for Account { id, role } in file.account {
            if !is_account_id(id.get_ref()) {
                return Err(mistake(id.span(), "an account id has 12 digits"));
            }
            if account_of_role(role.get_ref()) != Some(id.get_ref()) {
                let message = format!("expected a role of that account: arn:aws:iam::{}:role/NAME", id.get_ref());
                return Err(mistake(role.span(), &message));
            }
            if config.roles.insert(id.get_ref().clone(), role.into_inner()).is_some() {
                return Err(mistake(id.span(), "this account is listed twice"));
            }
        }
        for SourceRegion { pattern, region } in file.source {
            if !is_region(region.get_ref()) {
                return Err(mistake(region.span(), "expected a region such as eu-west-1"));
            }
            config.regions.push((pattern, region.into_inner()));
        }
        for provider in file.provider {
            if let Some(message) = provider.get_ref().mistake(&config.providers) {
                return Err(mistake(provider.span(), message));
            }
            config.providers.push(provider.into_inner());
        }
        Ok(config)
    }

    /// `[unmanaged]`.
    pub fn unmanaged(&self) -> &Unmanaged {
        &self.unmanaged
    }

    /// How long CloudTrail's events on one source gather before it is checked.
    pub fn gather_seconds(&self) -> u32 {
        self.events.gather_seconds.unwrap_or(10)
    }

    /// How often a source is audited while those events cover it.
    pub fn audit_hours(&self) -> u16 {
        self.events.audit_hours.unwrap_or(6)
    }

    /// Of the topics that do not hear everything.
    pub fn routes(&self) -> &BTreeMap<TopicArn, Route> {
        &self.routes
    }

    /// Gives each finding the level of the first `[[severity]]` that names it.
    pub fn apply_severities(&self, source: &str, findings: &mut [Finding]) {
        for finding in findings {
            finding.severity = self.severities.level(source, finding).unwrap_or(finding.severity);
        }
    }

    /// `[accounts]`.
    pub fn accounts(&self) -> Option<&Accounts> {
        self.accounts.as_ref()
    }

    /// The name or ARN of the DynamoDB table that locks the state called `source`, if one does.
    pub fn lock_table(&self, source: &str) -> Option<&str> {
        let own = self.locks.iter().find(|lock| lock.source.matches(source)).map(|lock| &lock.table);
        own.or(self.watch.lock_table.as_ref()).map(String::as_str)
    }

    /// All of them.
    pub fn lock_tables(&self) -> BTreeSet<&str> {
        self.locks.iter().map(|lock| &lock.table).chain(&self.watch.lock_table).map(String::as_str).collect()
    }

    /// How much of each service's usual rate the readers take.
    pub fn rate_percent(&self) -> u32 {
        self.read.rate_percent.map_or(100, NonZeroU32::get)
    }

    /// Whether the values of SSM `String` and `StringList` parameters are read. Off by default.
    pub fn reads_string_parameters(&self) -> bool {
        self.read.string_parameters.unwrap_or_default()
    }

    /// Sets [`Self::reads_string_parameters`] where the file does not, as a deployment does from its environment.
    pub fn default_string_parameters(&mut self, on: bool) {
        self.read.string_parameters.get_or_insert(on);
    }

    /// The arguments of the provider block at `address` in `source`, if a `[[provider]]` gives them.
    pub fn provider_settings(&self, source: &str, address: &ProviderAddress) -> Option<&Attributes> {
        provider::settings(&self.providers, source, address)
    }

    /// Whether a plugin is to read this type even if it has a native reader.
    pub fn prefers_plugin(&self, type_name: &str) -> bool {
        self.read.through_plugins.iter().any(|pattern| pattern.matches(type_name))
    }

    /// How long a plugin may take to start, and to answer one call.
    pub fn plugin_timeout(&self) -> Duration {
        Duration::from_secs(self.read.plugin_timeout_seconds.map_or(60, NonZeroU32::get).into())
    }

    /// The region of those resources in `source` that name none.
    pub fn default_region(&self, source: &str) -> Option<&str> {
        self.regions.iter().find(|(pattern, _)| pattern.matches(source)).map(|(_, region)| region.as_str())
    }

    /// The topic `arn` in the format that the file gives it, or else as text.
    pub fn topic(&self, arn: &TopicArn) -> Topic {
        let listed = self.topics.iter().find(|topic| topic.arn == *arn);
        Topic { arn: arn.clone(), format: listed.map(|topic| topic.format).unwrap_or_default() }
    }
}
