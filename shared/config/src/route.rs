//! `[[topic]]`: where alerts go, and which of them.

use serde::{Deserialize, Serialize};
use truedrift_normalize::Severity;

use crate::pattern::Pattern;
use crate::sections::{Format, Topic, TopicArn};

/// What a topic hears of. The default is everything.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Route {
    /// Patterns for the names of sources. None stands for all.
    pub sources: Vec<Pattern>,
    /// What is less severe is left out.
    pub min_severity: Severity,
}

impl Route {
    /// Whether the topic hears of what has this `severity` in `source`.
    pub fn takes(&self, source: &str, severity: Severity) -> bool {
        severity <= self.min_severity && self.covers(source)
    }

    /// Whether it hears of anything in `source`.
    pub fn covers(&self, source: &str) -> bool {
        self.sources.is_empty() || self.sources.iter().any(|pattern| pattern.matches(source))
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct WrittenTopic {
    arn: TopicArn,
    #[serde(default)]
    format: Format,
    sources: Option<Vec<Pattern>>,
    #[serde(default)]
    min_severity: Severity,
}

impl WrittenTopic {
    pub fn read(self) -> Result<(Topic, Route), &'static str> {
        let Self { arn, format, sources, min_severity } = self;
        if sources.as_ref().is_some_and(Vec::is_empty) {
            return Err("with no sources this topic would hear nothing; leave `sources` out for all");
        }
        Ok((Topic { arn, format }, Route { sources: sources.unwrap_or_default(), min_severity }))
    }
}
