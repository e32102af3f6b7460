//! The one way from a source to its alerts: attempt, attempt again if there is news, commit, deliver.

mod attempt;
mod check;
mod checkable;
mod events;
mod holding;
mod judge;
mod reconcile;
mod removed;
mod seat;
mod setup;
mod sweep;
mod who;
mod writes;

pub use check::Visit;
pub use checkable::{Checkable, KnownResult};
pub use reconcile::Outcome;
pub use seat::Seat;
pub use setup::{Pipeline, Request};
pub use sweep::Sweep;
