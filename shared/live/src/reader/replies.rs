//! What the readers of one check have asked for, so that nothing is asked twice.

use std::any::{Any, TypeId};
use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use futures::channel::{mpsc, oneshot};
use futures::future::BoxFuture;
use futures::{FutureExt, StreamExt};

use super::error::Result;

pub type Item = Arc<dyn Any + Send + Sync>;
pub type Answer = Result<Vec<Item>>;
/// The function that makes a call, and the parent of its keys.
pub type CallId = (TypeId, String);

pub struct Replies {
    questions: Mutex<HashMap<CallId, Questions>>,
    calls: mpsc::UnboundedSender<BoxFuture<'static, ()>>,
}

#[derive(Default)]
struct Questions {
    answered: HashMap<String, Answer>,
    /// Not a `Shared` future: that wakes the reader who finishes it, and `FuturesUnordered` then yields after every
    /// second reader, which splits their next batch into pairs.
    waiting: HashMap<String, Vec<oneshot::Sender<Answer>>>,
    unsent: Vec<String>,
}

impl Replies {
    pub fn new(wait: Duration) -> (Self, impl Future<Output = ()>) {
        let (calls, queue) = mpsc::unbounded();
        let make = move |call: BoxFuture<'static, ()>| match wait.is_zero() {
            true => call,
            false => tokio::time::sleep(wait).then(|()| call).boxed(),
        };
        (Self { questions: Mutex::default(), calls }, queue.for_each_concurrent(None, make))
    }

    /// The first key that is not yet sent queues `send`, which takes all that have joined it by the time it runs.
    pub fn ask(
        &self,
        id: &CallId,
        key: &str,
        send: impl FnOnce() -> BoxFuture<'static, ()>,
    ) -> oneshot::Receiver<Answer> {
        let (sender, receiver) = oneshot::channel();
        let mut questions = self.questions();
        let Questions { answered, waiting, unsent } = questions.entry(id.clone()).or_default();
        if let Some(answer) = answered.get(key) {
            let _ = sender.send(answer.clone());
        } else if let Some(others) = waiting.get_mut(key) {
            others.push(sender);
        } else {
            waiting.insert(key.to_owned(), vec![sender]);
            unsent.push(key.to_owned());
            if unsent.len() == 1 {
                // This fails only once the check is over, when nobody waits for the answer.
                let _ = self.calls.unbounded_send(send());
            }
        }
        receiver
    }

    pub fn take_unsent(&self, id: &CallId) -> Vec<String> {
        std::mem::take(&mut self.questions().entry(id.clone()).or_default().unsent)
    }

    pub fn answer(&self, id: &CallId, key: String, answer: Answer) {
        let mut questions = self.questions();
        let Questions { answered, waiting, .. } = questions.entry(id.clone()).or_default();
        for sender in waiting.remove(&key).into_iter().flatten() {
            let _ = sender.send(answer.clone());
        }
        answered.insert(key, answer);
    }

    fn questions(&self) -> MutexGuard<'_, HashMap<CallId, Questions>> {
        self.questions.lock().expect("noting a question does not panic")
    }
}
