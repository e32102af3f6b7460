//! Tells from its content what a source is, and hands it to that parser.

use std::collections::BTreeSet;

use crate::envelope::Envelope;
use crate::error::Error;
use crate::object::PART;
use crate::plan::Plan;
use crate::source::{Snapshot, Source};
use crate::state::State;
use crate::{manifest, text};

/// Recognises the kind of source from its content.
pub fn parse(bytes: &[u8]) -> Result<Source, Error> {
    parse_keeping(bytes, &BTreeSet::new())
}

/// [`parse`], which of a plan also keeps the unchanged resources of these `types` on every side.
pub fn parse_keeping(bytes: &[u8], types: &BTreeSet<String>) -> Result<Source, Error> {
    Form::of(&text::of(bytes)?)?.parse(types)
}

pub(crate) enum Form<'a> {
    State(State<'a>),
    Plan(Box<Envelope<'a>>),
    Manifest(&'a str),
    /// A manifest in YAML, or no source at all.
    Other(&'a str),
}

impl<'a> Form<'a> {
    pub fn of(text: &'a str) -> Result<Self, Error> {
        match text.trim_start() {
            "" => Err(Error::Empty),
            start if start.starts_with('{') && !start.starts_with("{{") => Self::of_json(text),
            _ => Ok(Self::Other(text)),
        }
    }

    pub fn parse(&self, kept: &BTreeSet<String>) -> Result<Source, Error> {
        match self {
            Self::State(state) => state.parse(),
            Self::Plan(envelope) => Plan::of(envelope, kept)?.parse(),
            Self::Manifest(text) => manifest::parse(text),
            Self::Other(text) => manifest::parse(text).map_err(|error| mistaken_output(text).unwrap_or(error)),
        }
    }

    fn of_json(text: &'a str) -> Result<Self, Error> {
        let mut documents = serde_json::Deserializer::from_str(text).into_iter::<Envelope>();
        let envelope =
            documents.next().ok_or(Error::Empty)?.map_err(|error| match Error::of_json(&error, "its top level") {
                Error::Damaged { .. } => Error::NotASource,
                other => other,
            })?;
        if envelope.kubernetes_version.is_some() {
            return Ok(Self::Manifest(text));
        }
        if envelope.log_level.is_some() {
            return Err(Error::PlanLog);
        }
        if envelope.plan_format_version.is_some() {
            return Err(Error::RedactedPlan);
        }
        if !text[documents.byte_offset()..].trim().is_empty() {
            return Err(Error::Wrapped);
        }
        if envelope.encryption_version.is_some_and(|version| version.get() != "\"\"") {
            return Err(Error::Encrypted);
        }
        match envelope.version.and_then(|version| version.get().parse().ok()) {
            _ if envelope.format_version.is_some() => Self::of_shown(envelope, text),
            Some(4) => Ok(Self::State(State::Stored {
                resources: envelope.resources.ok_or(Error::Damaged { part: PART })?,
                snapshot: envelope.serial.zip(envelope.lineage).map(|(serial, lineage)| Snapshot { serial, lineage }),
            })),
            Some(_) if envelope.backend.is_some() => Err(Error::BackendRecord),
            Some(version @ 1..4) if envelope.serial.is_some() => Err(Error::OldState(version)),
            Some(version @ 5..) if envelope.serial.is_some() => Err(Error::NewerFormat(version)),
            _ => Err(Error::NotASource),
        }
    }

    fn of_shown(envelope: Envelope<'a>, text: &str) -> Result<Self, Error> {
        let major = envelope.format_version.as_ref().and_then(|format| format.split('.').next()?.parse().ok());
        let major = major.ok_or(Error::NotASource)?;
        let plan_parts =
            [envelope.planned_values, envelope.resource_changes, envelope.resource_drift, envelope.prior_state];
        match envelope.values {
            _ if major > 1 => Err(Error::NewerFormat(major)),
            _ if plan_parts.iter().any(Option::is_some) || envelope.errored.is_some() => {
                Ok(Self::Plan(envelope.into()))
            }
            Some(values) => Ok(Self::State(State::Shown { values })),
            // Other commands print a format version too, and more beside it.
            None if text.matches(':').count() <= 2 => Err(Error::NoState),
            None => Err(Error::NotASource),
        }
    }
}

/// What Terraform or a wrapper around it printed, where its JSON was meant.
fn mistaken_output(text: &str) -> Option<Error> {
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
