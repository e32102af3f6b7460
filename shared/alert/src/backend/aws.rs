//! S3 and SNS.

use aws_config::timeout::TimeoutConfig;
use aws_config::{Region, SdkConfig};
use aws_sdk_sns::types::MessageAttributeValue;
use jiff::{SignedDuration, Timestamp};
use truedrift_check::bucket::Buckets;
use truedrift_check::{CallError, Location};
use truedrift_config::TopicArn;
use truedrift_ledger::{MemoryStore, Store, Stored};

use super::interface::{Backend, LONGEST_PUBLISH};
use crate::cloud::Timed;
use crate::message::Message;

/// The ledger in a bucket, and topics in any region.
pub struct Aws {
    aws: SdkConfig,
    objects: Objects,
    publishing: Timed,
}

enum Objects {
    Bucket(Buckets, Location),
    /// For a run without a ledger, which remembers nothing of the last.
    Memory(MemoryStore),
}

impl Aws {
    /// Without a `ledger`, objects are kept in memory.
    pub fn new(aws: &SdkConfig, buckets: &Buckets, ledger: Option<&Location>) -> Self {
        let objects = match ledger {
            Some(ledger) => Objects::Bucket(buckets.clone(), ledger.join("")),
            None => Objects::Memory(MemoryStore::default()),
        };
        Self { aws: aws.clone(), objects, publishing: Timed::new("sns:Publish", LONGEST_PUBLISH.unsigned_abs()) }
    }
}

/// A client in the topic's own region.
pub fn sns_client(aws: &SdkConfig, topic: &TopicArn) -> aws_sdk_sns::Client {
    let config = aws_sdk_sns::config::Builder::from(aws)
        .region(Region::new(topic.region().to_owned()))
        .timeout_config(TimeoutConfig::builder().operation_timeout(LONGEST_PUBLISH.unsigned_abs()).build());
    aws_sdk_sns::Client::from_conf(config.build())
}

// Calls are boxed, or the futures of callers would nest deeper than the compiler allows.
impl Backend for Aws {
    fn now(&self) -> Timestamp {
        Timestamp::now()
    }

    async fn sleep(&self, duration: SignedDuration) {
        tokio::time::sleep(duration.unsigned_abs()).await;
    }

    async fn get(&self, key: &str) -> Result<Option<Stored>, CallError> {
        match &self.objects {
            Objects::Bucket(buckets, root) => {
                let object = Box::pin(buckets.fetch(&root.join(key), None)).await?;
                Ok(object.map(|object| Stored { bytes: object.bytes, etag: object.etag }))
            }
            Objects::Memory(store) => Ok(store.get(key).await?),
        }
    }

    async fn put_if(&self, key: &str, bytes: &[u8], etag: Option<&str>) -> Result<bool, CallError> {
        match &self.objects {
            Objects::Bucket(buckets, root) => Box::pin(buckets.put_if(&root.join(key), bytes, etag)).await,
            Objects::Memory(store) => Ok(store.put_if(key, bytes, etag).await?),
        }
    }

    async fn delete_if(&self, key: &str, etag: &str) -> Result<bool, CallError> {
        match &self.objects {
            Objects::Bucket(buckets, root) => Box::pin(buckets.delete_if(&root.join(key), etag)).await,
            Objects::Memory(store) => Ok(store.delete_if(key, etag)),
        }
    }

    async fn list(&self, folder: &str) -> Result<Vec<String>, CallError> {
        Ok(self.list_dated(folder).await?.into_iter().map(|(key, _)| key).collect())
    }

    async fn list_dated(&self, folder: &str) -> Result<Vec<(String, Option<Timestamp>)>, CallError> {
        match &self.objects {
            Objects::Bucket(buckets, root) => {
                let objects = Box::pin(buckets.list(&root.join(folder))).await?.into_iter();
                let dated = objects.filter_map(|object| {
                    Some((object.location.key.strip_prefix(&root.key)?.to_owned(), Some(object.modified)))
                });
                Ok(dated.collect())
            }
            Objects::Memory(store) => Ok(store.list(folder).await?),
        }
    }

    fn url(&self, key: &str) -> Option<String> {
        match &self.objects {
            Objects::Bucket(_, root) => Some(root.join(key).to_string()),
            Objects::Memory(_) => None,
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
        let reply = self.publishing.call(topic.region(), Box::pin(request.send())).await?;
        reply.message_id.map(drop).ok_or_else(|| CallError::new("sns:Publish", "the reply has no message id"))
    }
}
