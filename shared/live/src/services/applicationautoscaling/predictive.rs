//! The `predictive_scaling_policy_configuration` of a policy.

use aws_sdk_applicationautoscaling::types::{
    PredictiveScalingCustomizedMetricSpecification, PredictiveScalingPolicyConfiguration,
};

use super::metric_queries::metric_queries;
use crate::reader::*;

pub fn configuration(predictive: &PredictiveScalingPolicyConfiguration) -> Value {
    object! {
        "max_capacity_breach_behavior" => predictive.max_capacity_breach_behavior(),
        "max_capacity_buffer" => predictive.max_capacity_buffer(),
        "metric_specification" => blocks(predictive.metric_specifications(), |it| object! {
            "customized_capacity_metric_specification" => block(it.customized_capacity_metric_specification(), queries),
            "customized_load_metric_specification" => block(it.customized_load_metric_specification(), queries),
            "customized_scaling_metric_specification" => block(it.customized_scaling_metric_specification(), queries),
            "predefined_load_metric_specification" => block(it.predefined_load_metric_specification(), |metric| {
                predefined(metric.predefined_metric_type(), metric.resource_label())
            }),
            "predefined_metric_pair_specification" => block(it.predefined_metric_pair_specification(), |metric| {
                predefined(metric.predefined_metric_type(), metric.resource_label())
            }),
            "predefined_scaling_metric_specification" => block(it.predefined_scaling_metric_specification(), |metric| {
                predefined(metric.predefined_metric_type(), metric.resource_label())
            }),
            "target_value" => it.target_value().to_string(),
        }),
        "mode" => predictive.mode(),
        "scheduling_buffer_time" => predictive.scheduling_buffer_time(),
    }
}

fn predefined(metric_type: &str, label: Option<&str>) -> Value {
    object! { "predefined_metric_type" => metric_type, "resource_label" => label }
}

fn queries(specification: &PredictiveScalingCustomizedMetricSpecification) -> Value {
    object! { "metric_data_query" => metric_queries!(specification.metric_data_queries(), "dimension") }
}
