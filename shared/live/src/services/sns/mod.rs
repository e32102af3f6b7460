//! SNS.

mod subscription;
mod topic;

use std::collections::HashMap;

use crate::reader::*;

pub const SERVICE: Service = Service {
    name: "sns",
    namespace: Namespace::Region,
    // ListTagsForResource allows 10 a second.
    rate: Rate { burst: 30, per_second: 20 },
    replies: &[
        ("GetSubscriptionAttributes", Shape::Filled("Attributes")),
        ("GetTopicAttributes", Shape::Filled("Attributes")),
        ("ListSubscriptionsByTopic", Shape::Has("Subscriptions")),
        ("ListTagsForResource", Shape::Has("Tags")),
        ("ListTopics", Shape::Has("Topics")),
    ],
    readers: &[subscription::READER, topic::POLICY, topic::READER],
};

const GONE: &[&str] = &["NotFound"];

/// The attributes of a topic or subscription, which SNS gives as text.
struct Settings(Option<HashMap<String, String>>);

impl Settings {
    fn text(&self, name: &str) -> Option<&str> {
        self.0.as_ref()?.get(name).map(String::as_str)
    }

    fn number(&self, name: &str) -> Option<i64> {
        self.text(name)?.parse().ok()
    }

    fn flag(&self, name: &str) -> bool {
        self.text(name) == Some("true")
    }
}
