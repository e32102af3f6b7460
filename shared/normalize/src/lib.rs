//! Tells genuine drift from phantom differences. No I/O, no async, no SDK.
//!
//! [`judge`] takes the resources of one source and returns a [`Finding`] for every difference between their sides.
//! Each of the [`rules`] is an equivalence, which gives values a canonical form, or an explanation, which shows from
//! evidence that a real difference is harmless.

mod canonical;
mod difference;
mod estate;
pub mod facts;
mod finding;
mod group_rule;
mod judge;
mod node;
mod ownership;
mod place;
mod policy;
mod resource;
pub mod rules;
mod secrets;
mod severity;
mod unicode;
mod value;
mod vocabulary;

pub use estate::is_evidence;
pub use finding::{Change, Effect, Finding, Severity, Side, Unchecked, Verdict};
pub use judge::{Judgement, Memory, judge};
pub use node::Step;
pub use ownership::Claims;
pub use resource::{Action, Attributes, Cause, Live, Planned, Related, Resource, Unread};
pub use unicode::compose_accents;
pub use value::{PLACEHOLDERS, digest, is_account_id, is_region, unknown};
