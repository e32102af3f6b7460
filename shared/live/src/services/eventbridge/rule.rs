use aws_sdk_eventbridge::operation::describe_rule::DescribeRuleOutput;
use aws_sdk_eventbridge::types::RuleState;

use super::{GONE, bus};
use crate::reader::*;

pub const READER: Reader = Reader {
    names: &["aws_cloudwatch_event_rule"],
    actions: &["events:DescribeRule", "events:ListTagsForResource"],
    gone: GONE,
    compared: COMPARED,
    left_out: &[(IDENTIFIES, &["event_bus_name"])],
    note: Some("is_enabled stands in for state in states that lack it."),
    read: |aws, resource| Box::pin(read(aws, resource)),
};

async fn read(aws: &Aws, resource: &Resource) -> Result<Found> {
    let request = aws.eventbridge().describe_rule().event_bus_name(bus(resource)).name(resource.required("name")?);
    let rule = request.send().await?;
    Ok(attributes(&rule, resource.recorded_str("state").is_some(), tags(aws, &rule).await))
}

async fn tags(aws: &Aws, rule: &DescribeRuleOutput) -> Result<Value> {
    let reply = aws.eventbridge().list_tags_for_resource().set_resource_arn(rule.arn.clone()).send().await?;
    Ok(map(reply.tags().iter().map(|tag| (tag.key(), tag.value()))))
}

table! {
    const COMPARED = fn attributes(rule: &DescribeRuleOutput, records_state: bool, tags: Result<Value>) {
        "description" => rule.description(),
        "event_pattern" => rule.event_pattern(),
        "is_enabled" => when(!records_state, rule.state() != Some(&RuleState::Disabled)),
        "name" => rule.name(),
        "role_arn" => rule.role_arn(),
        "schedule_expression" => rule.schedule_expression(),
        "state" => when(records_state, rule.state()),
        "tags" => tags,
    }
}
