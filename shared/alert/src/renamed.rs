//! The paths and names of release 0.1.0.

pub use crate::guard::lock;
pub use crate::pipeline::reconcile::{Attempt as Look, Checkable as Subject, KnownResult as Seen};
pub use crate::runtime::{deployment, job, logs, metrics};

pub mod entry {
    pub use crate::news::record::{Open, Problem, SourceRecord as Entry};
}

pub mod owners {
    pub use crate::guard::owners::{OtherStates as Elsewhere, Owners};
}

pub mod sighting {
    pub use crate::news::result::{CheckResult as Sighting, Checked};
}
