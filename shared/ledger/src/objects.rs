//! The one way to change an object: read, edit, write if nobody else has.

use jiff::SignedDuration;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::store::Store;

/// Raised only when an older release would misread an object.
pub const FORMAT_VERSION: u32 = 1;

/// Every lost race is another worker's progress, so this is reached only if the store ignores conditions.
const MOST_RACES: u32 = 100;
const MOST_FAILURES: u32 = 3;
const MOST_READS: u32 = 3;

/// Why an object cannot be used.
#[derive(Debug)]
#[non_exhaustive]
pub struct Error<E> {
    /// The object or folder.
    pub key: String,
    /// What is wrong.
    pub fault: Fault<E>,
}

/// What is wrong with an object.
#[derive(Debug)]
pub enum Fault<E> {
    /// A call failed.
    Store(E),
    /// It has this format version, which a later release wrote.
    Newer(u32),
    /// It cannot be parsed, from this line on.
    Damaged(usize),
    /// Others kept writing it first, or it never read the same twice.
    Contended,
}

/// What an edit of an object comes to.
pub enum Edit<T> {
    /// The edited object is to be stored.
    Write(T),
    /// The stored one stays.
    Leave(T),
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

impl<E> Fault<E> {
    pub(crate) fn at(self, key: &str) -> Error<E> {
        Error { key: key.to_owned(), fault: self }
    }
}

/// The object and its ETag. It is damaged only if it reads the same twice, since it may be the reply that is.
pub async fn read<S: Store, D: DeserializeOwned>(store: &S, key: &str) -> Result<Option<(D, String)>, Error<S::Error>> {
    let mut last = None;
    for _ in 0..MOST_READS {
        let Some(stored) = store.get(key).await.map_err(|cause| Fault::Store(cause).at(key))? else { return Ok(None) };
        match decode(&stored.bytes) {
            Ok(content) => return Ok(Some((content, stored.etag))),
            Err(Fault::Damaged(_)) if last.as_ref() != Some(&stored.bytes) => last = Some(stored.bytes),
            Err(fault) => return Err(fault.at(key)),
        }
    }
    Err(Fault::Contended.at(key))
}

/// Applies `edit` to the newest version of an object. A write that fails may have landed, so `edit` must be harmless
/// when it meets its own result.
pub async fn update<S, D, T>(
    store: &S,
    key: &str,
    mut edit: impl FnMut(&mut D) -> Edit<T>,
) -> Result<T, Error<S::Error>>
where
    S: Store,
    D: Default + Serialize + DeserializeOwned,
{
    let mut failures = 0;
    for attempt in 1..=MOST_RACES {
        match try_update(store, key, &mut edit).await {
            Ok(Some(result)) => return Ok(result),
            Ok(None) => {}
            Err(Error { fault: Fault::Store(cause), .. }) if !S::is_lasting(&cause) && failures < MOST_FAILURES => {
                failures += 1;
            }
            Err(error) => return Err(error),
        }
        store.sleep(SignedDuration::from_millis(fastrand::i64(0..=25 * i64::from(attempt.min(20))))).await;
    }
    Err(Fault::Contended.at(key))
}

/// `None` if another worker wrote first.
async fn try_update<S, D, T>(
    store: &S,
    key: &str,
    edit: impl FnOnce(&mut D) -> Edit<T>,
) -> Result<Option<T>, Error<S::Error>>
where
    S: Store,
    D: Default + Serialize + DeserializeOwned,
{
    let (content, etag) = read(store, key).await?.unzip();
    let mut content = content.unwrap_or_default();
    match edit(&mut content) {
        Edit::Leave(result) => Ok(Some(result)),
        Edit::Write(result) => Ok(write_if(store, key, &content, etag.as_deref()).await?.then_some(result)),
    }
}

pub(crate) async fn write_if<S: Store>(
    store: &S,
    key: &str,
    content: &impl Serialize,
    etag: Option<&str>,
) -> Result<bool, Error<S::Error>> {
    let bytes = json(&Versioned { format_version: FORMAT_VERSION, content });
    store.put_if(key, bytes.as_bytes(), etag).await.map_err(|cause| Fault::Store(cause).at(key))
}

pub(crate) fn decode<D: DeserializeOwned, E>(bytes: &[u8]) -> Result<D, Fault<E>> {
    let damaged = |error: serde_json::Error| Fault::Damaged(error.line());
    match serde_json::from_slice::<VersionOnly>(bytes).map_err(damaged)?.format_version {
        FORMAT_VERSION => serde_json::from_slice(bytes).map_err(damaged),
        found => Err(Fault::Newer(found)),
    }
}

/// A record, or a part of one, as it is stored.
pub fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("every map has strings for keys")
}
