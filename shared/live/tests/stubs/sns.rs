//! SNS.

use crate::harness::*;

fn topic_and_its_policy() -> [Resource; 2] {
    [
        resource("aws_sns_topic", json!({"id": "arn:topic"})),
        resource("aws_sns_topic_policy", json!({"arn": "arn:topic"})),
    ]
}

#[test]
fn a_topic_shares_its_attributes_with_its_policy() {
    let attributes = "<Attributes><entry><key>Policy</key><value>{}</value></entry>
        <entry><key>HTTPSuccessFeedbackSampleRate</key><value>10</value></entry></Attributes>";
    let stub =
        Stub::new().on("GetTopicAttributes", Reply::xml(attributes)).on("ListTagsForResource", Reply::xml("<Tags/>"));

    let read = stub.read(topic_and_its_policy());

    read[0].assert_has(json!({"policy": "{}", "http_success_feedback_sample_rate": 10, "fifo_topic": false}));
    read[1].assert_has(json!({"policy": "{}"}));
    assert_eq!(stub.calls("GetTopicAttributes").len(), 1);
}

#[test]
fn a_deleted_topic_is_gone_and_a_forbidden_one_is_not() {
    let read = |refusal: Reply| {
        Stub::new()
            .on("GetTopicAttributes", refusal.clone())
            .on("ListTagsForResource", refusal)
            .read(topic_and_its_policy())
    };

    assert!(read(Reply::error(404, "NotFound")).iter().all(Outcome::is_gone));
    assert!(read(Reply::error(403, "AuthorizationError")).iter().all(|read| read.cause() == Some(Cause::Denied)));
}
