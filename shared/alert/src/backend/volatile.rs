//! A backend's topics and clock without its store, for when that fails.

use jiff::{SignedDuration, Timestamp};
use truedrift_check::CallError;
use truedrift_config::TopicArn;
use truedrift_ledger::{MemoryStore, Store, Stored};

use super::interface::Backend;
use crate::message::Message;

pub(crate) struct Volatile<'a, B>(pub &'a B, pub MemoryStore);

impl<B: Backend> Backend for Volatile<'_, B> {
    fn now(&self) -> Timestamp {
        self.0.now()
    }

    async fn sleep(&self, duration: SignedDuration) {
        self.0.sleep(duration).await;
    }

    async fn get(&self, key: &str) -> Result<Option<Stored>, CallError> {
        Ok(self.1.get(key).await?)
    }

    async fn put_if(&self, key: &str, bytes: &[u8], etag: Option<&str>) -> Result<bool, CallError> {
        Ok(self.1.put_if(key, bytes, etag).await?)
    }

    async fn delete_if(&self, key: &str, etag: &str) -> Result<bool, CallError> {
        Ok(self.1.delete_if(key, etag))
    }

    async fn list(&self, folder: &str) -> Result<Vec<String>, CallError> {
        Ok(self.1.list(folder).await?.into_iter().map(|(key, _)| key).collect())
    }

    fn url(&self, _: &str) -> Option<String> {
        None
    }

    async fn publish(&self, topic: &TopicArn, message: &Message) -> Result<(), CallError> {
        self.0.publish(topic, message).await
    }
}
