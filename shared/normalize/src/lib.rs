//! Tells genuine drift from phantom differences. No I/O, no async, no SDK.
//!
//! [`judge`] takes the resources of one source and returns a [`Finding`] for every difference between their sides.
//! Each of the [`rules`] is an equivalence, which gives values a canonical form, an explanation, which shows from
//! evidence that a real difference is harmless, or a step of the judge's own.
//!
//! ```
//! use serde_json::json;
//! use truedrift_normalize::{JudgeContext, Live, Resource, Verdict, judge, rules};
//!
//! let side = |value: serde_json::Value| value.as_object().cloned().unwrap();
//! let cluster = Resource {
//!     address: "aws_rds_cluster.orders".into(),
//!     type_name: "aws_rds_cluster".into(),
//!     recorded: Some(side(json!({"availability_zones": ["a", "b"], "backup_retention_period": 7}))),
//!     live: Live::Found(side(json!({"availability_zones": ["a", "b", "c"], "backup_retention_period": 1}))),
//!     ..Resource::default()
//! };
//! let findings = judge("orders.tfstate", &[cluster], rules::ALL, &JudgeContext::default()).findings;
//! assert_eq!(findings[0].rules, ["zones-filled-in"]);
//! assert_eq!(findings[1].verdict, Verdict::Drift);
//! ```

#![warn(missing_docs)]

mod canonical;
mod difference;
mod estate;
mod forms;
mod judge;
pub mod lead;
mod model;
mod node;
mod ownership;
mod place;
mod relations;
pub mod rules;
mod schema;
mod stakes;
mod tables;
pub mod unmanaged;

pub use estate::{Among, Asked, bears_on, is_evidence, may_accompany};
pub use judge::{Ending, History, Judge, JudgeContext, Judgement, Ruling, judge, resource_id};
pub use model::finding::{Change, Effect, Finding, Severity, Side, Unchecked, Verdict};
pub use model::path::{AttributePath, Step};
pub use model::resource::{Action, Attributes, Cause, Live, Planned, Related, Resource, Unread};
pub use model::unicode::compose_accents;
pub use model::value::{PLACEHOLDERS, digest, is_account_id, is_region, partition_of, unknown};
pub use ownership::Claims;
pub use schema::facts;

#[doc(hidden)]
pub use JudgeContext as Memory;
