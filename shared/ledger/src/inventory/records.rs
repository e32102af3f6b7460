//! What the inventory's objects hold.

use std::collections::{BTreeMap, BTreeSet};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use truedrift_normalize::Claims;

use super::cloud_id::CloudId;
use crate::records::FORGOTTEN_AFTER;

/// What one source holds and owns. It has no secret.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Holding {
    /// Its name.
    pub source: String,
    /// When a check last wrote this, which it does once a day at least.
    pub recorded_at: Timestamp,
    /// It is gone, or no longer watched.
    pub removed: bool,
    /// What it owns on the resources of others.
    pub claims: Claims,
    /// The addresses, by their cloud id, whose name is a fingerprint.
    pub(super) ids: BTreeMap<String, BTreeSet<String>>,
    /// The ids that have no pointer yet.
    pub(super) unindexed: BTreeSet<String>,
}

/// When a plan last showed that its configuration writes a change.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct Written {
    pub at: Timestamp,
}

#[derive(Serialize)]
pub(super) struct Marker {}

impl Holding {
    /// For a source with these `resources`, each a cloud id and an address.
    pub fn new(
        source: &str,
        resources: impl Iterator<Item = (CloudId, String)>,
        claims: Claims,
        now: Timestamp,
    ) -> Self {
        let mut ids = BTreeMap::<_, BTreeSet<_>>::new();
        for (cloud_id, address) in resources {
            ids.entry(cloud_id.stored()).or_default().insert(address);
        }
        Self { source: source.to_owned(), recorded_at: now, claims, ids, ..Self::default() }
    }

    /// For a source that is gone.
    pub fn removed(source: &str, now: Timestamp) -> Self {
        Self { source: source.to_owned(), recorded_at: now, removed: true, ..Self::default() }
    }

    /// Whether anyone still checks the source. One that nobody checks answers for nothing.
    pub fn is_watched(&self, now: Timestamp) -> bool {
        !self.removed && now.duration_since(self.recorded_at) <= FORGOTTEN_AFTER
    }
}
