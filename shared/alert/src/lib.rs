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
mod reconcile;
pub mod sighting;

use sha2::{Digest, Sha256};

pub use ledger::{Error, Ledger};
pub use outbox::{Delivery, Outbox};
pub use reconcile::{Look, Outcome, Seen, Subject};

/// A short name for what is not secret.
fn fingerprint(parts: &[&str]) -> String {
    let digest = Sha256::digest(parts.join("\0"));
    digest[..12].iter().map(|byte| format!("{byte:02x}")).collect()
}

/// `1 resource`, `2 resources`.
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// A time as people read it.
pub fn minute(time: jiff::Timestamp) -> String {
    time.strftime("%Y-%m-%d %H:%M UTC").to_string()
}
