//! Alerts that are written with the change that they tell of, and stay until their audience has them.

use std::collections::BTreeSet;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use truedrift_config::TopicArn;
use truedrift_normalize::lead::Leads;

use super::alert::Alert;
use super::audience::{self, Audience, Recipient};

/// The alerts that an object has yet to send.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Outbox {
    /// Oldest first.
    pub unsent: Vec<Unsent>,
    /// Who is sending.
    pub lease: Option<Lease>,
}

/// An alert that someone still lacks.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Unsent {
    /// What is to be sent.
    pub alert: Alert,
    /// The topics that have it, or for which a summary has taken it over.
    pub sent_to: BTreeSet<TopicArn>,
    /// Whom it is for.
    #[serde(default = "audience::anyone")]
    pub audience: Audience,
    /// What its messages say beside it.
    #[serde(default)]
    pub annex: Annex,
}

/// What belongs to an alert, and has no field in that of release 0.1.0.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Annex {
    /// Of its findings, ended ones included.
    #[serde(skip_serializing_if = "Leads::is_empty")]
    pub leads: Leads,
    /// The ledger in which its findings can be accepted.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ledger: Option<String>,
}

/// One worker's sole right to send.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Lease {
    /// A name that the worker drew.
    pub holder: String,
    /// When another may take over.
    pub until: Timestamp,
}

impl Outbox {
    /// Whether everything is sent.
    pub fn is_empty(&self) -> bool {
        self.unsent.is_empty()
    }

    /// How many alerts are not.
    pub fn len(&self) -> usize {
        self.unsent.len()
    }

    /// Adds `alert` behind the others.
    pub fn push(&mut self, alert: Alert, audience: Audience) -> &mut Unsent {
        self.unsent.push_mut(Unsent { alert, sent_to: BTreeSet::new(), audience, annex: Annex::default() })
    }
}

impl Unsent {
    /// Whether it is for `topic`, which does not have it yet.
    pub fn is_due_to(&self, topic: &TopicArn) -> bool {
        !self.sent_to.contains(topic) && self.audience.contains(&Recipient::Topic(topic.clone()))
    }

    /// Whether all of its audience has it.
    pub fn is_delivered(&self) -> bool {
        self.audience
            .iter()
            .all(|recipient| matches!(recipient, Recipient::Topic(topic) if self.sent_to.contains(topic)))
    }
}
