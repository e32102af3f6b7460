//! The sources that a sweep holds live resources against, and the runs in progress on them.

use std::borrow::Cow;
use std::collections::BTreeSet;

use futures::{StreamExt, TryStreamExt, stream};
use jiff::{SignedDuration, Timestamp};
use truedrift_check::bucket::Listed;
use truedrift_check::unmanaged::held_by;
use truedrift_check::{CallError, Location};
use truedrift_config::Config;
use truedrift_ledger::records::{HeldIndex, HeldSource};
use truedrift_normalize::unmanaged::{Held, Holdings};
use truedrift_sources::Kind;

use crate::cloud::Cloud;
use crate::guard::lock;
use crate::news::result::CheckResult;
use crate::source::{self, Watched};

/// A state can be large.
const STATES_AT_ONCE: usize = 4;

/// Where in S3 the sources are.
pub(super) struct Estate<'a, C> {
    pub cloud: &'a C,
    pub config: &'a Config,
    pub watched: Option<&'a Watched>,
    pub prefixes: &'a [Location],
    /// Those that were named one by one.
    pub objects: BTreeSet<&'a Location>,
}

pub(super) fn holdings(index: &HeldIndex) -> Holdings {
    let mut holdings = Holdings::default();
    index.sources.values().for_each(|source| holdings.add(&source.held));
    holdings
}

pub(super) fn sources(index: &HeldIndex) -> impl Iterator<Item = (&str, &Held)> {
    index.sources.iter().map(|(name, source)| (name.as_str(), &source.held))
}

/// A source that cannot be read might hold anything.
pub(super) fn unreadable(source: impl std::fmt::Display, cause: impl std::fmt::Display, lasting: bool) -> CheckResult {
    CheckResult::Unreadable {
        cause: format!("nothing is called unmanaged while {source} cannot be read: {cause}"),
        lasting,
    }
}

impl<C: Cloud> Estate<'_, C> {
    /// `known` as the buckets are now, for the services that are `wanted`. Only what has changed is read.
    pub async fn refresh<'k>(
        &self,
        known: &'k HeldIndex,
        wanted: &impl Fn(&str) -> bool,
    ) -> Result<Cow<'k, HeldIndex>, CheckResult> {
        let mut listed = self.list().await?;
        listed.retain(|object| self.covers(&object.location));
        let names = BTreeSet::from_iter(listed.iter().map(|object| object.location.to_string()));
        let is_gone = |name: &String, source: &HeldSource| source.etag.is_some() && !names.contains(name);
        listed.retain(|object| {
            known.sources.get(&object.location.to_string()).is_none_or(|it| it.etag.as_ref() != Some(&object.etag))
        });
        if listed.is_empty() && !known.sources.iter().any(|(name, source)| is_gone(name, source)) {
            return Ok(Cow::Borrowed(known));
        }

        let mut index = known.clone();
        index.sources.retain(|name, source| !is_gone(name, source));
        let mut reads = Vec::new();
        for object in &listed {
            reads.push(self.read(&object.location, wanted));
        }
        let read: Vec<_> = stream::iter(reads).buffered(STATES_AT_ONCE).try_collect().await?;
        index.sources.extend(listed.iter().map(|object| object.location.to_string()).zip(read));
        Ok(Cow::Owned(index))
    }

    async fn read(&self, object: &Location, wanted: &impl Fn(&str) -> bool) -> Result<HeldSource, CheckResult> {
        let fetched = source::fetch(self.cloud, object, None).await.map_err(|error| failed(object, &error))?;
        let (input, _) = fetched.ok_or_else(|| unreadable(object, "it went while it was being read", false))?;
        let document = input.document.map_err(|cause| unreadable(object, cause, true))?;
        // A stored plan tells of the day that it was made.
        let counts = document.kind() != Kind::Plan || self.objects.contains(object);
        let held = if counts { held_by(&document, wanted) } else { Held::default() };
        Ok(HeldSource { etag: input.version.map(|version| version.etag), held })
    }

    /// When the oldest run that is still in progress took its lock. A new state has one before it exists.
    pub async fn oldest_run(&self) -> Result<Option<Timestamp>, CheckResult> {
        let listed = self.list().await?;
        let is_a_lock = |object: &&Listed| lock::locked_by(&object.location).is_some_and(|state| self.covers(&state));
        let mut taken = Vec::from_iter(listed.iter().filter(is_a_lock).map(|object| object.modified));
        let states = listed.iter().map(|object| &object.location).filter(|state| self.covers(state));
        let locks =
            lock::in_tables(self.cloud, self.config, states).await.map_err(|error| failed("a lock table", &error))?;
        // One that does not say when it was taken may have been for as long as a lock counts.
        let long_ago =
            self.cloud.now() - SignedDuration::from_mins(self.config.alerts.lock_wait_minutes.saturating_sub(1).into());
        taken.extend(locks.iter().filter(|(state, _)| self.covers(state)).map(|(_, since)| since.unwrap_or(long_ago)));
        Ok(taken.into_iter().filter(|&since| lock::is_live(since, self.config, self.cloud.now())).min())
    }

    async fn list(&self) -> Result<Vec<Listed>, CheckResult> {
        let named = self.objects.iter().map(|object| Location::new(&object.bucket, "")).chain(self.prefixes.to_vec());
        let mut all = Vec::new();
        for prefix in Location::outermost(named.chain(self.watched.into_iter().flat_map(Watched::prefixes))) {
            all.extend(self.cloud.list(&prefix).await.map_err(|error| failed(&prefix, &error))?);
        }
        Ok(all)
    }

    fn covers(&self, object: &Location) -> bool {
        self.objects.contains(object)
            || self.watched.is_some_and(|watched| watched.covers(object))
            || self.prefixes.iter().any(|prefix| prefix.contains(object)) && self.config.watch.covers(&object.key)
    }
}

fn failed(what: impl std::fmt::Display, error: &CallError) -> CheckResult {
    unreadable(what, error, error.is_lasting())
}
