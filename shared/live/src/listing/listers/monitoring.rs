//! CloudWatch's alarms and log groups, and CloudTrail.

use crate::listing::gathering::*;
use crate::reader::*;

pub const ALARMS: Lister = Lister {
    service: "cloudwatch",
    types: &["aws_cloudwatch_metric_alarm"],
    actions: &["cloudwatch:DescribeAlarms"],
    absent: &[],
    list: |aws, found| Box::pin(async move { found.all("aws_cloudwatch_metric_alarm", alarms(aws).await) }),
};

pub const LOGS: Lister = Lister {
    service: "logs",
    types: &["aws_cloudwatch_log_group"],
    actions: &["logs:DescribeLogGroups"],
    absent: &[],
    list: |aws, found| Box::pin(async move { found.all("aws_cloudwatch_log_group", log_groups(aws).await) }),
};

pub const CLOUDTRAIL: Lister = Lister {
    service: "cloudtrail",
    types: &["aws_cloudtrail"],
    actions: &["cloudtrail:DescribeTrails"],
    absent: &[],
    list: |aws, found| Box::pin(async move { found.all("aws_cloudtrail", trails(aws).await) }),
};

async fn alarms(aws: &Aws) -> Objects {
    let alarms = paged!(aws.cloudwatch().describe_alarms().max_records(100), metric_alarms).await?;
    objects!(alarms, |it| "aws_cloudwatch_metric_alarm", it.alarm_name(), {
        "name" => it.alarm_name(),
        "arn" => it.alarm_arn(),
        "actions" => [it.alarm_actions(), it.ok_actions(), it.insufficient_data_actions()].concat(),
    })
}

async fn log_groups(aws: &Aws) -> Objects {
    let groups = paged!(aws.cloudwatchlogs().describe_log_groups(), log_groups).await?;
    objects!(groups, |it| "aws_cloudwatch_log_group", it.log_group_name(), {
        "name" => it.log_group_name(),
        "arn" => it.arn().map(|arn| arn.trim_end_matches(":*")),
    })
}

/// A shadow is the copy of a trail whose home is another region, or the organisation's account.
async fn trails(aws: &Aws) -> Objects {
    let reply = aws.cloudtrail().describe_trails().include_shadow_trails(false).send().await?;
    objects!(reply.trail_list(), |it| "aws_cloudtrail", it.trail_arn(), {"name" => it.name()})
}
