//! What keeps a check from raising a false alarm: runs in progress, and what other states own.

pub mod lock;
pub mod owners;
