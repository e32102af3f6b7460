//! Which objects are sources.

use truedrift_check::Location;
use truedrift_config::Watch;
use truedrift_ledger::keys;

/// The buckets whose states may own what another shows, and the ledger that they share.
pub struct Watched {
    ledger: Location,
    buckets: Vec<(String, Watch)>,
    /// Nothing else in those buckets may be read, so it is not listed either.
    is_confined: bool,
}

impl Watched {
    /// No bucket yet.
    pub fn new(ledger: &Location) -> Self {
        Self { ledger: ledger.clone(), buckets: Vec::new(), is_confined: false }
    }

    /// Adds the keys that `watch` covers in each of `buckets`.
    pub fn and<'a>(mut self, buckets: impl IntoIterator<Item = &'a String>, watch: &Watch) -> Self {
        self.buckets.extend(buckets.into_iter().map(|bucket| (bucket.clone(), watch.clone())));
        self
    }

    pub(crate) fn buckets(&self) -> impl Iterator<Item = &String> {
        self.buckets.iter().map(|(bucket, _)| bucket)
    }

    /// For a worker that may read nothing else in its buckets.
    pub(crate) fn confined(self) -> Self {
        Self { is_confined: true, ..self }
    }

    /// What there is to list.
    pub(crate) fn prefixes(&self) -> Vec<Location> {
        Location::outermost(self.buckets.iter().flat_map(|(bucket, watch)| {
            let keys = if self.is_confined { watch.prefixes() } else { vec![String::new()] };
            keys.into_iter().map(move |key| Location::new(bucket, key))
        }))
    }

    pub(crate) fn covers(&self, object: &Location) -> bool {
        self.buckets.iter().any(|(bucket, watch)| *bucket == object.bucket && is_source(object, watch, &self.ledger))
    }
}

/// The ledger may share a bucket with the states. If it were watched, every check would set off another.
pub fn is_source(object: &Location, watch: &Watch, ledger: &Location) -> bool {
    let in_ledger = object.key.strip_prefix(&ledger.join("").key).filter(|_| object.bucket == ledger.bucket);
    watch.covers(&object.key) && !in_ledger.is_some_and(keys::is_own)
}

#[cfg(test)]
mod tests {
    use truedrift_config::Pattern;

    use super::*;

    #[test]
    fn a_ledger_among_the_states_is_not_watched() {
        let everything = Watch { include: Some(vec![Pattern::new("*")]), ..Watch::default() };
        let watched = |bucket, key| is_source(&Location::new(bucket, key), &everything, &Location::new("states", ""));
        assert!(!watched("states", "sources/0a.json") && !watched("states", "dispatch.json"));
        assert!(!watched("states", "inventory/index/sources/0a.json"));
        assert!(watched("states", "sources/app.tfstate") && watched("other", "dispatch.json"));
    }
}
