//! Reports as text, Markdown and JSON.

#![warn(missing_docs)]

mod markdown;
mod outline;
mod text;

pub use markdown::markdown;
pub use outline::Detail;
use serde::Serialize;
pub use text::text;

use crate::Report;

/// Rises only if a field goes or changes its meaning.
const FORMAT_VERSION: u32 = 1;

/// The reports for programs, with every value whole.
pub fn json(reports: &[Report]) -> String {
    #[derive(Serialize)]
    struct Document<'a> {
        format_version: u32,
        reports: &'a [Report],
    }
    crate::describe::json(&Document { format_version: FORMAT_VERSION, reports })
}
