//! What the objects hold, in format 1. Every later release reads these, so fields are only ever added.

mod acceptance;
pub mod alert;
mod audience;
mod audit;
mod dispatch;
mod events;
mod finding;
mod hints;
mod outbox;
mod source;
mod sweep;

pub use acceptance::{Acceptance, Consent};
pub use audience::{Audience, Recipient};
pub use audit::{Audit, StoredAudit};
pub use dispatch::{Dispatch, HeldAlert};
pub use events::EventLog;
pub use hints::Hints;
pub use outbox::{Annex, Lease, Outbox, Unsent};
pub use source::{FORGOTTEN_AFTER, Memo, Open, Problem, SourceRecord, StoredSource};
pub use sweep::{Baseline, HeldIndex, HeldSource};
