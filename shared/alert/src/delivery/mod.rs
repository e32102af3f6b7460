//! From the ledger to the topics. An alert stays in the ledger until everyone whom it is for has it.

mod admission;
mod brief;
mod digest;
mod send;
mod summary;
mod turn;

pub use send::Delivery;
pub(crate) use turn::Posted;
