//! Which source holds which cloud id, and what each owns on the resources of others.
//!
//! Each source writes only objects of its own. Its [`Holding`] is the truth. An empty pointer object for each id and
//! each claimed collection lets one listing find the holders. A pointer is a hint that is held against the holding, so
//! none ever has to be deleted.

mod cloud_id;
mod layout;
mod reading;
mod records;
mod writing;

pub use cloud_id::CloudId;
pub use reading::{Index, holders, holding, index, is_written_since, owners};
pub use records::Holding;
pub use writing::{Pending, SAFELY_AFTER, note_bucket, note_plan, prepare};
