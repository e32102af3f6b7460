//! The check of one source: read what is live, judge it, report it.

pub mod bucket;
mod call_error;
mod checker;
pub mod describe;
mod location;
pub mod render;
mod report;

pub use call_error::CallError;
pub use checker::{Checker, Observation};
pub use location::Location;
pub use report::Report;
#[doc(hidden)]
pub use truedrift_config::{self as config, Config, derived as ignores};
