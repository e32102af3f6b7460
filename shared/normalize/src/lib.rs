//! Tells genuine drift from phantom differences. No I/O, no async, no SDK.

pub mod facts;
mod finding;
mod resource;

use std::collections::BTreeSet;

pub use finding::{Change, Effect, Finding, Severity, Unchecked, Verdict};
pub use resource::{Action, Attributes, Cause, Live, Planned, Related, Resource, Unread};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Step {
    Key(String),
    Index(usize),
}

/// Stands in for a value that is known only after apply.
pub fn unknown() -> serde_json::Value {
    "\0".into()
}

/// The members that resources own on other resources: rules of a group, policies of a role. Holds no secret.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Claims {}

impl Claims {
    /// What the resources of the source `source` own.
    pub fn of(_source: &str, _resources: &[Resource]) -> Self {
        Self {}
    }

    pub fn merge(&mut self, _other: Self) {}
}

/// What a ledger knows beyond the source itself.
#[derive(Clone, Debug, Default)]
pub struct Memory {
    /// The ids of open findings. A stray member among them stays drift after a refresh has recorded it.
    pub open: BTreeSet<String>,
    /// What other watched states own.
    pub elsewhere: Claims,
}

pub mod rules {
    pub struct Rule {
        pub id: &'static str,
    }

    pub fn find(_id: &str) -> Option<&'static Rule> {
        None
    }
}

impl Resource {
    pub fn is_planned(&self) -> bool {
        self.sides().count() > 2
    }
}

/// What findings show in place of a value that is secret, or not known yet.
pub const PLACEHOLDERS: [&str; 2] = ["(sensitive value)", "(known after apply)"];
