//! The tables that say what is watched, and when and where alerts go.

use std::str::FromStr;

use serde::{Deserialize, Serialize};
use truedrift_normalize::{is_account_id, is_region};

use crate::pattern::Pattern;

/// Which objects of a bucket are sources.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Watch {
    /// `None` leaves it to the deployment, and then to [`Watch::DEFAULT_KEYS`].
    pub include: Option<Vec<Pattern>>,
    /// Keys to leave out.
    pub exclude: Vec<Pattern>,
    /// The S3 backend's `dynamodb_table`.
    pub lock_table: Option<String>,
}

impl Watch {
    /// The pattern that covers states and their workspaces.
    pub const DEFAULT_KEYS: &str = "*.tfstate";
    /// What the S3 backend appends to a state's key to name its lock.
    pub const LOCK_SUFFIX: &str = ".tflock";

    /// `include`, or its default.
    pub fn included(&self) -> Vec<Pattern> {
        self.include.clone().unwrap_or_else(|| vec![Pattern::new(Self::DEFAULT_KEYS)])
    }

    /// What every key that it covers starts with. None starts with another.
    pub fn prefixes(&self) -> Vec<String> {
        let head = |pattern: &Pattern| pattern.to_string().split('*').next().unwrap_or_default().to_owned();
        let mut heads = Vec::from_iter(self.included().iter().map(head));
        heads.sort();
        heads.dedup_by(|longer, shorter| longer.starts_with(shorter.as_str()));
        heads
    }

    /// Locks and folder markers are never sources, whatever the patterns say.
    pub fn covers(&self, key: &str) -> bool {
        let matches = |patterns: &[Pattern]| patterns.iter().any(|pattern| pattern.matches(key));
        matches(&self.included()) && !matches(&self.exclude) && !key.ends_with(Self::LOCK_SUFFIX) && !key.ends_with('/')
    }
}

/// When drift and problems are told.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Alerts {
    /// A state that was written more recently is looked at later.
    pub settle_seconds: u32,
    /// The pause before news is read a second time.
    pub second_read_seconds: u32,
    /// A lock that is older no longer holds up the check.
    pub lock_wait_minutes: u32,
    /// How long new drift must last before it alerts.
    pub hold_minutes: u32,
    /// Alerts of further sources are kept for a summary.
    pub max_sources_per_hour: u32,
    /// How long kept alerts gather before their summary is sent.
    pub summary_delay_seconds: u32,
    /// The time over which an audit spreads its checks.
    pub audit_spread_seconds: u32,
    /// How many checks in a row must fail before that is a problem.
    pub failed_checks: u32,
}

impl Default for Alerts {
    fn default() -> Self {
        Self {
            settle_seconds: 30,
            second_read_seconds: 5,
            lock_wait_minutes: 60,
            hold_minutes: 0,
            max_sources_per_hour: 10,
            summary_delay_seconds: 900,
            audit_spread_seconds: 600,
            failed_checks: 3,
        }
    }
}

/// An SNS topic that gets alerts.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Topic {
    /// Where they go.
    pub arn: TopicArn,
    /// How they are written.
    #[serde(default)]
    pub format: Format,
}

/// The body of a message.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Format {
    /// Plain text, for email.
    #[default]
    Text,
    /// The whole alert, for programs.
    Json,
    /// A custom notification of Amazon Q Developer in chat applications.
    Chat,
}

/// The ARN of an SNS topic, in a valid form.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct TopicArn(String);

impl TopicArn {
    /// As it was written.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Its last part.
    pub fn name(&self) -> &str {
        self.0.rsplit(':').next().unwrap_or_default()
    }

    /// The region to publish in.
    pub fn region(&self) -> &str {
        self.0.split(':').nth(3).unwrap_or_default()
    }

    /// Whether messages need a group and a deduplication id.
    pub fn is_fifo(&self) -> bool {
        self.0.ends_with(".fifo")
    }
}

impl TryFrom<String> for TopicArn {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let is_name =
            |name: &str| !name.is_empty() && name.chars().all(|c| c.is_ascii_alphanumeric() || "-_.".contains(c));
        match text.split(':').collect::<Vec<_>>()[..] {
            ["arn", _, "sns", region, account, name]
                if is_region(region) && is_account_id(account) && is_name(name) =>
            {
                Ok(Self(text))
            }
            _ => Err("expected a topic's ARN: arn:aws:sns:REGION:ACCOUNT:NAME"),
        }
    }
}

impl FromStr for TopicArn {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.to_owned().try_into()
    }
}

impl std::fmt::Display for TopicArn {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.0)
    }
}
