//! What a ledger needs of the outside world.

use jiff::{SignedDuration, Timestamp};
use truedrift_check::CallError;
use truedrift_config::TopicArn;
use truedrift_ledger::{Store, Stored};

use crate::message::Message;

/// A publish is given up after this long, retries included, so that it ends within its lease.
pub const LONGEST_PUBLISH: SignedDuration = SignedDuration::from_secs(15);

/// Keys are relative to the ledger's prefix. A call that fails may still have taken effect.
#[expect(async_fn_in_trait, reason = "callers know the implementation, so they see whether its futures are Send")]
pub trait Backend {
    /// The time.
    fn now(&self) -> Timestamp;
    /// Lets some pass.
    async fn sleep(&self, duration: SignedDuration);
    /// `None` if there is no such object.
    async fn get(&self, key: &str) -> Result<Option<Stored>, CallError>;
    /// Writes if the object still has `etag` or, without one, does not exist. False if it is otherwise.
    async fn put_if(&self, key: &str, bytes: &[u8], etag: Option<&str>) -> Result<bool, CallError>;
    /// Deletes if the object still has `etag`. False if it is otherwise.
    async fn delete_if(&self, key: &str, etag: &str) -> Result<bool, CallError>;
    /// Every key below `folder`.
    async fn list(&self, folder: &str) -> Result<Vec<String>, CallError>;
    /// The same, each with the time of its last write. Without those, the inventory spares no read of a state in S3.
    async fn list_dated(&self, folder: &str) -> Result<Vec<(String, Option<Timestamp>)>, CallError> {
        Ok(self.list(folder).await?.into_iter().map(|key| (key, None)).collect())
    }
    /// Where people find `key`, if it outlasts the process.
    fn url(&self, key: &str) -> Option<String>;
    /// Sends one message.
    async fn publish(&self, topic: &TopicArn, message: &Message) -> Result<(), CallError>;
}

/// A backend, as the ledger's own crate sees it.
pub(crate) struct AsStore<'a, B>(pub &'a B);

impl<B: Backend> Store for AsStore<'_, B> {
    type Error = CallError;

    fn is_lasting(error: &CallError) -> bool {
        error.is_lasting()
    }

    async fn get(&self, key: &str) -> Result<Option<Stored>, CallError> {
        self.0.get(key).await
    }

    async fn put_if(&self, key: &str, bytes: &[u8], etag: Option<&str>) -> Result<bool, CallError> {
        self.0.put_if(key, bytes, etag).await
    }

    async fn list(&self, folder: &str) -> Result<Vec<(String, Option<Timestamp>)>, CallError> {
        self.0.list_dated(folder).await
    }

    async fn sleep(&self, duration: SignedDuration) {
        self.0.sleep(duration).await;
    }
}
