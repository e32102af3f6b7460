//! CloudTrail's records, and which resources they are about.
//!
//! Both a record and a resource are brought down to [`Handle`]s. A shared one is cause for a check, and not for blame.

mod handle;
mod inquiry;
mod record;

pub use handle::{Handle, place_of_events};
pub use inquiry::Inquiry;
pub use record::Record;
