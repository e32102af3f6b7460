use aws_sdk_ecs::types::Cluster;

use super::cluster;
use crate::reader::*;

pub const READER: Reader = Reader {
    names: &["aws_ecs_cluster_capacity_providers"],
    actions: &["ecs:DescribeClusters"],
    gone: &[],
    compared: COMPARED,
    left_out: &[(IDENTIFIES, &["cluster_name"])],
    note: None,
    read: |aws, resource| Box::pin(read(aws, resource)),
};

async fn read(aws: &Aws, resource: &Resource) -> Result<Found> {
    Ok(attributes(&cluster::describe(aws, resource.required("cluster_name")?).await?))
}

table! {
    const COMPARED = fn attributes(cluster: &Cluster) {
        "capacity_providers" => cluster.capacity_providers(),
        "default_capacity_provider_strategy" => blocks(cluster.default_capacity_provider_strategy(), |item| object! {
            "base" => item.base(),
            "capacity_provider" => item.capacity_provider(),
            "weight" => item.weight(),
        }),
    }
}
