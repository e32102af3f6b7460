//! ECS tags the group of a capacity provider, and may scale it.

use crate::reader::*;
use crate::services::ecs::capacity_providers_of;

pub const ECS_TAG: &str = "AmazonECSManaged";

/// For a group that has [`ECS_TAG`], brings along the capacity providers that name it, if the source lacks that tag or
/// the capacity moved. `names` are the group's name and ARN.
pub async fn bring_capacity_providers(aws: &Aws, resource: &Resource, names: &[&str], found: &mut Found) {
    let mut about = found.differing(resource, &["desired_capacity"]);
    for tags in ["tag", "tags"] {
        if found.attributes.get(tags).is_some_and(has_ecs_tag) && !has_ecs_tag(resource.recorded_value(tags)) {
            about.push(tags);
        }
    }
    if !about.is_empty() {
        found.relate("aws_ecs_capacity_provider", &about, capacity_providers_of(aws, names).await);
    }
}

pub fn has_ecs_tag(tags: &Value) -> bool {
    tags.as_array().is_some_and(|tags| tags.iter().any(|tag| tag["key"] == ECS_TAG))
}
