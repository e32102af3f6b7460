//! What one attempt to check a source came to.

use std::collections::{BTreeMap, BTreeSet};

use jiff::{SignedDuration, Timestamp};
use truedrift_check::Report;
use truedrift_ledger::records::Baseline;
use truedrift_ledger::records::alert::Resolution;
use truedrift_normalize::lead::Leads;
use truedrift_normalize::{AttributePath, Cause, Claims, Finding, Unchecked};
use truedrift_sources::{Kind, Snapshot};

/// One attempt.
pub enum Attempt {
    /// It has a result.
    Saw(CheckResult),
    /// A run may be in progress, so what is there now means nothing.
    Later {
        /// Another attempt is worth making in no less than this.
        wait: SignedDuration,
        /// Such as `it is locked`.
        reason: String,
    },
}

/// What became of a source.
#[derive(Clone)]
pub enum CheckResult {
    /// It was read and judged.
    Checked(Box<Checked>),
    /// Its bucket answered that it does not exist, or it is not watched any more.
    Removed,
    /// It could not be fetched.
    Unreadable {
        /// Why.
        cause: String,
        /// Trying again will not help.
        lasting: bool,
    },
    /// It could not be parsed.
    Invalid {
        /// Why.
        cause: String,
    },
    /// A plan that was met on a schedule, and not as it arrived.
    OldPlan,
}

/// A source that was judged with what its record remembers.
#[derive(Clone, Default)]
pub struct Checked {
    /// The findings.
    pub report: Report,
    /// Only a raw state has one.
    pub snapshot: Option<Snapshot>,
    /// When a plan was made, as it says itself.
    pub planned_at: Option<String>,
    /// For each open finding, how it ended if it has.
    pub endings: BTreeMap<String, Resolution>,
    /// The ids of drift that another state may own, since it is in a run or could not be read.
    pub unsettled: BTreeSet<String>,
    /// The ignores that name one of its findings or resources.
    pub ignores_in_use: BTreeSet<String>,
    /// What the source owns, if the inventory does not have that.
    pub claims: Option<Claims>,
    /// The lock in spite of which it was checked.
    pub stale_lock: Option<String>,
}

/// What the pipeline knows of an attempt beside its result.
#[derive(Clone, Default)]
pub(crate) struct Remarks {
    /// Only some resources were checked. It says nothing of the rest.
    pub is_partial: bool,
    /// It follows within minutes on an attempt that was put off, or that found something busy.
    pub is_retry: bool,
    /// The source has no resources at all.
    pub is_empty: bool,
    /// Other states were looked up, which a run may have changed since the live side was read.
    pub has_neighbours: bool,
    /// Another state could not be read, and may be readable soon.
    pub lacks_a_neighbour: bool,
    /// It is a plan that was judged with what the last one left in place.
    pub follows_plans: bool,
    /// The ids of drift that is there only because it is open.
    pub recalled: BTreeSet<String>,
    /// The next `Memo::put_back`.
    pub put_back: Option<Vec<Finding>>,
    /// When the attempt began to read.
    pub began_at: Option<Timestamp>,
    /// Of its drift.
    pub leads: Leads,
    /// Why it is not known who touched some of that.
    pub unasked: Option<String>,
    /// The ids of accepted drift that is gone.
    pub spent: BTreeSet<String>,
    /// The next `Memo::event_places`.
    pub event_places: Option<BTreeSet<(String, String)>>,
    /// Of an area that was swept. What is unsettled there waits for as long as that lasts.
    pub baseline: Option<Baseline>,
}

impl Attempt {
    pub(crate) fn soon(reason: impl Into<String>) -> Self {
        Self::Later { wait: SignedDuration::ZERO, reason: reason.into() }
    }
}

impl From<Result<Checked, Attempt>> for Attempt {
    fn from(checked: Result<Checked, Attempt>) -> Self {
        checked.map_or_else(|otherwise| otherwise, |checked| Self::Saw(CheckResult::Checked(Box::new(checked))))
    }
}

impl CheckResult {
    pub(crate) fn is_plan(&self) -> bool {
        matches!(self, Self::Checked(checked) if checked.is_plan())
    }
}

impl Checked {
    pub(crate) fn is_plan(&self) -> bool {
        self.report.kind == Some(Kind::Plan)
    }

    /// Why the place of `finding` was not compared, if it was not.
    pub(crate) fn gap_at(&self, finding: &Finding) -> Option<Cause> {
        let covers = |unchecked: &&Unchecked| {
            unchecked.resource_id == finding.resource_id
                && match (&unchecked.attribute, &finding.attribute) {
                    (None, _) => true,
                    (Some(_), None) => false,
                    (Some(unread), Some(attribute)) => root(unread) == root(attribute),
                }
        };
        self.report.unchecked.iter().find(covers).map(|unchecked| unchecked.why.cause)
    }
}

/// The top-level attribute of a path.
pub(crate) fn root(path: &str) -> String {
    AttributePath::parse(path).map_or_else(|| path.to_owned(), |path| path.root().to_owned())
}
