//! What the functions run on: their environment, queue, logs, metrics and plugins.

pub mod deployment;
pub mod job;
pub mod logs;
pub mod metrics;
pub mod plugins;
pub mod queue;
pub mod sweep_job;

pub use truedrift_ledger::records::{Audit, EventLog, StoredAudit};
