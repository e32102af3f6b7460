//! The ledger's objects, and the one way to change them: read, edit, write if nobody else has.

use futures::{StreamExt, stream};
use jiff::SignedDuration;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use truedrift_check::config::{Alerts, Topic, TopicArn};
use truedrift_check::{CallError, Config};

use crate::alert::Alert;
use crate::backend::Backend;
use crate::news::record::SourceRecord;

/// Raised only when an older release would misread an object.
const FORMAT_VERSION: u32 = 1;

/// Every lost race is another worker's progress, so this is reached only if the store ignores conditions.
const MOST_RACES: u32 = 100;
const MOST_FAILURES: u32 = 3;

const SOURCES: &str = "sources/";

pub struct Ledger<B> {
    pub(crate) backend: B,
    pub(crate) settings: Alerts,
    pub(crate) topics: Vec<Topic>,
    /// Spares the checks of one process from racing each other for the one object that they all change.
    pub(crate) admitting: tokio::sync::Mutex<()>,
}

#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    #[error("cannot use the ledger's {key}: {cause}")]
    Store { key: String, cause: CallError },
    #[error("the ledger's {key} has format {found}, and this release knows only {FORMAT_VERSION}: upgrade truedrift")]
    Newer { key: String, found: u32 },
    #[error("the ledger's {key} is damaged at line {line}: restore an earlier version, or delete it to start afresh")]
    Damaged { key: String, line: usize },
    #[error("the ledger's {key} keeps changing under this check")]
    Contended { key: String },
    #[error("cannot send alert {id} to {topic}: {cause}")]
    Publish { id: String, topic: TopicArn, cause: CallError },
}

#[derive(Serialize)]
struct Versioned<T> {
    format_version: u32,
    #[serde(flatten)]
    content: T,
}

#[derive(Deserialize)]
struct VersionOnly {
    format_version: u32,
}

/// What an edit of an object comes to.
pub(crate) enum Edit<T> {
    Write(T),
    Leave(T),
}

pub(crate) fn entry_key(source: &str) -> String {
    format!("{SOURCES}{}.json", crate::fingerprint(&[source]))
}

impl<B: Backend> Ledger<B> {
    /// Alerts go to the topics `also`, and to those of `config`.
    pub fn new(backend: B, config: &Config, also: &[TopicArn]) -> Self {
        let mut topics = config.topics.clone();
        for arn in also {
            if topics.iter().all(|topic| topic.arn != *arn) {
                topics.push(Topic { arn: arn.clone(), format: Default::default() });
            }
        }
        Self { backend, settings: config.alerts, topics, admitting: Default::default() }
    }

    pub fn topics(&self) -> &[Topic] {
        &self.topics
    }

    /// What is known of `source`, which may be nothing yet.
    pub async fn entry(&self, source: &str) -> Result<SourceRecord, Error> {
        Ok(self.read(&entry_key(source)).await?.map(|(entry, _)| entry).unwrap_or_default())
    }

    /// Every entry by source, and the errors of those that cannot be read.
    pub async fn entries(&self) -> Result<(Vec<SourceRecord>, Vec<Error>), Error> {
        let keys = self.backend.list(SOURCES).await.map_err(|cause| store_error(SOURCES, cause))?;
        let reads = stream::iter(keys).map(|key| async move { self.read::<SourceRecord>(&key).await });
        let (mut entries, mut errors) = (Vec::new(), Vec::new());
        for read in reads.buffer_unordered(16).collect::<Vec<_>>().await {
            match read {
                Ok(found) => entries.extend(found.map(|(entry, _)| entry)),
                Err(error) => errors.push(error),
            }
        }
        entries.sort_by(|a, b| a.source.cmp(&b.source));
        Ok((entries, errors))
    }

    /// Deletes the entry of a source that was removed long ago, and leaves any other.
    pub async fn prune(&self, entry: &SourceRecord) -> Result<(), Error> {
        let is_spent =
            |entry: &SourceRecord| entry.removed && entry.outbox.is_empty() && entry.is_forgotten(self.backend.now());
        let key = entry_key(&entry.source);
        if is_spent(entry)
            && let Some((current, etag)) = self.read::<SourceRecord>(&key).await?
            && is_spent(&current)
        {
            self.backend.delete_if(&key, &etag).await.map_err(|cause| store_error(&key, cause))?;
        }
        Ok(())
    }

    /// The object and its ETag.
    pub(crate) async fn read<D: DeserializeOwned>(&self, key: &str) -> Result<Option<(D, String)>, Error> {
        let Some(stored) = self.backend.get(key).await.map_err(|cause| store_error(key, cause))? else {
            return Ok(None);
        };
        let damaged = |error: serde_json::Error| Error::Damaged { key: key.to_owned(), line: error.line() };
        match serde_json::from_slice::<VersionOnly>(&stored.bytes).map_err(damaged)?.format_version {
            FORMAT_VERSION => Ok(Some((serde_json::from_slice(&stored.bytes).map_err(damaged)?, stored.etag))),
            found => Err(Error::Newer { key: key.to_owned(), found }),
        }
    }

    /// Applies `edit` to the newest version of an object. A write that fails may have landed, so `edit` must be
    /// harmless when it meets its own result.
    pub(crate) async fn update<D, T>(&self, key: &str, mut edit: impl FnMut(&mut D) -> Edit<T>) -> Result<T, Error>
    where
        D: Default + Serialize + DeserializeOwned,
    {
        let mut failures = 0;
        for attempt in 1..=MOST_RACES {
            match self.try_update(key, &mut edit).await {
                Ok(Some(result)) => return Ok(result),
                Ok(None) => {}
                Err(Error::Store { cause, .. }) if !cause.is_lasting() && failures < MOST_FAILURES => failures += 1,
                Err(error) => return Err(error),
            }
            self.backend.sleep(SignedDuration::from_millis(fastrand::i64(0..=25 * i64::from(attempt.min(20))))).await;
        }
        Err(Error::Contended { key: key.to_owned() })
    }

    /// `None` if another worker wrote first.
    async fn try_update<D, T>(&self, key: &str, edit: impl FnOnce(&mut D) -> Edit<T>) -> Result<Option<T>, Error>
    where
        D: Default + Serialize + DeserializeOwned,
    {
        let (content, etag) = self.read(key).await?.unzip();
        let mut content = content.unwrap_or_default();
        match edit(&mut content) {
            Edit::Leave(result) => Ok(Some(result)),
            Edit::Write(result) => {
                let bytes = json(&Versioned { format_version: FORMAT_VERSION, content });
                let written = self.backend.put_if(key, bytes.as_bytes(), etag.as_deref()).await;
                Ok(written.map_err(|cause| store_error(key, cause))?.then_some(result))
            }
        }
    }

    pub(crate) fn report_url(&self, alert: &Alert) -> Option<String> {
        self.backend.url(&report_key(alert))
    }

    /// Keeps the whole of an alert that is sent only in part. An earlier attempt's copy is the same, and stays.
    pub(crate) async fn keep_report(&self, alert: &Alert) -> Result<(), Error> {
        let key = report_key(alert);
        self.backend
            .put_if(&key, json(alert).as_bytes(), None)
            .await
            .map(drop)
            .map_err(|cause| store_error(&key, cause))
    }
}

fn report_key(alert: &Alert) -> String {
    format!("reports/{}.json", alert.id)
}

fn store_error(key: &str, cause: CallError) -> Error {
    Error::Store { key: key.to_owned(), cause }
}

pub(crate) fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("every map has strings for keys")
}
