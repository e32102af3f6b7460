//! `truedrift.toml`, shared by the command and the functions.

mod ignore;
mod pattern;
mod sections;

use std::collections::{BTreeMap, BTreeSet};

use serde::Deserialize;
use toml::Spanned;
use truedrift_normalize::is_account_id;

pub use ignore::Ignore;
pub use pattern::Pattern;
pub use sections::{Alerts, Format, Topic, TopicArn, Watch};

#[derive(Clone, Debug, Default)]
pub struct Config {
    pub disabled_rules: BTreeSet<String>,
    /// The role to assume, by account id.
    pub roles: BTreeMap<String, String>,
    pub watch: Watch,
    pub alerts: Alerts,
    pub topics: Vec<Topic>,
    /// Each with its line.
    ignores: Vec<(usize, Ignore)>,
    regions: Vec<(Pattern, String)>,
}

#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    #[error("it is not UTF-8 or UTF-16 text")]
    NotText,
    #[error("line {line}: {message}")]
    Mistake { line: usize, message: String },
}

/// The file as it is written.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct File {
    watch: Watch,
    alerts: Alerts,
    rules: Rules,
    ignore: Vec<Spanned<ignore::Written>>,
    topic: Vec<Spanned<Topic>>,
    account: Vec<Account>,
    source: Vec<SourceRegion>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Rules {
    disabled: Vec<Spanned<String>>,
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
    pub fn parse(bytes: &[u8]) -> Result<Self, Error> {
        let text = truedrift_sources::decode(bytes).ok_or(Error::NotText)?;
        let line = |offset: usize| text.bytes().take(offset).filter(|&byte| byte == b'\n').count() + 1;
        let mistake = |span: std::ops::Range<usize>, message: &str| Error::Mistake {
            line: line(span.start),
            message: crate::describe::printable(message).into_owned(),
        };
        let file: File =
            toml::from_str(&text).map_err(|error| mistake(error.span().unwrap_or(0..0), error.message()))?;

        let mut config = Self { watch: file.watch, alerts: file.alerts, ..Self::default() };
        for rule in file.rules.disabled {
            if truedrift_normalize::rules::find(rule.get_ref()).is_none() {
                let message = format!("there is no rule `{}`; `truedrift explain` lists them", rule.get_ref());
                return Err(mistake(rule.span(), &message));
            }
            config.disabled_rules.insert(rule.into_inner());
        }
        for written in file.ignore {
            config.ignores.push((line(written.span().start), written.into_inner().into()));
        }
        for topic in file.topic {
            if config.topics.iter().any(|earlier| earlier.arn == topic.get_ref().arn) {
                return Err(mistake(topic.span(), "this topic is listed twice"));
            }
            config.topics.push(topic.into_inner());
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
        Ok(config)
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

fn is_region(text: &str) -> bool {
    text.split('-').count() >= 3
        && text.ends_with(|c: char| c.is_ascii_digit())
        && text.chars().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '-')
}

fn account_of_role(arn: &str) -> Option<&str> {
    match arn.splitn(6, ':').collect::<Vec<_>>()[..] {
        ["arn", _, "iam", "", account, resource] if resource.starts_with("role/") => Some(account),
        _ => None,
    }
}
