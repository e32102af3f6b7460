//! The body for email: plain text, in which nothing that a user wrote can start a line.

use truedrift_check::describe::{call, count, grouped, headline, minute, printable, whereabouts};
use truedrift_ledger::records::Annex;
use truedrift_ledger::records::alert::{Alert, Brief, Kind};
use truedrift_normalize::lead::Call;
use truedrift_normalize::unmanaged::SWEEP;
use truedrift_normalize::{Finding, Severity};

use super::choices;

/// On a phone the calls of one resource must not fill the screen.
const MOST_CALLS: usize = 3;

pub fn body(alert: &Alert, annex: &Annex) -> String {
    let mut paragraphs = vec![opening(alert)];
    paragraphs.extend(alert.problem.as_deref().map(|problem| format!("Problem: {}", printable(problem))));

    // Where one command accepts several changes, the reader must be able to leave some out.
    let shows_ids = annex.ledger.is_some() && alert.findings.len() > 1;
    paragraphs.extend(by_address(
        annex,
        alert.findings.iter().map(|drift| {
            let finding = &drift.finding;
            let remarks = [
                drift.changed_again.then(|| "changed again since the last alert".to_owned()),
                finding.reason.clone().filter(|_| finding.path.is_some()),
                finding.effect.map(|effect| format!("the apply will {}", effect.phrase())),
                finding.warning.as_ref().map(|warning| format!("warning: {warning}")),
                shows_ids.then(|| format!("id {}", finding.id)),
            ];
            (finding, remarks.into_iter().flatten().collect())
        }),
    ));
    paragraphs.extend(choices::paragraphs(&Vec::from_iter(alert.findings.iter().map(|drift| &drift.finding)), annex));

    if alert.kind == Kind::Drift && !alert.resolved.is_empty() {
        paragraphs.push("Resolved since the last alert:".to_owned());
    }
    paragraphs.extend(by_address(
        &Annex::default(),
        alert.resolved.iter().map(|ended| {
            let detail = ended.detail.as_ref().map(|detail| format!(": {detail}")).unwrap_or_default();
            (&ended.finding, vec![format!("{}{detail}", ended.resolution.phrase())])
        }),
    ));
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
    paragraphs.push(format!("Alert {}, {}", alert.id, minute(alert.created_at)));
    paragraphs.join("\n\n")
}

fn opening(alert: &Alert) -> String {
    let source = printable(&alert.source);
    match (alert.kind, source.strip_prefix(SWEEP)) {
        (Kind::Drift, Some(area)) => return format!("New in {area}, and held by no source"),
        (Kind::Resolved, Some(area)) => return format!("No longer unmanaged in {area}"),
        (Kind::Problem, Some(_)) => return "The sweep is not complete, so an addition may go unseen.".to_owned(),
        (Kind::Summary, Some(_)) => {
            return "From now on, only what is new alerts. `truedrift unmanaged` lists what is there already."
                .to_owned();
        }
        _ => {}
    }
    match alert.kind {
        Kind::Drift => format!("Drift in {source}"),
        Kind::Resolved => format!("Drift has ended in {source}"),
        Kind::Problem => format!("{source} cannot be checked in full, so drift in it may go unseen."),
        Kind::Summary => {
            "Too many sources alerted within an hour. These alerts were kept for this one message.".to_owned()
        }
        Kind::Digest if alert.sources.is_empty() && alert.omitted.is_none() => "Nothing is open.".to_owned(),
        Kind::Digest => "These were reported earlier, and are still open.".to_owned(),
        Kind::Test => "This is a test from truedrift status. Alerts reach you.".to_owned(),
    }
}

/// A paragraph for each resource: its findings with their remarks, where it is, and who touched it.
fn by_address<'a>(annex: &Annex, findings: impl Iterator<Item = (&'a Finding, Vec<String>)>) -> Vec<String> {
    let paragraph = |group: Vec<(&Finding, Vec<String>)>| {
        let mut lines = vec![printable(&group[0].0.address).into_owned()];
        for (finding, remarks) in &group {
            lines.push(format!("  {}{}", mark(finding.severity), headline(finding)));
            lines.extend(remarks.iter().map(|remark| format!("    {}", printable(remark))));
        }
        let leads = Vec::from_iter(group.iter().filter_map(|(finding, _)| annex.leads.get(&finding.id)));
        if let Some(cloud) = leads.first().map(|lead| &lead.cloud) {
            let place = whereabouts(cloud).into_iter().chain(cloud.console.as_deref().map(|url| printable(url).into()));
            lines.extend(place.map(|line| format!("  {line}")));
        }
        let mut calls = Vec::new();
        Call::merge(&mut calls, leads.iter().flat_map(|lead| lead.changed_by.clone()));
        lines.extend(calls.iter().take(MOST_CALLS).map(|one| format!("  touched by {}", call(one))));
        lines.join("\n")
    };
    grouped(findings, |(finding, _)| &finding.address).into_iter().map(paragraph).collect()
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
