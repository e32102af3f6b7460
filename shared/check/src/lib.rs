//! The check of one source: read what is live, judge it, report it.

pub mod bucket;
mod call_error;
mod checker;
pub mod describe;
pub mod holdings;
mod location;
mod reading;
pub mod render;
mod report;
mod scope;

pub use call_error::CallError;
pub use checker::{Checker, Observation};
pub use location::Location;
pub use reading::{Judged, Reading, Terms};
pub use report::Report;
pub use scope::Scope;
#[doc(hidden)]
pub use truedrift_config::{self as config, Config, derived as ignores};
