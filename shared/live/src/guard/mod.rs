//! Defences against an AWS that misbehaves. The readers use them, and so can whatever else calls AWS.

mod tokens;

pub use self::tokens::{BrokenListing, PageTokens};
