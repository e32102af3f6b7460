//! Empties an outbox, as far as its alerts are for this worker's topics.

use std::collections::BTreeSet;
use std::ops::AddAssign;

use jiff::SignedDuration;
use truedrift_config::Topic;
use truedrift_ledger::keys;
use truedrift_ledger::records::alert::{Alert, Kind, OWN_SOURCE};
use truedrift_ledger::records::{Annex, StoredSource, Unsent};

use super::admission::Admission;
use super::turn::{Posted, Turn, Worker};
use crate::backend::{Backend, LONGEST_PUBLISH};
use crate::error::Error;
use crate::ledger::Ledger;
use crate::message::Message;

/// What must be left of a lease for a publish, and for writing down that it worked.
const LEASE_NEEDED: SignedDuration = SignedDuration::from_secs(2 * LONGEST_PUBLISH.as_secs());

/// A worker whose lease keeps running out before it can publish gives way to the next.
const MOST_LAPSES: u32 = 3;

/// What a worker has done with the alerts that were due.
#[derive(Clone, Copy, Debug, Default)]
pub struct Delivery {
    /// Messages, so one for each alert and topic.
    pub sent: usize,
    /// Alerts kept for a summary.
    pub held: usize,
    /// One of them is the summary's first, so somebody has to come back and send it.
    pub began_summary: bool,
}

impl<B: Backend> Ledger<B> {
    /// Sends whatever `source` has left unsent.
    pub async fn deliver(&self, source: &str) -> Result<Delivery, Error> {
        self.empty_outbox::<StoredSource>(&keys::source(source)).await
    }

    /// Sends a message that the ledger does not record.
    pub async fn send_test(&self, topic: &Topic) -> Result<(), Error> {
        self.publish(&Alert::new(Kind::Test, OWN_SOURCE, "", self.backend.now()), &Annex::default(), topic).await
    }

    pub(super) async fn empty_outbox<D: Posted>(&self, key: &str) -> Result<Delivery, Error> {
        let mut delivery = Delivery::default();
        if self.topics().is_empty() {
            // They wait for a worker that has somewhere to send them.
            return Ok(delivery);
        }
        let mut worker =
            Worker { name: format!("{:016x}", fastrand::u64(..)), topics: self.topics(), failed: BTreeSet::new() };
        let (mut given, mut held, mut failure, mut lapses) = (None, BTreeSet::new(), None, 0);
        loop {
            let done = given.take();
            let take_turn = |content: &mut D| {
                content.fill_in(&self.listeners);
                worker.take_turn(content.outbox(), done.as_ref(), self.backend.now())
            };
            let (Unsent { alert, annex, .. }, topic, until) = match self.update(key, take_turn).await? {
                Turn::Send { unsent, topic, until } => (*unsent, topic, until),
                Turn::Wait => {
                    self.backend.sleep(SignedDuration::from_secs(1)).await;
                    continue;
                }
                Turn::Done => return failure.map_or(Ok(Delivery { held: held.len(), ..delivery }), Err),
            };

            if let Admission::Held { first } = self.admit(&alert, &annex, &topic.arn).await? {
                delivery.began_summary |= first;
                held.insert(alert.id.clone());
                given = Some((alert.id, topic.arn));
            } else if self.backend.now() + LEASE_NEEDED > until {
                lapses += 1;
                if lapses > MOST_LAPSES {
                    return Err(Error::Contended { key: key.to_owned() });
                }
            } else if let Err(error) = self.publish(&alert, &annex, &topic).await {
                worker.failed.insert(topic.arn);
                // The caller hears of the last failure.
                if let Some(error) = failure.replace(error) {
                    tracing::error!(%error, "alert not sent");
                }
            } else {
                let (id, kind, source) = (&alert.id, alert.kind.as_str(), &alert.source);
                tracing::info!(id, kind, source, topic = %topic.arn, "alert sent");
                delivery.sent += 1;
                given = Some((alert.id, topic.arn));
            }
        }
    }

    /// An alert that is too long points to its whole in the ledger or, without one, is sent in parts.
    async fn publish(&self, alert: &Alert, annex: &Annex, topic: &Topic) -> Result<(), Error> {
        let messages = match self.report_url(alert) {
            Some(url) => {
                let message = Message::with_annex(alert, annex, topic.format, Some(&url));
                if message.is_cut {
                    self.keep_report(alert, annex).await?;
                }
                vec![message]
            }
            None => Message::in_parts(alert, annex, topic.format),
        };
        for message in messages {
            let published = self.backend.publish(&topic.arn, &message).await;
            published.map_err(|cause| Error::Publish { id: alert.id.clone(), topic: topic.arn.clone(), cause })?;
        }
        Ok(())
    }
}

impl AddAssign for Delivery {
    fn add_assign(&mut self, other: Self) {
        self.sent += other.sent;
        self.held += other.held;
        self.began_summary |= other.began_summary;
    }
}
