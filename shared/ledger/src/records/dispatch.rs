//! What concerns all sources at once.

use std::collections::BTreeMap;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::alert::Brief;
use super::audience::{self, Audience};
use super::outbox::Outbox;

/// The hour's allowance, the alerts that exceeded it, and the daily digest.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Dispatch {
    /// The sources that may alert, each for an hour from its first alert.
    pub admitted: BTreeMap<String, Timestamp>,
    /// The same for high severity, and for each topic that has its own sources.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub lanes: BTreeMap<String, BTreeMap<String, Timestamp>>,
    /// Alerts that wait for the summary, oldest first.
    pub held: Vec<HeldAlert>,
    /// When the first of them came.
    pub held_since: Option<Timestamp>,
    /// A fingerprint of each alert and topic that was lately held, so that it is not held twice. Oldest first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub taken: Vec<String>,
    /// When the last digest was due.
    pub digest_at: Option<Timestamp>,
    /// Summaries and digests.
    pub outbox: Outbox,
}

/// An alert that waits for the summary.
#[derive(Clone, Serialize, Deserialize)]
pub struct HeldAlert {
    /// What the summary will say of it.
    #[serde(flatten)]
    pub brief: Brief,
    /// Whose summary that is.
    #[serde(default = "audience::anyone")]
    pub audience: Audience,
}
