//! Reads the bytes of a state, plan or manifest into resources. No I/O.

mod address;
mod document;
mod envelope;
mod error;
pub mod manifest;
mod marks;
mod placement;
mod plan;
mod shown;
mod state;

use std::collections::BTreeSet;

pub use document::Document;
pub use error::Error;
use truedrift_normalize::Resource;

#[derive(Clone)]
pub struct Source {
    pub kind: Kind,
    /// Managed resources. Those of a plan come with their live side.
    pub resources: Vec<Resource>,
    /// How many more resources a plan shows to be the same on every side.
    pub unchanged: usize,
    /// Only a raw state has one.
    pub snapshot: Option<Snapshot>,
    /// When a plan was made.
    pub planned_at: Option<String>,
    /// What limits the check, such as a partial plan.
    pub notes: Vec<String>,
    /// Why the source cannot be taken for clean, such as a plan that ended in an error.
    pub fault: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    State,
    Plan,
    Manifest,
}

#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Snapshot {
    pub serial: u64,
    pub lineage: String,
}

/// The largest source that is read, in bytes.
pub const LARGEST_SOURCE: usize = 1 << 30;

/// Recognises the kind of source from its content.
pub fn parse(bytes: &[u8]) -> Result<Source, Error> {
    parse_keeping(bytes, &BTreeSet::new())
}

/// [`parse`], which of a plan also keeps the unchanged resources of these `types` on every side.
pub fn parse_keeping(bytes: &[u8], types: &BTreeSet<String>) -> Result<Source, Error> {
    if bytes.len() > LARGEST_SOURCE {
        return Err(Error::TooLarge);
    }
    if bytes.starts_with(b"PK\x03\x04") {
        return Err(Error::BinaryPlan);
    }
    let text = decode(bytes).ok_or(Error::NotText)?;
    if text.trim().is_empty() {
        return Err(Error::Empty);
    }
    if text.trim_start().starts_with('{') && !text.trim_start().starts_with("{{") {
        envelope::parse(&text, types)
    } else {
        manifest::parse(&text).map_err(|error| envelope::mistaken_output(&text).unwrap_or(error))
    }
}

impl Source {
    fn new(kind: Kind, resources: Vec<Resource>) -> Self {
        Self { kind, resources, unchanged: 0, snapshot: None, planned_at: None, notes: Vec::new(), fault: None }
    }
}

/// Text as editors and shells save it: UTF-8, or UTF-16 behind a byte order mark. `None` if it is neither.
pub fn decode(bytes: &[u8]) -> Option<std::borrow::Cow<'_, str>> {
    let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
    (!malformed).then_some(text)
}
