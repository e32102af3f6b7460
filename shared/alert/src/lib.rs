//! What is new, still open or resolved; the ledger that remembers it; the messages that tell of it.
//!
//! [`Ledger::reconcile`] is the way in: it looks at a [`Checkable`], commits what changed together with the alert that
//! says so, and then delivers that alert. The functions, the command and the simulation all run it.

pub mod alert;
pub mod backend;
mod delivery;
pub mod guard;
mod ledger;
pub mod message;
pub mod news;
mod pipeline;
mod renamed;
pub mod runtime;

pub use delivery::outbox::{Delivery, Outbox};
pub use ledger::{Error, Ledger};
pub use pipeline::reconcile::{Attempt, Checkable, KnownResult, Outcome};
#[doc(hidden)]
pub use renamed::*;

fn fingerprint(parts: &[&str]) -> String {
    truedrift_normalize::digest(parts, 12)
}
