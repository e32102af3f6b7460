//! Members that one resource manages on another: a group's rules, a table's routes, a role's policies.

mod claims;
pub(crate) mod holding;
pub(crate) mod keys;

pub use claims::Claims;
pub(crate) use claims::{Claim, Standing, may_be_same};
