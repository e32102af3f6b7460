//! Where objects are kept.

use std::collections::BTreeMap;
use std::convert::Infallible;
use std::sync::{Mutex, MutexGuard, PoisonError};

use jiff::{SignedDuration, Timestamp};

/// An object as it was read.
#[derive(Clone)]
pub struct Stored {
    /// Its content.
    pub bytes: Vec<u8>,
    /// It changes with every write.
    pub etag: String,
}

/// Keys are relative to the ledger's prefix. A call that fails may still have taken effect.
#[expect(async_fn_in_trait, reason = "callers know the implementation, so they see whether its futures are Send")]
pub trait Store {
    /// Why a call failed.
    type Error;

    /// Whether trying again will not help.
    fn is_lasting(error: &Self::Error) -> bool;
    /// `None` if there is no such object.
    async fn get(&self, key: &str) -> Result<Option<Stored>, Self::Error>;
    /// Writes if the object still has `etag` or, without one, does not exist. False if it is otherwise.
    async fn put_if(&self, key: &str, bytes: &[u8], etag: Option<&str>) -> Result<bool, Self::Error>;
    /// Every key below `folder`, with the time of its last write where that is known.
    async fn list(&self, folder: &str) -> Result<Vec<(String, Option<Timestamp>)>, Self::Error>;
    /// Waits before another try.
    async fn sleep(&self, duration: SignedDuration);
}

/// A store that lasts as long as the process.
#[derive(Default)]
pub struct MemoryStore(Mutex<BTreeMap<String, Stored>>);

impl MemoryStore {
    /// Deletes the object if it still has `etag`.
    pub fn delete_if(&self, key: &str, etag: &str) -> bool {
        self.objects().extract_if(.., |name, stored| name == key && stored.etag == etag).count() > 0
    }

    fn objects(&self) -> MutexGuard<'_, BTreeMap<String, Stored>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Store for MemoryStore {
    type Error = Infallible;

    fn is_lasting(error: &Infallible) -> bool {
        match *error {}
    }

    async fn get(&self, key: &str) -> Result<Option<Stored>, Infallible> {
        Ok(self.objects().get(key).cloned())
    }

    async fn put_if(&self, key: &str, bytes: &[u8], etag: Option<&str>) -> Result<bool, Infallible> {
        let mut objects = self.objects();
        let is_unchanged = objects.get(key).map(|stored| stored.etag.as_str()) == etag;
        if is_unchanged {
            objects.insert(key.to_owned(), Stored { bytes: bytes.to_vec(), etag: fastrand::u64(..).to_string() });
        }
        Ok(is_unchanged)
    }

    async fn list(&self, folder: &str) -> Result<Vec<(String, Option<Timestamp>)>, Infallible> {
        let objects = self.objects();
        let keys = objects.range(folder.to_owned()..).map(|(key, _)| key).take_while(|key| key.starts_with(folder));
        Ok(keys.map(|key| (key.clone(), None)).collect())
    }

    async fn sleep(&self, _: SignedDuration) {}
}
