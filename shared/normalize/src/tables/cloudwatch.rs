//! CloudWatch, CloudTrail and Managed Prometheus.

use super::row::Fact::*;
use super::row::{Table, about, at};

#[rustfmt::skip]
pub(super) const TABLE: Table = Table {
    about: &[
        about("aws_cloudwatch_metric_alarm|awscc_cloudwatch_alarm", &[at("treat_missing_data", Default("missing"))]),
        about("aws_cloudwatch_*_alarm|awscc_cloudwatch_*alarm", &[at("actions_enabled", Default("true"))]),
        about("aws_cloudwatch_log_group|awscc_logs_log_group", &[at("log_group_class", Default("STANDARD"))]),
        about("aws_cloudwatch_log_metric_filter", &[at("metric_transformation.unit", Default("None"))]),
        about("aws_cloudwatch_log_subscription_filter", &[at("distribution", Default("ByLogStream"))]),
        about("aws_cloudtrail", &[
            at("enable_logging|include_global_service_events|event_selector.include_management_events", Default("true")),
        ]),
        about("aws_cloudwatch_query_definition", &[at("log_group_names", OrderFree)]),
        about("aws_synthetics_canary", &[
            // The provider reads back neither `start_canary` nor the code.
            at("status", StoppedAs("STOPPED")),
            at("source_location_arn", Content),
        ]),
        about("aws_prometheus_*", &[at("data|definition", Yaml)]),
    ],
    families: &[],
};
