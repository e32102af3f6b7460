//! Findings, counts and times in words, shared by every format that people read.

#![warn(missing_docs)]

use std::ops::Range;

use serde::Serialize;
use serde_json::Value;
pub use truedrift_config::printable;
use truedrift_normalize::lead::{Call, Revert, Whereabouts};
use truedrift_normalize::{Change, Finding, Side, Verdict};

/// Past this, a value is cut. The JSON report has it whole.
const LONGEST_VALUE: usize = 400;

/// How much of what two long values share is shown on each side of their difference.
const CONTEXT: usize = 40;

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
        (Change::Changed, false) => contrast(from, to).join(" -> "),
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
    let text = spelled(value);
    excerpt(&text, 0..text.len())
}

/// Two values on one line each. If either is too long, both are cut down to where they differ.
fn contrast(from: &Value, to: &Value) -> [String; 2] {
    let texts = [from, to].map(spelled);
    let [from, to] = &texts;
    if from.len().max(to.len()) <= LONGEST_VALUE || from == to {
        return texts.map(|text| excerpt(&text, 0..text.len()));
    }
    let head = from.iter().zip(to).take_while(|(a, b)| a == b).count();
    let tail = from[head..].iter().rev().zip(to[head..].iter().rev()).take_while(|(a, b)| a == b).count();
    texts.map(|text| excerpt(&text, head.saturating_sub(CONTEXT)..text.len() - tail.saturating_sub(CONTEXT)))
}

fn spelled(value: &Value) -> Vec<char> {
    let text = match value {
        Value::String(text) if truedrift_normalize::PLACEHOLDERS.contains(&text.as_str()) => text.clone(),
        // Providers spell out every unset field of a block, which buries the few that are set.
        _ => without_blanks(value).to_string(),
    };
    printable(&text).chars().collect()
}

/// As much of `part` as fits, with dots for what is left out.
fn excerpt(text: &[char], part: Range<usize>) -> String {
    let end = part.end.min(part.start + LONGEST_VALUE);
    let dots = |is_cut| if is_cut { "..." } else { "" };
    format!("{}{}{}", dots(part.start > 0), String::from_iter(&text[part.start..end]), dots(end < text.len()))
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

/// Such as `orders in account 111122223333, eu-west-1`. `None` if nothing is known.
pub fn whereabouts(cloud: &Whereabouts) -> Option<String> {
    let account = cloud.account.as_ref().map(|account| format!("account {account}"));
    let home = Vec::from_iter(account.into_iter().chain(cloud.region.clone())).join(", ");
    let parts = Vec::from_iter(cloud.id.iter().chain([&home]).map(String::as_str).filter(|part| !part.is_empty()));
    (!parts.is_empty()).then(|| printable(&parts.join(" in ")).into_owned())
}

/// Such as `rds:ModifyDBCluster in the console, 2027-01-04 08:59 UTC, as ARN`.
pub fn call(Call { time, actor, source_identity, action, via, .. }: &Call) -> String {
    let origin = source_identity.as_ref().map(|name| format!(" (from {name})")).unwrap_or_default();
    printable(&format!("{action} {}, {}, as {actor}{origin}", via.phrase(), minute(*time))).into_owned()
}

/// What an apply does to a resource beyond undoing its drift.
pub fn danger(revert: Revert) -> Option<&'static str> {
    match revert {
        Revert::Replace => Some("an apply DESTROYS this resource and makes it anew"),
        Revert::Destroy => Some("an apply DESTROYS this resource, which has left the configuration"),
        _ => None,
    }
}

/// The `items` that share a key together, in the order in which each key first appears.
pub fn grouped<'a, T>(items: impl IntoIterator<Item = T>, key: impl Fn(&T) -> &'a String) -> Vec<Vec<T>> {
    let (mut groups, mut positions) = (Vec::<Vec<_>>::new(), std::collections::HashMap::new());
    for item in items {
        let position = *positions.entry(key(&item)).or_insert(groups.len());
        groups.resize_with(groups.len().max(position + 1), Vec::new);
        groups[position].push(item);
    }
    groups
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

#[cfg(test)]
mod tests {
    use super::*;

    fn changed(from: String, to: String) -> String {
        change(&Finding { path: Some("a".into()), expected: from.into(), actual: to.into(), ..Finding::default() })
    }

    #[test]
    fn long_texts_are_cut_down_to_where_they_differ() {
        let (long, near) = ("é".repeat(1000), "é".repeat(CONTEXT));
        assert_eq!(
            changed(format!("{long}old{long}"), format!("{long}new!{long}")),
            format!("...{near}old{near}... -> ...{near}new!{near}...")
        );
        assert_eq!(changed(long.clone(), format!("{long}é")), format!("...{near}\" -> ...{near}é\""));
        assert_eq!(changed(near.clone(), format!("{near}!")), format!("\"{near}\" -> \"{near}!\""));
    }

    #[test]
    fn a_long_difference_is_cut_too() {
        let shown = changed("short".into(), "x".repeat(1000));
        assert_eq!(shown, format!("\"short\" -> \"{}...", "x".repeat(LONGEST_VALUE - 1)));
    }

    #[test]
    fn a_workflow_command_is_inert_and_the_same_json() {
        let text = "##[error]forged ###[add-mask]x \\##[";
        assert!(!json(&text).contains("##[") && !value(&text.into()).contains("##["));
        assert_eq!(serde_json::from_str::<String>(&json(&text)).unwrap(), text);
    }
}
