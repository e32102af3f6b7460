//! Reports as text, Markdown, JSON and GitHub's annotations. The first three also come with the leads of the findings.

#![warn(missing_docs)]

mod github;
mod json;
mod markdown;
mod outline;
mod text;
pub mod unmanaged;

pub use github::annotations;
pub use json::{json, json_with_leads};
pub use markdown::{markdown, markdown_with_leads};
pub use outline::Detail;
pub use text::{text, text_with_leads};
