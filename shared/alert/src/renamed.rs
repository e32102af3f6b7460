//! The paths and names of release 0.1.0.

#![expect(missing_docs, reason = "each item is documented under its own name")]

pub use crate::guard::lock;
pub use crate::news::result::Attempt as Look;
pub use crate::pipeline::{Checkable as Subject, KnownResult as Seen};
pub use crate::runtime::{logs, metrics};

pub mod deployment {
    pub use truedrift_ledger::records::Audit;

    pub use crate::runtime::deployment::{ConfigError, Deployment, VariableError};
    pub use crate::source::is_source;
}

pub mod entry {
    pub use truedrift_ledger::records::{Open, Problem, SourceRecord as Entry};
}

pub mod job {
    pub use crate::runtime::job::{Check, Job, LONGEST_DELAY};
    pub use crate::runtime::queue::Queue;
}

pub mod owners {
    pub use crate::guard::owners::{OtherStates as Elsewhere, Owners};
}

pub mod sighting {
    pub use crate::news::result::{CheckResult as Sighting, Checked};
}
