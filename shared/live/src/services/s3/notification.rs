use aws_sdk_s3::operation::get_bucket_notification_configuration::GetBucketNotificationConfigurationOutput;
use aws_sdk_s3::types::{Event, NotificationConfigurationFilter};

use super::{GONE, settings};
use crate::reader::*;

pub const READER: Reader = Reader {
    names: &["aws_s3_bucket_notification"],
    actions: &["s3:GetBucketNotification"],
    gone: GONE,
    compared: COMPARED,
    left_out: &[(IDENTIFIES, &["bucket"])],
    note: None,
    read: |aws, resource| Box::pin(read(aws, resource)),
};

async fn read(aws: &Aws, resource: &Resource) -> Result<Found> {
    let reply = settings::notification(aws, resource.required("bucket")?).await?.ok_or(Error::Gone)?;
    Ok(attributes(&reply))
}

table! {
    const COMPARED = fn attributes(reply: &GetBucketNotificationConfigurationOutput) {
        "eventbridge" => reply.event_bridge_configuration().is_some(),
        "lambda_function" => blocks(reply.lambda_function_configurations(), |to| {
            target(("lambda_function_arn", to.lambda_function_arn()), to.id(), to.events(), to.filter())
        }),
        "queue" => blocks(reply.queue_configurations(), |to| {
            target(("queue_arn", to.queue_arn()), to.id(), to.events(), to.filter())
        }),
        "topic" => blocks(reply.topic_configurations(), |to| {
            target(("topic_arn", to.topic_arn()), to.id(), to.events(), to.filter())
        }),
    }
}

fn target(
    (arn_field, arn): (&str, &str),
    id: Option<&str>,
    events: &[Event],
    filter: Option<&NotificationConfigurationFilter>,
) -> Value {
    let rules = filter.and_then(|filter| filter.key()).map_or(&[][..], |key| key.filter_rules());
    // S3 takes `prefix`, and returns `Prefix`.
    let rule = |wanted: &str| {
        rules.iter().find(|rule| rule.name().is_some_and(|name| name.as_str().eq_ignore_ascii_case(wanted)))?.value()
    };
    object! {
        arn_field => arn,
        "events" => events,
        "filter_prefix" => rule("prefix"),
        "filter_suffix" => rule("suffix"),
        "id" => id,
    }
}
