//! An alert, apart from its wording. As JSON it is both the `json` message and the full report.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use truedrift_check::config::suggested_ignore;
use truedrift_check::{Report, describe};
use truedrift_normalize::{Finding, Severity};

const FORMAT_VERSION: u32 = 1;

/// The source of alerts that are about no single one.
pub const OWN_SOURCE: &str = "truedrift";

/// How many findings of a source a summary or digest spells out.
const HIGHLIGHTS: usize = 3;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Alert {
    pub format_version: u32,
    /// The same on every topic, and on a duplicate.
    pub id: String,
    pub kind: Kind,
    pub severity: Severity,
    pub source: String,
    pub created_at: Timestamp,
    /// High severity first.
    pub findings: Vec<Drift>,
    pub resolved: Vec<Resolved>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub problem: Option<String>,
    /// What a summary or digest is about.
    pub sources: Vec<Brief>,
    pub notes: Vec<String>,
    /// How many findings or sources were cut to fit the message.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub omitted: Option<usize>,
    /// Where the uncut alert is.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub full_report: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    Drift,
    Resolved,
    Problem,
    Summary,
    Digest,
    Test,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Drift {
    #[serde(flatten)]
    pub finding: Finding,
    /// It alerted before, with another value.
    pub changed_again: bool,
    /// The table for `truedrift.toml` that would silence it.
    pub ignore: String,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Resolved {
    /// As it last alerted.
    #[serde(flatten)]
    pub finding: Finding,
    pub resolution: Resolution,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub detail: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Resolution {
    Reverted,
    Adopted,
    Ignored,
    Unwatched,
    /// A rule now shows the difference to be harmless.
    Explained,
    /// Both sides agree, and it cannot be told which one gave way, as with a secret.
    Settled,
}

/// One source in a summary or digest.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Brief {
    pub source: String,
    pub severity: Severity,
    pub since: Timestamp,
    pub drifted: usize,
    pub resolved: usize,
    pub highlights: Vec<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub problem: Option<String>,
    /// In a summary, the alert that this stands for.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub alert_id: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub full_report: Option<String>,
}

impl Alert {
    /// `occasion` tells it from other alerts of the same kind, source and moment.
    pub fn new(kind: Kind, source: &str, occasion: &str, now: Timestamp) -> Self {
        Self {
            format_version: FORMAT_VERSION,
            id: crate::fingerprint(&[kind.as_str(), source, occasion, &now.to_string()]),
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

    pub fn with_sources(mut self, mut sources: Vec<Brief>) -> Self {
        // One source's alerts stay in the order in which they were raised.
        let urgent: std::collections::BTreeSet<_> =
            sources.iter().filter(|brief| brief.severity == Severity::High).map(|brief| brief.source.clone()).collect();
        sources.sort_by_cached_key(|brief| (!urgent.contains(&brief.source), brief.source.clone()));
        self.severity = highest(sources.iter().map(|brief| brief.severity));
        Self { sources, ..self }
    }

    pub(crate) fn items(&self) -> usize {
        self.findings.len() + self.resolved.len() + self.sources.len()
    }

    /// With only its first `kept` items.
    pub(crate) fn cut(&self, kept: usize, full_report: Option<&str>) -> Self {
        let mut cut = self.clone();
        cut.findings.truncate(kept);
        cut.resolved.truncate(kept - cut.findings.len());
        cut.sources.truncate(kept - cut.findings.len() - cut.resolved.len());
        Self { omitted: Some(self.items() - kept), full_report: full_report.map(str::to_owned), ..cut }
    }

    pub(crate) fn brief(&self, full_report: Option<String>) -> Brief {
        let findings: Vec<_> = self.findings.iter().map(|drift| &drift.finding).collect();
        Brief {
            severity: self.severity,
            resolved: self.resolved.len(),
            problem: self.problem.clone(),
            alert_id: Some(self.id.clone()),
            full_report,
            ..Brief::new(&self.source, self.created_at, findings)
        }
    }
}

impl Brief {
    pub(crate) fn new(source: &str, since: Timestamp, mut findings: Vec<&Finding>) -> Self {
        findings.sort_by_key(|finding| (finding.severity, &finding.address));
        let highlight = |finding: &&Finding| format!("{}: {}", finding.address, describe::headline(finding));
        Self {
            source: source.to_owned(),
            severity: highest(findings.iter().map(|finding| finding.severity)),
            since,
            drifted: findings.len(),
            resolved: 0,
            highlights: findings.iter().take(HIGHLIGHTS).map(highlight).collect(),
            problem: None,
            alert_id: None,
            full_report: None,
        }
    }
}

impl Drift {
    pub fn new(report: &Report, finding: Finding, changed_again: bool) -> Self {
        let ignore = suggested_ignore(&report.source, &finding);
        Self { finding, changed_again, ignore }
    }
}

impl Kind {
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
