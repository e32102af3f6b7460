//! S3, SNS and a clock in memory. Every call yields before and after it takes effect, so that whoever polls the
//! workers decides how they interleave.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;
use std::task::Poll;

use jiff::{SignedDuration, Timestamp};
use truedrift_alert::backend::{Backend, Stored};
use truedrift_alert::message::Message;
use truedrift_check::CallError;
use truedrift_check::config::TopicArn;

pub struct Cloud {
    pub now: Timestamp,
    pub objects: BTreeMap<String, Stored>,
    pub published: Vec<(TopicArn, Message)>,
    pub refusing: BTreeSet<TopicArn>,
    /// To the ledger's store. A listing takes one for each thousand keys.
    pub requests: usize,
    writes: u64,
    written_at: BTreeMap<String, Timestamp>,
}

/// One worker's way to the cloud.
#[derive(Clone)]
pub struct Link {
    pub cloud: Rc<RefCell<Cloud>>,
}

impl Cloud {
    pub fn new(seed: u64) -> Rc<RefCell<Self>> {
        // The product's own jitter follows the seed too.
        fastrand::seed(seed);
        Rc::new(RefCell::new(Self {
            now: "2027-01-04T09:00:00Z".parse().unwrap(),
            objects: BTreeMap::new(),
            published: Vec::new(),
            refusing: BTreeSet::new(),
            requests: 0,
            writes: 0,
            written_at: BTreeMap::new(),
        }))
    }
}

async fn pause() {
    let mut paused = false;
    std::future::poll_fn(|context| {
        context.waker().wake_by_ref();
        if std::mem::replace(&mut paused, true) { Poll::Ready(()) } else { Poll::Pending }
    })
    .await;
}

impl Link {
    pub fn to(cloud: &Rc<RefCell<Cloud>>) -> Self {
        Self { cloud: cloud.clone() }
    }

    async fn call<T>(&self, effect: impl FnOnce(&mut Cloud) -> Result<T, CallError>) -> Result<T, CallError> {
        pause().await;
        self.cloud.borrow_mut().requests += 1;
        let result = effect(&mut self.cloud.borrow_mut());
        pause().await;
        result
    }
}

impl Backend for Link {
    fn now(&self) -> Timestamp {
        self.cloud.borrow().now
    }

    async fn sleep(&self, duration: SignedDuration) {
        self.cloud.borrow_mut().now += duration;
    }

    async fn get(&self, key: &str) -> Result<Option<Stored>, CallError> {
        self.call(|cloud| Ok(cloud.objects.get(key).cloned())).await
    }

    async fn put_if(&self, key: &str, bytes: &[u8], etag: Option<&str>) -> Result<bool, CallError> {
        self.call(|cloud| {
            if cloud.objects.get(key).map(|stored| stored.etag.as_str()) != etag {
                return Ok(false);
            }
            cloud.writes += 1;
            cloud.written_at.insert(key.to_owned(), cloud.now);
            let stored = Stored { bytes: bytes.to_vec(), etag: cloud.writes.to_string() };
            cloud.objects.insert(key.to_owned(), stored);
            Ok(true)
        })
        .await
    }

    async fn delete_if(&self, key: &str, etag: &str) -> Result<bool, CallError> {
        self.call(|cloud| {
            Ok(cloud.objects.extract_if(.., |name, stored| name == key && stored.etag == etag).count() > 0)
        })
        .await
    }

    async fn list(&self, folder: &str) -> Result<Vec<String>, CallError> {
        self.call(|cloud| {
            let from_there = cloud.objects.range(folder.to_owned()..).map(|(key, _)| key);
            let keys = Vec::from_iter(from_there.take_while(|key| key.starts_with(folder)).cloned());
            cloud.requests += keys.len() / 1000;
            Ok(keys)
        })
        .await
    }

    async fn list_dated(&self, folder: &str) -> Result<Vec<(String, Option<Timestamp>)>, CallError> {
        let keys = self.list(folder).await?;
        Ok(keys.into_iter().map(|key| (key.clone(), self.cloud.borrow().written_at.get(&key).copied())).collect())
    }

    fn url(&self, key: &str) -> Option<String> {
        Some(format!("s3://ledger/{key}"))
    }

    async fn publish(&self, topic: &TopicArn, message: &Message) -> Result<(), CallError> {
        let mut cloud = self.cloud.borrow_mut();
        if cloud.refusing.contains(topic) {
            return Err(CallError::new("sns:Publish", "refused"));
        }
        cloud.published.push((topic.clone(), message.clone()));
        Ok(())
    }
}
