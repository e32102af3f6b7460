//! All that the ledger needs of the outside world, so that a simulation can stand in for it.

use std::collections::BTreeMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use aws_config::timeout::TimeoutConfig;
use aws_config::{Region, SdkConfig};
use aws_sdk_sns::types::MessageAttributeValue;
use jiff::{SignedDuration, Timestamp};
use truedrift_check::bucket::Buckets;
use truedrift_check::config::TopicArn;
use truedrift_check::{CallError, Location};

use crate::message::Message;

/// A publish is given up after this long, retries included, so that it ends within its lease.
pub const LONGEST_PUBLISH: SignedDuration = SignedDuration::from_secs(15);

#[derive(Clone)]
pub struct Stored {
    pub bytes: Vec<u8>,
    pub etag: String,
}

/// Keys are relative to the ledger's prefix. A call that fails may still have taken effect.
#[expect(async_fn_in_trait, reason = "callers know the implementation, so they see whether its futures are Send")]
pub trait Backend {
    fn now(&self) -> Timestamp;
    async fn sleep(&self, duration: SignedDuration);
    async fn get(&self, key: &str) -> Result<Option<Stored>, CallError>;
    /// Writes if the object still has `etag` or, without one, does not exist. False if it is otherwise.
    async fn put_if(&self, key: &str, bytes: &[u8], etag: Option<&str>) -> Result<bool, CallError>;
    async fn delete_if(&self, key: &str, etag: &str) -> Result<bool, CallError>;
    async fn list(&self, folder: &str) -> Result<Vec<String>, CallError>;
    /// Where people find `key`, if it outlasts the process.
    fn url(&self, key: &str) -> Option<String>;
    async fn publish(&self, topic: &TopicArn, message: &Message) -> Result<(), CallError>;
}

pub struct Aws {
    aws: SdkConfig,
    store: Store,
}

enum Store {
    Bucket(Buckets, Location),
    /// For a run without a ledger, which remembers nothing of the last.
    Memory(Mutex<BTreeMap<String, Stored>>),
}

impl Aws {
    pub fn new(aws: &SdkConfig, buckets: &Buckets, ledger: Option<&Location>) -> Self {
        let store = match ledger {
            Some(ledger) => Store::Bucket(buckets.clone(), ledger.join("")),
            None => Store::Memory(Mutex::default()),
        };
        Self { aws: aws.clone(), store }
    }
}

/// A client in the topic's own region.
pub fn sns_client(aws: &SdkConfig, topic: &TopicArn) -> aws_sdk_sns::Client {
    let config = aws_sdk_sns::config::Builder::from(aws)
        .region(Region::new(topic.region().to_owned()))
        .timeout_config(TimeoutConfig::builder().operation_timeout(LONGEST_PUBLISH.unsigned_abs()).build());
    aws_sdk_sns::Client::from_conf(config.build())
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Backend for Aws {
    fn now(&self) -> Timestamp {
        Timestamp::now()
    }

    async fn sleep(&self, duration: SignedDuration) {
        tokio::time::sleep(duration.unsigned_abs()).await;
    }

    async fn get(&self, key: &str) -> Result<Option<Stored>, CallError> {
        match &self.store {
            Store::Bucket(buckets, root) => {
                let object = buckets.fetch(&root.join(key), None).await?;
                Ok(object.map(|object| Stored { bytes: object.bytes, etag: object.etag }))
            }
            Store::Memory(objects) => Ok(locked(objects).get(key).cloned()),
        }
    }

    async fn put_if(&self, key: &str, bytes: &[u8], etag: Option<&str>) -> Result<bool, CallError> {
        match &self.store {
            Store::Bucket(buckets, root) => buckets.put_if(&root.join(key), bytes, etag).await,
            Store::Memory(objects) => {
                let mut objects = locked(objects);
                let unchanged = objects.get(key).map(|stored| stored.etag.as_str()) == etag;
                if unchanged {
                    objects
                        .insert(key.to_owned(), Stored { bytes: bytes.to_vec(), etag: fastrand::u64(..).to_string() });
                }
                Ok(unchanged)
            }
        }
    }

    async fn delete_if(&self, key: &str, etag: &str) -> Result<bool, CallError> {
        match &self.store {
            Store::Bucket(buckets, root) => buckets.delete_if(&root.join(key), etag).await,
            Store::Memory(objects) => {
                Ok(locked(objects).extract_if(.., |name, stored| name == key && stored.etag == etag).count() > 0)
            }
        }
    }

    async fn list(&self, folder: &str) -> Result<Vec<String>, CallError> {
        match &self.store {
            Store::Bucket(buckets, root) => {
                let objects = buckets.list(&root.join(folder)).await?;
                Ok(objects
                    .iter()
                    .filter_map(|object| object.location.key.strip_prefix(&root.key))
                    .map(Into::into)
                    .collect())
            }
            Store::Memory(objects) => {
                Ok(locked(objects).keys().filter(|key| key.starts_with(folder)).cloned().collect())
            }
        }
    }

    fn url(&self, key: &str) -> Option<String> {
        match &self.store {
            Store::Bucket(_, root) => Some(root.join(key).to_string()),
            Store::Memory(_) => None,
        }
    }

    async fn publish(&self, topic: &TopicArn, message: &Message) -> Result<(), CallError> {
        let mut request = sns_client(&self.aws, topic)
            .publish()
            .topic_arn(topic.as_str())
            .subject(&message.subject)
            .message(&message.body);
        for (name, value) in &message.attributes {
            let value = MessageAttributeValue::builder().data_type("String").string_value(value).build();
            request = request.message_attributes(*name, value.map_err(|error| CallError::new("sns:Publish", error))?);
        }
        if topic.is_fifo() {
            request = request.message_group_id(&message.thread).message_deduplication_id(&message.alert_id);
        }
        request.send().await.map(drop).map_err(|error| CallError::of_call("sns:Publish", &error))
    }
}
