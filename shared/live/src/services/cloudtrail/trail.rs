use aws_sdk_cloudtrail::types::Trail;

use super::selectors::{self, EventSelectors};
use crate::reader::*;

pub const READER: Reader = Reader {
    names: &["aws_cloudtrail"],
    actions: &[
        "cloudtrail:GetEventSelectors",
        "cloudtrail:GetInsightSelectors",
        "cloudtrail:GetTrail",
        "cloudtrail:GetTrailStatus",
        "cloudtrail:ListTags",
    ],
    gone: &["TrailNotFoundException"],
    compared: COMPARED,
    left_out: &[(IDENTIFIES, &["name"])],
    note: Some(
        "Selectors that were taken away are reported, although Terraform keeps them in its state. A trail is read in \
         the account that its ARN names, which for an organization's trail is the management account.",
    ),
    read: |aws, resource| Box::pin(read(aws, resource)),
};

/// By `arn`, since `id` is the name in the states of older providers.
async fn read(aws: &Aws, resource: &Resource) -> Result<Found> {
    let arn = resource.required("arn")?;
    let trail = aws.cloudtrail().get_trail().name(arn).send().await?.trail.ok_or(Error::Gone)?;
    let (status, events, insights, tags) = futures::join!(
        aws.cloudtrail().get_trail_status().name(arn).send(),
        selectors::events(aws, resource, &trail),
        selectors::insights(aws, resource, &trail),
        tags(aws, arn),
    );
    let is_logging = status.map(|status| status.is_logging()).map_err(Error::from);
    Ok(attributes(resource, &trail, Parts { is_logging, events, insights, tags }))
}

/// What takes a call of its own.
struct Parts {
    is_logging: Result<Option<bool>>,
    events: Result<EventSelectors>,
    insights: Result<Value>,
    tags: Result<Value>,
}

async fn tags(aws: &Aws, arn: &str) -> Result<Value> {
    let tagged = paged!(aws.cloudtrail().list_tags().resource_id_list(arn), resource_tag_list).await?;
    Ok(map(tagged.iter().flat_map(|trail| trail.tags_list()).map(|tag| (tag.key(), tag.value()))))
}

/// A state has the topic's name or its ARN. The name would hide a move to its namesake in another account or region.
fn topic<'a>(resource: &Resource, trail: &'a Trail) -> Option<&'a str> {
    let arn = trail.sns_topic_arn()?;
    let name = arn.rsplit(':').next();
    let recorded = resource.recorded_str("sns_topic_name");
    let is_namesake = recorded == name && resource.recorded_str("sns_topic_arn").is_some_and(|known| known != arn);
    if is_namesake || recorded.is_some_and(|topic| topic.starts_with("arn:")) { Some(arn) } else { name }
}

table! {
    const COMPARED = fn attributes(resource: &Resource, trail: &Trail, parts: Parts) {
        "advanced_event_selector" => parts.events.as_ref().map(|events| &events.advanced),
        "cloud_watch_logs_group_arn" => trail.cloud_watch_logs_log_group_arn(),
        "cloud_watch_logs_role_arn" => trail.cloud_watch_logs_role_arn(),
        "enable_log_file_validation" => trail.log_file_validation_enabled(),
        "enable_logging" => parts.is_logging,
        "event_selector" => parts.events.as_ref().map(|events| &events.basic),
        "include_global_service_events" => trail.include_global_service_events(),
        "insight_selector" => parts.insights,
        "is_multi_region_trail" => trail.is_multi_region_trail(),
        "is_organization_trail" => trail.is_organization_trail(),
        "kms_key_id" => trail.kms_key_id(),
        "s3_bucket_name" => trail.s3_bucket_name(),
        "s3_key_prefix" => trail.s3_key_prefix(),
        "sns_topic_name" => topic(resource, trail),
        "tags" => parts.tags,
    }
}
