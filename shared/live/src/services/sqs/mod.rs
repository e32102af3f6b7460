//! SQS.

mod policies;
mod queue;

use std::collections::HashMap;
use std::sync::Arc;

use aws_sdk_sqs::types::QueueAttributeName;

use crate::reader::*;

pub const SERVICE: Service = Service {
    name: "sqs",
    namespace: Namespace::Region,
    rate: Rate { burst: 50, per_second: 100 },
    replies: &[
        ("GetQueueAttributes", Shape::Filled("Attributes")),
        // A queue without tags is answered with `{}`.
        ("ListQueueTags", Shape::Whole),
        ("ListQueues", Shape::Whole),
    ],
    readers: &[policies::ACCESS, policies::REDRIVE, policies::REDRIVE_ALLOW, queue::READER],
};

const GONE: &[&str] = &["AWS.SimpleQueueService.NonExistentQueue", "QueueDoesNotExist"];

/// SQS gives every attribute as text.
struct Queue(HashMap<QueueAttributeName, String>);

impl Queue {
    async fn at(aws: &Aws, url: &str) -> Result<Arc<Self>> {
        aws.shared(url, Self::fetch).await
    }

    async fn fetch(aws: Aws, url: String) -> Result<Self> {
        let request = aws.sqs().get_queue_attributes().queue_url(url).attribute_names(QueueAttributeName::All);
        Ok(Self(request.send().await?.attributes.unwrap_or_default()))
    }

    fn text(&self, name: QueueAttributeName) -> Option<&str> {
        self.0.get(&name).map(String::as_str).filter(|text| !text.is_empty())
    }

    fn number(&self, name: QueueAttributeName) -> Option<i64> {
        self.text(name)?.parse().ok()
    }

    fn flag(&self, name: QueueAttributeName) -> bool {
        self.text(name) == Some("true")
    }
}
