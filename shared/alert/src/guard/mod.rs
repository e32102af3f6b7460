//! What keeps a check from raising a false alarm: runs in progress, and what other states own.

mod claimants;
pub mod lock;
pub(crate) mod neighbours;
pub mod owners;
mod survey;
