//! ECS.

mod capacity_provider;
mod cluster;
mod cluster_capacity_providers;
mod deployment;
mod service;
mod task_definition;

use aws_sdk_ecs::types::{Failure, Tag};

pub use self::capacity_provider::{CAPACITY_PROVIDER_ACTION, capacity_providers_of};
use crate::reader::*;

pub const SERVICE: Service = Service {
    name: "ecs",
    namespace: Namespace::Region,
    rate: Rate { burst: 50, per_second: 15 },
    replies: &[
        ("DescribeCapacityProviders", Shape::Has("capacityProviders")),
        ("DescribeClusters", Shape::Has("clusters")),
        ("DescribeServices", Shape::Has("services")),
        ("DescribeTaskDefinition", Shape::Filled("taskDefinition")),
        ("ListClusters", Shape::Has("clusterArns")),
        ("ListServices", Shape::Has("serviceArns")),
        ("ListTaskDefinitions", Shape::Has("taskDefinitionArns")),
    ],
    readers: &[
        capacity_provider::READER,
        cluster::READER,
        cluster_capacity_providers::READER,
        service::READER,
        task_definition::READER,
    ],
};

fn tags(tags: &[Tag]) -> Value {
    map(tags.iter().map(|tag| (tag.key(), tag.value())))
}

/// The name that ends an ARN, or the name itself.
fn name_in(name_or_arn: &str) -> &str {
    name_or_arn.rsplit('/').next().unwrap_or(name_or_arn)
}

/// ECS answers with success and lists what it could not describe. Only `MISSING` means that it does not exist.
fn other_failures<T>(failures: &[Failure]) -> impl Iterator<Item = (String, Result<T>)> {
    failures.iter().filter(|failure| failure.reason() != Some("MISSING")).map(|failure| {
        (name_in(failure.arn().unwrap_or_default()).to_owned(), Err(Error::failed("ECS could not describe it")))
    })
}
