//! Small questions about JSON values.

use serde_json::Value;
use sha2::{Digest, Sha256};

pub(crate) const SENSITIVE: &str = "(sensitive value)";
pub(crate) const KNOWN_AFTER_APPLY: &str = "(known after apply)";

/// What findings show in place of a value that is secret, or not known yet.
pub const PLACEHOLDERS: [&str; 2] = [SENSITIVE, KNOWN_AFTER_APPLY];

const UNKNOWN: &str = "\0unknown";

/// Stands in for a value that is known only after apply.
pub fn unknown() -> Value {
    UNKNOWN.into()
}

pub(crate) fn is_unknown(value: &Value) -> bool {
    value == UNKNOWN
}

/// Null, or an empty string, list or object.
pub(crate) fn is_blank(value: &Value) -> bool {
    match value {
        Value::Null => true,
        Value::String(text) => text.is_empty(),
        Value::Array(members) => members.is_empty(),
        Value::Object(fields) => fields.is_empty(),
        Value::Bool(_) | Value::Number(_) => false,
    }
}

/// `false` or 0.
pub(crate) fn is_zero(value: &Value) -> bool {
    value == false || value.as_f64() == Some(0.0)
}

/// A number, also where the provider keeps it in a string.
pub(crate) fn number(value: &Value) -> Option<f64> {
    value.as_f64().or_else(|| value.as_str()?.parse().ok())
}

/// A flag, also where the provider keeps it in a string.
pub(crate) fn flag(value: &Value) -> Option<bool> {
    value.as_bool().or_else(|| value.as_str()?.parse().ok())
}

/// A known scalar that is not blank, as text.
pub(crate) fn text(value: &Value) -> Option<String> {
    match value {
        Value::String(text) if !text.is_empty() && !is_unknown(value) => Some(text.clone()),
        Value::Number(number) => {
            number.as_f64().filter(|_| number.is_f64()).map(|float| float.to_string()).or(Some(number.to_string()))
        }
        Value::Bool(flag) => Some(flag.to_string()),
        _ => None,
    }
}

/// The members of a list, or a lone value as its only member.
pub(crate) fn members(value: &Value) -> &[Value] {
    match value {
        Value::Array(members) => members,
        Value::Null => &[],
        _ => std::slice::from_ref(value),
    }
}

/// A nested block, whether the provider spells it as an object or as a list of one.
pub(crate) fn block(value: &Value) -> Option<&Value> {
    members(value).first()
}

/// The JSON object or array that a string holds.
pub(crate) fn document(value: &Value) -> Option<Value> {
    let text = value.as_str()?.trim_start();
    text.starts_with(['{', '[']).then(|| serde_json::from_str(text).ok())?
}

/// Whether a document is an IAM policy.
pub(crate) fn is_policy(document: &Value) -> bool {
    let is_statement = |statement: &Value| statement.get("Effect").is_some();
    document
        .get("Statement")
        .is_some_and(|statements| !statements.is_null() && members(statements).iter().all(is_statement))
}

pub(crate) fn sorted(mut members: Vec<Value>) -> Vec<Value> {
    members.sort_by_cached_key(Value::to_string);
    members
}

/// The parts of `arn:PARTITION:SERVICE:REGION:ACCOUNT:RESOURCE` that rules look at.
pub(crate) struct Arn<'a> {
    pub service: &'a str,
    pub region: &'a str,
    pub account: &'a str,
    pub resource: &'a str,
}

impl<'a> Arn<'a> {
    pub fn parse(text: &'a str) -> Option<Self> {
        let mut parts = text.strip_prefix("arn:")?.splitn(5, ':').skip(1);
        Some(Self { service: parts.next()?, region: parts.next()?, account: parts.next()?, resource: parts.next()? })
    }
}

/// The account that a bare account id or the ARN of its root stands for.
pub(crate) fn whole_account(principal: &str) -> Option<&str> {
    let account = match Arn::parse(principal) {
        Some(Arn { service: "iam", account, resource: "root", .. }) => account,
        _ => principal,
    };
    is_account_id(account).then_some(account)
}

/// Whether `text` is the twelve digits of an AWS account.
pub fn is_account_id(text: &str) -> bool {
    text.len() == 12 && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether `text` is shaped like `eu-west-1`. A region becomes part of a host name, so nothing else may pass for one.
pub fn is_region(text: &str) -> bool {
    text.split('-').count() >= 3
        && text.ends_with(|c: char| c.is_ascii_digit())
        && text.chars().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '-')
}

/// The partition that `region` is in, as ARNs have it.
pub fn partition_of(region: &str) -> &'static str {
    match region {
        _ if region.starts_with("cn-") => "aws-cn",
        _ if region.starts_with("us-gov-") => "aws-us-gov",
        _ => "aws",
    }
}

/// The first `bytes` of a hash, as a short name for what is not secret.
pub fn digest(parts: &[&str], bytes: usize) -> String {
    Sha256::digest(parts.join("\0")).iter().take(bytes).map(|byte| format!("{byte:02x}")).collect()
}

/// What follows the last slash: a name, given that name or its ARN.
pub(crate) fn last_segment(text: &str) -> &str {
    text.rsplit('/').next().unwrap_or(text)
}

/// Terraform's zero values, which a reader may give as null.
pub(crate) fn is_unset(value: &Value) -> bool {
    is_blank(value) || is_zero(value)
}

/// The values at dotted names below `value`, through any lists on the way and at the end.
pub(crate) fn below<'a>(value: &'a Value, dotted: &str) -> Vec<&'a Value> {
    let names = dotted.split('.').filter(|name| !name.is_empty());
    names.fold(members(value).iter().collect(), |found: Vec<&Value>, name| {
        found.into_iter().filter_map(|block| block.get(name)).flat_map(members).collect()
    })
}
