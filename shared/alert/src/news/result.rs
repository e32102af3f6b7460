//! What one look at a source found.

use std::collections::{BTreeMap, BTreeSet};

use jiff::Timestamp;
use truedrift_check::{Config, Observation, Report, describe};
use truedrift_normalize::{Cause, Claims, Finding, JudgeContext, Unchecked};
use truedrift_sources::{Kind, Snapshot};

use crate::alert::Resolution;
use crate::guard::owners::OtherStates;
use crate::news::record::SourceRecord;

#[derive(Clone)]
pub enum CheckResult {
    Checked(Box<Checked>),
    /// Its bucket answered that it does not exist, or it is not watched any more.
    Removed,
    /// It could not be fetched. Trying again will not help if the cause is `lasting`.
    Unreadable {
        cause: String,
        lasting: bool,
    },
    /// It could not be parsed.
    Invalid {
        cause: String,
    },
    /// A plan that was met on a schedule, and not as it arrived.
    OldPlan,
}

#[derive(Clone, Default)]
pub struct Checked {
    pub report: Report,
    pub snapshot: Option<Snapshot>,
    /// When a plan was made, as it says itself.
    pub planned_at: Option<String>,
    /// For each open finding, how it ended if it has, going by what the source records now.
    pub endings: BTreeMap<String, Resolution>,
    /// The ids of new drift that a run on another state may be about to own.
    pub unsettled: BTreeSet<String>,
    pub ignores_in_use: BTreeSet<String>,
    /// What the source owns, if other checks cannot fetch it to see for themselves.
    pub claims: Option<Claims>,
    /// The lock in spite of which it was checked.
    pub stale_lock: Option<String>,
}

impl Checked {
    /// Judges with what `entry` remembers. The other states are asked for only if one of them could own some drift.
    pub async fn judge<E>(
        observation: &Observation,
        config: &Config,
        entry: &SourceRecord,
        other_states: impl AsyncFnOnce() -> Result<OtherStates, E>,
    ) -> Result<Self, E> {
        let now = Timestamp::now();
        let open = entry.open.keys().chain(entry.held.keys()).cloned().collect();
        let mut memory = JudgeContext { open, ..JudgeContext::default() };
        let mut report = observation.judge(config, &memory, now);
        let mut unsettled = BTreeSet::new();

        if report.drift().any(|finding| finding.ownable) {
            let elsewhere = other_states().await?;
            memory.elsewhere = elsewhere.claims;
            report = observation.judge(config, &memory, now);
            let unowned: BTreeSet<_> =
                report.drift().filter(|finding| finding.ownable).map(|finding| finding.id.clone()).collect();
            if let (false, Some(first)) = (unowned.is_empty(), elsewhere.unread.first()) {
                let sources = describe::count(elsewhere.unread.len(), "other source");
                report.notes.push(format!("{sources} could not be read, and might own an added member: {first}"));
            }
            if elsewhere.run_in_progress && report.kind != Some(Kind::Plan) {
                unsettled = unowned;
            }
        }

        Ok(Self {
            snapshot: observation.source.snapshot.clone(),
            planned_at: observation.source.planned_at.clone(),
            endings: entry
                .open
                .iter()
                .map(|(id, open)| (id.clone(), crate::news::ending::of(open, observation, &report)))
                .collect(),
            unsettled,
            ignores_in_use: config.ignores_in_use(&report),
            report,
            ..Self::default()
        })
    }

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

/// The top-level attribute of a path. A change of tags is told under either name.
fn root(path: &str) -> &str {
    match path.split(['.', '[']).next().unwrap_or(path) {
        "tags_all" => "tags",
        root => root,
    }
}
