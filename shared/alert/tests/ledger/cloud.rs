//! S3, SNS and a clock in memory. Every call yields before and after it takes effect, so that whoever polls the
//! workers decides how they interleave and where they die.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;
use std::task::Poll;

use jiff::{SignedDuration, Timestamp};
use serde_json::Value;
use truedrift_alert::backend::{Backend, Stored};
use truedrift_alert::message::Message;
use truedrift_check::CallError;
use truedrift_check::config::TopicArn;

pub struct Cloud {
    pub now: Timestamp,
    pub random: fastrand::Rng,
    pub objects: BTreeMap<String, Stored>,
    pub published: Vec<(TopicArn, Message)>,
    /// The chance that a call fails before it takes effect, and again that it fails after.
    pub failure_rate: f64,
    pub refusing: BTreeSet<TopicArn>,
    /// Publishes that worked and were reported as failed, by alert id.
    pub unknown_outcomes: BTreeSet<String>,
    /// Takes the outbox out: only the worker that raised an alert knows of it, as if it were a local variable.
    pub forgets_outboxes: bool,
    writes: u64,
    written_at: BTreeMap<String, Timestamp>,
}

/// One worker's way to the cloud.
#[derive(Clone)]
pub struct Link {
    pub cloud: Rc<RefCell<Cloud>>,
    /// The alerts that this worker has published, by id.
    pub published: Rc<RefCell<BTreeSet<String>>>,
    /// What it wrote last, outbox and all.
    own_writes: Rc<RefCell<BTreeMap<String, Stored>>>,
}

impl Cloud {
    pub fn new(seed: u64) -> Rc<RefCell<Self>> {
        // The product's own jitter follows the seed too.
        fastrand::seed(seed);
        Rc::new(RefCell::new(Self {
            now: "2027-01-04T09:00:00Z".parse().unwrap(),
            random: fastrand::Rng::with_seed(seed),
            objects: BTreeMap::new(),
            published: Vec::new(),
            failure_rate: 0.0,
            refusing: BTreeSet::new(),
            unknown_outcomes: BTreeSet::new(),
            forgets_outboxes: false,
            writes: 0,
            written_at: BTreeMap::new(),
        }))
    }

    fn may_fail(&mut self) -> Result<(), CallError> {
        if self.random.f64() < self.failure_rate { Err(CallError::new("a call", "injected")) } else { Ok(()) }
    }
}

pub async fn pause() {
    let mut paused = false;
    std::future::poll_fn(|context| {
        context.waker().wake_by_ref();
        if std::mem::replace(&mut paused, true) { Poll::Ready(()) } else { Poll::Pending }
    })
    .await;
}

impl Link {
    pub fn to(cloud: &Rc<RefCell<Cloud>>) -> Self {
        Self { cloud: cloud.clone(), published: Rc::default(), own_writes: Rc::default() }
    }

    async fn call<T>(&self, effect: impl FnOnce(&mut Cloud) -> Result<T, CallError>) -> Result<T, CallError> {
        pause().await;
        self.cloud.borrow_mut().may_fail()?;
        let result = effect(&mut self.cloud.borrow_mut());
        pause().await;
        self.cloud.borrow_mut().may_fail()?;
        result
    }
}

impl Backend for Link {
    fn now(&self) -> Timestamp {
        self.cloud.borrow().now
    }

    async fn sleep(&self, duration: SignedDuration) {
        let until = self.now() + duration;
        pause().await;
        let mut cloud = self.cloud.borrow_mut();
        cloud.now = cloud.now.max(until);
    }

    async fn get(&self, key: &str) -> Result<Option<Stored>, CallError> {
        self.call(|cloud| {
            let own = self.own_writes.borrow().get(key).cloned();
            Ok(cloud.objects.get(key).map(|stored| own.filter(|own| own.etag == stored.etag).unwrap_or(stored.clone())))
        })
        .await
    }

    async fn put_if(&self, key: &str, bytes: &[u8], etag: Option<&str>) -> Result<bool, CallError> {
        self.call(|cloud| {
            if cloud.objects.get(key).map(|stored| stored.etag.as_str()) != etag {
                return Ok(false);
            }
            cloud.writes += 1;
            cloud.written_at.insert(key.to_owned(), cloud.now);
            let mut stored = Stored { bytes: bytes.to_vec(), etag: cloud.writes.to_string() };
            if cloud.forgets_outboxes {
                self.own_writes.borrow_mut().insert(key.to_owned(), stored.clone());
                let mut object: serde_json::Map<String, Value> = serde_json::from_slice(bytes).unwrap();
                object.remove("outbox");
                stored.bytes = serde_json::to_vec(&object).unwrap();
            }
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
        self.call(|cloud| Ok(cloud.objects.keys().filter(|key| key.starts_with(folder)).cloned().collect())).await
    }

    async fn list_dated(&self, folder: &str) -> Result<Vec<(String, Option<Timestamp>)>, CallError> {
        let keys = self.list(folder).await?;
        Ok(keys.into_iter().map(|key| (key.clone(), self.cloud.borrow().written_at.get(&key).copied())).collect())
    }

    fn url(&self, key: &str) -> Option<String> {
        Some(format!("s3://ledger/{key}"))
    }

    async fn publish(&self, topic: &TopicArn, message: &Message) -> Result<(), CallError> {
        let mut arrived = false;
        let result = self.call(|cloud| {
            if cloud.refusing.contains(topic) {
                return Err(CallError::new("sns:Publish", "refused"));
            }
            cloud.published.push((topic.clone(), message.clone()));
            self.published.borrow_mut().insert(message.alert_id.clone());
            arrived = true;
            Ok(())
        });
        let result = result.await;
        if arrived && result.is_err() {
            self.cloud.borrow_mut().unknown_outcomes.insert(message.alert_id.clone());
        }
        result
    }
}
