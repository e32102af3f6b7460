//! What the functions run on: their environment, queue, logs and metrics.

pub mod deployment;
pub mod job;
pub mod logs;
pub mod metrics;

pub use truedrift_ledger::records::Audit;
