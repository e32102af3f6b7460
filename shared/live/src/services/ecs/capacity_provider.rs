//! Capacity providers: as resources, and as evidence about the Auto Scaling groups that they use.

use aws_sdk_ecs::operation::describe_capacity_providers::DescribeCapacityProvidersOutput;
use aws_sdk_ecs::types::{
    AutoScalingGroupProvider, CapacityProvider, CapacityProviderField, CapacityProviderStatus, InstanceLaunchTemplate,
    ManagedInstancesProvider,
};

use super::{other_failures, tags};
use crate::reader::*;
use crate::services::instance_requirements::instance_requirements;

pub const CAPACITY_PROVIDER_ACTION: &str = "ecs:DescribeCapacityProviders";

pub const READER: Reader = Reader {
    names: &["aws_ecs_capacity_provider"],
    actions: &[CAPACITY_PROVIDER_ACTION],
    gone: &[],
    compared: COMPARED,
    left_out: &[],
    note: Some("managed_instances_provider is tested on stubs only."),
    read: |aws, resource| Box::pin(read(aws, resource)),
};

async fn read(aws: &Aws, resource: &Resource) -> Result<Found> {
    let provider = aws.batch(100, describe).one(resource.id()?).await?;
    if provider.status() == Some(&CapacityProviderStatus::Inactive) {
        return Err(Error::Gone);
    }
    settled(provider.status(), &["PROVISIONING"])?;
    Ok(attributes(&provider))
}

/// By ARN, as the provider asks: a listing of all need not have those that belong to one cluster.
async fn describe(aws: Aws, arns: Vec<String>) -> Result<Vec<(String, CapacityProvider)>> {
    let request = aws.ecs().describe_capacity_providers().set_capacity_providers(Some(arns));
    let request = request.include(CapacityProviderField::Tags);
    let open = |page: DescribeCapacityProvidersOutput| {
        let failures = other_failures(page.failures()).map(|(_, failure)| failure);
        let items = page.capacity_providers().iter().cloned().map(Ok).chain(failures).collect();
        Page { items, token: page.next_token, is_truncated: false }
    };
    let providers = all_pages(|token| request.clone().set_next_token(token).send(), open).await?;
    keyed(providers.into_iter().collect::<Result<Vec<_>>>()?, CapacityProvider::capacity_provider_arn)
}

table! {
    const COMPARED = fn attributes(provider: &CapacityProvider) {
        "auto_scaling_group_provider" => block(provider.auto_scaling_group_provider(), group),
        "cluster" => provider.cluster(),
        "managed_instances_provider" => block(provider.managed_instances_provider(), managed_instances),
        "name" => provider.name(),
        "tags" => tags(provider.tags()),
    }
}

fn group(group: &AutoScalingGroupProvider) -> Value {
    object! {
        "auto_scaling_group_arn" => group.auto_scaling_group_arn(),
        "managed_draining" => group.managed_draining(),
        "managed_scaling" => block(group.managed_scaling(), |scaling| object! {
            "instance_warmup_period" => scaling.instance_warmup_period(),
            "maximum_scaling_step_size" => scaling.maximum_scaling_step_size(),
            "minimum_scaling_step_size" => scaling.minimum_scaling_step_size(),
            "status" => scaling.status(),
            "target_capacity" => scaling.target_capacity(),
        }),
        "managed_termination_protection" => group.managed_termination_protection(),
    }
}

fn managed_instances(instances: &ManagedInstancesProvider) -> Value {
    object! {
        "infrastructure_optimization" => block(instances.infrastructure_optimization(), |optimization| object! {
            "scale_in_after" => optimization.scale_in_after(),
        }),
        "infrastructure_role_arn" => instances.infrastructure_role_arn(),
        "instance_launch_template" => block(instances.instance_launch_template(), launch_template),
        "propagate_tags" => instances.propagate_tags(),
    }
}

fn launch_template(template: &InstanceLaunchTemplate) -> Value {
    object! {
        "capacity_option_type" => template.capacity_option_type(),
        "ec2_instance_profile_arn" => template.ec2_instance_profile_arn(),
        "instance_requirements" => instance_requirements!(template.instance_requirements()),
        "local_storage_configuration" => block(template.local_storage_configuration(), |storage| object! {
            "use_local_storage" => storage.use_local_storage(),
        }),
        "monitoring" => template.monitoring(),
        "network_configuration" => block(template.network_configuration(), |network| object! {
            "security_groups" => network.security_groups(),
            "subnets" => network.subnets(),
        }),
        "storage_configuration" => block(template.storage_configuration(), |storage| object! {
            "storage_size_gib" => storage.storage_size_gib(),
        }),
    }
}

/// Those that name the group by one of `names`. ECS keeps whichever it was given, the ARN or the name.
pub async fn capacity_providers_of(aws: &Aws, names: &[&str]) -> Result<Vec<Value>> {
    let providers = aws.shared("", describe_all).await?;
    let existing = providers.iter().filter(|provider| provider.status() != Some(&CapacityProviderStatus::Inactive));
    let evidence = existing.filter_map(|provider| {
        let group = provider.auto_scaling_group_provider().filter(|it| names.contains(&it.auto_scaling_group_arn()))?;
        Some(object! {
            "auto_scaling_group_provider" => vec![object! {
                "auto_scaling_group_arn" => group.auto_scaling_group_arn(),
                "managed_scaling" => block(group.managed_scaling(), |scaling| object! { "status" => scaling.status() }),
            }],
            "name" => provider.name(),
        })
    });
    Ok(evidence.collect())
}

/// ECS cannot be asked by group.
async fn describe_all(aws: Aws, _: String) -> Result<Vec<CapacityProvider>> {
    paged!(aws.ecs().describe_capacity_providers(), capacity_providers).await
}
