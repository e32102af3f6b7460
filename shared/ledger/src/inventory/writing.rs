//! How a check brings the inventory up to date.

use std::collections::BTreeSet;

use futures::{StreamExt, TryStreamExt, stream};
use jiff::{SignedDuration, Timestamp};

use super::layout::{self, AT_ONCE};
use super::records::{Holding, Marker, Written};
use crate::keys::fingerprint;
use crate::objects::{self, Edit, Error, Fault};
use crate::store::Store;

/// A check makes a holding and then makes sure that its state is current. So one that was made this long after the
/// state was written is of that very state, even if the clocks differ a little.
pub const SAFELY_AFTER: SignedDuration = SignedDuration::from_secs(20);

const REFRESHED_AFTER: SignedDuration = SignedDuration::from_hours(24);

/// Keeps the first check of a large state short. Later checks write the rest.
const MOST_NEW_IDS: usize = 1000;

/// A holding whose pointers are written.
pub struct Pending {
    holding: Holding,
    etag: Option<String>,
}

/// Writes the pointers that `holding` lacks. `None` if the stored one will do for a state that was written at
/// `modified`.
pub async fn prepare<S: Store>(
    store: &S,
    mut holding: Holding,
    modified: Option<Timestamp>,
) -> Result<Option<Pending>, Error<S::Error>> {
    let source = fingerprint(&[&holding.source]);
    let key = layout::in_index(layout::SOURCES, &source);
    let stored = store.get(&key).await.map_err(|cause| Fault::Store(cause).at(&key))?;
    let last = match stored.as_ref().map(|stored| objects::decode::<Holding, _>(&stored.bytes)) {
        None if holding.removed => return Ok(None),
        // All of it follows from the source, so a damaged one is simply made again.
        None | Some(Err(Fault::Damaged(_))) => Holding::default(),
        Some(last) => last.map_err(|fault| fault.at(&key))?,
    };
    let is_same = (&last.ids, &last.claims, last.removed) == (&holding.ids, &holding.claims, holding.removed);
    let is_recent = holding.recorded_at.duration_since(last.recorded_at) < REFRESHED_AFTER
        && modified.is_none_or(|modified| last.recorded_at.duration_since(modified) > SAFELY_AFTER);
    if is_same && is_recent && last.unindexed.is_empty() {
        return Ok(None);
    }

    let claimed: BTreeSet<_> = last.claims.collections().collect();
    let collections = holding.claims.collections().filter(|key| !claimed.contains(key)).map(layout::of_collection);
    let mut ids = holding.ids.keys().filter(|id| !last.ids.contains_key(*id) || last.unindexed.contains(*id)).cloned();
    let pointers = Vec::from_iter(collections.chain(ids.by_ref().take(MOST_NEW_IDS)));
    holding.unindexed = ids.collect();
    let point = async |topic: String| mark(store, &format!("{}{source}.json", layout::pointers(&topic))).await;
    stream::iter(pointers).map(point).buffer_unordered(AT_ONCE).try_collect::<()>().await?;
    Ok(Some(Pending { holding, etag: stored.map(|stored| stored.etag) }))
}

impl Pending {
    /// Whether the inventory has nothing of the source yet.
    pub fn is_first(&self) -> bool {
        self.etag.is_none()
    }

    /// Whether every id of the source has its pointer.
    pub fn is_complete(&self) -> bool {
        self.holding.unindexed.is_empty()
    }

    /// Writes the holding, unless another check has done so meanwhile.
    pub async fn commit<S: Store>(self, store: &S) -> Result<(), Error<S::Error>> {
        let key = layout::in_index(layout::SOURCES, &fingerprint(&[&self.holding.source]));
        objects::write_if(store, &key, &self.holding, self.etag.as_deref()).await.map(drop)
    }
}

/// Notes that some source is in `bucket`.
pub async fn note_bucket<S: Store>(store: &S, bucket: &str) -> Result<(), Error<S::Error>> {
    mark(store, &layout::in_index(layout::BUCKETS, bucket)).await
}

/// Notes that `source` is a plan, which owns nothing, and the `changes` that it shows its configuration to write.
pub async fn note_plan<S: Store>(
    store: &S,
    source: &str,
    changes: &BTreeSet<String>,
    now: Timestamp,
) -> Result<(), Error<S::Error>> {
    mark(store, &layout::in_index(layout::PLANS, &fingerprint(&[source]))).await?;
    let stamp = |written: &mut Written| {
        written.at = now;
        Edit::Write(())
    };
    let note = async |change: &String| objects::update(store, &layout::written(change), stamp).await;
    stream::iter(changes).map(note).buffer_unordered(AT_ONCE).try_collect().await
}

async fn mark<S: Store>(store: &S, key: &str) -> Result<(), Error<S::Error>> {
    objects::write_if(store, key, &Marker {}, None).await.map(drop)
}
