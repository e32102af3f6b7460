use std::sync::Arc;

use aws_sdk_autoscaling::types::{
    AutoScalingGroup, CapacityReservationSpecification, LaunchTemplateSpecification, MixedInstancesPolicy,
};

use super::ecs_managed::{ECS_TAG, bring_capacity_providers};
use super::scaling::{SCALING_ACTIONS, bring_scaling};
use crate::reader::*;
use crate::services::instance_requirements::instance_requirements;

pub const READER: Reader = Reader {
    names: &["aws_autoscaling_group"],
    actions: &["autoscaling:DescribeAutoScalingGroups", SCALING_ACTIONS[0], SCALING_ACTIONS[1], SCALING_ACTIONS[2]],
    gone: &[],
    compared: COMPARED,
    left_out: &[
        (CREATION_ONLY, &["initial_lifecycle_hook"]),
        (
            PROVIDER_ONLY,
            &[
                "force_delete_warm_pool",
                "ignore_failed_scaling_activities",
                "instance_refresh",
                "min_elb_capacity",
                "wait_for_capacity_timeout",
                "wait_for_elb_capacity",
            ],
        ),
    ],
    note: Some(
        "The capacity providers of a group that ECS has tagged are tested on stubbed replies: moto cannot list them.",
    ),
    read: |aws, resource| Box::pin(read(aws, resource)),
};

async fn read(aws: &Aws, resource: &Resource) -> Result<Found> {
    let name = resource.id()?;
    let group = find(aws, name).await?;
    let mut found = attributes(&group, resource);
    let moved = found.differing(resource, &["desired_capacity", "max_size", "min_size"]);
    if !moved.is_empty() {
        bring_scaling(aws, name, &mut found, &moved).await;
    }
    if group.tags().iter().any(|tag| tag.key() == Some(ECS_TAG)) {
        let names = [name, group.auto_scaling_group_arn().unwrap_or(name)];
        bring_capacity_providers(aws, resource, &names, &mut found).await;
    }
    Ok(found)
}

pub async fn find(aws: &Aws, name: &str) -> Result<Arc<AutoScalingGroup>> {
    async fn describe(aws: Aws, names: Vec<String>) -> Result<Vec<(String, AutoScalingGroup)>> {
        let request = aws.autoscaling().describe_auto_scaling_groups().set_auto_scaling_group_names(Some(names));
        let groups = paged!(request, auto_scaling_groups).await?;
        keyed(groups, AutoScalingGroup::auto_scaling_group_name)
    }
    let group = aws.batch(50, describe).one(name).await?;
    if group.status() == Some("Delete in progress") { Err(Error::Gone) } else { Ok(group) }
}

fn subnets(group: &AutoScalingGroup) -> Vec<&str> {
    group.vpc_zone_identifier().unwrap_or_default().split(',').map(str::trim).filter(|id| !id.is_empty()).collect()
}

/// AWS names the default policy although none was asked for.
fn termination_policies<'a>(group: &'a AutoScalingGroup, recorded: &[Value]) -> &'a [String] {
    let policies = group.termination_policies();
    if recorded.is_empty() && policies == ["Default"] { &[] } else { policies }
}

/// Only VPC Lattice is not listed under `load_balancers` or `target_group_arns` as well.
fn uses_lattice(group: &AutoScalingGroup, recorded: &[Value]) -> bool {
    let live = group.traffic_sources().iter().map(|source| source.r#type());
    live.chain(recorded.iter().map(|source| source["type"].as_str())).any(|kind| kind == Some("vpc-lattice"))
}

fn template(template: &LaunchTemplateSpecification) -> Value {
    object! {
        "launch_template_id" => template.launch_template_id(),
        "launch_template_name" => template.launch_template_name(),
        "version" => template.version(),
    }
}

fn capacity_reservation(specification: &CapacityReservationSpecification) -> Value {
    object! {
        "capacity_reservation_preference" => specification.capacity_reservation_preference(),
        "capacity_reservation_target" => block(specification.capacity_reservation_target(), |target| object! {
            "capacity_reservation_ids" => target.capacity_reservation_ids(),
            "capacity_reservation_resource_group_arns" => target.capacity_reservation_resource_group_arns(),
        }),
    }
}

fn mixed_instances(policy: &MixedInstancesPolicy) -> Value {
    object! {
        "instances_distribution" => block(policy.instances_distribution(), |distribution| object! {
            "on_demand_allocation_strategy" => distribution.on_demand_allocation_strategy(),
            "on_demand_base_capacity" => distribution.on_demand_base_capacity(),
            "on_demand_percentage_above_base_capacity" => distribution.on_demand_percentage_above_base_capacity(),
            "spot_allocation_strategy" => distribution.spot_allocation_strategy(),
            "spot_instance_pools" => distribution.spot_instance_pools(),
            "spot_max_price" => distribution.spot_max_price(),
        }),
        "launch_template" => block(policy.launch_template(), |launch| object! {
            "launch_template_specification" => block(launch.launch_template_specification(), template),
            "override" => blocks(launch.overrides(), |choice| object! {
                "instance_requirements" => instance_requirements!(choice.instance_requirements()),
                "instance_type" => choice.instance_type(),
                "launch_template_specification" => block(choice.launch_template_specification(), template),
                "weighted_capacity" => choice.weighted_capacity(),
            }),
        }),
    }
}

table! {
    const COMPARED = fn attributes(group: &AutoScalingGroup, resource: &Resource) {
        "availability_zone_distribution" => returned(group.availability_zone_distribution().map(|zones| vec![object! {
            "capacity_distribution_strategy" => zones.capacity_distribution_strategy(),
        }])),
        // Given subnets, AWS derives the zones from them.
        "availability_zones" => when(subnets(group).is_empty(), group.availability_zones()),
        "capacity_rebalance" => group.capacity_rebalance(),
        "capacity_reservation_specification" => returned(group.capacity_reservation_specification().map(|it| {
            vec![capacity_reservation(it)]
        })),
        "context" => group.context(),
        "default_cooldown" => group.default_cooldown(),
        "default_instance_warmup" => group.default_instance_warmup(),
        "desired_capacity" => group.desired_capacity(),
        "desired_capacity_type" => group.desired_capacity_type(),
        "enabled_metrics" => list(group.enabled_metrics().iter().map(|metric| metric.metric())),
        "health_check_grace_period" => group.health_check_grace_period(),
        "health_check_type" => group.health_check_type(),
        "instance_maintenance_policy" => block(group.instance_maintenance_policy(), |policy| object! {
            "max_healthy_percentage" => policy.max_healthy_percentage(),
            "min_healthy_percentage" => policy.min_healthy_percentage(),
        }),
        "launch_configuration" => group.launch_configuration_name(),
        "launch_template" => block(group.launch_template(), |template| object! {
            "id" => template.launch_template_id(),
            "name" => template.launch_template_name(),
            "version" => template.version(),
        }),
        "load_balancers" => group.load_balancer_names(),
        "max_instance_lifetime" => group.max_instance_lifetime(),
        "max_size" => group.max_size(),
        "metrics_granularity" => returned(group.enabled_metrics().first().and_then(|metric| metric.granularity())),
        "min_size" => group.min_size(),
        "mixed_instances_policy" => block(group.mixed_instances_policy(), mixed_instances),
        "name" => group.auto_scaling_group_name(),
        "placement_group" => group.placement_group(),
        "protect_from_scale_in" => group.new_instances_protected_from_scale_in(),
        "service_linked_role_arn" => group.service_linked_role_arn(),
        "suspended_processes" => list(group.suspended_processes().iter().map(|process| process.process_name())),
        // Provider 4 can keep them in `tags` instead.
        "tag" => when(resource.recorded_list("tags").is_empty(), blocks(
            group.tags().iter().filter(|tag| !tag.key().unwrap_or_default().starts_with("aws:")),
            |tag| object! {
                "key" => tag.key(),
                "propagate_at_launch" => tag.propagate_at_launch(),
                "value" => tag.value(),
            },
        )),
        "target_group_arns" => group.target_group_arns(),
        "termination_policies" => termination_policies(group, resource.recorded_list("termination_policies")),
        "traffic_source" => when(
            uses_lattice(group, resource.recorded_list("traffic_source")),
            blocks(group.traffic_sources(), |it| object! { "identifier" => it.identifier(), "type" => it.r#type() }),
        ),
        "vpc_zone_identifier" => subnets(group),
        "warm_pool" => block(group.warm_pool_configuration(), |pool| object! {
            "instance_reuse_policy" =>
                block(pool.instance_reuse_policy(), |it| object! { "reuse_on_scale_in" => it.reuse_on_scale_in() }),
            "max_group_prepared_capacity" => pool.max_group_prepared_capacity().unwrap_or(-1),
            "min_size" => pool.min_size(),
            "pool_state" => pool.pool_state(),
        }),
    }
}
