//! Where sources come from, and which objects are sources.

mod fetch;
mod input;
mod watched;

pub(crate) use fetch::{fetch, fetch_watched, is_gone};
pub use input::{Input, Version};
pub use watched::{Watched, is_source};
