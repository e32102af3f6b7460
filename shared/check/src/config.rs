//! `truedrift.toml`.

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;
use truedrift_normalize::Finding;

#[derive(Clone, Debug, Default)]
pub struct Config {
    pub disabled_rules: BTreeSet<String>,
    /// The role to assume, by account id.
    pub roles: BTreeMap<String, String>,
}

#[derive(Debug, thiserror::Error)]
#[error("line {line}: {message}")]
pub struct Error {
    line: usize,
    message: String,
}

impl Config {
    pub fn parse(_bytes: &[u8]) -> Result<Self, Error> {
        Ok(Self::default())
    }

    /// The region of those resources in `source` that name none.
    pub fn default_region(&self, _source: &str) -> Option<&str> {
        None
    }

    /// Turns the drift and pending findings that an ignore covers into ignored ones, with its reason.
    /// An ignore's attribute covers all below it, and may match `Finding::attribute` or `Finding::path`.
    /// Returns notes for the report, such as that an ignore has expired.
    pub fn apply_ignores(&self, _source: &str, _findings: &mut [Finding], _today: Date) -> Vec<String> {
        Vec::new()
    }

    /// A note for each ignore that matches nothing in these reports.
    pub fn idle_ignores(&self, _reports: &[crate::Report]) -> Vec<String> {
        Vec::new()
    }
}
