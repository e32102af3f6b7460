use super::{GONE, Settings};
use crate::reader::*;

pub const READER: Reader = Reader {
    names: &["aws_sns_topic_subscription"],
    actions: &["sns:GetSubscriptionAttributes"],
    gone: GONE,
    compared: COMPARED,
    left_out: &[
        (PROVIDER_ONLY, &["confirmation_timeout_in_minutes", "endpoint_auto_confirms"]),
        ("it cannot change, and SNS masks a password in it", &["endpoint"]),
    ],
    note: None,
    read: |aws, resource| Box::pin(read(aws, resource)),
};

async fn read(aws: &Aws, resource: &Resource) -> Result<Found> {
    let reply = aws.sns().get_subscription_attributes().subscription_arn(resource.id()?).send().await?;
    Ok(attributes(&Settings(reply.attributes)))
}

table! {
    const COMPARED = fn attributes(subscription: &Settings) {
        "delivery_policy" => subscription.text("DeliveryPolicy"),
        "filter_policy" => subscription.text("FilterPolicy"),
        // It comes and goes with the policy.
        "filter_policy_scope" => returned(subscription.text("FilterPolicyScope")),
        "protocol" => subscription.text("Protocol"),
        "raw_message_delivery" => subscription.flag("RawMessageDelivery"),
        "redrive_policy" => subscription.text("RedrivePolicy"),
        "replay_policy" => subscription.text("ReplayPolicy"),
        "subscription_role_arn" => subscription.text("SubscriptionRoleArn"),
        "topic_arn" => subscription.text("TopicArn"),
    }
}
