//! What an invocation by a queue brings.

use serde::Deserialize;
use serde_json::Value;
use truedrift_alert::runtime::deployment::Deployment;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Message {
    #[serde(rename = "messageId")]
    pub id: String,
    pub body: String,
    receipt_handle: Option<String>,
    #[serde(default, rename = "eventSourceARN")]
    queue_arn: String,
    #[serde(default)]
    attributes: Value,
}

impl Message {
    /// `None` unless the function was invoked by its queue.
    pub fn all_in(payload: &Value) -> Option<Vec<Self>> {
        Vec::deserialize(payload.get("Records")?).ok()
    }

    /// Has it come again soon, after a failure. If that fails too, it comes when its queue would bring it anyway.
    pub async fn bring_back(&self, deployment: &Deployment) {
        let queue = [&deployment.queue, &deployment.urgent_queue].into_iter().find(|queue| queue.is(&self.queue_arn));
        let Some((queue, receipt)) = queue.zip(self.receipt_handle.as_ref()) else { return };
        let attempt = self.attributes["ApproximateReceiveCount"].as_str().and_then(|count| count.parse().ok());
        if let Err(error) = queue.bring_back(receipt, attempt.unwrap_or(1)).await {
            tracing::warn!(message_id = self.id, %error, "the message waits for the queue's whole timeout");
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn only_the_queue_brings_messages() {
        let messages = Message::all_in(&json!({"Records": [{"messageId": "m1", "body": "{}"}]})).unwrap();
        assert_eq!((messages[0].id.as_str(), messages[0].body.as_str()), ("m1", "{}"));
        assert!(Message::all_in(&json!({"Records": [{"eventSource": "aws:s3", "s3": {}}]})).is_none());
    }
}
