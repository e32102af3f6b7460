//! Defences against an AWS that misbehaves. The readers use them, and so can whatever else calls AWS.

mod body;
mod shape;
mod silence;
mod tokens;

pub use self::shape::{BrokenReply, Shape, ShapeCheck};
pub use self::silence::{Silence, Unanswered};
pub use self::tokens::{BrokenListing, PageTokens};
