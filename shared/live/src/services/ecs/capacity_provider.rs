//! The capacity providers that use an Auto Scaling group, as evidence for the rules.

use aws_sdk_ecs::types::{CapacityProvider, CapacityProviderStatus};

use crate::reader::*;

pub const CAPACITY_PROVIDER_ACTION: &str = "ecs:DescribeCapacityProviders";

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
