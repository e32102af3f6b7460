//! The topics that a worker sends to, and what each hears of. Jobs that share a ledger each have their own.

use std::collections::BTreeMap;

use truedrift_config::{Route, Topic, TopicArn};
use truedrift_ledger::records::{Audience, Recipient};
use truedrift_normalize::Severity;

#[derive(Clone)]
pub(crate) struct Listeners {
    pub topics: Vec<Topic>,
    /// Of those that do not hear everything.
    pub routes: BTreeMap<TopicArn, Route>,
    pub deployment: DeploymentTopics,
}

/// What a worker knows of the deployment that shares its ledger.
#[derive(Clone, PartialEq)]
pub(crate) enum DeploymentTopics {
    NotAsked,
    Unreadable,
    /// None if there is no deployment.
    Known(Vec<TopicArn>),
}

/// Whom a worker's news of one source is for.
pub(crate) struct Hearers {
    high: Audience,
    normal: Audience,
}

impl Hearers {
    pub fn of(&self, severity: Severity) -> &Audience {
        if severity == Severity::High { &self.high } else { &self.normal }
    }

    pub fn all(&self) -> &Audience {
        &self.high
    }
}

impl Listeners {
    pub fn hearers(&self, source: &str) -> Hearers {
        Hearers { high: self.audience(source, Severity::High), normal: self.audience(source, Severity::Normal) }
    }

    /// Whom this worker's new alerts of this `severity` about `source` are for.
    pub fn audience(&self, source: &str, severity: Severity) -> Audience {
        self.everyone().filter(|recipient| self.takes(recipient, source, severity)).collect()
    }

    /// All its recipients, those together that hear the same.
    pub fn by_route(&self) -> Vec<(Route, Audience)> {
        let mut groups = Vec::<(Route, Audience)>::new();
        for recipient in self.everyone() {
            let route = self.route_of(&recipient).cloned().unwrap_or_default();
            match groups.iter_mut().find(|(known, _)| *known == route) {
                Some((_, audience)) => _ = audience.insert(recipient),
                None => groups.push((route, Audience::from([recipient]))),
            }
        }
        groups
    }

    /// Puts in the topics that were not known when `audience` was written, as far as this worker knows them.
    pub fn fill_in(&self, audience: &mut Audience, source: &str, severity: Severity) {
        if !self.topics.is_empty() && audience.remove(&Recipient::Anyone) {
            audience.extend(self.audience(source, severity));
        }
        if let DeploymentTopics::Known(topics) = &self.deployment
            && audience.remove(&Recipient::Deployment)
        {
            audience
                .extend(topics.iter().cloned().map(Recipient::Topic).filter(|one| self.takes(one, source, severity)));
        }
    }

    fn everyone(&self) -> impl Iterator<Item = Recipient> {
        let topics = self.topics.iter().map(|topic| Recipient::Topic(topic.arn.clone()));
        topics
            .chain(self.topics.is_empty().then_some(Recipient::Anyone))
            .chain((self.deployment == DeploymentTopics::Unreadable).then_some(Recipient::Deployment))
    }

    fn takes(&self, recipient: &Recipient, source: &str, severity: Severity) -> bool {
        self.route_of(recipient).is_none_or(|route| route.takes(source, severity))
    }

    fn route_of(&self, recipient: &Recipient) -> Option<&Route> {
        if let Recipient::Topic(topic) = recipient { self.routes.get(topic) } else { None }
    }
}
