//! The ledger's store, the topics and the clock, so that a simulation can stand in for them.

mod aws;
mod interface;
mod volatile;

pub use aws::{Aws, sns_client};
pub(crate) use interface::AsStore;
pub use interface::{Backend, LONGEST_PUBLISH};
pub use truedrift_ledger::Stored;
pub(crate) use volatile::Volatile;
