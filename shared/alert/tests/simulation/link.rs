//! One run's way to the world. Every call yields before and after it takes effect, and may fail at either point.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;
use std::task::Poll;

use jiff::{SignedDuration, Timestamp};
use serde_json::Value;
use truedrift_alert::backend::{Backend, Stored};
use truedrift_alert::cloud::Cloud;
use truedrift_alert::message::Message;
use truedrift_check::bucket::{Listed, Object};
use truedrift_check::config::TopicArn;
use truedrift_check::{CallError, Location};
use truedrift_ledger::keys;
use truedrift_normalize::{Cause, Live, Resource, Unread};

use crate::world::{Published, Sabotage, World, Written};

pub struct Link {
    pub world: Rc<RefCell<World>>,
    pub run: usize,
    /// Whether the run has done anything but sleep since this was last taken.
    pub has_moved: Cell<bool>,
    /// The end of its shortest sleep.
    pub alarm: Cell<Option<Timestamp>>,
    /// What it wrote, before any sabotage.
    own_writes: RefCell<BTreeMap<String, Stored>>,
}

impl Link {
    pub fn new(world: &Rc<RefCell<World>>, run: usize) -> Self {
        Self {
            world: world.clone(),
            run,
            has_moved: Cell::default(),
            alarm: Cell::default(),
            own_writes: RefCell::default(),
        }
    }

    async fn pause(&self) {
        let mut has_paused = false;
        std::future::poll_fn(|context| {
            self.has_moved.set(true);
            if std::mem::replace(&mut has_paused, true) {
                return Poll::Ready(());
            }
            context.waker().wake_by_ref();
            Poll::Pending
        })
        .await;
    }

    async fn call<T>(
        &self,
        action: &'static str,
        object: &str,
        effect: impl FnOnce(&mut World) -> T,
    ) -> Result<T, CallError> {
        let may_fail = |moment| {
            let mut world = self.world.borrow_mut();
            let fails = world.fails();
            world.note(|| format!("run {} {action} {object}: {moment}{}", self.run, if fails { " FAILS" } else { "" }));
            if fails { Err(CallError::new(action, "injected")) } else { Ok(()) }
        };
        self.pause().await;
        may_fail("request")?;
        let result = effect(&mut self.world.borrow_mut());
        self.pause().await;
        may_fail("reply").map(|()| result)
    }

    /// Whether a write of `key` follows on a publish from its outbox.
    fn writes_down(&self, key: &str, published: &Published) -> bool {
        let is_summary = published.message.attributes.iter().any(|(_, value)| value == "summary");
        published.run == self.run
            && if is_summary {
                key == keys::DISPATCH
            } else {
                key.strip_prefix(keys::SOURCES).map(keys::stem) == Some(&published.message.thread)
            }
    }
}

impl Backend for &Link {
    fn now(&self) -> Timestamp {
        self.world.borrow().now
    }

    async fn sleep(&self, duration: SignedDuration) {
        let until = self.world.borrow().now + duration;
        std::future::poll_fn(|context| {
            if self.world.borrow().now >= until {
                self.has_moved.set(true);
                return Poll::Ready(());
            }
            self.alarm.set(Some(self.alarm.get().map_or(until, |alarm| alarm.min(until))));
            context.waker().wake_by_ref();
            Poll::Pending
        })
        .await;
    }

    async fn get(&self, key: &str) -> Result<Option<Stored>, CallError> {
        let get = |world: &mut World| {
            let stored = &world.ledger.get(key)?.stored;
            let own_writes = self.own_writes.borrow();
            let mut stored = own_writes.get(key).filter(|own| own.etag == stored.etag).unwrap_or(stored).clone();
            world.may_cut(&mut stored.bytes);
            Some(stored)
        };
        self.call("get", key, get).await
    }

    async fn put_if(&self, key: &str, bytes: &[u8], etag: Option<&str>) -> Result<bool, CallError> {
        let put = |world: &mut World| {
            if world.ledger.get(key).map(|written| written.stored.etag.as_str()) != etag {
                return false;
            }
            let mut written = world.written(bytes.to_vec());
            if let Some(sabotage) = world.sabotage {
                self.own_writes.borrow_mut().insert(key.to_owned(), written.stored.clone());
                written.stored.bytes = sabotaged(bytes, sabotage);
            }
            world.ledger.insert(key.to_owned(), written);
            for published in world.published.iter_mut().filter(|published| self.writes_down(key, published)) {
                published.is_written_down = true;
            }
            true
        };
        self.call("put", key, put).await
    }

    async fn delete_if(&self, key: &str, _: &str) -> Result<bool, CallError> {
        panic!("no check deletes anything, and this one deletes {key}")
    }

    async fn list(&self, folder: &str) -> Result<Vec<String>, CallError> {
        Ok(self.list_dated(folder).await?.into_iter().map(|(key, _)| key).collect())
    }

    async fn list_dated(&self, folder: &str) -> Result<Vec<(String, Option<Timestamp>)>, CallError> {
        let list = |world: &mut World| {
            let below = world.ledger.iter().filter(|(key, _)| key.starts_with(folder));
            below.map(|(key, written)| (key.clone(), Some(written.at))).collect()
        };
        self.call("list", folder, list).await
    }

    fn url(&self, key: &str) -> Option<String> {
        Some(format!("s3://ledger/{key}"))
    }

    async fn publish(&self, topic: &TopicArn, message: &Message) -> Result<(), CallError> {
        if self.world.borrow().refusing.as_ref() == Some(topic) {
            return self.call("publish", topic.as_str(), |_| Err(CallError::new("publish", "refused"))).await?;
        }
        let publish = |world: &mut World| {
            world.note(|| message.body.clone());
            let (topic, message) = (topic.clone(), message.clone());
            world.published.push(Published {
                topic,
                message,
                run: self.run,
                is_reply_lost: true,
                is_written_down: false,
            });
            world.published.len() - 1
        };
        let position = self.call("publish", topic.as_str(), publish).await?;
        self.world.borrow_mut().published[position].is_reply_lost = false;
        Ok(())
    }
}

impl Cloud for Link {
    fn now(&self) -> Timestamp {
        self.world.borrow().now
    }

    async fn fetch(&self, at: &Location, _: Option<&str>) -> Result<Option<Object>, CallError> {
        let fetch = |world: &mut World| {
            let Written { stored, at: modified } = world.files.get(at)?;
            let (Stored { mut bytes, etag }, modified) = (stored.clone(), *modified);
            world.may_cut(&mut bytes);
            Some(Object { bytes, etag, modified, version: None })
        };
        self.call("fetch", &at.key, fetch).await
    }

    async fn etag(&self, at: &Location) -> Result<Option<String>, CallError> {
        self.call("head", &at.key, |world| Some(world.files.get(at)?.stored.etag.clone())).await
    }

    async fn list(&self, prefix: &Location) -> Result<Vec<Listed>, CallError> {
        let listed = |(location, written): (&Location, &Written)| Listed {
            location: location.clone(),
            etag: written.stored.etag.clone(),
            modified: written.at,
        };
        let list = |world: &mut World| world.files.iter().filter(|(at, _)| prefix.contains(at)).map(listed).collect();
        self.call("list", &prefix.bucket, list).await
    }

    async fn lock_item(&self, table: &str, _: &Location) -> Result<Option<String>, CallError> {
        panic!("no lock table is configured, and {table} is read")
    }

    /// A reader reports a broken reply as it does any failed call.
    async fn read_live(&self, source: &str, _: &truedrift_sources::Document, resources: &mut [Resource]) {
        for resource in resources.iter_mut().filter(|resource| matches!(resource.live, Live::Unasked)) {
            let read = |world: &mut World| world.estate().read(world.stack_of(source).expect("it is one"), resource);
            let live = self.call("read", &resource.address, read).await;
            resource.live = live.unwrap_or_else(|error| Live::Unread(Unread::new(Cause::Failed, error.to_string())));
        }
    }
}

fn sabotaged(bytes: &[u8], sabotage: Sabotage) -> Vec<u8> {
    let mut object: Value = serde_json::from_slice(bytes).unwrap();
    if let Some(unsent) = object.pointer_mut("/outbox/unsent").and_then(Value::as_array_mut) {
        match sabotage {
            Sabotage::Outboxes => unsent.clear(),
            Sabotage::Audiences => {
                unsent.iter_mut().for_each(|one| _ = one.as_object_mut().unwrap().remove("audience"))
            }
            Sabotage::Locks => {}
        }
    }
    object.to_string().into_bytes()
}
