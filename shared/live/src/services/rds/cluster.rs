use aws_sdk_rds::types::{DbCluster, LocalWriteForwardingStatus as Forwarding};
use futures::future::try_join_all;

use super::*;
use crate::services::applicationautoscaling::bring_targets;

pub const READER: Reader = Reader {
    names: &["aws_rds_cluster"],
    actions: &[
        "rds:DescribeDBClusters",
        "rds:DescribeDBInstances",
        "rds:DescribeGlobalClusters",
        "application-autoscaling:DescribeScalableTargets",
    ],
    gone: &[],
    compared: COMPARED,
    left_out: &[
        (SECRET, &["master_password", "master_password_wo"]),
        (PASSWORD_VERSION, &["master_password_wo_version"]),
        (NEVER_RETURNED, &["db_instance_parameter_group_name"]),
        (CREATION_ONLY, &["restore_to_point_in_time", "s3_import", "snapshot_identifier", "source_region"]),
        (
            PROVIDER_ONLY,
            &[
                "allow_major_version_upgrade",
                "apply_immediately",
                "cluster_identifier_prefix",
                "delete_automated_backups",
                "final_snapshot_identifier",
                "skip_final_snapshot",
            ],
        ),
    ],
    note: Some(
        "Changes that wait for the maintenance window are tested on stubbed replies: moto applies them at once.",
    ),
    read: |aws, resource| Box::pin(read(aws, resource)),
};

/// What rules judge by the cluster's members.
const ABOUT_MEMBERS: &[&str] = &["cluster_members", "engine_version", "serverlessv2_scaling_configuration"];

async fn read(aws: &Aws, resource: &Resource) -> Result<Found> {
    let cluster = find_cluster(aws, resource.required("cluster_identifier")?).await?;
    settled(cluster.status(), PASSING)?;
    let mut found = attributes(&cluster, resource, global_cluster(aws, resource, &cluster).await);
    found.extend(beyond_the_schema(&cluster));
    found.queue(queued(&cluster));
    let differing = found.differing(resource, ABOUT_MEMBERS);
    if !differing.is_empty() {
        found.relate("aws_rds_cluster_instance", &differing, members_of(aws, &cluster).await);
    }
    if has_autoscaled_replicas(&cluster) {
        let ids = [format!("cluster:{}", cluster.db_cluster_identifier().unwrap_or_default())];
        bring_targets(aws, resource, &mut found, &["cluster_members"], "rds", &ids).await;
    }
    Ok(found)
}

fn has_autoscaled_replicas(cluster: &DbCluster) -> bool {
    let mut identifiers = cluster.db_cluster_members().iter().filter_map(|member| member.db_instance_identifier());
    identifiers.any(|identifier| identifier.starts_with("application-autoscaling-"))
}

/// Every member, as evidence.
pub async fn members_of(aws: &Aws, cluster: &DbCluster) -> Result<Vec<Value>> {
    let identifiers = cluster.db_cluster_members().iter().filter_map(|member| member.db_instance_identifier());
    let lookups: Vec<_> = identifiers.map(|identifier| find_instance(aws, identifier)).collect();
    let evidence = |member: Arc<DbInstance>| {
        object! {
            "auto_minor_version_upgrade" => member.auto_minor_version_upgrade(),
            "cluster_identifier" => cluster.db_cluster_identifier(),
            "identifier" => member.db_instance_identifier(),
            "instance_class" => member.db_instance_class(),
        }
    };
    Ok(try_join_all(lookups).await?.into_iter().map(evidence).collect())
}

/// A cluster need not name its global cluster, so the recorded one is asked before the cluster is said to have left.
async fn global_cluster(aws: &Aws, resource: &Resource, cluster: &DbCluster) -> Result<Option<String>> {
    let (None, Some(recorded)) =
        (cluster.global_cluster_identifier(), resource.recorded_str("global_cluster_identifier"))
    else {
        return Ok(cluster.global_cluster_identifier.clone());
    };
    let reply = aws.rds().describe_global_clusters().global_cluster_identifier(recorded).send().await;
    let reply = reply.or_absent(&["GlobalClusterNotFoundFault"])?;
    let mut members = reply.iter().flat_map(|reply| reply.global_clusters()).flat_map(|it| it.global_cluster_members());
    Ok(members.any(|member| member.db_cluster_arn() == cluster.db_cluster_arn()).then(|| recorded.to_owned()))
}

table! {
    const COMPARED = fn attributes(cluster: &DbCluster, resource: &Resource, global_cluster: Result<Option<String>>) {
        "allocated_storage" => cluster.allocated_storage(),
        "availability_zones" => cluster.availability_zones(),
        "backtrack_window" => cluster.backtrack_window(),
        "backup_retention_period" => cluster.backup_retention_period(),
        "ca_certificate_identifier" => returned(cluster.certificate_details().map(|it| it.ca_identifier())),
        "cluster_identifier" => cluster.db_cluster_identifier(),
        "cluster_members" => list(cluster.db_cluster_members().iter().map(|member| member.db_instance_identifier())),
        "cluster_scalability_type" => cluster.cluster_scalability_type(),
        "copy_tags_to_snapshot" => cluster.copy_tags_to_snapshot(),
        "database_insights_mode" => cluster.database_insights_mode(),
        // RDS accepts a name for some clusters and then does not return it.
        "database_name" => returned(cluster.database_name()),
        "db_cluster_instance_class" => cluster.db_cluster_instance_class(),
        "db_cluster_parameter_group_name" => cluster.db_cluster_parameter_group(),
        "db_subnet_group_name" => cluster.db_subnet_group(),
        "db_system_id" => cluster.db_system_id(),
        "deletion_protection" => cluster.deletion_protection(),
        "domain" => cluster.domain_memberships().first().and_then(|it| it.domain()),
        "domain_iam_role_name" => cluster.domain_memberships().first().and_then(|it| it.iam_role_name()),
        "enable_global_write_forwarding" => returned(cluster.global_write_forwarding_requested()),
        "enable_http_endpoint" => cluster.http_endpoint_enabled(),
        "enable_local_write_forwarding" => returned(cluster.local_write_forwarding_status().map(|status| {
            !matches!(status, Forwarding::Disabled | Forwarding::Disabling)
        })),
        "enabled_cloudwatch_logs_exports" => cluster.enabled_cloudwatch_logs_exports(),
        "engine" => cluster.engine(),
        "engine_lifecycle_support" => cluster.engine_lifecycle_support(),
        "engine_mode" => cluster.engine_mode(),
        "engine_version" => cluster.engine_version(),
        "global_cluster_identifier" => global_cluster,
        "iam_database_authentication_enabled" => cluster.iam_database_authentication_enabled(),
        "iam_roles" => list(cluster.associated_roles().iter().map(|role| role.role_arn())),
        "iops" => cluster.iops(),
        "kms_key_id" => cluster.kms_key_id(),
        "manage_master_user_password" => {
            when(records_who_manages_the_password(resource), cluster.master_user_secret().is_some())
        },
        "master_user_secret_kms_key_id" => {
            returned(secret_key(resource, cluster.master_user_secret().and_then(|it| it.kms_key_id())))
        },
        "master_username" => cluster.master_username(),
        "monitoring_interval" => cluster.monitoring_interval(),
        "monitoring_role_arn" => cluster.monitoring_role_arn(),
        "network_type" => cluster.network_type(),
        "performance_insights_enabled" => cluster.performance_insights_enabled(),
        "performance_insights_kms_key_id" => cluster.performance_insights_kms_key_id(),
        "performance_insights_retention_period" => cluster.performance_insights_retention_period(),
        "port" => cluster.port(),
        "preferred_backup_window" => cluster.preferred_backup_window(),
        "preferred_maintenance_window" => cluster.preferred_maintenance_window(),
        "replication_source_identifier" => cluster.replication_source_identifier(),
        "scaling_configuration" => block(cluster.scaling_configuration_info(), |scaling| object! {
            "auto_pause" => scaling.auto_pause(),
            "max_capacity" => scaling.max_capacity(),
            "min_capacity" => scaling.min_capacity(),
            "seconds_before_timeout" => scaling.seconds_before_timeout(),
            "seconds_until_auto_pause" => scaling.seconds_until_auto_pause(),
            "timeout_action" => scaling.timeout_action(),
        }),
        "serverlessv2_scaling_configuration" => block(cluster.serverless_v2_scaling_configuration(), |range| object! {
            "max_capacity" => range.max_capacity(),
            "min_capacity" => range.min_capacity(),
            // Returned only while the minimum is zero.
            "seconds_until_auto_pause" => returned(range.seconds_until_auto_pause()),
        }),
        "storage_encrypted" => cluster.storage_encrypted(),
        "storage_type" => cluster.storage_type(),
        "tags" => tags(cluster.tag_list()),
        "vpc_security_group_ids" => list(cluster.vpc_security_groups().iter().map(|it| it.vpc_security_group_id())),
    }
}

/// What a manifest can declare, though the provider's schema has no such argument.
fn beyond_the_schema(cluster: &DbCluster) -> Value {
    let option_group = cluster.db_cluster_option_group_memberships().first();
    object! {
        "auto_minor_version_upgrade" => returned(cluster.auto_minor_version_upgrade()),
        "character_set_name" => returned(cluster.character_set_name()),
        "option_group_name" => returned(option_group.map(|it| it.db_cluster_option_group_name())),
        "publicly_accessible" => returned(cluster.publicly_accessible()),
    }
}

/// The values that wait for the maintenance window.
pub fn queued(cluster: &DbCluster) -> Value {
    let Some(queued) = cluster.pending_modified_values() else { return Value::Null };
    object! {
        "allocated_storage" => queued.allocated_storage(),
        "backup_retention_period" => queued.backup_retention_period(),
        "ca_certificate_identifier" => queued.certificate_details().and_then(|it| it.ca_identifier()),
        "cluster_identifier" => queued.db_cluster_identifier(),
        "enabled_cloudwatch_logs_exports" => {
            queued_log_exports(cluster.enabled_cloudwatch_logs_exports(), queued.pending_cloudwatch_logs_exports())
        },
        "engine_version" => queued.engine_version(),
        "iam_database_authentication_enabled" => queued.iam_database_authentication_enabled(),
        "iops" => queued.iops(),
        "storage_type" => queued.storage_type(),
    }
}
