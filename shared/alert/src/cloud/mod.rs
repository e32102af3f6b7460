//! What a check reads: sources, locks and live resources, so that a simulation can stand in for them.

mod aws;
mod interface;
mod lock_table;
mod timed;

pub use aws::AwsCloud;
pub use interface::Cloud;
pub(crate) use timed::Timed;
