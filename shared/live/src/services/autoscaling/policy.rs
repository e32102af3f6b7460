use aws_sdk_autoscaling::types::{
    CustomizedMetricSpecification, Metric, MetricDataQuery, MetricDimension, PredictiveScalingMetricSpecification,
    ScalingPolicy,
};

use super::group;
use super::scaling::policies_of;
use crate::reader::*;

pub const READER: Reader = Reader {
    names: &["aws_autoscaling_policy"],
    actions: &["autoscaling:DescribeAutoScalingGroups", "autoscaling:DescribePolicies"],
    gone: &[],
    compared: COMPARED,
    left_out: &[],
    note: Some(
        "moto does not serve `enabled` or predictive scaling, which are tested on replies built from the \
         API's documentation.",
    ),
    read: |aws, resource| Box::pin(read(aws, resource)),
};

async fn read(aws: &Aws, resource: &Resource) -> Result<Found> {
    let (group_name, name) = (resource.required("autoscaling_group_name")?, resource.required("name")?);
    let policies = aws.shared(group_name, policies_of).await;
    // A missing group is only one of the things that this code can mean.
    if policies.as_ref().is_err_and(|error| error.is(&["ValidationError"])) {
        group::find(aws, group_name).await?;
    }
    policies?.iter().find(|policy| policy.policy_name() == Some(name)).map(attributes).ok_or(Error::Gone)
}

fn dimensions(dimensions: &[MetricDimension]) -> Value {
    blocks(dimensions, |dimension| object! { "name" => dimension.name(), "value" => dimension.value() })
}

fn metric(metric: &Metric) -> Value {
    object! {
        "dimensions" => dimensions(metric.dimensions()),
        "metric_name" => metric.metric_name(),
        "namespace" => metric.namespace(),
    }
}

fn tracked_metric(specification: &CustomizedMetricSpecification) -> Value {
    object! {
        "metric_dimension" => dimensions(specification.dimensions()),
        "metric_name" => specification.metric_name(),
        "metrics" => blocks(specification.metrics(), |query| object! {
            "expression" => query.expression(),
            "id" => query.id(),
            "label" => query.label(),
            "metric_stat" => block(query.metric_stat(), |statistic| object! {
                "metric" => block(statistic.metric(), metric),
                "period" => statistic.period(),
                "stat" => statistic.stat(),
                "unit" => statistic.unit(),
            }),
            "return_data" => returned(query.return_data()),
        }),
        "namespace" => specification.namespace(),
        "period" => specification.period(),
        "statistic" => specification.statistic(),
        "unit" => specification.unit(),
    }
}

fn queries(queries: &[MetricDataQuery]) -> Value {
    object! {
        "metric_data_queries" => blocks(queries, |query| object! {
            "expression" => query.expression(),
            "id" => query.id(),
            "label" => query.label(),
            "metric_stat" => block(query.metric_stat(), |statistic| object! {
                "metric" => block(statistic.metric(), metric),
                "stat" => statistic.stat(),
                "unit" => statistic.unit(),
            }),
            "return_data" => returned(query.return_data()),
        }),
    }
}

fn predefined(metric_type: Option<impl AsRef<str>>, resource_label: Option<&str>) -> Value {
    object! {
        "predefined_metric_type" => metric_type.as_ref().map(AsRef::<str>::as_ref),
        "resource_label" => resource_label,
    }
}

fn predicted_metrics(metrics: &PredictiveScalingMetricSpecification) -> Value {
    object! {
        "customized_capacity_metric_specification" =>
            block(metrics.customized_capacity_metric_specification(), |it| queries(it.metric_data_queries())),
        "customized_load_metric_specification" =>
            block(metrics.customized_load_metric_specification(), |it| queries(it.metric_data_queries())),
        "customized_scaling_metric_specification" =>
            block(metrics.customized_scaling_metric_specification(), |it| queries(it.metric_data_queries())),
        "predefined_load_metric_specification" => block(metrics.predefined_load_metric_specification(), |it| {
            predefined(it.predefined_metric_type(), it.resource_label())
        }),
        "predefined_metric_pair_specification" => block(metrics.predefined_metric_pair_specification(), |it| {
            predefined(it.predefined_metric_type(), it.resource_label())
        }),
        "predefined_scaling_metric_specification" => block(metrics.predefined_scaling_metric_specification(), |it| {
            predefined(it.predefined_metric_type(), it.resource_label())
        }),
        "target_value" => metrics.target_value(),
    }
}

table! {
    const COMPARED = fn attributes(policy: &ScalingPolicy) {
        "adjustment_type" => policy.adjustment_type(),
        "autoscaling_group_name" => policy.auto_scaling_group_name(),
        "cooldown" => policy.cooldown(),
        "enabled" => returned(policy.enabled()),
        "estimated_instance_warmup" => policy.estimated_instance_warmup(),
        "metric_aggregation_type" => policy.metric_aggregation_type(),
        "min_adjustment_magnitude" => policy.min_adjustment_magnitude(),
        "name" => policy.policy_name(),
        "policy_type" => policy.policy_type(),
        "predictive_scaling_configuration" => block(policy.predictive_scaling_configuration(), |predictive| object! {
            "max_capacity_breach_behavior" => predictive.max_capacity_breach_behavior(),
            "max_capacity_buffer" => as_text(predictive.max_capacity_buffer()),
            "metric_specification" => block(predictive.metric_specifications().first(), predicted_metrics),
            "mode" => predictive.mode(),
            "scheduling_buffer_time" => as_text(predictive.scheduling_buffer_time()),
        }),
        "scaling_adjustment" => policy.scaling_adjustment(),
        "step_adjustment" => blocks(policy.step_adjustments(), |step| object! {
            "metric_interval_lower_bound" => as_text(step.metric_interval_lower_bound()),
            "metric_interval_upper_bound" => as_text(step.metric_interval_upper_bound()),
            "scaling_adjustment" => step.scaling_adjustment(),
        }),
        "target_tracking_configuration" => block(policy.target_tracking_configuration(), |tracking| object! {
            "customized_metric_specification" => block(tracking.customized_metric_specification(), tracked_metric),
            "disable_scale_in" => tracking.disable_scale_in(),
            "predefined_metric_specification" => block(tracking.predefined_metric_specification(), |it| {
                predefined(it.predefined_metric_type(), it.resource_label())
            }),
            "target_value" => tracking.target_value(),
        }),
    }
}
