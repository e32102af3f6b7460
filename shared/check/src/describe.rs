//! A finding in words, shared by every format that people read.

use std::borrow::Cow;
use std::fmt::Write;

use serde_json::Value;
use truedrift_normalize::{Change, Effect, Finding, Verdict};

/// Past this, a value is cut. The JSON report has it whole.
const LONGEST_VALUE: usize = 400;

/// One line, without the address: `backup_retention_period: 7 -> 1`.
pub fn headline(finding: &Finding) -> String {
    match &finding.path {
        Some(path) => format!("{}: {}", printable(path), change(finding)),
        None => change(finding),
    }
}

/// From what to what. A pending change runs from live to desired, and anything else from recorded to live.
pub fn change(finding: &Finding) -> String {
    let Some(_) = finding.path else { return whole_resource(finding) };
    let (from, to, [added, removed]) = match finding.verdict {
        Verdict::Pending => (&finding.actual, &finding.expected, ["to be removed", "to be added"]),
        _ if finding.effect == Some(Effect::Update) => {
            (&finding.actual, &finding.expected, ["to be removed", "to be added"])
        }
        _ => (&finding.expected, &finding.actual, ["added", "removed"]),
    };
    match (finding.change, finding.sensitive) {
        (Change::Changed, true) => "changed (sensitive value)".to_owned(),
        (Change::Changed, false) => format!("{} -> {}", value(from), value(to)),
        (Change::Added, _) => format!("{added} {}", value(&finding.actual)),
        (Change::Removed, _) => format!("{removed} {}", value(&finding.expected)),
    }
}

fn whole_resource(finding: &Finding) -> String {
    match (finding.verdict, finding.change) {
        (Verdict::Drift, Change::Removed) => "deleted".to_owned(),
        _ => printable(finding.reason.as_deref().unwrap_or("changed")).into_owned(),
    }
}

/// A value on one line.
pub fn value(value: &Value) -> String {
    let text = match value {
        Value::String(text) if truedrift_normalize::PLACEHOLDERS.contains(&text.as_str()) => text.clone(),
        _ => value.to_string(),
    };
    let text = printable(&text);
    match text.char_indices().nth(LONGEST_VALUE) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.into_owned(),
    }
}

/// Spells out the characters that could start a line, move a terminal's cursor or reorder the text around them.
pub fn printable(text: &str) -> Cow<'_, str> {
    let acts = |c: char| c.is_control() || matches!(c, '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    if !text.contains(acts) {
        return Cow::Borrowed(text);
    }
    let mut safe = String::new();
    for c in text.chars() {
        if acts(c) {
            let _ = write!(safe, "\\u{:04x}", u32::from(c));
        } else {
            safe.push(c);
        }
    }
    Cow::Owned(safe)
}
