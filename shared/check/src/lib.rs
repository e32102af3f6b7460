//! The check of one source: read what is live, judge it, report it.

pub mod bucket;
mod call_error;
mod checker;
pub mod config;
pub mod describe;
pub mod ignores;
mod location;
pub mod render;
mod report;

pub use call_error::CallError;
pub use checker::{Checker, Observation};
pub use config::Config;
pub use location::Location;
pub use report::Report;
