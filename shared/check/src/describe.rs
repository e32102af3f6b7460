//! Findings, counts and times in words, shared by every format that people read.

use serde::Serialize;
use serde_json::Value;
pub use truedrift_config::printable;
use truedrift_normalize::{Change, Finding, Side, Verdict};

/// Past this, a value is cut. The JSON report has it whole.
const LONGEST_VALUE: usize = 400;

/// One line, without the address: `backup_retention_period: 7 -> 1`.
pub fn headline(finding: &Finding) -> String {
    match &finding.path {
        Some(path) => format!("{}: {}", printable(path), change(finding)),
        None => change(finding),
    }
}

/// From what to what. That is from recorded to live or, where only the configuration differs, from live to desired.
pub fn change(finding: &Finding) -> String {
    if finding.path.is_none() {
        return whole_resource(finding);
    }
    let (from, to, [added, removed]) = match finding.against {
        Side::Recorded => (&finding.expected, &finding.actual, ["added", "removed"]),
        Side::Desired => (&finding.actual, &finding.expected, ["to be removed", "to be added"]),
    };
    match (finding.change, finding.sensitive) {
        (Change::Changed, true) => "changed (sensitive value)".to_owned(),
        (Change::Changed, false) => format!("{} -> {}", value(from), value(to)),
        (Change::Added, _) => format!("{added} {}", value(&finding.actual)),
        (Change::Removed, _) => format!("{removed} {}", value(&finding.expected)),
    }
}

/// Why a finding is suppressed or ignored, with the rules that say so.
pub fn reason(finding: &Finding) -> Option<String> {
    let reason = printable(finding.reason.as_deref()?);
    match finding.verdict {
        Verdict::Suppressed => Some(format!("{reason} ({})", finding.rules.join(", "))),
        Verdict::Ignored => Some(reason.into_owned()),
        Verdict::Drift | Verdict::Pending => finding.path.is_some().then(|| reason.into_owned()),
    }
}

fn whole_resource(finding: &Finding) -> String {
    match (finding.against, finding.change) {
        (Side::Recorded, Change::Removed) => "deleted".to_owned(),
        _ => printable(finding.reason.as_deref().unwrap_or("changed")).into_owned(),
    }
}

/// A value on one line.
pub fn value(value: &Value) -> String {
    let text = match value {
        Value::String(text) if truedrift_normalize::PLACEHOLDERS.contains(&text.as_str()) => text.clone(),
        // Providers spell out every unset field of a block, which buries the few that are set.
        _ => without_blanks(value).to_string(),
    };
    let text = printable(&text);
    match text.char_indices().nth(LONGEST_VALUE) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.into_owned(),
    }
}

fn without_blanks(value: &Value) -> Value {
    let is_set =
        |field: &Value| !field.is_null() && *field != "" && field.as_array().is_none_or(|list| !list.is_empty());
    match value {
        Value::Array(members) => members.iter().map(without_blanks).collect(),
        Value::Object(fields) if fields.values().any(is_set) => fields
            .iter()
            .filter(|(_, field)| is_set(field))
            .map(|(name, field)| (name.clone(), without_blanks(field)))
            .collect(),
        _ => value.clone(),
    }
}

/// `1 resource`, `2 resources`.
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// A time as people read it.
pub fn minute(time: jiff::Timestamp) -> String {
    time.strftime("%Y-%m-%d %H:%M UTC").to_string()
}

/// JSON leaves some characters raw that a terminal acts on. Escaped, they are the same JSON.
pub fn json(value: &impl Serialize) -> String {
    let json = serde_json::to_string_pretty(value).expect("every map has strings for keys");
    json.lines().map(|line| printable(line) + "\n").collect()
}
