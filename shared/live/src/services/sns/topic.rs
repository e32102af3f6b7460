use super::{GONE, Settings};
use crate::reader::*;

pub const READER: Reader = Reader {
    names: &["aws_sns_topic"],
    actions: &["sns:GetTopicAttributes", "sns:ListTagsForResource"],
    gone: GONE,
    compared: COMPARED,
    left_out: &[(IDENTIFIES, &["name"])],
    note: None,
    read: |aws, resource| Box::pin(read(aws, resource)),
};

pub const POLICY: Reader = Reader {
    names: &["aws_sns_topic_policy"],
    actions: &["sns:GetTopicAttributes"],
    gone: GONE,
    compared: POLICY_COMPARED,
    left_out: &[(IDENTIFIES, &["arn"])],
    note: None,
    read: |aws, resource| Box::pin(read_policy(aws, resource)),
};

async fn read(aws: &Aws, resource: &Resource) -> Result<Found> {
    let arn = resource.id()?;
    let (topic, tags) = futures::join!(aws.shared(arn, get_topic), tags(aws, arn));
    Ok(attributes(topic?.as_ref(), tags))
}

async fn read_policy(aws: &Aws, resource: &Resource) -> Result<Found> {
    Ok(policy_attributes(aws.shared(resource.required("arn")?, get_topic).await?.as_ref()))
}

async fn get_topic(aws: Aws, arn: String) -> Result<Settings> {
    Ok(Settings(aws.sns().get_topic_attributes().topic_arn(arn).send().await?.attributes))
}

async fn tags(aws: &Aws, arn: &str) -> Result<Value> {
    let reply = aws.sns().list_tags_for_resource().resource_arn(arn).send().await?;
    Ok(map(reply.tags().iter().map(|tag| (tag.key(), tag.value()))))
}

table! {
    const COMPARED = fn attributes(topic: &Settings, tags: Result<Value>) {
        "application_failure_feedback_role_arn" => topic.text("ApplicationFailureFeedbackRoleArn"),
        "application_success_feedback_role_arn" => topic.text("ApplicationSuccessFeedbackRoleArn"),
        "application_success_feedback_sample_rate" => topic.number("ApplicationSuccessFeedbackSampleRate"),
        "archive_policy" => topic.text("ArchivePolicy"),
        "content_based_deduplication" => topic.flag("ContentBasedDeduplication"),
        "delivery_policy" => topic.text("DeliveryPolicy"),
        "display_name" => topic.text("DisplayName"),
        "fifo_throughput_scope" => topic.text("FifoThroughputScope"),
        "fifo_topic" => topic.flag("FifoTopic"),
        "firehose_failure_feedback_role_arn" => topic.text("FirehoseFailureFeedbackRoleArn"),
        "firehose_success_feedback_role_arn" => topic.text("FirehoseSuccessFeedbackRoleArn"),
        "firehose_success_feedback_sample_rate" => topic.number("FirehoseSuccessFeedbackSampleRate"),
        "http_failure_feedback_role_arn" => topic.text("HTTPFailureFeedbackRoleArn"),
        "http_success_feedback_role_arn" => topic.text("HTTPSuccessFeedbackRoleArn"),
        "http_success_feedback_sample_rate" => topic.number("HTTPSuccessFeedbackSampleRate"),
        "kms_master_key_id" => topic.text("KmsMasterKeyId"),
        "lambda_failure_feedback_role_arn" => topic.text("LambdaFailureFeedbackRoleArn"),
        "lambda_success_feedback_role_arn" => topic.text("LambdaSuccessFeedbackRoleArn"),
        "lambda_success_feedback_sample_rate" => topic.number("LambdaSuccessFeedbackSampleRate"),
        "policy" => topic.text("Policy"),
        "signature_version" => topic.number("SignatureVersion"),
        "sqs_failure_feedback_role_arn" => topic.text("SQSFailureFeedbackRoleArn"),
        "sqs_success_feedback_role_arn" => topic.text("SQSSuccessFeedbackRoleArn"),
        "sqs_success_feedback_sample_rate" => topic.number("SQSSuccessFeedbackSampleRate"),
        "tags" => tags,
        "tracing_config" => topic.text("TracingConfig"),
    }
}

table! {
    const POLICY_COMPARED = fn policy_attributes(topic: &Settings) {
        "policy" => topic.text("Policy"),
    }
}
