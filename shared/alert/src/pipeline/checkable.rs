//! Sources that bring their own way of being checked.

use std::time::Duration;

use truedrift_ledger::records::{SourceRecord, StoredSource};
use truedrift_normalize::Finding;

use crate::news::result::{Attempt, CheckResult, Remarks};

/// A source that [`Ledger::reconcile`](crate::Ledger::reconcile) can check.
#[expect(async_fn_in_trait, reason = "callers know the implementation, so they see whether its futures are Send")]
pub trait Checkable {
    /// What alerts and the ledger call it.
    fn name(&self) -> &str;

    /// Whether a deployment watches it.
    fn is_audited(&self) -> bool;

    /// Reads it afresh, and judges it with what `record` remembers.
    async fn look(&mut self, record: &SourceRecord) -> Attempt;
}

/// A source of which it is already known what an attempt would find.
pub struct KnownResult<'a> {
    /// What alerts and the ledger call it.
    pub name: &'a str,
    /// Whether a deployment watches it.
    pub audited: bool,
    /// What every attempt finds.
    pub sighting: CheckResult,
}

impl Checkable for KnownResult<'_> {
    fn name(&self) -> &str {
        self.name
    }

    fn is_audited(&self) -> bool {
        self.audited
    }

    async fn look(&mut self, _: &SourceRecord) -> Attempt {
        Attempt::Saw(self.sighting.clone())
    }
}

/// What the ledger asks of a source: a [`Checkable`] that also sees the memo, and makes remarks.
pub(super) trait Attempts {
    /// Its name, and whether a deployment watches it.
    fn identity(&self) -> (String, bool);

    async fn attempt(&mut self, stored: &StoredSource) -> (Attempt, Remarks);

    /// Adds to `remarks` who touched this `drift`, as far as that can be learnt within `patience`.
    async fn ask_who(&mut self, _drift: &[&Finding], _remarks: &mut Remarks, _patience: Duration) {}
}

pub(super) struct WithoutRemarks<'a, S>(pub &'a mut S);

impl<S: Checkable> Attempts for WithoutRemarks<'_, S> {
    fn identity(&self) -> (String, bool) {
        (self.0.name().to_owned(), self.0.is_audited())
    }

    async fn attempt(&mut self, stored: &StoredSource) -> (Attempt, Remarks) {
        (self.0.look(&stored.record).await, Remarks::default())
    }
}
