//! From the ledger to the topics. An alert stays in the ledger until everyone whom it is for has it.

pub(crate) mod dispatch;
pub(crate) mod outbox;
