//! What the objects hold, in format 1. Every later release reads these, so fields are only ever added.

pub mod alert;
mod audience;
mod audit;
mod dispatch;
mod finding;
mod outbox;
mod source;

pub use audience::{Audience, Recipient};
pub use audit::Audit;
pub use dispatch::{Dispatch, HeldAlert};
pub use outbox::{Lease, Outbox, Unsent};
pub use source::{FORGOTTEN_AFTER, Memo, Open, Problem, SourceRecord, StoredSource};
