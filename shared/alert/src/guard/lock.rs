//! The S3 backend's locks. Only a lock shows that a run is in progress, and that AWS may be ahead of the state.

use std::collections::BTreeSet;

use aws_config::SdkConfig;
use jiff::{SignedDuration, Timestamp};
use serde::Deserialize;
use truedrift_check::bucket::Buckets;
use truedrift_check::{CallError, Location};
use truedrift_config::{Config, Watch};

use crate::cloud::{AwsCloud, Cloud};
use crate::news::result::{Attempt, CheckResult};

/// Keeps a lock from filling an alert.
const LONGEST_FIELD: usize = 100;

const UNKNOWN: &str = "cannot tell whether it is locked";

/// Without the second, S3 answers 403 for a lock file that is not there.
const GRANTS: &str = "which takes s3:GetObject on its .tflock key, and s3:ListBucket without a condition on the prefix";

/// Guards the check of one state in S3.
pub struct Guard<'a> {
    /// For the lock table.
    pub aws: &'a SdkConfig,
    /// For the lock file and the state.
    pub buckets: &'a Buckets,
    /// Names the lock table, and how long a lock is waited for.
    pub config: &'a Config,
    /// Where the state is.
    pub state: &'a Location,
    /// When the check was first wanted. It waits no longer than one lock would make it, however many follow each other.
    pub wanted_at: Timestamp,
}

/// What Terraform writes into a lock. One that cannot be parsed locks all the same.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "PascalCase")]
struct Lock {
    #[serde(rename = "ID")]
    id: String,
    operation: String,
    who: String,
    created: Option<Timestamp>,
}

/// A [`Guard`] in any cloud.
pub(crate) struct Watchman<'a, C> {
    pub cloud: &'a C,
    pub config: &'a Config,
    pub state: &'a Location,
    pub wanted_at: Timestamp,
}

impl Guard<'_> {
    /// Before AWS is read: fails with the reason not to, or else names the stale lock if there is one.
    pub async fn enter(&self) -> Result<Option<String>, Attempt> {
        self.watchman(&AwsCloud::new(self.aws).with_buckets(self.buckets)).enter().await
    }

    /// After AWS is read: fails if a run began meanwhile, or the state is no longer the one with `etag`.
    pub async fn leave(&self, etag: &str) -> Result<(), Attempt> {
        self.watchman(&AwsCloud::new(self.aws).with_buckets(self.buckets)).leave(etag).await
    }

    fn watchman<'a, C>(&'a self, cloud: &'a C) -> Watchman<'a, C> {
        Watchman { cloud, config: self.config, state: self.state, wanted_at: self.wanted_at }
    }
}

impl<C: Cloud> Watchman<'_, C> {
    pub async fn enter(&self) -> Result<Option<String>, Attempt> {
        let Some(lock) = self.lock().await? else { return Ok(None) };
        let since = lock.created.map_or(self.wanted_at, |created| created.min(self.wanted_at));
        if is_live(since, self.config, self.cloud.now()) {
            return Err(Attempt::soon(format!("it is locked ({lock})")));
        }
        Ok(Some(format!("checked in spite of a stale lock ({lock}); if that run is dead, force-unlock it")))
    }

    pub async fn leave(&self, etag: &str) -> Result<(), Attempt> {
        // In this order, since a run writes the state and then unlocks.
        self.enter().await?;
        match self.cloud.etag(self.state).await {
            Ok(current) if current.as_deref() == Some(etag) => Ok(()),
            Ok(_) => Err(Attempt::soon("it was written during the check")),
            Err(error) => Err(unreadable("cannot be read again", &error)),
        }
    }

    async fn lock(&self) -> Result<Option<Lock>, Attempt> {
        let file = Location::new(&self.state.bucket, format!("{}{}", self.state.key, Watch::LOCK_SUFFIX));
        let fetched = self.cloud.fetch(&file, None).await.map_err(|error| match error.is_denial() {
            true => unreadable(&format!("{UNKNOWN}, {GRANTS}"), &error),
            false => unreadable(UNKNOWN, &error),
        });
        if let Some(object) = fetched? {
            let lock: Lock = serde_json::from_slice(&object.bytes).unwrap_or_default();
            return Ok(Some(Lock { created: lock.created.or(Some(object.modified)), ..lock }));
        }
        let Some(table) = self.config.lock_table(&self.state.to_string()) else { return Ok(None) };
        let info = self.cloud.lock_item(table, self.state).await.map_err(|error| unreadable(UNKNOWN, &error))?;
        Ok(info.map(|info| serde_json::from_str(&info).unwrap_or_default()))
    }
}

/// The locks in the tables of these `states`, on any state of their buckets, each with when it was taken if it says.
pub(crate) async fn in_tables<'a>(
    cloud: &impl Cloud,
    config: &Config,
    states: impl Iterator<Item = &'a Location>,
) -> Result<Vec<(Location, Option<Timestamp>)>, CallError> {
    let tables =
        BTreeSet::from_iter(states.filter_map(|one| Some((config.lock_table(&one.to_string())?, &one.bucket))));
    let mut locks = Vec::new();
    for (table, bucket) in tables {
        let taken_at = |info: &str| serde_json::from_str::<Lock>(info).ok()?.created;
        locks.extend(cloud.lock_items(table, bucket).await?.into_iter().map(|(state, info)| (state, taken_at(&info))));
    }
    Ok(locks)
}

/// Whether a lock that was taken at `since` still counts as a run in progress.
pub(crate) fn is_live(since: Timestamp, config: &Config, now: Timestamp) -> bool {
    now.duration_since(since) < SignedDuration::from_mins(config.alerts.lock_wait_minutes.into())
}

/// The state that `object` locks, if it is a lock file.
pub(crate) fn locked_by(object: &Location) -> Option<Location> {
    object.key.strip_suffix(Watch::LOCK_SUFFIX).map(|key| Location::new(&object.bucket, key))
}

/// Reports a failed AWS call as an unreadable source.
pub fn unreadable(context: &str, error: &CallError) -> Attempt {
    Attempt::Saw(CheckResult::Unreadable { cause: format!("{context}: {error}"), lasting: error.is_lasting() })
}

impl std::fmt::Display for Lock {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let created = self.created.map(truedrift_check::describe::minute).unwrap_or_default();
        let operation = self.operation.trim_start_matches("OperationType").to_lowercase();
        let fields = [("id", &self.id), ("for", &operation), ("by", &self.who), ("since", &created)];
        let known = fields.iter().filter(|(_, value)| !value.is_empty());
        let words: Vec<_> = known.map(|(name, value)| format!("{name} {value:.LONGEST_FIELD$}")).collect();
        if words.is_empty() { f.write_str("no details") } else { f.write_str(&words.join(", ")) }
    }
}
