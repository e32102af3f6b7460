//! What goes in and what comes out. Plain data.

pub(crate) mod finding;
pub(crate) mod path;
pub(crate) mod pattern;
pub(crate) mod resource;
pub(crate) mod unicode;
pub(crate) mod value;
