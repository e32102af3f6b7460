//! Brings along for an awscc type the evidence that its `aws_*` counterpart gets.
//!
//! Cloud Control does not give it, so it comes from the service itself, and only if something differs.

use truedrift_normalize::facts;

use super::shape;
use crate::reader::*;
use crate::services::applicationautoscaling::bring_targets;
use crate::services::{autoscaling, rds};

/// The attributes of a database that can wait for the maintenance window: awscc's name, then the classic provider's.
const QUEUEABLE: &[(&str, &str)] = &[
    ("allocated_storage", "allocated_storage"),
    ("backup_retention_period", "backup_retention_period"),
    ("ca_certificate_identifier", "ca_cert_identifier"),
    ("db_instance_class", "instance_class"),
    ("db_subnet_group_name", "db_subnet_group_name"),
    ("dedicated_log_volume", "dedicated_log_volume"),
    ("enable_cloudwatch_logs_exports", "enabled_cloudwatch_logs_exports"),
    ("enable_iam_database_authentication", "iam_database_authentication_enabled"),
    ("engine", "engine"),
    ("engine_version", "engine_version"),
    ("iops", "iops"),
    ("license_model", "license_model"),
    ("multi_az", "multi_az"),
    ("port", "port"),
    ("storage_throughput", "storage_throughput"),
    ("storage_type", "storage_type"),
];

pub fn actions(type_name: &str) -> &'static [&'static str] {
    match type_name {
        "awscc_autoscaling_auto_scaling_group" => autoscaling::SCALING_ACTIONS,
        "awscc_dynamodb_table" | "awscc_ecs_service" => &["application-autoscaling:DescribeScalableTargets"],
        "awscc_rds_db_cluster" | "awscc_rds_db_instance" => &["rds:DescribeDBClusters", "rds:DescribeDBInstances"],
        _ => &[],
    }
}

/// Fails only if the resource turns out to be in a passing state.
pub async fn bring(aws: &Aws, resource: &Resource, found: &mut Found) -> Result<()> {
    match resource.type_name.as_str() {
        "awscc_autoscaling_auto_scaling_group" => {
            let differing = found.differing(resource, &["desired_capacity", "max_size", "min_size"]);
            if !differing.is_empty() {
                autoscaling::bring_scaling(aws, resource.id()?, found, &differing).await;
            }
            if found.attributes.get("tags").is_some_and(autoscaling::has_ecs_tag) {
                let name = resource.id()?;
                let names = [name, resource.recorded_str("auto_scaling_group_arn").unwrap_or(name)];
                autoscaling::bring_capacity_providers(aws, resource, &names, found).await;
            }
        }
        "awscc_dynamodb_table" => {
            let table = format!("table/{}", resource.id()?);
            let indexes = resource.recorded_list("global_secondary_indexes").iter();
            let indexes = indexes.filter_map(|index| Some(format!("{table}/index/{}", index["index_name"].as_str()?)));
            let ids: Vec<_> = indexes.chain([table.clone()]).collect();
            let capacities = ["global_secondary_indexes", "provisioned_throughput"];
            bring_targets(aws, resource, found, &capacities, "dynamodb", &ids).await;
        }
        "awscc_ecs_service" => {
            // The identifier is the service's ARN and the cluster's name or ARN.
            let (service, cluster) = resource.id()?.split_once('|').unwrap_or((resource.id()?, "default"));
            let [cluster, service] = [cluster, service].map(|name| name.rsplit('/').next().unwrap_or(name));
            let ids = [format!("service/{cluster}/{service}")];
            bring_targets(aws, resource, found, &["desired_count"], "ecs", &ids).await;
        }
        "awscc_rds_db_cluster" => cluster(aws, resource, found).await?,
        "awscc_rds_db_instance" => instance(aws, resource, found).await?,
        _ => {}
    }
    Ok(())
}

async fn cluster(aws: &Aws, resource: &Resource, found: &mut Found) -> Result<()> {
    let about_members = found.differing(resource, &["engine_version", "serverless_v2_scaling_configuration"]);
    let about = [about_members.clone(), differing_queueable(resource, found)].concat();
    if about.is_empty() {
        return Ok(());
    }
    let lookup = rds::find_cluster(aws, resource.id()?).await.or_absent(&[]);
    let Some(cluster) = found.depends_on(&about, lookup).flatten() else { return Ok(()) };
    settled(cluster.status(), rds::PASSING)?;
    queue(resource, found, &rds::queued_on_cluster(&cluster));
    if !about_members.is_empty() {
        found.set("cluster_members", list(cluster.db_cluster_members().iter().map(|it| it.db_instance_identifier())));
        found.relate("aws_rds_cluster_instance", &about_members, rds::members_of(aws, &cluster).await);
    }
    Ok(())
}

async fn instance(aws: &Aws, resource: &Resource, found: &mut Found) -> Result<()> {
    let about = differing_queueable(resource, found);
    if about.is_empty() {
        return Ok(());
    }
    let lookup = rds::find_instance(aws, resource.id()?).await.or_absent(&[]);
    let Some(instance) = found.depends_on(&about, lookup).flatten() else { return Ok(()) };
    settled(instance.db_instance_status(), rds::PASSING)?;
    queue(resource, found, &rds::queued_on_instance(&instance));
    if about.contains(&"engine_version") {
        found.relate("aws_rds_cluster", &["engine_version"], rds::cluster_of(aws, &instance).await);
    }
    Ok(())
}

fn differing_queueable(resource: &Resource, found: &Found) -> Vec<&'static str> {
    found.differing(resource, &QUEUEABLE.iter().map(|&(name, _)| name).collect::<Vec<_>>())
}

fn queue(resource: &Resource, found: &mut Found, queued: &Value) {
    let respelled = QUEUEABLE.iter().filter_map(|&(name, classic)| {
        let facts = facts::of(&resource.type_name)?.child(name)?;
        Some((name, shape::value(&queued[classic], Some(facts), resource.recorded_value(name))))
    });
    found.queue(respelled.collect());
}
