//! Whose turn it is to send what. No I/O.

use std::collections::BTreeSet;

use jiff::{SignedDuration, Timestamp};
use serde::Serialize;
use serde::de::DeserializeOwned;
use truedrift_config::{Topic, TopicArn};
use truedrift_ledger::objects::Edit;
use truedrift_ledger::records::{Dispatch, HeldAlert, Lease, Outbox, StoredSource, Unsent};
use truedrift_normalize::Severity;

use crate::listeners::Listeners;

const LEASE: SignedDuration = SignedDuration::from_secs(45);

/// AWS refuses the requests of a worker whose clock is further off.
const MOST_SKEW: SignedDuration = SignedDuration::from_mins(15);

/// After this long, a topic that no worker has come to send to is taken to be retired.
const WAITS_FOR_ITS_WORKER: SignedDuration = SignedDuration::from_hours(90 * 24);

/// An object that has an outbox.
pub(crate) trait Posted: Default + Serialize + DeserializeOwned {
    fn outbox(&mut self) -> &mut Outbox;
    /// Puts in every audience the topics that were not known when it was written.
    fn fill_in(&mut self, listeners: &Listeners);
}

impl Posted for StoredSource {
    fn outbox(&mut self) -> &mut Outbox {
        &mut self.record.outbox
    }

    fn fill_in(&mut self, listeners: &Listeners) {
        let Self { record, memo, .. } = self;
        fill_in(&mut record.outbox, listeners);
        for (subject, audience) in &mut memo.told_to {
            let severity = record.open.get(subject).map_or(Severity::High, |open| open.finding.severity);
            listeners.fill_in(audience, &record.source, severity);
        }
    }
}

impl Posted for Dispatch {
    fn outbox(&mut self) -> &mut Outbox {
        &mut self.outbox
    }

    fn fill_in(&mut self, listeners: &Listeners) {
        fill_in(&mut self.outbox, listeners);
        for HeldAlert { brief, audience } in &mut self.held {
            listeners.fill_in(audience, &brief.source, brief.severity);
        }
    }
}

fn fill_in(outbox: &mut Outbox, listeners: &Listeners) {
    for Unsent { alert, audience, .. } in &mut outbox.unsent {
        listeners.fill_in(audience, &alert.source, alert.severity);
    }
}

pub(super) struct Worker<'a> {
    pub name: String,
    pub topics: &'a [Topic],
    pub failed: BTreeSet<TopicArn>,
}

pub(super) enum Turn {
    Send {
        unsent: Box<Unsent>,
        topic: Topic,
        until: Timestamp,
    },
    /// Another worker is sending, or died while it did.
    Wait,
    Done,
}

impl Worker<'_> {
    /// Writes down which alert a topic has just been `given`, and takes the lease for what comes next or gives it up.
    pub fn take_turn(&self, outbox: &mut Outbox, given: Option<&(String, TopicArn)>, now: Timestamp) -> Edit<Turn> {
        let before = outbox.len();
        outbox.unsent.retain_mut(|unsent| {
            unsent.sent_to.extend(given.filter(|(id, _)| *id == unsent.alert.id).map(|(_, topic)| topic.clone()));
            !unsent.is_delivered() && !self.gives_up_on(unsent, now)
        });
        let is_edited = given.is_some() || outbox.len() < before;
        let keep = |turn| if is_edited { Edit::Write(turn) } else { Edit::Leave(turn) };

        // A topic that fails gets nothing later either, so that no resolution overtakes its drift.
        let next = outbox.unsent.iter().find_map(|unsent| {
            let is_due = |topic: &&Topic| unsent.is_due_to(&topic.arn) && !self.failed.contains(&topic.arn);
            Some((unsent, self.topics.iter().find(is_due)?))
        });
        let holder = outbox.lease.as_ref().filter(|lease| is_running(lease, now)).map(|lease| &lease.holder);
        match (next, holder) {
            (Some(_), Some(holder)) if *holder != self.name => keep(Turn::Wait),
            (Some((unsent, topic)), _) => {
                let until = now + LEASE;
                let turn = Turn::Send { unsent: Box::new(unsent.clone()), topic: topic.clone(), until };
                outbox.lease = Some(Lease { holder: self.name.clone(), until });
                Edit::Write(turn)
            }
            (None, Some(holder)) if *holder == self.name => {
                outbox.lease = None;
                Edit::Write(Turn::Done)
            }
            (None, _) => keep(Turn::Done),
        }
    }

    fn gives_up_on(&self, unsent: &Unsent, now: Timestamp) -> bool {
        now.duration_since(unsent.alert.created_at) > WAITS_FOR_ITS_WORKER
            && !self.topics.iter().any(|topic| unsent.is_due_to(&topic.arn))
    }
}

/// One that ends later than any worker could have asked for is damaged, and would be waited for without end.
fn is_running(lease: &Lease, now: Timestamp) -> bool {
    lease.until > now && lease.until.duration_since(now) <= LEASE + MOST_SKEW
}
