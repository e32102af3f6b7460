//! Whom an alert is for.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use truedrift_config::TopicArn;

/// Those who are to hear of something, or have.
pub type Audience = BTreeSet<Recipient>;

/// A topic, or what stands for topics that were not known when the alert was raised.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Recipient {
    /// The topics of the next worker that has any.
    Anyone,
    /// The deployment's topics, which could not be looked up.
    Deployment,
    /// This one.
    #[serde(untagged)]
    Topic(TopicArn),
}

/// For an alert that was stored without its audience.
pub(super) fn anyone() -> Audience {
    Audience::from([Recipient::Anyone])
}
