//! What is new, still open or resolved; the ledger that remembers it; the messages that tell of it.
//!
//! [`Ledger::reconcile`] is the way in: it looks at a [`Subject`], commits what changed together with the alert that
//! says so, and then delivers that alert. The functions, the command and the simulation all run it.

pub mod alert;
pub mod backend;
pub mod deployment;
mod dispatch;
mod ending;
pub mod entry;
pub mod job;
mod ledger;
pub mod lock;
pub mod logs;
pub mod message;
pub mod metrics;
mod news;
mod outbox;
pub mod owners;
mod problem;
mod reconcile;
pub mod sighting;

pub use ledger::{Error, Ledger};
pub use outbox::{Delivery, Outbox};
pub use reconcile::{Look, Outcome, Seen, Subject};

fn fingerprint(parts: &[&str]) -> String {
    truedrift_normalize::digest(parts, 12)
}
