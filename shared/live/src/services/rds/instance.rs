use aws_sdk_rds::types::DomainMembership;

use super::*;

pub const READER: Reader = Reader {
    names: &["aws_db_instance"],
    actions: &["rds:DescribeDBInstances"],
    gone: &[],
    compared: COMPARED,
    left_out: &[
        (SECRET, &["password", "password_wo"]),
        (PASSWORD_VERSION, &["password_wo_version"]),
        (CREATION_ONLY, &["restore_to_point_in_time", "s3_import", "snapshot_identifier", "upgrade_storage_config"]),
        (
            PROVIDER_ONLY,
            &[
                "allow_major_version_upgrade",
                "apply_immediately",
                "blue_green_update",
                "delete_automated_backups",
                "final_snapshot_identifier",
                "identifier_prefix",
                "skip_final_snapshot",
            ],
        ),
    ],
    note: Some("Renaming, and changes that wait for the maintenance window, are tested on stubbed replies."),
    read: |aws, resource| Box::pin(read(aws, resource)),
};

async fn read(aws: &Aws, resource: &Resource) -> Result<Found> {
    let instance = find(aws, resource).await?;
    settled(instance.db_instance_status(), PASSING)?;
    let mut found = attributes(&instance, instance.domain_memberships().first(), resource);
    found.queue(queued(&instance));
    Ok(found)
}

/// Like the provider, follows a renamed instance by its resource id, and otherwise takes the one that has the name.
async fn find(aws: &Aws, resource: &Resource) -> Result<Arc<DbInstance>> {
    let named = find_instance(aws, resource.required("identifier")?).await.or_absent(&[])?;
    match resource.recorded_str("resource_id") {
        Some(id) if named.as_ref().and_then(|instance| instance.dbi_resource_id()) != Some(id) => {
            let renamed = find_instances_by_resource_id(aws, id).await?;
            renamed.into_iter().find(|instance| instance.db_cluster_identifier().is_none()).or(named)
        }
        _ => named,
    }
    .ok_or(Error::Gone)
}

table! {
    const COMPARED = fn attributes(instance: &DbInstance, domain: Option<&DomainMembership>, resource: &Resource) {
        "allocated_storage" => instance.allocated_storage(),
        "auto_minor_version_upgrade" => instance.auto_minor_version_upgrade(),
        "availability_zone" => instance.availability_zone(),
        "backup_retention_period" => instance.backup_retention_period(),
        "backup_target" => instance.backup_target(),
        "backup_window" => instance.preferred_backup_window(),
        "ca_cert_identifier" => instance.ca_certificate_identifier(),
        "character_set_name" => instance.character_set_name(),
        "copy_tags_to_snapshot" => instance.copy_tags_to_snapshot(),
        "custom_iam_instance_profile" => instance.custom_iam_instance_profile(),
        "customer_owned_ip_enabled" => instance.customer_owned_ip_enabled(),
        "database_insights_mode" => instance.database_insights_mode(),
        "db_name" => when(!has_tenants(instance), instance.db_name()),
        "db_subnet_group_name" => returned(instance.db_subnet_group().map(|it| it.db_subnet_group_name())),
        "dedicated_log_volume" => instance.dedicated_log_volume(),
        "deletion_protection" => instance.deletion_protection(),
        "domain" => domain.and_then(|it| it.domain()),
        "domain_auth_secret_arn" => domain.and_then(|it| it.auth_secret_arn()),
        "domain_dns_ips" => domain.map(|it| it.dns_ips()),
        "domain_fqdn" => domain.and_then(|it| it.fqdn()),
        "domain_iam_role_name" => domain.and_then(|it| it.iam_role_name()),
        "domain_ou" => domain.and_then(|it| it.ou()),
        "enabled_cloudwatch_logs_exports" => instance.enabled_cloudwatch_logs_exports(),
        "engine" => instance.engine(),
        "engine_lifecycle_support" => instance.engine_lifecycle_support(),
        "engine_version" => instance.engine_version(),
        "iam_database_authentication_enabled" => instance.iam_database_authentication_enabled(),
        "identifier" => instance.db_instance_identifier(),
        "instance_class" => instance.db_instance_class(),
        "iops" => instance.iops(),
        "kms_key_id" => instance.kms_key_id(),
        "license_model" => instance.license_model(),
        "maintenance_window" => instance.preferred_maintenance_window(),
        "manage_master_user_password" => {
            when(records_who_manages_the_password(resource), instance.master_user_secret().is_some())
        },
        "master_user_secret_kms_key_id" => {
            returned(secret_key(resource, instance.master_user_secret().and_then(|it| it.kms_key_id())))
        },
        "max_allocated_storage" => instance.max_allocated_storage(),
        "monitoring_interval" => instance.monitoring_interval(),
        "monitoring_role_arn" => instance.monitoring_role_arn(),
        "multi_az" => instance.multi_az(),
        "nchar_character_set_name" => instance.nchar_character_set_name(),
        "network_type" => instance.network_type(),
        "option_group_name" => returned(instance.option_group_memberships().first().map(|it| it.option_group_name())),
        "parameter_group_name" => {
            returned(instance.db_parameter_groups().first().map(|it| it.db_parameter_group_name()))
        },
        "performance_insights_enabled" => instance.performance_insights_enabled(),
        "performance_insights_kms_key_id" => instance.performance_insights_kms_key_id(),
        "performance_insights_retention_period" => instance.performance_insights_retention_period(),
        "port" => instance.endpoint().map_or(instance.db_instance_port(), |endpoint| endpoint.port()),
        "publicly_accessible" => instance.publicly_accessible(),
        "replica_mode" => instance.replica_mode(),
        "replicate_source_db" => replication_source(instance, resource),
        "storage_encrypted" => instance.storage_encrypted(),
        "storage_throughput" => instance.storage_throughput(),
        "storage_type" => instance.storage_type(),
        "tags" => tags(instance.tag_list()),
        "timezone" => instance.timezone(),
        "username" => when(!has_tenants(instance), instance.master_username()),
        "vpc_security_group_ids" => list(instance.vpc_security_groups().iter().map(|it| it.vpc_security_group_id())),
    }
}

/// The names of the database and its user then belong to the tenants.
fn has_tenants(instance: &DbInstance) -> bool {
    instance.multi_tenant() == Some(true)
}

/// RDS names a source in the same region by its identifier. The provider makes an ARN of it if the state has one.
fn replication_source(instance: &DbInstance, resource: &Resource) -> Option<String> {
    let source = instance.read_replica_source_db_instance_identifier()?;
    let wants_arn = resource.recorded_str("replicate_source_db").is_some_and(|recorded| recorded.starts_with("arn:"));
    Some(match instance.db_instance_arn().and_then(|arn| arn.rsplit_once(':')) {
        Some((neighbours, _)) if wants_arn && !source.starts_with("arn:") => format!("{neighbours}:{source}"),
        _ => source.to_owned(),
    })
}

/// The values that wait for the maintenance window.
pub fn queued(instance: &DbInstance) -> Value {
    let Some(queued) = instance.pending_modified_values() else { return Value::Null };
    object! {
        "allocated_storage" => queued.allocated_storage(),
        "backup_retention_period" => queued.backup_retention_period(),
        "ca_cert_identifier" => queued.ca_certificate_identifier(),
        "db_subnet_group_name" => queued.db_subnet_group_name(),
        "dedicated_log_volume" => queued.dedicated_log_volume(),
        "enabled_cloudwatch_logs_exports" => {
            queued_log_exports(instance.enabled_cloudwatch_logs_exports(), queued.pending_cloudwatch_logs_exports())
        },
        "engine" => queued.engine(),
        "engine_version" => queued.engine_version(),
        "iam_database_authentication_enabled" => queued.iam_database_authentication_enabled(),
        "identifier" => queued.db_instance_identifier(),
        "instance_class" => queued.db_instance_class(),
        "iops" => queued.iops(),
        "license_model" => queued.license_model(),
        "multi_az" => queued.multi_az(),
        "port" => queued.port(),
        "storage_throughput" => queued.storage_throughput(),
        "storage_type" => queued.storage_type(),
    }
}
