//! What may move a group's capacity, as evidence for the rules.

use aws_sdk_autoscaling::types::ScalingPolicy;

use crate::reader::*;
use crate::services::ecs::CAPACITY_PROVIDER_ACTION;

pub const SCALING_ACTIONS: &[&str] =
    &["autoscaling:DescribePolicies", "autoscaling:DescribeScheduledActions", CAPACITY_PROVIDER_ACTION];

/// Brings along a group's policies and scheduled actions, by which the attributes `about` are judged.
pub async fn bring_scaling(aws: &Aws, group_name: &str, found: &mut Found, about: &[&str]) {
    let evidence = futures::try_join!(enabled_states(aws, group_name), schedules(aws, group_name));
    match evidence {
        Ok((policies, schedules)) => {
            found.relate("aws_autoscaling_policy", about, Ok(policies));
            found.relate("aws_autoscaling_schedule", about, Ok(schedules));
        }
        Err(error) => found.relate("aws_autoscaling_policy", about, Err(error)),
    }
}

pub(super) async fn policies_of(aws: Aws, group_name: String) -> Result<Vec<ScalingPolicy>> {
    let request = aws.autoscaling().describe_policies().auto_scaling_group_name(group_name);
    paged!(request, scaling_policies).await
}

async fn enabled_states(aws: &Aws, group_name: &str) -> Result<Vec<Value>> {
    let policies = aws.shared(group_name, policies_of).await?;
    let evidence = policies.iter().map(|policy| {
        object! {
            "autoscaling_group_name" => group_name,
            "enabled" => returned(policy.enabled()),
            "name" => policy.policy_name(),
        }
    });
    Ok(evidence.collect())
}

async fn schedules(aws: &Aws, group_name: &str) -> Result<Vec<Value>> {
    let request = aws.autoscaling().describe_scheduled_actions().auto_scaling_group_name(group_name);
    let actions = paged!(request, scheduled_update_group_actions).await?;
    // Terraform writes -1 for a size that an action leaves alone.
    let evidence = actions.iter().map(|action| {
        object! {
            "autoscaling_group_name" => group_name,
            "desired_capacity" => action.desired_capacity().unwrap_or(-1),
            "end_time" => action.end_time(),
            "max_size" => action.max_size().unwrap_or(-1),
            "min_size" => action.min_size().unwrap_or(-1),
            "recurrence" => action.recurrence(),
            "scheduled_action_name" => action.scheduled_action_name(),
            "start_time" => action.start_time(),
        }
    });
    Ok(evidence.collect())
}
