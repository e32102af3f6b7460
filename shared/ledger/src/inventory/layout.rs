//! The inventory's keys. A source, an id and a collection each stand as a fingerprint.

use crate::keys::{INVENTORY, fingerprint};

/// How many objects are read or written side by side.
pub(super) const AT_ONCE: usize = 16;

/// What is small enough to be listed whole.
pub(super) fn index(folder: &str) -> String {
    format!("{INVENTORY}index/{folder}")
}

pub(super) const SOURCES: &str = "sources/";
pub(super) const PLANS: &str = "plans/";
pub(super) const BUCKETS: &str = "buckets/";

pub(super) fn in_index(folder: &str, stem: &str) -> String {
    format!("{}{stem}.json", index(folder))
}

pub(super) fn of_id(cloud_id: &str) -> String {
    fingerprint(&["id", cloud_id])
}

pub(super) fn of_collection(collection: &str) -> String {
    fingerprint(&["collection", collection])
}

pub(super) fn pointers(topic: &str) -> String {
    format!("{INVENTORY}pointers/{topic}/")
}

/// What the pointer at `key` is for.
pub(super) fn topic_of(key: &str) -> Option<&str> {
    Some(key.strip_prefix(INVENTORY)?.strip_prefix("pointers/")?.rsplit_once('/')?.0)
}

pub(super) fn written(change: &str) -> String {
    format!("{INVENTORY}written/{change}.json")
}
