//! The object of one source.

use std::collections::{BTreeMap, BTreeSet};

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};
use truedrift_normalize::lead::Leads;
use truedrift_normalize::{Claims, Finding, Unchecked};
use truedrift_sources::{Kind, Snapshot};

use super::acceptance::Acceptance;
use super::audience::Audience;
use super::finding::StoredFinding;
use super::outbox::Outbox;
use super::sweep::Baseline;

/// Longer than a queue keeps an event, so that no late duplicate finds its record gone.
pub const FORGOTTEN_AFTER: SignedDuration = SignedDuration::from_hours(15 * 24);

/// All that is stored of a source.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[non_exhaustive]
pub struct StoredSource {
    /// Its drift and its alerts.
    #[serde(flatten)]
    pub record: SourceRecord,
    /// What only the next check needs.
    #[serde(default)]
    pub memo: Memo,
}

/// What the checks of a source have found.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct SourceRecord {
    /// Its name.
    pub source: String,
    /// `None` until it has been parsed.
    pub kind: Option<Kind>,
    /// Counts recorded results. A worker that finds it changed knows that its own may be the older one.
    pub revision: u64,
    /// A deployment watches it, so its audit may find it removed.
    pub audited: bool,
    /// It is gone, or no longer watched.
    pub removed: bool,
    /// The last attempt, whatever came of it.
    pub seen_at: Timestamp,
    /// The last check of all of it.
    pub checked_at: Option<Timestamp>,
    /// The state that was last checked.
    pub snapshot: Option<Snapshot>,
    /// How many resource instances the last check compared.
    pub checked: usize,
    /// What it did not, or the first few for each cause.
    pub unchecked: Vec<Unchecked>,
    /// Drift that has alerted and not ended, by finding id.
    pub open: BTreeMap<String, Open>,
    /// Drift that has yet to alert, with when it was first seen.
    pub held: BTreeMap<String, Timestamp>,
    /// Why it cannot be checked in full.
    pub problem: Option<Problem>,
    /// The lock in spite of which it was last checked.
    pub stale_lock: Option<String>,
    /// The last report's.
    pub notes: Vec<String>,
    /// The ignores that name one of its findings or resources.
    pub ignores_in_use: BTreeSet<String>,
    /// What it owns, until the [inventory](crate::inventory) has it.
    pub claims: Option<Claims>,
    /// Fingerprints of the plans that have alerted, oldest first.
    pub plans: Vec<String>,
    /// What is not sent yet.
    pub outbox: Outbox,
}

/// Drift that has alerted.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Open {
    /// When it first did.
    pub since: Timestamp,
    /// As it last did.
    #[serde(with = "StoredFinding")]
    pub finding: Finding,
    /// The state that it last alerted against.
    pub snapshot: Option<Snapshot>,
}

/// A run of checks that failed.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Problem {
    /// When the first did.
    pub since: Timestamp,
    /// Why the last did.
    pub text: String,
    /// How many checks in a row have failed.
    pub checks: u32,
    /// The causes that the topics have heard of.
    pub told: BTreeSet<String>,
}

/// What one check leaves for the next.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Memo {
    /// Who was told of each open finding, each plan and the problem. Where nobody is named, everyone counts as told.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub told_to: BTreeMap<String, Audience>,
    /// Drift that was undone after a refresh had recorded it, for as long as the state still has it.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub put_back: Vec<Finding>,
    /// In how many checks in a row each resource was busy, by its `resource_id`.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub busy: BTreeMap<String, u32>,
    /// When the newest plan was made.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub planned_at: Option<Timestamp>,
    /// That plan's drift, as far as it is not open, so that it can be accepted.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub plan_drift: Vec<Finding>,
    /// When the last check of all of it began that left nothing untold.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub clean_at: Option<Timestamp>,
    /// Of the open findings.
    #[serde(skip_serializing_if = "Leads::is_empty")]
    pub leads: Leads,
    /// By finding id.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub accepted: BTreeMap<String, Acceptance>,
    /// The accounts and regions whose events tell of calls on all its resources. `None` if events would miss some.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub event_places: Option<BTreeSet<(String, String)>>,
    /// Only an area that is swept has one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub baseline: Option<Baseline>,
    /// Only in the record of the sweep as a whole: when each area's baseline that a summary has told of was taken.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub baselines_told: BTreeMap<String, Timestamp>,
}

impl From<SourceRecord> for StoredSource {
    fn from(record: SourceRecord) -> Self {
        Self { record, memo: Memo::default() }
    }
}

impl StoredSource {
    /// The acceptances that hold at `now`.
    pub fn accepted(&self, now: Timestamp) -> impl Iterator<Item = &Acceptance> {
        self.memo.accepted.values().filter(move |acceptance| acceptance.is_in_force(now))
    }
}

impl SourceRecord {
    /// Whether it was removed long ago, or is one that only the command checked and has long stopped checking.
    pub fn is_forgotten(&self, now: Timestamp) -> bool {
        (self.removed || !self.audited) && now.duration_since(self.seen_at) > FORGOTTEN_AFTER
    }

    /// The problem, once it is more than a passing failure.
    pub fn standing_problem(&self) -> Option<&Problem> {
        self.problem.as_ref().filter(|problem| !problem.told.is_empty())
    }
}
