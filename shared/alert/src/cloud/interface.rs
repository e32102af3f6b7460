//! What a check needs of the outside world.

use jiff::Timestamp;
use truedrift_check::bucket::{Listed, Object};
use truedrift_check::trail::Inquiry;
use truedrift_check::unmanaged::{Home, Sighting};
use truedrift_check::{CallError, Location};
use truedrift_normalize::lead::Call;
use truedrift_normalize::unmanaged::{Area, Holdings};
use truedrift_normalize::{Cause, Resource, Unread};
use truedrift_sources::Document;

/// Nothing here writes.
#[expect(async_fn_in_trait, reason = "callers know the implementation, so they see whether its futures are Send")]
pub trait Cloud {
    /// The time.
    fn now(&self) -> Timestamp;
    /// The current object, or the given version of it. `None` if its bucket says that there is none.
    async fn fetch(&self, at: &Location, version: Option<&str>) -> Result<Option<Object>, CallError>;
    /// The current object's ETag.
    async fn etag(&self, at: &Location) -> Result<Option<String>, CallError>;
    /// Every object whose key starts with that of `prefix`.
    async fn list(&self, prefix: &Location) -> Result<Vec<Listed>, CallError>;
    /// What the lock `table` says of the lock on `state`, if it has one.
    async fn lock_item(&self, table: &str, state: &Location) -> Result<Option<String>, CallError>;
    /// The same for every state of `bucket` that is locked there.
    async fn lock_items(&self, _table: &str, _bucket: &str) -> Result<Vec<(Location, String)>, CallError> {
        Ok(Vec::new())
    }
    /// From now on takes only its part of the rates of `account`, which this many `workers` are reading.
    fn share_rates(&self, _account: &str, _workers: u32) {}
    /// Fills in the live side of those `resources` of `document`, the `source`, that nobody has asked about.
    async fn read_live(&self, source: &str, document: &Document, resources: &mut [Resource]);
    /// The write calls that CloudTrail's history has on a resource of `source`.
    async fn look_up(&self, _source: &str, _inquiry: &Inquiry) -> Result<Vec<Call>, Unread> {
        Err(Unread::new(Cause::Unsupported, ""))
    }
    /// The services that it can list.
    fn listed_services(&self) -> Vec<&'static str> {
        Vec::new()
    }
    /// Whose the credentials are.
    async fn home(&self) -> Result<Home, Unread> {
        Err(Unread::new(Cause::Unsupported, ""))
    }
    /// Lists `area`. What `holdings` lack is held against the stacks in these `regions`.
    async fn sight(&self, _area: &Area, _holdings: &Holdings, _regions: &[String]) -> Sighting {
        Sighting::default()
    }
}
