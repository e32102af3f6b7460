//! The result of checking one source.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use truedrift_normalize::{Finding, Unchecked, Verdict};
use truedrift_sources::Kind;

const STATE_ONLY: &str = "only in the state, with nothing live to check: ";

/// What one check found.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Report {
    /// What the source is called.
    pub source: String,
    /// `None` if the source could not be read.
    pub kind: Option<Kind>,
    /// How many resource instances were compared.
    pub checked: usize,
    /// Drift first, and high severity first within it.
    pub findings: Vec<Finding>,
    /// What was not compared, and why.
    pub unchecked: Vec<Unchecked>,
    /// What limits the check, such as a partial plan.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub notes: Vec<String>,
    /// Why the source as a whole cannot be taken for clean.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub error: Option<String>,
    /// The `resource_id` of every resource in the source, compared or not.
    #[serde(skip)]
    pub resource_ids: BTreeSet<String>,
}

impl Report {
    /// The report on a source that could not be read or parsed.
    pub fn failed(source: &str, error: impl std::fmt::Display) -> Self {
        Self { source: source.to_owned(), error: Some(error.to_string()), ..Self::default() }
    }

    /// The findings that have this verdict.
    pub fn with_verdict(&self, verdict: Verdict) -> impl Iterator<Item = &Finding> {
        self.findings.iter().filter(move |finding| finding.verdict == verdict)
    }

    /// The findings that are drift.
    pub fn drift(&self) -> impl Iterator<Item = &Finding> {
        self.with_verdict(Verdict::Drift)
    }

    /// How many resources are neither checked nor unchecked, since they exist only in the state.
    // The count lives in its note, since a new field would break the literals of programs written for 0.1.0.
    pub fn state_only(&self) -> usize {
        self.notes.iter().find_map(|note| note.strip_prefix(STATE_ONLY)?.split(' ').next()?.parse().ok()).unwrap_or(0)
    }

    pub(crate) fn note_state_only(&mut self, count: usize) {
        let noun = if count == 1 { "resource" } else { "resources" };
        self.notes.extend((count > 0).then(|| format!("{STATE_ONLY}{count} {noun}")));
    }

    /// Whether the source, or a read that should have worked, failed.
    pub fn has_failures(&self) -> bool {
        self.error.is_some() || self.unchecked.iter().any(|unchecked| unchecked.why.cause.is_failure())
    }
}

impl truedrift_config::CheckedSource for Report {
    fn name(&self) -> &str {
        &self.source
    }

    fn findings(&self) -> &[Finding] {
        &self.findings
    }

    fn has_failed(&self) -> bool {
        self.error.is_some()
    }
}
