//! Read-only AWS readers that answer in Terraform's vocabulary.
//!
//! A [`Session`] hands each resource to the reader of its type. `services/` has one file per type, and `reader/` has
//! what those files are written with.

// Some helpers serve only the services that a feature can leave out.
#![cfg_attr(not(feature = "all-services"), allow(dead_code, unused_imports))]

mod account;
mod catalog;
mod connections;
pub mod guard;
mod pace;
mod reader;
mod services;
mod session;

pub use catalog::{TypeInfo, describe, types};
pub use session::{ReadOptions, STRING_PARAMETER_ACTIONS, Session};
