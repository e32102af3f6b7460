//! Reports as text, Markdown and JSON.

#![warn(missing_docs)]

mod markdown;
mod outline;
mod text;

use std::num::NonZeroUsize;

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
        reports: Vec<Counted<'a>>,
    }
    #[derive(Serialize)]
    struct Counted<'a> {
        #[serde(flatten)]
        report: &'a Report,
        #[serde(skip_serializing_if = "Option::is_none")]
        state_only: Option<NonZeroUsize>,
    }
    let counted = |report| Counted { report, state_only: NonZeroUsize::new(Report::state_only(report)) };
    let reports = reports.iter().map(counted).collect();
    crate::describe::json(&Document { format_version: FORMAT_VERSION, reports })
}
