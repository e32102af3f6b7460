//! The claims of many sources, so that a lookup costs no more for there being many.

use std::collections::{BTreeSet, HashMap};

use truedrift_normalize::Claims;

#[derive(Default)]
pub(super) struct Claimants {
    sources: Vec<(String, Claims)>,
    /// Positions in `sources`.
    by_collection: HashMap<String, Vec<usize>>,
}

impl Claimants {
    pub fn add(&mut self, source: &str, claims: Claims) {
        for collection in claims.collections() {
            self.by_collection.entry(collection.to_owned()).or_default().push(self.sources.len());
        }
        self.sources.push((source.to_owned(), claims));
    }

    /// What all but the source `own` claim in these `collections`.
    pub fn among(&self, collections: &BTreeSet<String>, own: &str) -> Claims {
        let positions: BTreeSet<_> =
            collections.iter().filter_map(|key| self.by_collection.get(key)).flatten().collect();
        let mut claims = Claims::default();
        for (_, theirs) in
            positions.into_iter().map(|&position| &self.sources[position]).filter(|(name, _)| name != own)
        {
            claims.merge(theirs.among(collections));
        }
        claims
    }
}
