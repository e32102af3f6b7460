//! Read-only AWS readers that answer in Terraform's vocabulary.
//!
//! A [`Session`] hands each resource to the reader of its type. `services/` has one file per type, and `reader/` has
//! what those files are written with.
//!
//! ```
//! use std::collections::BTreeMap;
//!
//! use truedrift_live::{ReadOptions, Session, can_read};
//! use truedrift_normalize::{Cause, Live, Resource};
//!
//! # #[tokio::main(flavor = "current_thread")]
//! # async fn main() {
//! assert!(can_read("aws_rds_cluster"));
//!
//! // A program would take `aws_config::load_from_env().await`.
//! let aws = aws_config::SdkConfig::builder().build();
//! let session = Session::new(&aws, BTreeMap::new());
//!
//! let of_type = |name: &str| Resource { type_name: name.to_owned(), ..Resource::default() };
//! let mut resources = [of_type("aws_rds_cluster"), of_type("kubernetes_namespace")];
//! session.read(&mut resources, &ReadOptions::default()).await;
//!
//! // What cannot be read is unchecked, with the cause.
//! assert!(matches!(&resources[0].live, Live::Unread(why) if why.cause == Cause::UnknownRegion));
//! assert!(matches!(&resources[1].live, Live::Unread(why) if why.cause == Cause::Unsupported));
//! # }
//! ```

#![warn(missing_docs)]
// Some helpers serve only the services that a feature can leave out.
#![cfg_attr(not(feature = "all-services"), allow(dead_code, unused_imports))]

mod account;
mod catalog;
mod clients;
mod connections;
mod convoy;
pub mod guard;
mod listing;
mod lookup;
mod pace;
mod reader;
mod services;
mod session;
mod setup;
mod type_info;

pub use account::Role;
pub use catalog::{can_read, describe, iam_prefix, types};
pub use listing::{list_actions, listed_services};
pub use lookup::{LOOKUP_ACTIONS, Lookup};
pub use session::{ReadOptions, STRING_PARAMETER_ACTIONS, Session};
pub use type_info::TypeInfo;
