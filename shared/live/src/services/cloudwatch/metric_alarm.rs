use aws_sdk_cloudwatch::types::{Dimension, MetricAlarm, MetricDataQuery};

use crate::reader::*;

pub const READER: Reader = Reader {
    names: &["aws_cloudwatch_metric_alarm"],
    actions: &["cloudwatch:DescribeAlarms", "cloudwatch:ListTagsForResource"],
    gone: &[],
    compared: COMPARED,
    left_out: &[],
    note: None,
    read: |aws, resource| Box::pin(read(aws, resource)),
};

const NAMES_PER_CALL: u8 = 100;

async fn read(aws: &Aws, resource: &Resource) -> Result<Found> {
    let alarm = aws.batch(NAMES_PER_CALL.into(), describe_alarms).one(resource.id()?).await?;
    Ok(attributes(&alarm, tags(aws, &alarm).await))
}

async fn describe_alarms(aws: Aws, names: Vec<String>) -> Result<Vec<(String, MetricAlarm)>> {
    let request = aws.cloudwatch().describe_alarms().set_alarm_names(Some(names)).max_records(NAMES_PER_CALL.into());
    let alarms = paged!(request, metric_alarms).await?;
    keyed(alarms, MetricAlarm::alarm_name)
}

async fn tags(aws: &Aws, alarm: &MetricAlarm) -> Result<Value> {
    let reply = aws.cloudwatch().list_tags_for_resource().set_resource_arn(alarm.alarm_arn.clone()).send().await?;
    Ok(map(reply.tags().iter().map(|tag| (tag.key(), tag.value()))))
}

table! {
    const COMPARED = fn attributes(alarm: &MetricAlarm, tags: Result<Value>) {
        "actions_enabled" => alarm.actions_enabled(),
        "alarm_actions" => alarm.alarm_actions(),
        "alarm_description" => alarm.alarm_description(),
        "alarm_name" => alarm.alarm_name(),
        "comparison_operator" => alarm.comparison_operator(),
        "datapoints_to_alarm" => alarm.datapoints_to_alarm(),
        "dimensions" => dimensions(alarm.dimensions()),
        "evaluate_low_sample_count_percentiles" => alarm.evaluate_low_sample_count_percentile(),
        "evaluation_criteria" => block(alarm.evaluation_criteria(), |criteria| object! {
            "promql_criteria" => block(criteria.as_prom_ql_criteria().ok(), |promql| object! {
                "pending_period" => promql.pending_period(),
                "query" => promql.query(),
                "recovery_period" => promql.recovery_period(),
            }),
        }),
        "evaluation_interval" => when(alarm.evaluation_criteria().is_some(), alarm.evaluation_interval()),
        "evaluation_periods" => alarm.evaluation_periods(),
        "extended_statistic" => alarm.extended_statistic(),
        "insufficient_data_actions" => alarm.insufficient_data_actions(),
        "metric_name" => alarm.metric_name(),
        "metric_query" => blocks(alarm.metrics(), metric_query),
        "namespace" => alarm.namespace(),
        "ok_actions" => alarm.ok_actions(),
        "period" => alarm.period(),
        "statistic" => alarm.statistic(),
        "tags" => tags,
        "threshold" => alarm.threshold(),
        "threshold_metric_id" => alarm.threshold_metric_id(),
        "treat_missing_data" => alarm.treat_missing_data().unwrap_or("missing"),
        "unit" => alarm.unit(),
    }
}

fn dimensions(dimensions: &[Dimension]) -> Value {
    map(dimensions.iter().map(|dimension| (dimension.name(), dimension.value())))
}

fn metric_query(query: &MetricDataQuery) -> Value {
    object! {
        "account_id" => query.account_id(),
        "expression" => query.expression(),
        "id" => query.id(),
        "label" => query.label(),
        "metric" => block(query.metric_stat(), |stat| object! {
            "dimensions" => stat.metric().map(|metric| dimensions(metric.dimensions())),
            "metric_name" => stat.metric().and_then(|metric| metric.metric_name()),
            "namespace" => stat.metric().and_then(|metric| metric.namespace()),
            "period" => stat.period(),
            "stat" => stat.stat(),
            "unit" => stat.unit(),
        }),
        "period" => query.period(),
        "return_data" => query.return_data(),
    }
}
