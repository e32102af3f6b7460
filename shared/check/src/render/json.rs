//! The report for programs.

use std::num::NonZeroUsize;

use serde::Serialize;
use truedrift_config::suggested_ignore;
use truedrift_normalize::lead::{Lead, Leads};
use truedrift_normalize::{Finding, Unchecked, Verdict};
use truedrift_sources::Kind;

use crate::Report;

/// Rises only if a field goes or changes its meaning.
const FORMAT_VERSION: u32 = 1;

#[derive(Serialize)]
struct Document<'a> {
    format_version: u32,
    reports: Vec<Printed<'a>>,
}

#[derive(Serialize)]
struct Printed<'a> {
    source: &'a str,
    kind: Option<Kind>,
    checked: usize,
    findings: Vec<Led<'a>>,
    unchecked: &'a [Unchecked],
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    notes: &'a [String],
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    state_only: Option<NonZeroUsize>,
}

#[derive(Serialize)]
struct Led<'a> {
    #[serde(flatten)]
    finding: &'a Finding,
    #[serde(flatten)]
    lead: Option<&'a Lead>,
    #[serde(skip_serializing_if = "Option::is_none")]
    ignore: Option<String>,
}

/// The reports with every value whole.
pub fn json(reports: &[Report]) -> String {
    json_with_leads(reports, &Leads::new())
}

/// The same, each finding with the fields of its lead.
pub fn json_with_leads(reports: &[Report], leads: &Leads) -> String {
    let reports = reports.iter().map(|report| printed(report, leads)).collect();
    crate::describe::json(&Document { format_version: FORMAT_VERSION, reports })
}

fn printed<'a>(report: &'a Report, leads: &'a Leads) -> Printed<'a> {
    let Report { source, kind, checked, findings, unchecked, notes, error, resource_ids: _ } = report;
    let led = |finding: &'a Finding| Led {
        finding,
        lead: leads.get(&finding.id),
        ignore: (finding.verdict == Verdict::Drift).then(|| suggested_ignore(source, finding)),
    };
    Printed {
        source,
        kind: *kind,
        checked: *checked,
        findings: findings.iter().map(led).collect(),
        unchecked,
        notes,
        error: error.as_deref(),
        state_only: NonZeroUsize::new(report.state_only()),
    }
}
