use aws_sdk_applicationautoscaling::types::{
    CustomizedMetricSpecification, ScalingPolicy, StepScalingPolicyConfiguration,
    TargetTrackingScalingPolicyConfiguration,
};

use super::metric_queries::metric_queries;
use super::{NAMES_PER_CALL, predictive};
use crate::reader::*;

pub const READER: Reader = Reader {
    names: &["aws_appautoscaling_policy"],
    actions: &["application-autoscaling:DescribeScalingPolicies"],
    gone: &[],
    compared: COMPARED,
    left_out: &[],
    note: Some("Predictive scaling is tested on stubbed replies."),
    read: |aws, resource| Box::pin(read(aws, resource)),
};

async fn read(aws: &Aws, resource: &Resource) -> Result<Found> {
    let (resource_id, dimension) = (resource.required("resource_id")?, resource.required("scalable_dimension")?);
    let batch = aws.batch_within(resource.required("service_namespace")?, NAMES_PER_CALL, describe_policies);
    // A name is unique only within its target.
    let namesakes = batch.all(resource.required("name")?).await?;
    let policy =
        namesakes.iter().find(|it| it.resource_id() == resource_id && it.scalable_dimension().as_str() == dimension);
    Ok(attributes(policy.ok_or(Error::Gone)?))
}

async fn describe_policies(aws: Aws, namespace: String, names: Vec<String>) -> Result<Vec<(String, ScalingPolicy)>> {
    let request = aws.applicationautoscaling().describe_scaling_policies().service_namespace(namespace.as_str().into());
    let policies = paged!(request.set_policy_names(Some(names)), scaling_policies).await?;
    Ok(policies.into_iter().map(|policy| (policy.policy_name.clone(), policy)).collect())
}

table! {
    const COMPARED = fn attributes(policy: &ScalingPolicy) {
        "name" => policy.policy_name(),
        "policy_type" => policy.policy_type(),
        "predictive_scaling_policy_configuration" => {
            block(policy.predictive_scaling_policy_configuration(), predictive::configuration)
        },
        "resource_id" => policy.resource_id(),
        "scalable_dimension" => policy.scalable_dimension(),
        "service_namespace" => policy.service_namespace(),
        "step_scaling_policy_configuration" => block(policy.step_scaling_policy_configuration(), steps),
        "target_tracking_scaling_policy_configuration" => {
            block(policy.target_tracking_scaling_policy_configuration(), target_tracking)
        },
    }
}

fn steps(steps: &StepScalingPolicyConfiguration) -> Value {
    object! {
        "adjustment_type" => steps.adjustment_type(),
        "cooldown" => steps.cooldown(),
        "metric_aggregation_type" => steps.metric_aggregation_type(),
        "min_adjustment_magnitude" => steps.min_adjustment_magnitude(),
        "step_adjustment" => blocks(steps.step_adjustments(), |step| object! {
            "metric_interval_lower_bound" => as_text(step.metric_interval_lower_bound()),
            "metric_interval_upper_bound" => as_text(step.metric_interval_upper_bound()),
            "scaling_adjustment" => step.scaling_adjustment(),
        }),
    }
}

fn target_tracking(tracking: &TargetTrackingScalingPolicyConfiguration) -> Value {
    object! {
        "customized_metric_specification" => block(tracking.customized_metric_specification(), customized_metric),
        "disable_scale_in" => tracking.disable_scale_in(),
        "predefined_metric_specification" => block(tracking.predefined_metric_specification(), |metric| object! {
            "predefined_metric_type" => metric.predefined_metric_type(),
            "resource_label" => metric.resource_label(),
        }),
        "scale_in_cooldown" => tracking.scale_in_cooldown(),
        "scale_out_cooldown" => tracking.scale_out_cooldown(),
        "target_value" => tracking.target_value(),
    }
}

fn customized_metric(metric: &CustomizedMetricSpecification) -> Value {
    object! {
        "dimensions" => blocks(metric.dimensions(), |it| object! { "name" => it.name(), "value" => it.value() }),
        "metric_name" => metric.metric_name(),
        "metrics" => metric_queries!(metric.metrics(), "dimensions"),
        "namespace" => metric.namespace(),
        "statistic" => metric.statistic(),
        "unit" => metric.unit(),
    }
}
