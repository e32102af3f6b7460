//! An alert as SNS takes it, in a topic's format and within its limits.

mod chat;
mod choices;
mod fitting;
pub(crate) mod json;
mod text;

use truedrift_check::describe::{count, printable};
use truedrift_config::Format;
use truedrift_ledger::keys::fingerprint;
use truedrift_ledger::records::Annex;
use truedrift_ledger::records::alert::{Alert, Kind, OWN_SOURCE};
use truedrift_normalize::Severity;
use truedrift_normalize::unmanaged::SWEEP;

/// SNS takes 262,144 bytes for the body and the attributes together.
const LARGEST_BODY: usize = 250_000;
const LONGEST_ATTRIBUTE: usize = 1200;
const LONGEST_SUBJECT: usize = 99;

/// What is published to one topic.
#[derive(Clone, Debug)]
pub struct Message {
    /// The same on every topic, and on a duplicate.
    pub alert_id: String,
    /// The same for every alert of a source.
    pub thread: String,
    /// For email.
    pub subject: String,
    /// In the topic's format.
    pub body: String,
    /// What a subscription can filter on.
    pub attributes: Vec<(&'static str, String)>,
    /// The body points to the full report for what it lacks.
    pub is_cut: bool,
}

impl Message {
    /// `full_report` is where the whole alert will be kept if it does not fit.
    pub fn new(alert: &Alert, format: Format, full_report: Option<&str>) -> Self {
        Self::with_annex(alert, &Annex::default(), format, full_report)
    }

    /// The same, with where each resource is, who touched it, and what can be done.
    pub fn with_annex(alert: &Alert, annex: &Annex, format: Format, full_report: Option<&str>) -> Self {
        let body = |alert: &Alert, format| body(alert, annex, format);
        let thread = fingerprint(&[&alert.source]);
        let title = title(alert);
        let whole = body(alert, format);
        let is_cut = whole.is_none();
        let body = whole.unwrap_or_else(|| {
            let cut = |kept| Alert {
                omitted: Some(fitting::items(alert) - kept),
                full_report: full_report.map(str::to_owned),
                ..fitting::slice(alert, 0..kept)
            };
            let cut = cut(fitting::most(fitting::items(alert), |kept| body(&cut(kept), format).is_some()));
            body(&cut, format).or_else(|| body(&bare(cut), format)).expect("an alert without text of any length fits")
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

    /// As many messages as it takes. The ids of all but the first end in their number.
    pub(crate) fn in_parts(alert: &Alert, annex: &Annex, format: Format) -> Vec<Self> {
        let whole = Self::with_annex(alert, annex, format, None);
        let (items, mut parts, mut sent) = (fitting::items(alert), Vec::new(), 0);
        if !whole.is_cut || items < 2 {
            return vec![whole];
        }
        while sent < items {
            let number = parts.len() + 1;
            let part = |count| {
                let mut part = fitting::slice(alert, sent..sent + count);
                part.id += &if number > 1 { format!("-{number}") } else { String::new() };
                part.notes.push(format!("this is part {number} of an alert that is too long for one message"));
                part
            };
            let count = fitting::most(items - sent, |count| body(&part(count), annex, format).is_some()).max(1);
            parts.push(Self::with_annex(&part(count), annex, format, None));
            sent += count;
        }
        parts
    }
}

/// `None` if it is too long.
fn body(alert: &Alert, annex: &Annex, format: Format) -> Option<String> {
    match format {
        Format::Text => Some(text::body(alert, annex)).filter(|body| body.len() <= LARGEST_BODY),
        Format::Json => Some(json::body(alert, annex)).filter(|body| body.len() <= LARGEST_BODY),
        Format::Chat => chat::body(alert, annex, &title(alert), &fingerprint(&[&alert.source])),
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
    let is_swept = alert.source.starts_with(SWEEP);
    match alert.kind {
        Kind::Drift if is_swept && high => {
            format!("High severity: {}", count(alert.findings.len(), "unmanaged resource"))
        }
        Kind::Drift if is_swept => count(alert.findings.len(), "unmanaged resource"),
        Kind::Resolved if is_swept => format!("Resolved: {}", count(alert.resolved.len(), "unmanaged resource")),
        Kind::Summary if is_swept => "Baseline of unmanaged resources".to_owned(),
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
    let source = ["s3://", SWEEP].iter().find_map(|start| alert.source.strip_prefix(start));
    let source = source.filter(|rest| !rest.is_empty()).unwrap_or(&alert.source);
    let source: String = source.chars().map(|c| if c == ' ' || c.is_ascii_graphic() { c } else { '?' }).collect();
    format!("{start}{}", shorten(&source, LONGEST_SUBJECT - start.len()))
}

fn shorten(text: &str, longest: usize) -> String {
    match text.chars().count().checked_sub(longest) {
        None | Some(0) => text.to_owned(),
        Some(excess) => "...".chars().chain(text.chars().skip(excess + 3)).collect(),
    }
}

#[cfg(test)]
mod tests {
    use jiff::Timestamp;
    use truedrift_check::Report;
    use truedrift_ledger::records::alert::Drift;
    use truedrift_normalize::Finding;

    use super::*;

    #[test]
    fn the_parts_of_a_long_alert_have_every_finding_once() {
        let address = |number| format!("aws_sqs_queue.q{number:03}");
        let drift =
            |number| Drift::new(&Report::default(), Finding { address: address(number), ..Finding::default() }, false);
        let alert =
            Alert::new(Kind::Drift, "queues", "", Timestamp::UNIX_EPOCH).with_findings((0..600).map(drift).collect());

        let parts = Message::in_parts(&alert, &Annex::default(), Format::Chat);

        assert!(parts.len() > 2 && parts.iter().all(|part| !part.is_cut));
        assert_eq!([&parts[0].alert_id, &parts[1].alert_id], [&alert.id, &format!("{}-2", alert.id)]);
        assert!((0..600).all(|number| parts.iter().filter(|part| part.body.contains(&address(number))).count() == 1));
    }
}
