//! `[[severity]]`: the user's own word on how much is at stake.

use serde::Deserialize;
use truedrift_normalize::{Finding, Severity};

use crate::index::IgnoreIndex;
use crate::matcher::{IgnoreMatcher, PatternText};
use crate::target::Target;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Written {
    source: Option<PatternText>,
    address: PatternText,
    attribute: Option<PatternText>,
    level: Severity,
}

/// They name findings as ignores do.
#[derive(Clone, Debug, Default)]
pub(crate) struct Severities {
    places: IgnoreIndex,
    /// By position in `places`.
    levels: Vec<Severity>,
}

impl Severities {
    pub fn push(&mut self, Written { source, address, attribute, level }: Written) {
        self.places.push(IgnoreMatcher::of_place(source, address, attribute));
        self.levels.push(level);
    }

    pub fn level(&self, source: &str, finding: &Finding) -> Option<Severity> {
        if self.levels.is_empty() {
            return None;
        }
        self.places.covering(source, &Target::new(finding)).next().map(|(position, _)| self.levels[position])
    }
}
