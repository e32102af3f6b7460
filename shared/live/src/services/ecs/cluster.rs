use aws_sdk_ecs::types::{Cluster, ClusterConfiguration, ClusterField};

use super::{other_failures, tags};
use crate::reader::*;

pub const READER: Reader = Reader {
    names: &["aws_ecs_cluster"],
    actions: &["ecs:DescribeClusters"],
    gone: &[],
    compared: COMPARED,
    left_out: &[],
    note: None,
    read: |aws, resource| Box::pin(read(aws, resource)),
};

async fn read(aws: &Aws, resource: &Resource) -> Result<Found> {
    Ok(attributes(&describe(aws, resource.required("name")?).await?))
}

pub async fn describe(aws: &Aws, name: &str) -> Result<Cluster> {
    let reply = aws.batch(100, describe_clusters).one(name).await?;
    let cluster = reply.as_ref().as_ref().map_err(Error::clone)?;
    if cluster.status() == Some("INACTIVE") {
        return Err(Error::Gone);
    }
    settled(cluster.status(), &["PROVISIONING", "DEPROVISIONING"])?;
    Ok(cluster.clone())
}

async fn describe_clusters(aws: Aws, names: Vec<String>) -> Result<Vec<(String, Result<Cluster>)>> {
    let fields = vec![ClusterField::Configurations, ClusterField::Settings, ClusterField::Tags];
    let reply = aws.ecs().describe_clusters().set_clusters(Some(names)).set_include(Some(fields)).send().await?;
    let found =
        keyed(reply.clusters().to_vec(), Cluster::cluster_name)?.into_iter().map(|(name, cluster)| (name, Ok(cluster)));
    Ok(found.chain(other_failures(reply.failures())).collect())
}

table! {
    const COMPARED = fn attributes(cluster: &Cluster) {
        "configuration" => block(cluster.configuration(), configuration),
        "name" => cluster.cluster_name(),
        "service_connect_defaults" => block(cluster.service_connect_defaults(), |defaults| object! {
            "namespace" => defaults.namespace(),
        }),
        "setting" => blocks(cluster.settings(), |setting| object! {
            "name" => setting.name(),
            "value" => setting.value(),
        }),
        "tags" => tags(cluster.tags()),
    }
}

fn configuration(configuration: &ClusterConfiguration) -> Value {
    object! {
        "execute_command_configuration" => block(configuration.execute_command_configuration(), |execute| object! {
            "kms_key_id" => execute.kms_key_id(),
            "log_configuration" => block(execute.log_configuration(), |logs| object! {
                "cloud_watch_encryption_enabled" => logs.cloud_watch_encryption_enabled(),
                "cloud_watch_log_group_name" => logs.cloud_watch_log_group_name(),
                "s3_bucket_encryption_enabled" => logs.s3_encryption_enabled(),
                "s3_bucket_name" => logs.s3_bucket_name(),
                "s3_key_prefix" => logs.s3_key_prefix(),
            }),
            "logging" => execute.logging(),
        }),
        "managed_storage_configuration" => block(configuration.managed_storage_configuration(), |storage| object! {
            "fargate_ephemeral_storage_kms_key_id" => storage.fargate_ephemeral_storage_kms_key_id(),
            "kms_key_id" => storage.kms_key_id(),
        }),
    }
}
