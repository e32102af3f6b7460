//! SQS.

use crate::harness::*;

fn queue_and_its_policy() -> [Resource; 2] {
    [resource("aws_sqs_queue", json!({"id": "url"})), resource("aws_sqs_queue_policy", json!({"queue_url": "url"}))]
}

#[test]
fn a_queue_without_a_policy_is_found_and_its_policy_is_gone_in_one_call() {
    let stub = Stub::new()
        .on("GetQueueAttributes", Reply::json(json!({"Attributes": {"DelaySeconds": "5", "FifoQueue": "true"}})))
        .on("ListQueueTags", Reply::json(json!({})));

    let read = stub.read(queue_and_its_policy());

    read[0].assert_has(json!({"delay_seconds": 5, "fifo_queue": true, "policy": null, "tags": {}}));
    assert!(read[1].is_gone());
    assert_eq!(stub.calls("GetQueueAttributes").len(), 1);
}

#[test]
fn a_deleted_queue_is_gone_under_its_old_code_too() {
    let plain = Reply::error(400, "QueueDoesNotExist");
    let with_old_code = plain.clone().header("x-amzn-query-error", "AWS.SimpleQueueService.NonExistentQueue;Sender");

    for refusal in [plain, with_old_code] {
        let stub = Stub::new().on("GetQueueAttributes", refusal.clone()).on("ListQueueTags", refusal);
        assert!(stub.read(queue_and_its_policy()).iter().all(Outcome::is_gone));
    }
}

#[test]
fn each_redrive_policy_reads_its_own_attribute() {
    let attributes = json!({"RedrivePolicy": "to", "RedriveAllowPolicy": "from"});
    let stub = Stub::new().on("GetQueueAttributes", Reply::json(json!({"Attributes": attributes})));
    let read = |type_name| stub.read_one(type_name, json!({"queue_url": "url"})).found();

    assert_eq!(read("aws_sqs_queue_redrive_policy"), json!({"redrive_policy": "to"}));
    assert_eq!(read("aws_sqs_queue_redrive_allow_policy"), json!({"redrive_allow_policy": "from"}));
}

#[test]
fn accents_are_composed_as_terraform_records_them_and_no_tag_is_lost_to_its_twin() {
    let tags = json!({"e\u{301}quipe": "donne\u{301}es", "cl\u{e9}": "a", "cle\u{301}": "b"});
    let stub = Stub::new()
        .on("GetQueueAttributes", Reply::json(json!({"Attributes": {"DelaySeconds": "0"}})))
        .on("ListQueueTags", Reply::json(json!({"Tags": tags})));

    let queue = stub.read_one("aws_sqs_queue", json!({"id": "url"}));

    queue.assert_has(json!({"tags": {"\u{e9}quipe": "donn\u{e9}es", "cl\u{e9}": "a", "cle\u{301}": "b"}}));
}
