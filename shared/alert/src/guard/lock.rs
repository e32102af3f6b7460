//! The S3 backend's locks. Only a lock shows that a run is in progress, and that AWS may be ahead of the state.

use aws_config::SdkConfig;
use aws_sdk_dynamodb::types::AttributeValue;
use jiff::{SignedDuration, Timestamp};
use serde::Deserialize;
use truedrift_check::bucket::Buckets;
use truedrift_check::config::Watch;
use truedrift_check::{CallError, Config, Location};

use crate::Attempt;
use crate::news::result::CheckResult;

/// Keeps a lock from filling an alert.
const LONGEST_FIELD: usize = 100;

/// Guards the check of one state in S3.
pub struct Guard<'a> {
    pub aws: &'a SdkConfig,
    pub buckets: &'a Buckets,
    pub config: &'a Config,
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

impl Guard<'_> {
    /// Before AWS is read: fails with the reason not to, or else names the stale lock if there is one.
    pub async fn enter(&self) -> Result<Option<String>, Attempt> {
        let Some(lock) = self.lock().await.map_err(|error| unreadable("cannot tell whether it is locked", &error))?
        else {
            return Ok(None);
        };
        let since = lock.created.map_or(self.wanted_at, |created| created.min(self.wanted_at));
        let patience = SignedDuration::from_mins(self.config.alerts.lock_wait_minutes.into());
        if Timestamp::now().duration_since(since) < patience {
            return Err(later(format!("it is locked ({lock})")));
        }
        Ok(Some(format!("checked in spite of a stale lock ({lock}); if that run is dead, force-unlock it")))
    }

    /// After AWS is read: fails if a run began meanwhile, or the state is no longer the one with `etag`.
    pub async fn leave(&self, etag: &str) -> Result<(), Attempt> {
        // In this order, since a run writes the state and then unlocks.
        self.enter().await?;
        match self.buckets.etag(self.state).await {
            Ok(current) if current.as_deref() == Some(etag) => Ok(()),
            Ok(_) => Err(later("it was written during the check".to_owned())),
            Err(error) => Err(unreadable("cannot be read again", &error)),
        }
    }

    async fn lock(&self) -> Result<Option<Lock>, CallError> {
        let Location { bucket, key } = self.state;
        let file = Location::new(bucket, format!("{key}{}", Watch::LOCK_SUFFIX));
        if let Some(object) = self.buckets.fetch(&file, None).await? {
            let lock: Lock = serde_json::from_slice(&object.bytes).unwrap_or_default();
            return Ok(Some(Lock { created: lock.created.or(Some(object.modified)), ..lock }));
        }

        let Some(table) = &self.config.watch.lock_table else { return Ok(None) };
        // The backend has one region for the bucket and the table.
        let config = aws_sdk_dynamodb::config::Builder::from(self.aws).region(self.buckets.region_of(bucket));
        let reply = aws_sdk_dynamodb::Client::from_conf(config.build())
            .get_item()
            .table_name(table)
            .key("LockID", AttributeValue::S(format!("{bucket}/{key}")))
            .consistent_read(true)
            .send()
            .await
            .map_err(|error| CallError::of_call("dynamodb:GetItem", &error))?;
        Ok(reply.item.filter(|item| !item.is_empty()).map(|item| {
            let info = item.get("Info").and_then(|info| info.as_s().ok());
            info.and_then(|info| serde_json::from_str(info).ok()).unwrap_or_default()
        }))
    }
}

fn later(reason: String) -> Attempt {
    Attempt::Later { wait: SignedDuration::ZERO, reason }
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
