//! Resource addresses, as Terraform spells them.

use std::fmt::Write;

use serde_json::Value;

/// The `[3]` or `["key"]` of an instance. Keys are quoted as in HCL, not as in JSON.
pub(crate) fn instance_key(key: &Value) -> String {
    let Some(text) = key.as_str() else { return if key.is_null() { String::new() } else { format!("[{key}]") } };
    let mut quoted = String::new();
    for c in text.replace("${", "$${").replace("%{", "%%{").chars() {
        let _ = match c {
            '"' | '\\' => write!(quoted, "\\{c}"),
            '\n' | '\r' | '\t' => write!(quoted, "{}", c.escape_default()),
            _ if c.is_control() || (c.is_whitespace() && c != ' ') => write!(quoted, "\\u{:04x}", u32::from(c)),
            _ => write!(quoted, "{c}"),
        };
    }
    format!("[\"{quoted}\"]")
}

/// A deposed object shares its address with the current one.
pub(crate) fn with_deposed_key(address: &str, deposed: Option<&str>) -> String {
    deposed.map_or_else(|| address.to_owned(), |key| format!("{address} (deposed object {key})"))
}

/// The address of the block that an instance comes from.
pub(crate) fn without_keys(address: &str) -> String {
    let (mut bare, mut chars) = (String::new(), address.chars());
    let (mut in_key, mut in_quotes) = (false, false);
    while let Some(c) = chars.next() {
        match c {
            '\\' if in_quotes => drop(chars.next()),
            '"' => in_quotes = !in_quotes,
            '[' | ']' if !in_quotes => in_key = c == '[',
            _ if !in_key => bare.push(c),
            _ => {}
        }
    }
    bare
}
