//! Turns what many readers ask for into few calls.
//!
//! A call is known by the function that makes it. Readers share a reply by naming the same `async fn`.

use std::any::TypeId;
use std::collections::HashMap;
use std::marker::PhantomData;
use std::sync::Arc;

use futures::FutureExt;
use futures::future::{BoxFuture, join_all};

use super::aws::Aws;
use super::error::{Error, Result};
use super::replies::{Answer, CallId, Item};

/// Takes a parent and keys, and gives each item beside its key.
type Fetch = Arc<dyn Fn(Aws, String, Vec<String>) -> BoxFuture<'static, Result<Vec<(String, Item)>>> + Send + Sync>;

impl Aws {
    /// What `fetch` gives for `key`. It runs once for each key, however many readers ask.
    pub async fn shared<T, F, R>(&self, key: &str, fetch: F) -> Result<Arc<T>>
    where
        T: Send + Sync + 'static,
        F: Fn(Aws, String) -> R + Send + Sync + 'static,
        R: Future<Output = Result<T>> + Send + 'static,
    {
        let only = move |aws, key: String, _: Vec<String>| {
            fetch(aws, key).map(|reply| reply.map(|item| vec![(String::new(), item)]))
        };
        self.batch_within(key, 1, only).one("").await
    }

    /// A call that takes up to `limit` keys. `fetch` returns every item that it finds, each beside its key.
    ///
    /// If AWS refuses a whole batch, as many services do for one unknown key, each key is tried alone.
    pub fn batch<T, F, R>(&self, limit: usize, fetch: F) -> Batch<T>
    where
        T: Send + Sync + 'static,
        F: Fn(Aws, Vec<String>) -> R + Send + Sync + 'static,
        R: Future<Output = Result<Vec<(String, T)>>> + Send + 'static,
    {
        self.batch_within("", limit, move |aws, _, keys| fetch(aws, keys))
    }

    /// Like [`batch`](Self::batch), for a call whose keys must have one parent, such as the services of a cluster.
    pub fn batch_within<T, F, R>(&self, parent: &str, limit: usize, fetch: F) -> Batch<T>
    where
        T: Send + Sync + 'static,
        F: Fn(Aws, String, Vec<String>) -> R + Send + Sync + 'static,
        R: Future<Output = Result<Vec<(String, T)>>> + Send + 'static,
    {
        let erase = |items: Vec<(String, T)>| -> Vec<(String, Item)> {
            items.into_iter().map(|(key, item)| (key, Arc::new(item) as Item)).collect()
        };
        let fetch: Fetch =
            Arc::new(move |aws, parent, keys| fetch(aws, parent, keys).map(move |reply| reply.map(erase)).boxed());
        let call = Call { aws: self.clone(), id: (TypeId::of::<F>(), parent.to_owned()), limit, fetch };
        Batch { call, item: PhantomData }
    }
}

/// Each item beside its key, as a batch's call returns them. One without a key fails the call, as it may be any of them.
pub fn keyed<T>(items: impl IntoIterator<Item = T>, key: impl Fn(&T) -> Option<&str>) -> Result<Vec<(String, T)>> {
    let items: Option<_> = items.into_iter().map(|item| Some((key(&item)?.to_owned(), item))).collect();
    items.ok_or_else(|| Error::failed("the reply has an item without its identifier"))
}

pub struct Batch<T> {
    call: Call,
    item: PhantomData<fn() -> T>,
}

impl<T: Send + Sync + 'static> Batch<T> {
    /// The item with this key, or [`Error::Gone`].
    pub async fn one(self, key: &str) -> Result<Arc<T>> {
        self.all(key).await?.into_iter().next().ok_or(Error::Gone)
    }

    /// Every item with this key, such as the rules of a group.
    pub async fn all(self, key: &str) -> Result<Vec<Arc<T>>> {
        let items = self.call.ask(key).await?;
        Ok(items.into_iter().map(|item| item.downcast().expect("one function gives one type")).collect())
    }
}

#[derive(Clone)]
struct Call {
    aws: Aws,
    id: CallId,
    limit: usize,
    fetch: Fetch,
}

impl Call {
    async fn ask(&self, key: &str) -> Answer {
        let answer = self.aws.replies.ask(&self.id, key, || self.clone().send_unsent().boxed());
        answer.await.map_err(|_| Error::failed("the call was abandoned"))?
    }

    async fn send_unsent(self) {
        let unsent = self.aws.replies.take_unsent(&self.id);
        let batches: Vec<_> = unsent.chunks(self.limit).map(|keys| self.send(keys.to_vec())).collect();
        join_all(batches).await;
    }

    fn send(&self, keys: Vec<String>) -> BoxFuture<'_, ()> {
        Box::pin(async move {
            let reply = (self.fetch)(self.aws.clone(), self.id.1.clone(), keys.clone()).await;
            if keys.len() > 1 && reply.as_ref().is_err_and(Error::may_be_about_one_key) {
                let singly: Vec<_> = keys.into_iter().map(|key| self.send(vec![key])).collect();
                join_all(singly).await;
                return;
            }
            let mut by_key = reply.map(|items| {
                let mut by_key = HashMap::<String, Vec<Item>>::new();
                for (key, item) in items {
                    by_key.entry(key).or_default().push(item);
                }
                by_key
            });
            for key in keys {
                let answer = by_key.as_mut().map(|by_key| by_key.remove(&key).unwrap_or_default());
                self.aws.replies.answer(&self.id, key, answer.map_err(|error| error.clone()));
            }
        })
    }
}
