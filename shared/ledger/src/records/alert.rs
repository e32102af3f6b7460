//! An alert, apart from its wording. As JSON it is both the `json` message and the full report.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use truedrift_config::{CheckedSource, suggested_ignore};
use truedrift_normalize::{Finding, Severity};

use super::finding::StoredFinding;
use crate::keys::fingerprint;

const FORMAT_VERSION: u32 = 1;

/// The source of alerts that are about no single one.
pub const OWN_SOURCE: &str = "truedrift";

/// One message, on every topic that it is for.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Alert {
    /// Fields and values may be added without raising it.
    pub format_version: u32,
    /// The same on every topic, and on a duplicate.
    pub id: String,
    /// What it tells of.
    pub kind: Kind,
    /// The highest of its findings, ended ones included.
    pub severity: Severity,
    /// The source's name, or [`OWN_SOURCE`].
    pub source: String,
    /// When it was raised, which may be well before it is sent.
    pub created_at: Timestamp,
    /// High severity first.
    pub findings: Vec<Drift>,
    /// Drift that has ended.
    pub resolved: Vec<Resolved>,
    /// What went wrong.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub problem: Option<String>,
    /// What a summary or digest is about.
    pub sources: Vec<Brief>,
    /// Such as a stale lock, or what went unchecked.
    pub notes: Vec<String>,
    /// How many findings or sources were cut to fit the message.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub omitted: Option<usize>,
    /// Where the uncut alert is.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub full_report: Option<String>,
}

/// What an alert tells of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    /// New drift, or open drift that has changed further.
    Drift,
    /// Only ends of drift.
    Resolved,
    /// A source that cannot be checked in full, or is lost.
    Problem,
    /// The alerts that exceeded the hour's allowance.
    Summary,
    /// All that is still open.
    Digest,
    /// That alerts arrive.
    Test,
}

/// A finding in an alert.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Drift {
    /// What changed.
    #[serde(flatten, with = "StoredFinding")]
    pub finding: Finding,
    /// It alerted before, with another value.
    pub changed_again: bool,
    /// The table for `truedrift.toml` that would silence it.
    pub ignore: String,
}

/// Drift that has ended.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Resolved {
    /// As it last alerted.
    #[serde(flatten, with = "StoredFinding")]
    pub finding: Finding,
    /// How it ended.
    pub resolution: Resolution,
    /// Such as the reason of an ignore.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub detail: Option<String>,
}

/// How drift ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Resolution {
    /// The value from before is live again, or the resource was made anew.
    Reverted,
    /// The value is still live, and the source or another resource now holds it.
    Adopted,
    /// An ignore now covers it.
    Ignored,
    /// Its resource or its source is gone from what is watched.
    Unwatched,
    /// A rule now shows the difference to be harmless.
    Explained,
    /// Both sides agree, and it cannot be told which one gave way, as with a secret.
    Settled,
}

/// One source in a summary or digest.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Brief {
    /// Its name.
    pub source: String,
    /// The highest of its findings.
    pub severity: Severity,
    /// When it alerted.
    pub since: Timestamp,
    /// How many findings it has.
    pub drifted: usize,
    /// How many have ended.
    pub resolved: usize,
    /// The first few, a line each.
    pub highlights: Vec<String>,
    /// What went wrong.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub problem: Option<String>,
    /// In a summary, the alert that this stands for.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub alert_id: Option<String>,
    /// Where that alert is.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub full_report: Option<String>,
}

impl Alert {
    /// `occasion` tells it from other alerts of the same kind, source and moment.
    pub fn new(kind: Kind, source: &str, occasion: &str, now: Timestamp) -> Self {
        Self {
            format_version: FORMAT_VERSION,
            id: fingerprint(&[kind.as_str(), source, occasion, &now.to_string()]),
            kind,
            severity: Severity::Normal,
            source: source.to_owned(),
            created_at: now,
            findings: Vec::new(),
            resolved: Vec::new(),
            problem: None,
            sources: Vec::new(),
            notes: Vec::new(),
            omitted: None,
            full_report: None,
        }
    }

    /// Takes its severity from them.
    pub fn with_findings(mut self, mut findings: Vec<Drift>) -> Self {
        findings.sort_by_key(|drift| drift.finding.severity);
        self.severity = highest(findings.iter().map(|drift| drift.finding.severity));
        Self { findings, ..self }
    }

    /// A resolution is as severe as what it ends, so that a filter which passed the one passes the other.
    pub fn with_resolved(mut self, mut resolved: Vec<Resolved>) -> Self {
        resolved.sort_by_key(|resolved| resolved.finding.severity);
        self.severity = self.severity.min(highest(resolved.iter().map(|resolved| resolved.finding.severity)));
        Self { resolved, ..self }
    }

    /// Those of high severity come first.
    pub fn with_sources(mut self, mut sources: Vec<Brief>) -> Self {
        // One source's alerts stay in the order in which they were raised.
        let urgent: std::collections::BTreeSet<_> =
            sources.iter().filter(|brief| brief.severity == Severity::High).map(|brief| brief.source.clone()).collect();
        sources.sort_by_cached_key(|brief| (!urgent.contains(&brief.source), brief.source.clone()));
        self.severity = highest(sources.iter().map(|brief| brief.severity));
        Self { sources, ..self }
    }
}

impl Drift {
    /// For a `finding` of `report`.
    pub fn new(report: &impl CheckedSource, finding: Finding, changed_again: bool) -> Self {
        Self { ignore: suggested_ignore(report.name(), &finding), finding, changed_again }
    }
}

impl Kind {
    /// As the `kind` attribute has it.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Drift => "drift",
            Self::Resolved => "resolved",
            Self::Problem => "problem",
            Self::Summary => "summary",
            Self::Digest => "digest",
            Self::Test => "test",
        }
    }
}

impl Resolution {
    /// As a text message has it.
    pub fn phrase(self) -> &'static str {
        match self {
            Self::Reverted => "reverted",
            Self::Adopted => "adopted into the state",
            Self::Ignored => "ignored",
            Self::Unwatched => "no longer watched",
            Self::Explained => "now harmless",
            Self::Settled => "matches the state again",
        }
    }
}

fn highest(severities: impl Iterator<Item = Severity>) -> Severity {
    severities.min().unwrap_or_default()
}
