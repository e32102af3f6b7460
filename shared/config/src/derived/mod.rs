//! The ignores that stand for a configuration's `ignore_changes` and `ignore_tags`, which no state records.

mod changes;
mod module;
mod outcome;
mod spelling;
mod tags;
#[cfg(test)]
mod tests;
mod walk;

pub use outcome::{Derived, Error};
pub use walk::derive;
