//! The top level of a JSON source, which says what kind it is. Its parts stay unparsed until they are needed.

use std::collections::BTreeSet;

use serde::Deserialize;
use serde_json::Value;
use serde_json::value::RawValue;

use crate::{Error, Source, manifest, plan, shown, state};

#[derive(Deserialize)]
pub(crate) struct Envelope<'a> {
    // A raw state
    version: Option<Value>,
    pub serial: Option<u64>,
    pub lineage: Option<String>,
    #[serde(borrow)]
    pub resources: Option<&'a RawValue>,
    backend: Option<&'a RawValue>,
    encryption_version: Option<&'a RawValue>,

    // `show -json`
    format_version: Option<String>,
    values: Option<&'a RawValue>,
    planned_values: Option<&'a RawValue>,
    pub resource_changes: Option<&'a RawValue>,
    pub resource_drift: Option<&'a RawValue>,
    pub deferred_changes: Option<&'a RawValue>,
    pub prior_state: Option<&'a RawValue>,
    pub configuration: Option<&'a RawValue>,
    pub variables: Option<&'a RawValue>,
    pub timestamp: Option<String>,
    pub errored: Option<bool>,
    pub complete: Option<bool>,

    #[serde(rename = "apiVersion")]
    kubernetes_version: Option<&'a RawValue>,
    #[serde(rename = "@level")]
    log_level: Option<&'a RawValue>,
}

pub(crate) fn parse(text: &str, kept: &BTreeSet<String>) -> Result<Source, Error> {
    let mut documents = serde_json::Deserializer::from_str(text).into_iter::<Envelope>();
    let envelope =
        documents.next().ok_or(Error::Empty)?.map_err(|error| match Error::of_json(&error, "its top level") {
            Error::Damaged { .. } => Error::NotASource,
            other => other,
        })?;
    if envelope.kubernetes_version.is_some() {
        return manifest::parse(text);
    }
    if envelope.log_level.is_some() {
        return Err(Error::PlanLog);
    }
    if !text[documents.byte_offset()..].trim().is_empty() {
        return Err(Error::Wrapped);
    }
    if envelope.encryption_version.is_some_and(|version| version.get() != "\"\"") {
        return Err(Error::Encrypted);
    }
    match (&envelope.format_version, envelope.version.as_ref().and_then(Value::as_u64)) {
        (Some(format), _) => parse_shown(&envelope, format, text, kept),
        (None, Some(4)) => state::parse(&envelope),
        (None, Some(_)) if envelope.backend.is_some() => Err(Error::BackendRecord),
        (None, Some(version @ 1..4)) if envelope.serial.is_some() => Err(Error::OldState(version)),
        (None, Some(version @ 5..)) if envelope.serial.is_some() => Err(Error::NewerFormat(version)),
        _ => Err(Error::NotASource),
    }
}

fn parse_shown(envelope: &Envelope, format: &str, text: &str, kept: &BTreeSet<String>) -> Result<Source, Error> {
    let major = format.split('.').next().and_then(|major| major.parse().ok()).ok_or(Error::NotASource)?;
    let plan_parts =
        [envelope.planned_values, envelope.resource_changes, envelope.resource_drift, envelope.prior_state];
    match envelope.values {
        _ if major > 1 => Err(Error::NewerFormat(major)),
        _ if plan_parts.iter().any(Option::is_some) || envelope.errored.is_some() => plan::parse(envelope, kept),
        Some(values) => shown::parse(values),
        // Other commands print a format version too, and more beside it.
        None if text.matches(':').count() <= 2 => Err(Error::NoState),
        None => Err(Error::NotASource),
    }
}

/// What Terraform or a wrapper around it printed, where its JSON was meant.
pub(crate) fn mistaken_output(text: &str) -> Option<Error> {
    const PRINTED: [&str; 3] =
        [" will perform the following actions", "Your infrastructure matches the configuration", "Refreshing state..."];
    let is_json_line = |line: &str| line.starts_with("{\"format_version\"");
    if text.lines().any(|line| line.starts_with("{\"@level\"")) {
        Some(Error::PlanLog)
    } else if text.trim_start().starts_with("[command]") || text.lines().any(is_json_line) {
        Some(Error::Wrapped)
    } else {
        PRINTED.iter().any(|phrase| text.contains(phrase)).then_some(Error::PrintedPlan)
    }
}
