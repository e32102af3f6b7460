use aws_sdk_ecs::types::{AssignPublicIp, Deployment, LoadBalancer, SchedulingStrategy, Service, ServiceField};

use super::{deployment, name_in, other_failures, tags};
use crate::reader::*;
use crate::services::applicationautoscaling::bring_targets;

pub const READER: Reader = Reader {
    names: &["aws_ecs_service"],
    actions: &["application-autoscaling:DescribeScalableTargets", "ecs:DescribeServices"],
    gone: &["ClusterNotFoundException", "ServiceNotFoundException"],
    compared: COMPARED,
    left_out: &[
        (IDENTIFIES, &["cluster"]),
        (CREATION_ONLY, &["iam_role"]),
        (PROVIDER_ONLY, &["force_new_deployment", "sigint_rollback", "triggers", "wait_for_steady_state"]),
        ("free-form, and few set it", &["deployment_configuration.lifecycle_hook.hook_details"]),
    ],
    note: Some(
        "service_connect_configuration and volume_configuration are compared in states that have \
         deployment_configuration, since older providers never read them back. These and \
         capacity_provider_strategy are tested on stubs only.",
    ),
    read: |aws, resource| Box::pin(read(aws, resource)),
};

async fn read(aws: &Aws, resource: &Resource) -> Result<Found> {
    let cluster = name_in(resource.recorded_str("cluster").unwrap_or("default"));
    let name = resource.required("name")?;
    let reply = aws.batch_within(cluster, 10, describe_services).one(name).await?;
    let service = reply.as_ref().as_ref().map_err(Error::clone)?;
    if matches!(service.status(), Some("DRAINING" | "INACTIVE")) {
        return Err(Error::Gone);
    }
    let primary = service.deployments().iter().find(|deployment| deployment.status() == Some("PRIMARY"));
    let mut found = attributes(service, primary, resource);
    bring_targets(aws, resource, &mut found, &["desired_count"], "ecs", &[format!("service/{cluster}/{name}")]).await;
    Ok(found)
}

async fn describe_services(aws: Aws, cluster: String, names: Vec<String>) -> Result<Vec<(String, Result<Service>)>> {
    let request = aws.ecs().describe_services().cluster(cluster).set_services(Some(names));
    let reply = request.include(ServiceField::Tags).send().await?;
    let found =
        keyed(reply.services().to_vec(), Service::service_name)?.into_iter().map(|(name, service)| (name, Ok(service)));
    Ok(found.chain(other_failures(reply.failures())).collect())
}

table! {
    const COMPARED = fn attributes(service: &Service, primary: Option<&Deployment>, resource: &Resource) {
        "alarms" => returned(service.deployment_configuration().map(deployment::alarms)),
        "availability_zone_rebalancing" => returned(service.availability_zone_rebalancing()),
        "capacity_provider_strategy" => capacity_providers(service),
        "deployment_circuit_breaker" => returned(service.deployment_configuration().map(deployment::circuit_breaker)),
        // The first providers that had this block did not fill it in.
        "deployment_configuration" => when(
            !resource.recorded_list("deployment_configuration").is_empty(),
            block(service.deployment_configuration(), deployment::strategy),
        ),
        "deployment_controller" => vec![object! {
            "type" => service.deployment_controller().map_or("ECS", |controller| controller.r#type().as_str()),
        }],
        "deployment_maximum_percent" =>
            returned(service.deployment_configuration().map(|limits| limits.maximum_percent())),
        "deployment_minimum_healthy_percent" =>
            returned(service.deployment_configuration().map(|limits| limits.minimum_healthy_percent())),
        // A daemon's count is the number of instances in its cluster, and no setting.
        "desired_count" =>
            when(service.scheduling_strategy() != Some(&SchedulingStrategy::Daemon), service.desired_count()),
        "enable_ecs_managed_tags" => service.enable_ecs_managed_tags(),
        "enable_execute_command" => service.enable_execute_command(),
        "health_check_grace_period_seconds" => service.health_check_grace_period_seconds(),
        "launch_type" => service.launch_type(),
        "load_balancer" => blocks(service.load_balancers(), load_balancer),
        "name" => service.service_name(),
        "network_configuration" => network(service),
        "ordered_placement_strategy" => blocks(service.placement_strategy(), |strategy| object! {
            // ECS takes these two in lower case and gives them back in capitals.
            "field" => strategy.field().map(|field| match field {
                "CPU" => "cpu",
                "MEMORY" => "memory",
                attribute => attribute,
            }),
            "type" => strategy.r#type(),
        }),
        "placement_constraints" => blocks(service.placement_constraints(), |constraint| object! {
            "expression" => constraint.expression(),
            "type" => constraint.r#type(),
        }),
        "platform_version" => service.platform_version(),
        "propagate_tags" => service.propagate_tags(),
        "scheduling_strategy" => service.scheduling_strategy(),
        "service_connect_configuration" =>
            when(reads_deployments(resource), returned(primary.map(deployment::service_connect))),
        "service_registries" => blocks(service.service_registries(), |registry| object! {
            "container_name" => registry.container_name(),
            "container_port" => registry.container_port(),
            "port" => registry.port(),
            "registry_arn" => registry.registry_arn(),
        }),
        "tags" => tags(service.tags()),
        // A service with an external controller has none.
        "task_definition" => returned(service.task_definition().map(|arn| spelled_as_recorded(arn, resource))),
        "volume_configuration" => when(reads_deployments(resource), returned(primary.map(deployment::volumes))),
        "vpc_lattice_configurations" => returned(primary.map(deployment::lattice)),
    }
}

/// Older providers record these blocks as they were written, without the names and defaults that ECS fills in.
fn reads_deployments(resource: &Resource) -> bool {
    resource.recorded_value("deployment_configuration").is_array()
}

/// The provider keeps an ARN or `FAMILY:REVISION`, whichever the configuration gave.
fn spelled_as_recorded<'a>(arn: &'a str, resource: &Resource) -> &'a str {
    let by_arn = resource.recorded_str("task_definition").is_some_and(|recorded| recorded.starts_with("arn:"));
    if by_arn { arn } else { name_in(arn) }
}

fn load_balancer(balancer: &LoadBalancer) -> Value {
    object! {
        "advanced_configuration" => block(balancer.advanced_configuration(), |advanced| object! {
            "alternate_target_group_arn" => advanced.alternate_target_group_arn(),
            "production_listener_rule" => advanced.production_listener_rule(),
            "role_arn" => advanced.role_arn(),
            "test_listener_rule" => advanced.test_listener_rule(),
        }),
        "container_name" => balancer.container_name(),
        "container_port" => balancer.container_port(),
        "elb_name" => balancer.load_balancer_name(),
        "target_group_arn" => balancer.target_group_arn(),
    }
}

/// A service that leaves its providers gets a launch type in their place, which is where that change shows.
fn capacity_providers(service: &Service) -> Maybe {
    let strategy = service.capacity_provider_strategy();
    let items = blocks(strategy, |item| {
        object! { "base" => item.base(), "capacity_provider" => item.capacity_provider(), "weight" => item.weight() }
    });
    when(!strategy.is_empty(), items)
}

fn network(service: &Service) -> Value {
    block(service.network_configuration().and_then(|network| network.awsvpc_configuration()), |vpc| {
        object! {
            "assign_public_ip" => vpc.assign_public_ip() == Some(&AssignPublicIp::Enabled),
            "security_groups" => vpc.security_groups(),
            "subnets" => vpc.subnets(),
        }
    })
}
