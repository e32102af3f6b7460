use aws_sdk_cloudwatchlogs::types::LogGroup;

use crate::reader::*;

pub const READER: Reader = Reader {
    names: &["aws_cloudwatch_log_group"],
    actions: &["logs:DescribeLogGroups", "logs:ListTagsForResource"],
    gone: &["ResourceNotFoundException"],
    compared: COMPARED,
    left_out: &[],
    note: None,
    read: |aws, resource| Box::pin(read(aws, resource)),
};

async fn read(aws: &Aws, resource: &Resource) -> Result<Found> {
    let group = aws.batch(50, describe_log_groups).one(resource.id()?).await?;
    Ok(attributes(&group, tags(aws, &group).await))
}

async fn describe_log_groups(aws: Aws, names: Vec<String>) -> Result<Vec<(String, LogGroup)>> {
    let request = aws.cloudwatchlogs().describe_log_groups().set_log_group_identifiers(Some(names));
    let groups = paged!(request, log_groups).await?;
    keyed(groups, LogGroup::log_group_name)
}

async fn tags(aws: &Aws, group: &LogGroup) -> Result<Value> {
    // The tagging calls refuse the ending that stands for the group's streams.
    let arn = group.arn().unwrap_or_default().trim_end_matches(":*");
    let reply = aws.cloudwatchlogs().list_tags_for_resource().resource_arn(arn).send().await?;
    Ok(map(reply.tags().into_iter().flatten()))
}

table! {
    const COMPARED = fn attributes(group: &LogGroup, tags: Result<Value>) {
        "deletion_protection_enabled" => group.deletion_protection_enabled(),
        "kms_key_id" => group.kms_key_id(),
        "log_group_class" => group.log_group_class(),
        "name" => group.log_group_name(),
        "retention_in_days" => group.retention_in_days(),
        "tags" => tags,
    }
}
