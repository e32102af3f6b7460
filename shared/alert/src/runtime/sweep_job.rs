//! The messages of a sweep for unmanaged resources.

use serde::{Deserialize, Serialize};
use truedrift_normalize::unmanaged::Area;

/// A message on the queue, like a [`Job`](super::job::Job).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "job")]
#[non_exhaustive]
pub enum SweepJob {
    /// Queue every area.
    #[serde(rename = "sweep")]
    All,
    /// Sweep one.
    #[serde(rename = "sweep-area")]
    Area(AreaJob),
    /// Tell of the baseline, once every area has one.
    #[serde(rename = "sweep-summary")]
    Summary {
        /// How often it has been queued.
        hops: u32,
    },
}

/// The sweep of one area.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct AreaJob {
    /// Which.
    #[serde(flatten)]
    pub area: Area,
    /// An event has set it off, so it has nothing to do if another job has taken the hints.
    #[serde(default)]
    pub is_hinted: bool,
    /// By this it finds the hints again that it has taken.
    #[serde(default)]
    pub token: String,
    /// How often it has been queued again.
    #[serde(default)]
    pub hops: u32,
}

impl SweepJob {
    /// How often it has been queued again.
    pub fn hops(&self) -> u32 {
        match self {
            Self::All => 0,
            Self::Area(AreaJob { hops, .. }) | Self::Summary { hops } => *hops,
        }
    }
}

impl AreaJob {
    pub(crate) fn new(area: Area, is_hinted: bool) -> Self {
        Self { area, is_hinted, token: format!("{:016x}", fastrand::u64(..)), hops: 0 }
    }
}
