//! The one way from a source to its alerts: attempt, attempt again if there is news, commit, deliver.

mod attempt;
mod check;
mod checkable;
mod events;
mod holding;
mod judge;
mod reconcile;
mod removed;
mod setup;
mod sweep;
mod who;

pub use check::Visit;
pub use checkable::{Checkable, KnownResult};
pub use reconcile::Outcome;
pub use setup::{Pipeline, Request};
pub use sweep::Sweep;
