//! A finding's value, as an ignore writes and compares it.

use std::collections::BTreeMap;

use serde_json::Value;

/// How many hexadecimal digits a [`digest`] has.
pub(crate) const DIGEST_DIGITS: usize = 32;

/// One line of TOML, the same for equal values, and yet to be made printable. TOML has no null: a null field is left
/// out, and what else it cannot hold becomes a string.
pub(crate) fn to_toml(value: &Value) -> String {
    match value {
        Value::Bool(switch) => switch.to_string(),
        Value::String(text) => quote(text),
        Value::Number(number) => match number.as_f64() {
            _ if number.is_i64() => number.to_string(),
            _ if number.is_u64() => quote(&number.to_string()),
            Some(whole) if whole.fract() == 0.0 && whole.abs() < 1e18 => (whole as i64).to_string(),
            _ => number.to_string(),
        },
        Value::Null => quote("null"),
        Value::Array(members) => format!("[{}]", members.iter().map(to_toml).collect::<Vec<_>>().join(", ")),
        Value::Object(fields) => {
            let set: BTreeMap<_, _> = fields.iter().filter(|(_, field)| !field.is_null()).collect();
            let fields: Vec<_> =
                set.iter().map(|(name, field)| format!("{} = {}", key(name), to_toml(field))).collect();
            if fields.is_empty() { "{}".to_owned() } else { format!("{{ {} }}", fields.join(", ")) }
        }
    }
}

/// `None` if it holds a date, an infinity or a NaN, which no finding does.
pub(crate) fn from_toml(value: &toml::Value) -> Option<Value> {
    match value {
        toml::Value::Boolean(switch) => Some((*switch).into()),
        toml::Value::String(text) => Some(text.as_str().into()),
        toml::Value::Integer(number) => Some((*number).into()),
        toml::Value::Float(number) => serde_json::Number::from_f64(*number).map(Value::Number),
        toml::Value::Datetime(_) => None,
        toml::Value::Array(members) => members.iter().map(from_toml).collect(),
        toml::Value::Table(fields) => fields.iter().map(|(name, field)| Some((name, from_toml(field)?))).collect(),
    }
}

/// Stands for `value` in `value_digest`. Users keep these in their files, so it must never change.
pub(crate) fn digest(value: &Value) -> String {
    truedrift_normalize::digest(&[&to_toml(value)], DIGEST_DIGITS / 2)
}

/// A basic string, in which any character may be replaced by its `\uXXXX`. JSON's escapes are TOML's too.
pub(crate) fn quote(text: &str) -> String {
    Value::from(text).to_string()
}

fn key(name: &str) -> String {
    let is_bare = !name.is_empty() && name.chars().all(|c| c.is_ascii_alphanumeric() || "_-".contains(c));
    if is_bare { name.to_owned() } else { quote(name) }
}
