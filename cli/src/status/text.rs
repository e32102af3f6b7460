//! The status, for people.

use std::collections::{BTreeMap, BTreeSet};

use jiff::Timestamp;
use truedrift_check::describe::{count, headline, minute, printable};
use truedrift_normalize::{Cause, Finding, Severity};
use truedrift_sources::Kind;

use super::survey::{Accepted, Source, Status};

/// Of each cause. The JSON has them all.
const UNCHECKED_NAMED: usize = 5;

pub fn render(status: &Status, now: Timestamp) -> String {
    let mut lines = Vec::new();
    if let Some((name, time)) = status.deployment.as_ref().zip(status.audited_at) {
        lines.push(format!("Deployment {name}, last audited {}", ago(time, now)));
    }
    lines.extend(status.last_event_at.map(|time| format!("The last CloudTrail event came {}", ago(time, now))));
    lines.extend((!lines.is_empty()).then(String::new));
    for source in &status.sources {
        lines.extend(describe(source, now));
    }
    if !status.sources.is_empty() {
        lines.push(String::new());
    }
    lines.extend(status.warnings.iter().map(|warning| format!("warning: {warning}")));

    let with = |has: fn(&Source) -> bool| status.sources.iter().filter(|source| has(source)).count();
    lines.push(format!(
        "{}: {} with open drift, {} with a problem",
        count(status.sources.len(), "source"),
        with(|source| !source.open.is_empty()),
        with(|source| source.problem.is_some()),
    ));
    lines.iter().flat_map(|line| [printable(line), "\n".into()]).collect()
}

fn describe(source: &Source, now: Timestamp) -> Vec<String> {
    let checked = match (source.checked_at, source.kind) {
        (Some(time), Some(Kind::Plan)) => format!("a plan, checked {}", ago(time, now)),
        (Some(time), _) => format!("{} checked {}", count(source.checked, "resource"), ago(time, now)),
        (None, Some(Kind::Plan)) => "a plan, checked when it is next uploaded".to_owned(),
        (None, _) => "never checked".to_owned(),
    };
    let mut lines = vec![format!("{}  {checked}", source.source)];
    let mut add = |label: &str, text: &str| lines.push(format!("  {label:<10} {text}"));

    for open in &source.open {
        let label = if open.finding.severity == Severity::High { "high drift" } else { "drift" };
        let Finding { address, id, .. } = &open.finding;
        add(label, &format!("{address}: {} (since {}, id {id})", headline(&open.finding), minute(open.since)));
    }
    for Accepted { finding, acceptance } in &source.accepted {
        add("accepted", &format!("{}: {} (id {}), {acceptance}", finding.address, headline(finding), finding.id));
    }
    if source.held > 0 {
        add("held", &format!("{} yet to alert", count(source.held, "change")));
    }
    let mut unchecked = BTreeMap::<Cause, BTreeSet<&str>>::new();
    for one in &source.unchecked {
        unchecked.entry(one.why.cause).or_default().insert(&one.address);
    }
    for (cause, addresses) in unchecked {
        let named: Vec<_> = addresses.iter().take(UNCHECKED_NAMED).copied().collect();
        let more = if addresses.len() > named.len() {
            format!(" and {} more", addresses.len() - named.len())
        } else {
            String::new()
        };
        add("unchecked", &format!("{}: {}{more}", cause.as_str(), named.join(", ")));
    }
    source.problem.iter().for_each(|problem| add("problem", problem));
    source.stale_lock.iter().for_each(|lock| add("lock", lock));
    source.notes.iter().for_each(|note| add("note", note));
    lines
}

pub fn ago(time: Timestamp, now: Timestamp) -> String {
    match usize::try_from(now.duration_since(time).as_mins()).unwrap_or_default() {
        0 => "just now".to_owned(),
        minutes @ ..120 => format!("{} ago", count(minutes, "minute")),
        minutes @ ..2880 => format!("{} ago", count(minutes / 60, "hour")),
        minutes => format!("{} ago", count(minutes / 1440, "day")),
    }
}
