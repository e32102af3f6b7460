//! The sweep for live resources that no source holds: where to look, what is there, and its report.

#![warn(missing_docs)]

mod places;
mod report;
mod sighting;

pub use self::places::{Home, Places, held_by};
pub use self::report::{AreaReport, SweepReport};
pub use self::sighting::{Own, Sighting};
pub(crate) use self::sighting::{Sighter, Stacks};
