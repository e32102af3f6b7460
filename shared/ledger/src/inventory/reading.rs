//! What the inventory can be asked.

use std::collections::{BTreeMap, BTreeSet};

use futures::{StreamExt, TryStreamExt, stream};
use jiff::Timestamp;

use super::cloud_id::CloudId;
use super::layout::{self, AT_ONCE};
use super::records::{Holding, Written};
use crate::keys::stem;
use crate::objects::{self, Error, Fault};
use crate::store::Store;

/// The sources that the inventory knows, each by the fingerprint of its name.
#[derive(Default)]
#[non_exhaustive]
pub struct Index {
    /// Those that have a holding, with when that was written.
    pub sources: BTreeMap<String, Option<Timestamp>>,
    /// Those that are plans.
    pub plans: BTreeSet<String>,
    /// The names of the buckets that any of them is in.
    pub buckets: BTreeSet<String>,
}

/// One listing.
pub async fn index<S: Store>(store: &S) -> Result<Index, Error<S::Error>> {
    let (root, mut index) = (layout::index(""), Index::default());
    for (key, written_at) in list(store, &root).await? {
        let (name, stem) = (key.strip_prefix(&root).unwrap_or_default(), stem(&key).to_owned());
        match name.split_inclusive('/').next() {
            Some(layout::SOURCES) => _ = index.sources.insert(stem, written_at),
            Some(layout::PLANS) => _ = index.plans.insert(stem),
            Some(layout::BUCKETS) => _ = index.buckets.insert(stem),
            _ => {}
        }
    }
    Ok(index)
}

/// That of the source whose name has this `fingerprint`.
pub async fn holding<S: Store>(store: &S, fingerprint: &str) -> Result<Option<Holding>, Error<S::Error>> {
    let read = objects::read(store, &layout::in_index(layout::SOURCES, fingerprint)).await?;
    Ok(read.map(|(holding, _)| holding))
}

/// The fingerprints of the sources that own, or once owned, something in one of these `collections`.
pub async fn owners<S: Store>(store: &S, collections: &BTreeSet<String>) -> Result<BTreeSet<String>, Error<S::Error>> {
    let listings = stream::iter(collections).map(async |key| pointed_at(store, &layout::of_collection(key)).await);
    listings.buffer_unordered(AT_ONCE).try_concat().await
}

/// By source, the addresses of the resources that have one of these `ids`. It takes one listing for each.
pub async fn holders<S: Store>(
    store: &S,
    ids: &[CloudId],
    now: Timestamp,
) -> Result<BTreeMap<String, BTreeSet<String>>, Error<S::Error>> {
    let pointing = async |id: &CloudId| {
        let keys = list(store, &layout::pointers(id.topic())).await?;
        let fitting = keys.iter().filter(|(key, _)| layout::topic_of(key).is_some_and(|topic| id.fits(topic)));
        Ok(BTreeSet::from_iter(fitting.map(|(key, _)| stem(key).to_owned())))
    };
    let sources: BTreeSet<_> = stream::iter(ids).map(pointing).buffer_unordered(AT_ONCE).try_concat().await?;
    let reads = stream::iter(&sources).map(|source| holding(store, source)).buffer_unordered(AT_ONCE);
    let mut holders = BTreeMap::new();
    for holding in reads.try_collect::<Vec<_>>().await?.into_iter().flatten().filter(|one| one.is_watched(now)) {
        let held = holding.ids.into_iter().filter(|(stored, _)| ids.iter().any(|id| id.fits(stored)));
        let addresses = BTreeSet::from_iter(held.flat_map(|(_, addresses)| addresses));
        holders.extend((!addresses.is_empty()).then_some((holding.source, addresses)));
    }
    Ok(holders)
}

/// Whether a plan has shown, at `since` or later, that its configuration writes `change`.
pub async fn is_written_since<S: Store>(store: &S, change: &str, since: Timestamp) -> Result<bool, Error<S::Error>> {
    let read = objects::read::<_, Written>(store, &layout::written(change)).await?;
    Ok(read.is_some_and(|(written, _)| written.at >= since))
}

async fn pointed_at<S: Store>(store: &S, topic: &str) -> Result<BTreeSet<String>, Error<S::Error>> {
    Ok(list(store, &layout::pointers(topic)).await?.iter().map(|(key, _)| stem(key).to_owned()).collect())
}

async fn list<S: Store>(store: &S, folder: &str) -> Result<Vec<(String, Option<Timestamp>)>, Error<S::Error>> {
    store.list(folder).await.map_err(|cause| Fault::Store(cause).at(folder))
}
