//! The topics that a worker sends to. Jobs that share a ledger each have their own.

use truedrift_config::{Topic, TopicArn};
use truedrift_ledger::records::{Audience, Recipient};

#[derive(Clone)]
pub(crate) struct Listeners {
    pub topics: Vec<Topic>,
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

impl Listeners {
    /// Whom this worker's new alerts are for.
    pub fn audience(&self) -> Audience {
        let mut audience: Audience = self.topics.iter().map(|topic| Recipient::Topic(topic.arn.clone())).collect();
        audience.extend(audience.is_empty().then_some(Recipient::Anyone));
        audience.extend((self.deployment == DeploymentTopics::Unreadable).then_some(Recipient::Deployment));
        audience
    }

    /// Puts in the topics that were not known when `audience` was written, as far as this worker knows them.
    pub fn fill_in(&self, audience: &mut Audience) {
        if !self.topics.is_empty() && audience.remove(&Recipient::Anyone) {
            audience.extend(self.audience());
        }
        if let DeploymentTopics::Known(topics) = &self.deployment
            && audience.remove(&Recipient::Deployment)
        {
            audience.extend(topics.iter().cloned().map(Recipient::Topic));
        }
    }
}
