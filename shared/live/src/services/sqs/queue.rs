use aws_sdk_sqs::types::QueueAttributeName as Name;

use super::{GONE, Queue};
use crate::reader::*;

pub const READER: Reader = Reader {
    names: &["aws_sqs_queue"],
    actions: &["sqs:GetQueueAttributes", "sqs:ListQueueTags"],
    gone: GONE,
    compared: COMPARED,
    left_out: &[(IDENTIFIES, &["name"])],
    note: None,
    read: |aws, resource| Box::pin(read(aws, resource)),
};

async fn read(aws: &Aws, resource: &Resource) -> Result<Found> {
    let url = resource.id()?;
    let (queue, tags) = futures::join!(Queue::at(aws, url), tags(aws, url));
    Ok(attributes(queue?.as_ref(), tags))
}

async fn tags(aws: &Aws, url: &str) -> Result<Value> {
    Ok(map(aws.sqs().list_queue_tags().queue_url(url).send().await?.tags().into_iter().flatten()))
}

table! {
    const COMPARED = fn attributes(queue: &Queue, tags: Result<Value>) {
        "content_based_deduplication" => queue.flag(Name::ContentBasedDeduplication),
        "deduplication_scope" => queue.text(Name::DeduplicationScope),
        "delay_seconds" => queue.number(Name::DelaySeconds),
        "fifo_queue" => queue.flag(Name::FifoQueue),
        "fifo_throughput_limit" => queue.text(Name::FifoThroughputLimit),
        // Only a queue under a KMS key has one.
        "kms_data_key_reuse_period_seconds" => returned(queue.number(Name::KmsDataKeyReusePeriodSeconds)),
        "kms_master_key_id" => queue.text(Name::KmsMasterKeyId),
        "max_message_size" => queue.number(Name::MaximumMessageSize),
        "message_retention_seconds" => queue.number(Name::MessageRetentionPeriod),
        "policy" => queue.text(Name::Policy),
        "receive_wait_time_seconds" => queue.number(Name::ReceiveMessageWaitTimeSeconds),
        "redrive_allow_policy" => queue.text(Name::RedriveAllowPolicy),
        "redrive_policy" => queue.text(Name::RedrivePolicy),
        "sqs_managed_sse_enabled" => queue.flag(Name::SqsManagedSseEnabled),
        "tags" => tags,
        "visibility_timeout_seconds" => queue.number(Name::VisibilityTimeout),
    }
}
