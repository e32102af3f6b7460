//! Delivery. An alert is written with the change that it tells of, and stays until every topic has it.

use std::collections::BTreeSet;
use std::ops::AddAssign;

use jiff::{SignedDuration, Timestamp};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use truedrift_check::config::{Topic, TopicArn};

use crate::alert::{Alert, Kind};
use crate::backend::{Backend, LONGEST_PUBLISH};
use crate::delivery::dispatch::Admission;
use crate::ledger::{Edit, Error, Ledger, entry_key};
use crate::message::Message;
use crate::news::record::SourceRecord;

const LEASE: SignedDuration = SignedDuration::from_secs(45);

/// What must be left of a lease for a publish, and for writing down that it worked.
const LEASE_NEEDED: SignedDuration = SignedDuration::from_secs(2 * LONGEST_PUBLISH.as_secs());

/// A worker whose lease keeps running out before it can publish gives way to the next.
const MOST_LAPSES: u32 = 3;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Outbox {
    /// Oldest first.
    unsent: Vec<Unsent>,
    lease: Option<Lease>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Unsent {
    alert: Alert,
    sent_to: BTreeSet<TopicArn>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Lease {
    holder: String,
    until: Timestamp,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Delivery {
    /// Messages, so one for each alert and topic.
    pub sent: usize,
    /// Alerts kept for a summary.
    pub held: usize,
    /// One of them is the summary's first, so somebody has to come back and send it.
    pub began_summary: bool,
}

/// What a worker has just done with an alert.
enum Progress {
    SentTo(String, TopicArn),
    Held(String),
}

enum Turn {
    Send {
        unsent: Box<Unsent>,
        topic: Topic,
        until: Timestamp,
    },
    /// Another worker is sending, or died while it did.
    Wait,
    Done,
}

impl Outbox {
    pub fn is_empty(&self) -> bool {
        self.unsent.is_empty()
    }

    pub fn len(&self) -> usize {
        self.unsent.len()
    }

    pub(crate) fn push(&mut self, alert: Alert) {
        self.unsent.push(Unsent { alert, sent_to: BTreeSet::new() });
    }

    /// Writes down `progress`, and takes the lease for what comes next or gives it up.
    fn take_turn(&mut self, worker: &Worker, progress: Option<&Progress>, now: Timestamp) -> Edit<Turn> {
        let before = self.unsent.len();
        self.unsent.retain_mut(|unsent| {
            match progress {
                Some(Progress::Held(id)) if *id == unsent.alert.id => return false,
                Some(Progress::SentTo(id, topic)) if *id == unsent.alert.id => _ = unsent.sent_to.insert(topic.clone()),
                _ => {}
            }
            worker.topics.iter().any(|topic| !unsent.sent_to.contains(&topic.arn))
        });
        let keep =
            |turn| if progress.is_some() || self.unsent.len() < before { Edit::Write(turn) } else { Edit::Leave(turn) };

        // A topic that fails gets nothing later either, so that no resolution overtakes its drift.
        let next = self.unsent.iter().find_map(|unsent| {
            let is_due = |topic: &&Topic| !unsent.sent_to.contains(&topic.arn) && !worker.failed.contains(&topic.arn);
            Some((unsent, worker.topics.iter().find(is_due)?))
        });
        let holder = self.lease.as_ref().filter(|lease| lease.until > now).map(|lease| &lease.holder);
        match (next, holder) {
            (Some(_), Some(holder)) if *holder != worker.name => keep(Turn::Wait),
            (Some((unsent, topic)), _) => {
                let until = now + LEASE;
                let turn = Turn::Send { unsent: Box::new(unsent.clone()), topic: topic.clone(), until };
                self.lease = Some(Lease { holder: worker.name.clone(), until });
                Edit::Write(turn)
            }
            (None, Some(holder)) if *holder == worker.name => {
                self.lease = None;
                Edit::Write(Turn::Done)
            }
            (None, _) => keep(Turn::Done),
        }
    }
}

struct Worker<'a> {
    name: String,
    topics: &'a [Topic],
    failed: BTreeSet<TopicArn>,
}

impl<B: Backend> Ledger<B> {
    /// Sends whatever `source` has left unsent.
    pub async fn deliver(&self, source: &str) -> Result<Delivery, Error> {
        self.empty_outbox(&entry_key(source), |entry: &mut SourceRecord| &mut entry.outbox).await
    }

    /// Sends a message that the ledger does not record.
    pub async fn send_test(&self, topic: &Topic) -> Result<(), Error> {
        self.publish(&Alert::new(Kind::Test, crate::alert::OWN_SOURCE, "", self.backend.now()), topic).await
    }

    pub(crate) async fn empty_outbox<D>(&self, key: &str, outbox: fn(&mut D) -> &mut Outbox) -> Result<Delivery, Error>
    where
        D: Default + Serialize + DeserializeOwned,
    {
        let mut delivery = Delivery::default();
        if self.topics.is_empty() {
            // They wait for a worker that has somewhere to send them.
            return Ok(delivery);
        }
        let mut worker =
            Worker { name: format!("{:016x}", fastrand::u64(..)), topics: &self.topics, failed: BTreeSet::new() };
        let (mut progress, mut failure, mut lapses) = (None, None, 0);
        loop {
            let done = progress.take();
            let take_turn = |content: &mut D| outbox(content).take_turn(&worker, done.as_ref(), self.backend.now());
            let (Unsent { alert, sent_to }, topic, until) = match self.update(key, take_turn).await? {
                Turn::Send { unsent, topic, until } => (*unsent, topic, until),
                Turn::Wait => {
                    self.backend.sleep(SignedDuration::from_secs(1)).await;
                    continue;
                }
                Turn::Done => return failure.map_or(Ok(delivery), Err),
            };

            if sent_to.is_empty()
                && let Admission::Held { first } = self.admit(&alert).await?
            {
                delivery += Delivery { sent: 0, held: 1, began_summary: first };
                progress = Some(Progress::Held(alert.id));
            } else if self.backend.now() + LEASE_NEEDED > until {
                lapses += 1;
                if lapses > MOST_LAPSES {
                    return Err(Error::Contended { key: key.to_owned() });
                }
            } else if let Err(error) = self.publish(&alert, &topic).await {
                tracing::error!(%error, "alert not sent");
                worker.failed.insert(topic.arn);
                failure = Some(error);
            } else {
                let (id, kind, source) = (&alert.id, alert.kind.as_str(), &alert.source);
                tracing::info!(id, kind, source, topic = %topic.arn, "alert sent");
                delivery.sent += 1;
                progress = Some(Progress::SentTo(alert.id, topic.arn));
            }
        }
    }

    async fn publish(&self, alert: &Alert, topic: &Topic) -> Result<(), Error> {
        let message = Message::new(alert, topic.format, self.report_url(alert).as_deref());
        if message.is_cut {
            self.keep_report(alert).await?;
        }
        let published = self.backend.publish(&topic.arn, &message).await;
        published.map_err(|cause| Error::Publish { id: alert.id.clone(), topic: topic.arn.clone(), cause })
    }
}

impl AddAssign for Delivery {
    fn add_assign(&mut self, other: Self) {
        self.sent += other.sent;
        self.held += other.held;
        self.began_summary |= other.began_summary;
    }
}
