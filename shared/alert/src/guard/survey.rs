//! The states of which the inventory is not up to date. They are read themselves, so no order of checks is needed.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::fmt::Display;
use std::sync::{Mutex, PoisonError};

use futures::{StreamExt, stream};
use jiff::{SignedDuration, Timestamp};
use truedrift_check::Location;
use truedrift_check::bucket::Listed;
use truedrift_config::Config;
use truedrift_ledger::inventory::{self, Holding, Index, SAFELY_AFTER};
use truedrift_ledger::keys::{self, fingerprint};
use truedrift_ledger::records::{FORGOTTEN_AFTER, SourceRecord};
use truedrift_normalize::Claims;
use truedrift_sources::Kind;

use super::claimants::Claimants;
use super::lock;
use super::owners::Owners;
use crate::backend::Backend;
use crate::cloud::Cloud;
use crate::error::Error;
use crate::ledger::Ledger;
use crate::source::Watched;

/// A state can be large.
const STATES_AT_ONCE: usize = 4;
const RECORDS_AT_ONCE: usize = 16;

/// No function runs longer, and the calls of a command time out well before.
const LONGEST_WRITE: SignedDuration = SignedDuration::from_mins(15);

/// Sources stand here as the fingerprints of their names.
#[derive(Default)]
pub(super) struct Survey {
    pub claimants: Claimants,
    pub gaps: Gaps,
    /// Those that are locked.
    pub locked: HashSet<String>,
    /// Those whose holding is not to be used, since their own claims are at hand.
    pub superseded: HashSet<String>,
    listed_prefixes: Vec<Location>,
    listed_sources: HashSet<String>,
}

/// What could not be read.
#[derive(Clone, Default)]
pub(crate) struct Gaps {
    /// What will stay so, by name.
    pub lasting: Vec<String>,
    /// The first failure that may pass.
    pub passing: Option<String>,
}

/// The name and the claims of each live state that has a record and no holding, by fingerprint. Such a record changes
/// no more until it has one.
pub(super) type Unlisted = Mutex<HashMap<String, Option<(String, Claims)>>>;

pub(super) struct Surveyor<'a, B, C> {
    pub ledger: &'a Ledger<B>,
    pub cloud: &'a C,
    pub config: &'a Config,
    pub watched: &'a Watched,
    pub owners: &'a Owners,
    pub unlisted: &'a Unlisted,
}

impl Gaps {
    pub fn add(&mut self, what: impl Display, error: impl Display, is_lasting: bool) {
        if is_lasting {
            self.lasting.push(what.to_string());
        } else {
            self.passing.get_or_insert_with(|| format!("{what}: {error}"));
        }
    }

    pub fn unless_failed<T>(&mut self, read: Result<T, impl Into<Error>>) -> Option<T> {
        let add = |error: Error| self.add("the ledger", &error, error.is_lasting());
        read.map_err(Into::into).map_err(add).ok()
    }
}

impl Survey {
    /// Whether the bucket of the source that has `holding` no longer lists it.
    pub fn lacks(&self, holding: &Holding) -> bool {
        holding.source.parse::<Location>().is_ok_and(|object| self.would_list(&object))
            && !self.listed_sources.contains(&fingerprint(&[&holding.source]))
    }

    fn would_list(&self, object: &Location) -> bool {
        self.listed_prefixes.iter().any(|prefix| prefix.contains(object))
    }
}

impl<B: Backend, C: Cloud> Surveyor<'_, B, C> {
    /// Leaves out the sources that are `at_hand`, unless they come with an ETag that they no longer have.
    pub async fn survey(&self, at_hand: HashMap<String, Option<&str>>) -> Survey {
        let mut survey = Survey { superseded: at_hand.keys().cloned().collect(), ..Survey::default() };
        let index = survey.gaps.unless_failed(inventory::index(&self.ledger.store()).await).unwrap_or_default();
        let recorded = survey.gaps.unless_failed(self.ledger.source_keys().await).unwrap_or_default();
        let recorded: BTreeSet<_> = recorded.iter().map(|key| keys::stem(key)).collect();
        let is_known = |source: &str| index.sources.contains_key(source) || recorded.contains(source);

        let (listed, mut outdated, mut doubtful) = (self.list(&index, &mut survey).await, Vec::new(), Vec::new());
        self.note_table_locks(&listed, &mut survey).await;
        for Listed { location, etag, modified } in listed {
            let state = lock::locked_by(&location);
            let object = state.as_ref().unwrap_or(&location);
            let (source, is_covered) = (fingerprint(&[&object.to_string()]), self.watched.covers(object));
            if !is_covered && !is_known(&source) && !at_hand.contains_key(&source) {
                continue;
            }
            if state.is_some() {
                survey.locked.extend(lock::is_live(modified, self.config, self.cloud.now()).then_some(source));
                continue;
            }
            if let Some(loaded) = at_hand.get(&source) {
                outdated.extend(loaded.is_some_and(|loaded| loaded != etag).then_some((location, etag)));
                continue;
            }
            if !self.is_up_to_date(&index, &source, modified) {
                if is_covered || self.is_checked_by_a_job(&index, &source, &mut survey.gaps).await {
                    outdated.push((location, etag));
                }
            } else if may_be_late(&index, &source, modified) && !self.owners.is_inventoried(&location, &etag) {
                doubtful.push(Listed { location, etag, modified });
            }
            survey.listed_sources.insert(source);
        }
        outdated.extend(self.not_borne_out(doubtful, &mut survey.gaps).await);

        let is_unaccounted = |source: &&str| {
            let sets = [&survey.listed_sources, &survey.superseded];
            !index.sources.contains_key(*source)
                && !index.plans.contains(*source)
                && !sets.iter().any(|set| set.contains(*source))
        };
        let reads = stream::iter(recorded.iter().copied().filter(is_unaccounted)).map(|source| self.unlisted(source));
        for read in reads.buffered(RECORDS_AT_ONCE).collect::<Vec<_>>().await {
            let Some((name, claims)) = survey.gaps.unless_failed(read).flatten() else { continue };
            match name.parse::<Location>() {
                Ok(object) if survey.would_list(&object) => {}
                Ok(object) => outdated.push((object, String::new())),
                Err(_) => survey.claimants.add(&name, claims),
            }
        }
        self.read(outdated, &mut survey).await;
        survey
    }

    async fn list(&self, index: &Index, survey: &mut Survey) -> Vec<Listed> {
        let is_own = |bucket: &String| self.watched.buckets().any(|own| own == bucket);
        let others = index.buckets.iter().filter(|bucket| !is_own(bucket)).map(|bucket| Location::new(bucket, ""));
        let mut objects = Vec::new();
        for prefix in Location::outermost(self.watched.prefixes().into_iter().chain(others)) {
            match self.cloud.list(&prefix).await {
                Ok(listed) => {
                    objects.extend(listed);
                    survey.listed_prefixes.push(prefix);
                }
                // Another job's bucket may well be closed to this worker, and the inventory speaks for it.
                Err(error) if error.is_lasting() && !is_own(&prefix.bucket) => {}
                Err(error) => survey.gaps.add(prefix, &error, error.is_lasting()),
            }
        }
        objects
    }

    async fn note_table_locks(&self, listed: &[Listed], survey: &mut Survey) {
        let states = listed.iter().map(|object| &object.location).filter(|object| self.watched.covers(object));
        match lock::in_tables(self.cloud, self.config, states).await {
            Ok(locks) => {
                let is_live = |since| lock::is_live(since, self.config, self.cloud.now());
                let live =
                    locks.iter().filter(|(state, since)| self.watched.covers(state) && since.is_none_or(is_live));
                survey.locked.extend(live.map(|(state, _)| fingerprint(&[&state.to_string()])));
            }
            // A policy that release 0.1.0 printed does not allow the scan, and that must hold no alert back.
            Err(error) if error.is_lasting() => tracing::warn!(%error, "the locks of other states are not known"),
            Err(error) => survey.gaps.add("the lock table", &error, false),
        }
    }

    fn is_up_to_date(&self, index: &Index, source: &str, modified: Timestamp) -> bool {
        let is_current = |at: Timestamp| {
            at.duration_since(modified) > SAFELY_AFTER && self.cloud.now().duration_since(at) < FORGOTTEN_AFTER
        };
        index.sources.get(source).map_or(index.plans.contains(source), |written| written.is_some_and(is_current))
    }

    /// Those of the `states` whose holding was made before they were written, though it was stored after.
    async fn not_borne_out(&self, states: Vec<Listed>, gaps: &mut Gaps) -> Vec<(Location, String)> {
        let (store, mut outdated) = (self.ledger.store(), Vec::new());
        let read = async |state: Listed| {
            (inventory::holding(&store, &fingerprint(&[&state.location.to_string()])).await, state)
        };
        let mut reads = stream::iter(states).map(read).buffered(RECORDS_AT_ONCE);
        while let Some((holding, Listed { location, etag, modified })) = reads.next().await {
            match gaps.unless_failed(holding).flatten() {
                Some(holding) if holding.recorded_at.duration_since(modified) > SAFELY_AFTER => {
                    self.owners.note_inventoried(location, etag);
                }
                _ => outdated.push((location, etag)),
            }
        }
        outdated
    }

    async fn is_checked_by_a_job(&self, index: &Index, source: &str, gaps: &mut Gaps) -> bool {
        if !index.sources.contains_key(source) {
            return gaps.unless_failed(self.unlisted(source).await).flatten().is_some();
        }
        let holding = gaps.unless_failed(inventory::holding(&self.ledger.store(), source).await).flatten();
        holding.is_some_and(|holding| holding.is_watched(self.cloud.now()))
    }

    async fn unlisted(&self, source: &str) -> Result<Option<(String, Claims)>, Error> {
        let known = || self.unlisted.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(known) = known().get(source) {
            return Ok(known.clone());
        }
        let record = self.ledger.read::<SourceRecord>(&format!("{}{source}.json", keys::SOURCES)).await?;
        let is_live = |record: &SourceRecord| {
            record.kind == Some(Kind::State) && !record.removed && !record.is_forgotten(self.cloud.now())
        };
        let state = record.filter(is_live).map(|record| (record.source, record.claims.unwrap_or_default()));
        known().insert(source.to_owned(), state.clone());
        Ok(state)
    }

    async fn read(&self, states: Vec<(Location, String)>, survey: &mut Survey) {
        let read =
            async |(at, etag): (Location, String)| (self.owners.claims(self.cloud, &at, &etag).await, at.to_string());
        let mut reads = stream::iter(states).map(read).buffered(STATES_AT_ONCE);
        while let Some((claims, name)) = reads.next().await {
            survey.superseded.insert(fingerprint(&[&name]));
            match claims {
                Ok(Some(claims)) => survey.claimants.add(&name, claims),
                Ok(None) => survey.gaps.lasting.push(name),
                Err(error) => survey.gaps.add(name, error, false),
            }
        }
    }
}

/// Whether the holding could be a slow write, by a check of the state before the one that was `modified` then.
fn may_be_late(index: &Index, source: &str, modified: Timestamp) -> bool {
    index.sources.get(source).copied().flatten().is_some_and(|at| at.duration_since(modified) <= LONGEST_WRITE)
}
