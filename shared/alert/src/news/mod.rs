//! What a check found that its source's record does not have yet, and who is to hear of it. No I/O.

pub(crate) mod acceptance;
pub(crate) mod diff;
pub(crate) mod ending;
mod hidden_since;
mod problem;
pub(crate) mod record;
pub mod result;
pub(crate) mod strays;
mod telling;

pub use record::FIRST_FEW;
