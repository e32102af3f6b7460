//! From the resources of one source to their findings.

mod align;
mod case;
mod compare;
mod comparison;
mod history;
mod left_in_place;
mod prepare;
mod probe;
mod resource;
mod source;
mod split;
mod verdict;
mod whole;
mod write_up;

pub(crate) use history::RECORDED;
pub use history::{Ending, History};
pub use source::{Judge, JudgeContext, Judgement, Ruling, judge};
pub use write_up::resource_id;
