//! Reads the bytes of a state, plan or manifest into resources. No I/O.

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

/// Never quotes the input.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    #[error("it is empty")]
    Empty,
}

/// Recognises the kind of source from its content.
pub fn parse(_bytes: &[u8]) -> Result<Source, Error> {
    Err(Error::Empty)
}

/// Text as editors and shells save it: UTF-8, or UTF-16 behind a byte order mark. `None` if it is neither.
pub fn decode(bytes: &[u8]) -> Option<std::borrow::Cow<'_, str>> {
    let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
    (!malformed).then_some(text)
}
