use std::sync::Arc;

use aws_sdk_applicationautoscaling::types::{ScalableTarget, ScheduledAction};
use futures::future::try_join_all;

use super::NAMES_PER_CALL;
use crate::reader::*;

pub const READER: Reader = Reader {
    names: &["aws_appautoscaling_target"],
    actions: &[
        "application-autoscaling:DescribeScalableTargets",
        "application-autoscaling:DescribeScheduledActions",
        "application-autoscaling:ListTagsForResource",
    ],
    gone: &[],
    compared: COMPARED,
    left_out: &[],
    note: Some("Tested on stubbed replies: neither emulator serves a target's tags, so Terraform cannot apply one."),
    read: |aws, resource| Box::pin(read(aws, resource)),
};

async fn read(aws: &Aws, resource: &Resource) -> Result<Found> {
    let dimension = resource.required("scalable_dimension")?;
    let targets = targets_of(aws, resource.required("service_namespace")?, resource.required("resource_id")?).await?;
    let target = targets.iter().find(|target| target.scalable_dimension().as_str() == dimension).ok_or(Error::Gone)?;
    let mut found = attributes(target, tags_of(aws, target).await);
    let differing = found.differing(resource, &["max_capacity", "min_capacity"]);
    if !differing.is_empty() {
        found.relate("aws_appautoscaling_scheduled_action", &differing, scheduled_actions(aws, target).await);
    }
    Ok(found)
}

/// A scheduled action moves the bounds of its target.
async fn scheduled_actions(aws: &Aws, target: &ScalableTarget) -> Result<Vec<Value>> {
    let request = aws.applicationautoscaling().describe_scheduled_actions().resource_id(target.resource_id());
    let request = request.service_namespace(target.service_namespace().clone());
    let actions = paged!(request, scheduled_actions).await?;
    let evidence = |action: &ScheduledAction| {
        object! {
            "end_time" => action.end_time(),
            "name" => action.scheduled_action_name(),
            "resource_id" => action.resource_id(),
            "scalable_dimension" => action.scalable_dimension(),
            "scalable_target_action" => block(action.scalable_target_action(), |bounds| object! {
                "max_capacity" => bounds.max_capacity(),
                "min_capacity" => bounds.min_capacity(),
            }),
            "schedule" => action.schedule(),
            "start_time" => action.start_time(),
        }
    };
    Ok(actions.iter().map(evidence).collect())
}

/// A target that is older than tagging has no ARN, and so no tags.
async fn tags_of(aws: &Aws, target: &ScalableTarget) -> Result<Option<Value>> {
    let Some(arn) = target.scalable_target_arn() else { return Ok(None) };
    let reply = aws.applicationautoscaling().list_tags_for_resource().resource_arn(arn).send().await?;
    Ok(Some(map(reply.tags.unwrap_or_default())))
}

/// Brings along the targets of a service or table, if one of its `capacities` is not what the source recorded.
pub async fn bring_targets(
    aws: &Aws,
    resource: &Resource,
    found: &mut Found,
    capacities: &[&str],
    namespace: &str,
    resource_ids: &[String],
) {
    let differing = found.differing(resource, capacities);
    if !differing.is_empty() {
        let lookups: Vec<_> = resource_ids.iter().map(|id| targets_of(aws, namespace, id)).collect();
        let evidence = try_join_all(lookups).await.map(|targets| {
            targets.iter().flatten().map(|target| attributes(target, Ok(None)).attributes.into()).collect()
        });
        found.relate("aws_appautoscaling_target", &differing, evidence);
    }
}

async fn targets_of(aws: &Aws, namespace: &str, resource_id: &str) -> Result<Vec<Arc<ScalableTarget>>> {
    aws.batch_within(namespace, NAMES_PER_CALL, describe_targets).all(resource_id).await
}

async fn describe_targets(aws: Aws, namespace: String, ids: Vec<String>) -> Result<Vec<(String, ScalableTarget)>> {
    let request = aws.applicationautoscaling().describe_scalable_targets().service_namespace(namespace.as_str().into());
    let targets = paged!(request.set_resource_ids(Some(ids)), scalable_targets).await?;
    Ok(targets.into_iter().map(|target| (target.resource_id.clone(), target)).collect())
}

table! {
    const COMPARED = fn attributes(target: &ScalableTarget, tags: Result<Option<Value>>) {
        "max_capacity" => target.max_capacity(),
        "min_capacity" => target.min_capacity(),
        "resource_id" => target.resource_id(),
        "role_arn" => target.role_arn(),
        "scalable_dimension" => target.scalable_dimension(),
        "service_namespace" => target.service_namespace(),
        "suspended_state" => block(target.suspended_state(), |suspended| object! {
            "dynamic_scaling_in_suspended" => suspended.dynamic_scaling_in_suspended(),
            "dynamic_scaling_out_suspended" => suspended.dynamic_scaling_out_suspended(),
            "scheduled_scaling_suspended" => suspended.scheduled_scaling_suspended(),
        }),
        "tags" => tags.map(returned),
    }
}
