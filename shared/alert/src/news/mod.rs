//! What a check found that its source's record does not have yet, and who is to hear of it. No I/O.

pub(crate) mod diff;
pub(crate) mod ending;
pub(crate) mod problem;
pub mod record;
pub mod result;
