//! The check of one source: read what is live, judge it, report it.

pub mod bucket;
mod checker;
pub mod config;
pub mod describe;
pub mod ignores;
pub mod render;
mod report;

pub use checker::{Checker, Observation};
pub use config::Config;
pub use report::Report;
