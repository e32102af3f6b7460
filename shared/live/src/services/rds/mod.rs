//! RDS.

mod cluster;
mod cluster_instance;
mod cluster_parameter_group;
mod instance;
mod parameter_group;
mod parameters;
mod subnet_group;

use std::sync::Arc;

use aws_sdk_rds::types::{DbCluster, DbInstance, Filter, PendingCloudwatchLogsExports, Tag};

pub use self::cluster::{members_of, queued as queued_on_cluster};
pub use self::cluster_instance::cluster_of;
pub use self::instance::queued as queued_on_instance;
use crate::reader::*;

pub const SERVICE: Service = Service {
    name: "rds",
    namespace: Namespace::Region,
    rate: Rate { burst: 40, per_second: 10 },
    replies: &[
        ("DescribeDBClusterParameterGroups", Shape::Has("DBClusterParameterGroups")),
        ("DescribeDBClusterParameters", Shape::Has("Parameters")),
        ("DescribeDBClusters", Shape::Has("DBClusters")),
        ("DescribeDBInstances", Shape::Has("DBInstances")),
        ("DescribeDBParameterGroups", Shape::Has("DBParameterGroups")),
        ("DescribeDBParameters", Shape::Has("Parameters")),
        ("DescribeDBSubnetGroups", Shape::Has("DBSubnetGroups")),
        ("DescribeGlobalClusters", Shape::Has("GlobalClusters")),
        ("ListTagsForResource", Shape::Has("TagList")),
    ],
    readers: &[
        cluster::READER,
        cluster_instance::READER,
        cluster_parameter_group::READER,
        instance::READER,
        parameter_group::READER,
        subnet_group::READER,
    ],
};

const VALUES_PER_FILTER: usize = 100;

/// The statuses of clusters and instances in which their settings are changing.
///
/// Work on the data is not among them, as it can last for days with the settings at rest: `backing-up`, `backtracking`,
/// `storage-config-upgrade`, `storage-initialization` and `storage-optimization`.
pub const PASSING: &[&str] = &[
    "configuring-",
    "converting-to-vpc",
    "creating",
    "delete-precheck",
    "deleting",
    "failing-over",
    "maintenance",
    "migrating",
    "modifying",
    "moving-to-vpc",
    "promoting",
    "rebooting",
    "renaming",
    "resetting-master-credentials",
    "scaling-",
    "starting",
    "stopping",
    "upgrading",
];

const SECRET: &str = "a password, which AWS never returns";
const PASSWORD_VERSION: &str = "tells the provider when to send the password again";

pub async fn find_cluster(aws: &Aws, identifier: &str) -> Result<Arc<DbCluster>> {
    aws.batch(VALUES_PER_FILTER, describe_clusters).one(&identifier.to_lowercase()).await
}

pub async fn find_instance(aws: &Aws, identifier: &str) -> Result<Arc<DbInstance>> {
    aws.batch_within("db-instance-id", VALUES_PER_FILTER, describe_instances).one(&identifier.to_lowercase()).await
}

async fn find_instances_by_resource_id(aws: &Aws, id: &str) -> Result<Vec<Arc<DbInstance>>> {
    aws.batch_within("dbi-resource-id", VALUES_PER_FILTER, describe_instances).all(id).await
}

async fn describe_clusters(aws: Aws, identifiers: Vec<String>) -> Result<Vec<(String, DbCluster)>> {
    let request = aws.rds().describe_db_clusters().filters(filter("db-cluster-id", identifiers));
    let clusters = paged!(request, db_clusters, marker => set_marker).await?;
    keyed(clusters, DbCluster::db_cluster_identifier).map(in_lower_case)
}

async fn describe_instances(aws: Aws, by: String, keys: Vec<String>) -> Result<Vec<(String, DbInstance)>> {
    let request = aws.rds().describe_db_instances().filters(filter(&by, keys));
    let instances = paged!(request, db_instances, marker => set_marker).await?;
    match by.as_str() {
        "dbi-resource-id" => keyed(instances, DbInstance::dbi_resource_id),
        _ => keyed(instances, DbInstance::db_instance_identifier).map(in_lower_case),
    }
}

fn in_lower_case<T>(items: Vec<(String, T)>) -> Vec<(String, T)> {
    items.into_iter().map(|(key, item)| (key.to_lowercase(), item)).collect()
}

fn filter(name: &str, values: Vec<String>) -> Filter {
    Filter::builder().name(name).set_values(Some(values)).build()
}

fn tags(tags: &[Tag]) -> Value {
    map(tags.iter().map(|tag| (tag.key(), tag.value())))
}

async fn tags_of(aws: &Aws, arn: Option<&str>) -> Result<Value> {
    Ok(tags(aws.rds().list_tags_for_resource().set_resource_name(arn.map(str::to_owned)).send().await?.tag_list()))
}

/// The log types that will be exported after the maintenance window, if that is to change.
fn queued_log_exports(current: &[String], queued: Option<&PendingCloudwatchLogsExports>) -> Option<Value> {
    let queued = queued?;
    let changes =
        |log: &String| queued.log_types_to_disable().contains(log) || queued.log_types_to_enable().contains(log);
    Some(list(current.iter().filter(|log| !changes(log)).chain(queued.log_types_to_enable())))
}

/// The provider never reads `manage_master_user_password` back, so after an import it contradicts the recorded secret.
fn records_who_manages_the_password(resource: &Resource) -> bool {
    let managed = resource.recorded_value("manage_master_user_password") == true;
    resource.recorded_value("master_user_secret").as_array().is_none_or(|secrets| secrets.is_empty() != managed)
}

/// The key of a managed password. The provider keeps what was configured, which may be nothing, an id or an alias.
fn secret_key<'a>(resource: &Resource, key_arn: Option<&'a str>) -> Option<&'a str> {
    match resource.recorded_str("master_user_secret_kms_key_id")? {
        alias if alias.contains("alias/") => None,
        arn if arn.starts_with("arn:") => key_arn,
        _id => key_arn?.rsplit('/').next(),
    }
}
