//! An alert as SNS takes it, in a topic's format and within its limits.

mod chat;
mod text;

use truedrift_check::config::Format;
use truedrift_check::describe::{count, printable};
use truedrift_normalize::Severity;

use crate::alert::{Alert, Kind, OWN_SOURCE};

/// SNS takes 262,144 bytes for the body and the attributes together.
const LARGEST_BODY: usize = 250_000;
const LONGEST_ATTRIBUTE: usize = 1200;
const LONGEST_SUBJECT: usize = 99;

#[derive(Clone, Debug)]
pub struct Message {
    pub alert_id: String,
    /// The same for every alert of a source.
    pub thread: String,
    pub subject: String,
    pub body: String,
    pub attributes: Vec<(&'static str, String)>,
    /// The body points to the full report for what it lacks.
    pub is_cut: bool,
}

impl Message {
    /// `full_report` is where the whole alert will be kept if it does not fit.
    pub fn new(alert: &Alert, format: Format, full_report: Option<&str>) -> Self {
        let thread = crate::fingerprint(&[&alert.source]);
        let title = title(alert);
        let render = |alert: &Alert| match format {
            Format::Text => Some(text::body(alert)).filter(|body| body.len() <= LARGEST_BODY),
            Format::Json => Some(crate::ledger::json(alert)).filter(|body| body.len() <= LARGEST_BODY),
            Format::Chat => chat::body(alert, &title, &thread),
        };
        let whole = render(alert);
        let is_cut = whole.is_none();
        let body = whole.unwrap_or_else(|| {
            let counts: Vec<_> = (0..alert.items()).collect();
            let fitting = counts.partition_point(|&kept| render(&alert.cut(kept, full_report)).is_some());
            let cut = alert.cut(fitting.saturating_sub(1), full_report);
            render(&cut).or_else(|| render(&bare(cut))).expect("an alert without text of any length fits")
        });

        let severity = if alert.severity == Severity::High { "high" } else { "normal" };
        let source = shorten(&printable(&alert.source), LONGEST_ATTRIBUTE);
        let attributes = vec![
            ("kind", alert.kind.as_str().to_owned()),
            ("severity", severity.to_owned()),
            // SNS refuses an empty value.
            ("source", if source.is_empty() { OWN_SOURCE.to_owned() } else { source }),
            ("alert_id", alert.id.clone()),
        ];
        Self { alert_id: alert.id.clone(), subject: subject(alert, &title), thread, body, attributes, is_cut }
    }
}

/// For an alert that is too long even without its findings.
fn bare(alert: Alert) -> Alert {
    const LONGEST: usize = 200;
    Alert {
        source: shorten(&alert.source, LONGEST),
        problem: alert.problem.as_ref().map(|problem| format!("{problem:.LONGEST$}")),
        full_report: alert.full_report.as_ref().map(|url| shorten(url, 2 * LONGEST)),
        notes: Vec::new(),
        ..alert
    }
}

/// Holds none of the user's text.
fn title(alert: &Alert) -> String {
    let sources = alert.sources.iter().map(|brief| &brief.source).collect::<std::collections::BTreeSet<_>>().len();
    let high = alert.findings.iter().any(|drift| drift.finding.severity == Severity::High);
    match alert.kind {
        Kind::Drift if high => format!("High-severity drift: {}", count(alert.findings.len(), "change")),
        Kind::Drift => format!("Drift: {}", count(alert.findings.len(), "change")),
        Kind::Resolved => format!("Resolved: {}", count(alert.resolved.len(), "change")),
        Kind::Problem => "Problem".to_owned(),
        Kind::Summary => format!("Summary: alerts from {}", count(sources, "more source")),
        Kind::Digest => format!("Daily digest: {} to look at", count(sources, "source")),
        Kind::Test => "Test alert".to_owned(),
    }
}

/// ASCII on one line, and under 100 characters. A long source keeps its end, where the state's name is.
fn subject(alert: &Alert, title: &str) -> String {
    let start = match alert.kind {
        Kind::Drift | Kind::Resolved => format!("[truedrift] {title} in "),
        Kind::Problem => format!("[truedrift] {title} with "),
        Kind::Summary | Kind::Digest | Kind::Test => return format!("[truedrift] {title}"),
    };
    let source = alert.source.strip_prefix("s3://").unwrap_or(&alert.source);
    let source: String = source.chars().map(|c| if c == ' ' || c.is_ascii_graphic() { c } else { '?' }).collect();
    format!("{start}{}", shorten(&source, LONGEST_SUBJECT - start.len()))
}

fn shorten(text: &str, longest: usize) -> String {
    match text.chars().count().checked_sub(longest) {
        None | Some(0) => text.to_owned(),
        Some(excess) => "...".chars().chain(text.chars().skip(excess + 3)).collect(),
    }
}
