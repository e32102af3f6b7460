//! The body for email: plain text, in which nothing that a user wrote can start a line.

use truedrift_check::describe::{count, headline, minute, printable};
use truedrift_normalize::{Finding, Severity};

use truedrift_ledger::records::alert::{Alert, Brief, Kind};

pub fn body(alert: &Alert) -> String {
    let mut paragraphs = vec![opening(alert)];
    paragraphs.extend(alert.problem.as_deref().map(|problem| format!("Problem: {}", printable(problem))));

    paragraphs.extend(by_address(alert.findings.iter().map(|drift| {
        let finding = &drift.finding;
        let remarks = [
            drift.changed_again.then(|| "changed again since the last alert".to_owned()),
            finding.reason.clone().filter(|_| finding.path.is_some()),
            finding.effect.map(|effect| format!("the apply will {}", effect.phrase())),
            finding.warning.as_ref().map(|warning| format!("warning: {warning}")),
        ];
        (finding, remarks.into_iter().flatten().collect())
    })));

    if alert.kind == Kind::Drift && !alert.resolved.is_empty() {
        paragraphs.push("Resolved since the last alert:".to_owned());
    }
    paragraphs.extend(by_address(alert.resolved.iter().map(|ended| {
        let detail = ended.detail.as_ref().map(|detail| format!(": {detail}")).unwrap_or_default();
        (&ended.finding, vec![format!("{}{detail}", ended.resolution.phrase())])
    })));
    paragraphs.extend(alert.sources.iter().map(brief));

    if let Some(omitted) = alert.omitted {
        let rest = match &alert.full_report {
            Some(url) => format!("The full report is at {}", printable(url)),
            None => "The output of truedrift check has it all.".to_owned(),
        };
        paragraphs.push(format!("This message was cut to fit, and lacks {omitted} more. {rest}"));
    }
    if !alert.notes.is_empty() {
        let notes: Vec<_> = alert.notes.iter().map(|note| format!("Note: {}", printable(note))).collect();
        paragraphs.push(notes.join("\n"));
    }
    if !alert.findings.is_empty() {
        paragraphs.push("To accept a change for good, give a reason and add this to truedrift.toml:".to_owned());
        let mut seen = std::collections::BTreeSet::new();
        let ignores = alert.findings.iter().map(|drift| drift.ignore.trim_end()).filter(|ignore| seen.insert(*ignore));
        paragraphs.extend(ignores.map(str::to_owned));
    }
    paragraphs.push(format!("Alert {}, {}", alert.id, minute(alert.created_at)));
    paragraphs.join("\n\n")
}

fn opening(alert: &Alert) -> String {
    let source = printable(&alert.source);
    match alert.kind {
        Kind::Drift => format!("Drift in {source}"),
        Kind::Resolved => format!("Drift has ended in {source}"),
        Kind::Problem => format!("{source} cannot be checked in full, so drift in it may go unseen."),
        Kind::Summary => {
            "Too many sources alerted within an hour. These alerts were kept for this one message.".to_owned()
        }
        Kind::Digest => "These were reported earlier, and are still open.".to_owned(),
        Kind::Test => "This is a test from truedrift status. Alerts reach you.".to_owned(),
    }
}

/// A paragraph for each run of findings on one resource, each finding with its remarks below it.
fn by_address<'a>(findings: impl Iterator<Item = (&'a Finding, Vec<String>)>) -> Vec<String> {
    let findings: Vec<_> = findings.collect();
    let paragraph = |run: &[(&Finding, Vec<String>)]| {
        let mut lines = vec![printable(&run[0].0.address).into_owned()];
        for (finding, remarks) in run {
            lines.push(format!("  {}{}", mark(finding.severity), headline(finding)));
            lines.extend(remarks.iter().map(|remark| format!("    {}", printable(remark))));
        }
        lines.join("\n")
    };
    findings.chunk_by(|(a, _), (b, _)| a.address == b.address).map(paragraph).collect()
}

fn brief(brief: &Brief) -> String {
    let mut lines = Vec::new();
    lines.extend(brief.highlights.iter().cloned());
    if brief.drifted > brief.highlights.len() {
        lines.push(format!("and {}", count(brief.drifted - brief.highlights.len(), "more change")));
    }
    if brief.resolved > 0 {
        lines.push(format!("resolved: {}", count(brief.resolved, "change")));
    }
    lines.extend(brief.problem.iter().map(|problem| format!("problem: {problem}")));
    lines.push(match (&brief.full_report, &brief.alert_id) {
        (Some(url), _) => format!("in full: {url}"),
        (None, Some(id)) => format!("alert {id}"),
        (None, None) => format!("since {}", minute(brief.since)),
    });
    let lines: Vec<_> = lines.iter().map(|line| format!("  {}", printable(line))).collect();
    format!("{}{}\n{}", mark(brief.severity), printable(&brief.source), lines.join("\n"))
}

fn mark(severity: Severity) -> &'static str {
    if severity == Severity::High { "[high] " } else { "" }
}
