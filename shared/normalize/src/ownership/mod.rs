//! Members that one resource manages on another: a group's rules, a table's routes, a role's policies.

mod claim;
mod claims;
pub(crate) mod holding;
pub(crate) mod keys;

pub(crate) use claim::{Claim, Standing, may_be_same};
#[cfg(test)]
mod tests;

pub use claims::Claims;
