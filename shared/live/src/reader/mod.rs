//! What a reader is written with. Each one starts with `use crate::reader::*`.
//!
//! A reader is an `async fn` for one resource. It fetches, fills in a [`table!`], and judges nothing. Readers run side
//! by side, and [`Aws::batch`] and [`Aws::shared`] turn what they ask for into as few calls as possible.

mod aws;
mod batch;
mod error;
mod found;
mod pages;
mod recorded;
mod replies;
mod value;

use futures::future::BoxFuture;
pub use truedrift_normalize::Resource;

pub use self::aws::{Aws, OptIns};
pub use self::batch::keyed;
pub use self::error::{Error, OrAbsent, Result, settled};
pub use self::found::Found;
pub(crate) use self::found::table;
pub(crate) use self::pages::paged;
pub use self::pages::{Page, all_pages};
pub use self::recorded::Recorded;
pub(crate) use self::value::object;
pub use self::value::{IntoValue, Maybe, as_text, block, blocks, fields, list, map, returned, when};
pub use crate::guard::Shape;
pub use crate::pace::Rate;
pub use serde_json::Value;

/// Reasons to leave an attribute out.
pub const PROVIDER_ONLY: &str = "steers the provider, and is not a setting in AWS";
pub const CREATION_ONLY: &str = "used only to create the resource";
pub const IDENTIFIES: &str = "says which resource this is";
pub const NEVER_RETURNED: &str = "AWS never returns it";

pub struct Service {
    pub name: &'static str,
    pub namespace: Namespace,
    /// For each account and region.
    pub rate: Rate,
    /// What a successful reply holds, for every operation that is called. Any other reply is a failed read.
    pub replies: &'static [(&'static str, Shape)],
    pub readers: &'static [Reader],
}

/// Within what a service's names are unique, and so who can say that one does not exist.
#[derive(PartialEq, Eq)]
pub enum Namespace {
    /// One region of one account.
    Region,
    /// One account: the service is global.
    Account,
    /// All accounts, as for buckets.
    World,
}

pub struct Reader {
    /// The Terraform type, then its aliases.
    pub names: &'static [&'static str],
    /// Every IAM action that `read` may take.
    pub actions: &'static [&'static str],
    /// The error codes which, if `read` fails with one, mean that the resource does not exist.
    pub gone: &'static [&'static str],
    /// The constant that [`table!`] defines.
    pub compared: &'static [&'static str],
    /// Reasons, each with its attributes. A field of a block is dotted. `id`, `region`, `timeouts`, `name_prefix`,
    /// `force_delete`, `force_destroy` and `skip_destroy` go without saying.
    pub left_out: &'static [(&'static str, &'static [&'static str])],
    /// A sentence for the types page, such as what the emulator cannot serve.
    pub note: Option<&'static str>,
    pub read: for<'a> fn(&'a Aws, &'a Resource) -> BoxFuture<'a, Result<Found>>,
}
