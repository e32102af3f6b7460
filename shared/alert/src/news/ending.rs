//! Which side gave way, once a difference is gone: AWS (it was reverted) or the source (it was adopted).

use serde_json::Value;
use truedrift_check::{Observation, Report};
use truedrift_normalize::{Change, Finding};

use crate::alert::Resolution;
use crate::news::record::Open;

/// How `open` ended, supposing that it has.
pub(crate) fn of(open: &Open, observation: &Observation, report: &Report) -> Resolution {
    let (finding, source) = (&open.finding, &observation.source);
    let resource = source.resources.iter().find(|resource| resource.address == finding.address);
    if !report.resource_ids.contains(&finding.resource_id) {
        // An apply that makes a resource anew gives it another cloud id, at the same address.
        return if resource.is_some() { Resolution::Reverted } else { Resolution::Unwatched };
    }
    let is_same_state = source.snapshot.is_some() && source.snapshot == open.snapshot;
    if is_same_state || finding.path.is_none() {
        return Resolution::Reverted;
    }
    let live = resource.and_then(|resource| resource.live_attributes()).filter(|_| !finding.sensitive);
    live.and_then(|live| by_value(finding, Value::Object(live.clone()))).unwrap_or(Resolution::Settled)
}

/// Looks for the finding's two values in what is `live` now.
fn by_value(finding: &Finding, live: Value) -> Option<Resolution> {
    let steps = steps(finding.path.as_deref()?);
    let (root, below) = steps.split_first()?;
    let mut found = vec![field(&live, root)?.clone()];
    for step in below {
        found = found.into_iter().flat_map(|value| follow(value, step)).collect();
    }
    let is_there = |wanted: &Value| {
        if is_blank(wanted) { found.iter().all(is_blank) } else { found.iter().any(|value| holds(value, wanted)) }
    };
    match (finding.change, is_there(&finding.expected), is_there(&finding.actual)) {
        (Change::Added, _, true) | (Change::Removed, false, _) | (Change::Changed, false, true) => {
            Some(Resolution::Adopted)
        }
        (Change::Added, _, false) | (Change::Removed, true, _) | (Change::Changed, true, false) => {
            Some(Resolution::Reverted)
        }
        (Change::Changed, ..) => None,
    }
}

/// The names in a path. Indexes are left out, since members shift.
fn steps(path: &str) -> Vec<String> {
    let (mut steps, mut rest) = (Vec::new(), path);
    while let Some(start) = rest.find(|c| !matches!(c, '.' | '[' | ']')) {
        let is_index = rest[..start].ends_with('[');
        rest = &rest[start..];
        let mut quoted = serde_json::Deserializer::from_str(rest).into_iter::<String>();
        let end = if let Some(Ok(name)) = quoted.next() {
            steps.push(name);
            quoted.byte_offset()
        } else {
            let end = rest.find(['.', '[', ']']).unwrap_or(rest.len());
            steps.extend((!is_index).then(|| rest[..end].to_owned()));
            end
        };
        rest = &rest[end..];
    }
    steps
}

/// A step names a field, a field of any member, or a member by its key.
fn follow(value: Value, step: &str) -> Vec<Value> {
    match value {
        Value::String(text) => match serde_json::from_str(&text) {
            Ok(document @ (Value::Object(_) | Value::Array(_))) => follow(document, step),
            _ => Vec::new(),
        },
        Value::Array(members) => {
            let fields: Vec<_> = members.iter().filter_map(|member| field(member, step)).cloned().collect();
            let has_key =
                |member: &Value| member.as_object().is_some_and(|fields| fields.values().any(|key| key == step));
            if !fields.is_empty() {
                fields
            } else if members.iter().any(has_key) {
                members.into_iter().filter(has_key).collect()
            } else {
                // The key may be made of several fields, as a group's rule's is.
                members
            }
        }
        _ => field(&value, step).cloned().into_iter().collect(),
    }
}

/// A manifest spells `backup_retention_period` as `backupRetentionPeriod`.
fn field<'a>(value: &'a Value, name: &str) -> Option<&'a Value> {
    let fields = value.as_object()?;
    let respelled =
        || fields.iter().find(|(key, _)| key.contains('_') && key.replace('_', "").eq_ignore_ascii_case(name));
    fields.get(name).or_else(|| Some(respelled()?.1))
}

/// Whether `value` is `wanted`, or has it among its members. A finding shows one peer of a rule that has several.
fn holds(value: &Value, wanted: &Value) -> bool {
    match (value, wanted) {
        (_, Value::Array(members)) => members.iter().all(|member| holds(value, member)),
        (Value::Array(members), _) => members.iter().any(|member| holds(member, wanted)),
        (Value::Object(_), Value::Object(fields)) => {
            fields.iter().all(|(name, wanted)| is_blank(wanted) || holds(&value[name], wanted))
        }
        (Value::Number(a), Value::Number(b)) => a.as_f64() == b.as_f64(),
        _ => value == wanted,
    }
}

/// Terraform's zero values, which a reader may give as null.
fn is_blank(value: &Value) -> bool {
    match value {
        Value::Null => true,
        Value::Bool(set) => !set,
        Value::Number(number) => number.as_f64() == Some(0.0),
        Value::String(text) => text.is_empty(),
        Value::Array(members) => members.is_empty(),
        Value::Object(fields) => fields.is_empty(),
    }
}
