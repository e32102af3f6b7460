//! Values in HCL, where any text stays text.

use std::fmt::Write;

use serde_json::Value;

use crate::model::value;
use crate::schema::facts::{Attribute, Kind};

/// `name = value` or, for objects in a provider that nests `in_blocks`, a block for each.
pub(super) fn argument(name: &str, value: &Value, facts: Option<&'static Attribute>, in_blocks: bool) -> String {
    let has_fields = facts.map_or(value.is_array(), |facts| facts.is_block() || is_list_of_objects(facts));
    let members = value::members(value);
    if !(in_blocks && has_fields && members.iter().all(Value::is_object)) {
        return format!("{} = {}", key(name), expression(value));
    }
    let body = |member: &Value| {
        let fields = member.as_object().into_iter().flatten().filter(|(_, field)| !value::is_blank(field));
        let with_facts = fields.map(|(name, field)| (name, field, facts.and_then(|facts| facts.child(name))));
        let settable = with_facts.filter(|(.., facts)| facts.is_none_or(Attribute::is_configurable));
        Vec::from_iter(settable.map(|(name, field, facts)| argument(name, field, facts, true))).join("\n")
    };
    match members {
        [] => format!("# no {} block", key(name)),
        _ => Vec::from_iter(members.iter().map(|member| block(&key(name), &body(member)))).join("\n"),
    }
}

pub(super) fn block(header: &str, body: &str) -> String {
    let lines: String = body.lines().map(|line| format!("  {line}\n")).collect();
    format!("{header} {{\n{lines}}}")
}

fn is_list_of_objects(facts: &Attribute) -> bool {
    facts.kind() != Kind::Map && facts.element().is_some_and(|element| element.kind() == Kind::Object)
}

fn expression(value: &Value) -> String {
    match value {
        Value::String(text) => match value::document(value).filter(value::is_policy) {
            Some(policy) => format!("jsonencode({})", expression(&policy)),
            None => quoted(text),
        },
        Value::Array(members) => format!("[{}]", Vec::from_iter(members.iter().map(expression)).join(", ")),
        Value::Object(fields) if !fields.is_empty() => {
            let fields = fields.iter().map(|(name, field)| format!("{} = {}", key(name), expression(field)));
            format!("{{ {} }}", Vec::from_iter(fields).join(", "))
        }
        _ => value.to_string(),
    }
}

fn key(name: &str) -> String {
    let is_plain = name.starts_with(|c: char| c.is_ascii_alphabetic() || c == '_')
        && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
        && !matches!(name, "for" | "null" | "true" | "false");
    if is_plain { name.to_owned() } else { quoted(name) }
}

pub(crate) fn quoted(text: &str) -> String {
    let mut out = String::from('"');
    for c in text.replace("${", "$${").replace("%{", "%%{").chars() {
        match c {
            '"' | '\\' => out.extend(['\\', c]),
            '\n' => out.push_str("\\n"),
            _ if c.is_control() => _ = write!(out, "\\u{:04x}", u32::from(c)),
            _ => out.push(c),
        }
    }
    out + "\""
}
