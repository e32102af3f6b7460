use super::*;

pub const READER: Reader = Reader {
    names: &["aws_rds_cluster_instance"],
    actions: &["rds:DescribeDBClusters", "rds:DescribeDBInstances"],
    gone: &[],
    compared: COMPARED,
    left_out: &[
        (PROVIDER_ONLY, &["apply_immediately", "identifier_prefix"]),
        ("repeats the cluster's, and is compared there", &["preferred_backup_window"]),
    ],
    note: None,
    read: |aws, resource| Box::pin(read(aws, resource)),
};

async fn read(aws: &Aws, resource: &Resource) -> Result<Found> {
    let instance = find_instance(aws, resource.required("identifier")?).await?;
    settled(instance.db_instance_status(), PASSING)?;
    let mut found = attributes(&instance);
    found.queue(queued_on_instance(&instance));
    if !found.differing(resource, &["engine_version"]).is_empty() {
        found.relate("aws_rds_cluster", &["engine_version"], cluster_of(aws, &instance).await);
    }
    Ok(found)
}

/// The cluster of an instance, if it has one, as evidence.
pub async fn cluster_of(aws: &Aws, instance: &DbInstance) -> Result<Vec<Value>> {
    let Some(identifier) = instance.db_cluster_identifier() else { return Ok(Vec::new()) };
    let cluster = find_cluster(aws, identifier).await?;
    Ok(vec![object! {
        "cluster_identifier" => cluster.db_cluster_identifier(),
        "engine_version" => cluster.engine_version(),
    }])
}

table! {
    const COMPARED = fn attributes(instance: &DbInstance) {
        "auto_minor_version_upgrade" => instance.auto_minor_version_upgrade(),
        "availability_zone" => instance.availability_zone(),
        "ca_cert_identifier" => instance.ca_certificate_identifier(),
        "cluster_identifier" => instance.db_cluster_identifier(),
        "copy_tags_to_snapshot" => instance.copy_tags_to_snapshot(),
        "custom_iam_instance_profile" => instance.custom_iam_instance_profile(),
        "db_parameter_group_name" => {
            returned(instance.db_parameter_groups().first().map(|it| it.db_parameter_group_name()))
        },
        "db_subnet_group_name" => returned(instance.db_subnet_group().map(|it| it.db_subnet_group_name())),
        "engine" => instance.engine(),
        "engine_version" => instance.engine_version(),
        "identifier" => instance.db_instance_identifier(),
        "instance_class" => instance.db_instance_class(),
        "monitoring_interval" => instance.monitoring_interval(),
        "monitoring_role_arn" => instance.monitoring_role_arn(),
        "performance_insights_enabled" => instance.performance_insights_enabled(),
        "performance_insights_kms_key_id" => instance.performance_insights_kms_key_id(),
        "performance_insights_retention_period" => instance.performance_insights_retention_period(),
        "preferred_maintenance_window" => instance.preferred_maintenance_window(),
        "promotion_tier" => instance.promotion_tier(),
        "publicly_accessible" => instance.publicly_accessible(),
        "tags" => tags(instance.tag_list()),
    }
}
