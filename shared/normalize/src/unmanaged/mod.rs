//! Live resources that no source holds.
//!
//! A [`Listing`] is what one [`Area`] of the cloud has, in Terraform's vocabulary. [`judge`] holds it against the
//! [`Holdings`] of the sources, and asks the [`RULES`] about the rest.
//!
//! ```
//! use serde_json::json;
//! use truedrift_normalize::unmanaged::{Area, Fate, Holdings, Listed, Listing, Terms, judge};
//!
//! let area = Area::new("111122223333", None, "iam");
//! let role = |name: &str, path: &str| Listed::new("aws_iam_role", name, json!({"path": path}));
//! let objects = vec![role("admin", "/"), role("AWSServiceRoleForECS", "/aws-service-role/ecs.amazonaws.com/")];
//!
//! let strays = judge(&area, &Listing { objects, ..Listing::default() }, &Holdings::default(), &Terms::default());
//! assert_eq!(strays[0].fate, Fate::Unmanaged);
//! assert_eq!(strays[1].fate, Fate::Silenced("service-linked-role"));
//! ```

mod holdings;
mod import;
mod judge;
mod key;
mod kind;
mod kinds;
mod listing;
mod sight;
mod silences;

pub use self::holdings::{ACK_OBJECT, Held, Holdings};
pub use self::import::{Addresses, import_block};
pub use self::judge::{Fate, Stray, judge};
pub use self::listing::{Area, Listed, Listing, OTHER_SERVICES, SWEEP, StackResource, Unlisted, is_global};
pub use self::sight::Terms;
pub use self::silences::{RULES, Silence};
