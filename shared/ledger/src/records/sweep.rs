//! What sweeps for unmanaged resources remember. The rest is in the record of each area, which is a source to the ledger.

use std::collections::{BTreeMap, BTreeSet};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use truedrift_normalize::unmanaged::Held;

/// What is no news in one area. An id stays only while its resource is there and unmanaged.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Baseline {
    /// For each type that has been listed, the ids of what was there the first time.
    pub types: BTreeMap<String, BTreeSet<String>>,
    /// The parts that came with a resource which was news itself, by id, with their type.
    pub parts: BTreeMap<String, String>,
    /// When types were last added.
    pub taken_at: Timestamp,
    /// How many resources those had, by type.
    pub counts: BTreeMap<String, usize>,
    /// How many of them were of high severity.
    pub high: usize,
}

/// What the watched states hold of one service, so that a sweep reads only those that have changed. It is only a cache.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct HeldIndex {
    /// That of [`Held`], when it was written.
    pub version: String,
    /// By the name of the source.
    pub sources: BTreeMap<String, HeldSource>,
}

/// One source in it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct HeldSource {
    /// That of the object that was read, if it is in S3.
    pub etag: Option<String>,
    /// What it holds.
    pub held: Held,
}
