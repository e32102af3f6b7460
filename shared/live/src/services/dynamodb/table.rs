use aws_sdk_dynamodb::types::{
    KeyType, PointInTimeRecoveryStatus, SseStatus, TableDescription, TableStatus, TimeToLiveStatus,
};

use super::indexes;
use crate::reader::*;
use crate::services::applicationautoscaling::bring_targets;
use crate::services::kms;

pub const READER: Reader = Reader {
    names: &["aws_dynamodb_table"],
    actions: &[
        "application-autoscaling:DescribeScalableTargets",
        "dynamodb:DescribeContinuousBackups",
        "dynamodb:DescribeTable",
        "dynamodb:DescribeTimeToLive",
        "dynamodb:ListTagsOfResource",
        "kms:ListAliases",
    ],
    gone: &["ResourceNotFoundException"],
    compared: COMPARED,
    left_out: &[
        (
            CREATION_ONLY,
            &[
                "import_table",
                "restore_backup_arn",
                "restore_date_time",
                "restore_source_name",
                "restore_source_table_arn",
                "restore_to_latest_time",
            ],
        ),
        (PROVIDER_ONLY, &["replica.propagate_tags"]),
        (
            "DynamoDB raises it by itself as traffic grows",
            &["global_secondary_index.warm_throughput", "warm_throughput"],
        ),
        (
            "kept in the replica's own region, which is not asked",
            &["replica.deletion_protection_enabled", "replica.kms_key_arn", "replica.point_in_time_recovery"],
        ),
    ],
    note: Some("replica is tested on stubs only."),
    read: |aws, resource| Box::pin(read(aws, resource)),
};

const SCALED: &[&str] = &["global_secondary_index", "read_capacity", "write_capacity"];

/// The attributes that take calls of their own.
struct Settings {
    encryption: Result<Value>,
    recovery: Result<Value>,
    tags: Result<Value>,
    ttl: Result<Value>,
}

async fn read(aws: &Aws, resource: &Resource) -> Result<Found> {
    let name = resource.id()?;
    let table = aws.dynamodb().describe_table().table_name(name).send().await?.table.ok_or(Error::Gone)?;
    if table.table_status() == Some(&TableStatus::Deleting) {
        return Err(Error::Gone);
    }
    // A table is `UPDATING` for as long as a new replica or billing mode takes, which can be many hours.
    settled(table.table_status(), &["CREATING"])?;
    let (encryption, recovery, tags, ttl) =
        futures::join!(encryption(aws, &table, resource), recovery(aws, name), tags(aws, &table), ttl(aws, name));
    let mut found = attributes(&table, Settings { encryption, recovery, tags, ttl }, resource);

    let indexes = table.global_secondary_indexes().iter().filter_map(|index| index.index_name());
    let scalable: Vec<_> =
        indexes.map(|index| format!("table/{name}/index/{index}")).chain([format!("table/{name}")]).collect();
    bring_targets(aws, resource, &mut found, SCALED, "dynamodb", &scalable).await;
    Ok(found)
}

table! {
    const COMPARED = fn attributes(table: &TableDescription, settings: Settings, resource: &Resource) {
        "attribute" => blocks(table.attribute_definitions(), |attribute| object! {
            "name" => attribute.attribute_name(),
            "type" => attribute.attribute_type(),
        }),
        "billing_mode" =>
            table.billing_mode_summary().and_then(|bill| bill.billing_mode()).map_or("PROVISIONED", AsRef::as_ref),
        "deletion_protection_enabled" => table.deletion_protection_enabled(),
        "global_secondary_index" => blocks(table.global_secondary_indexes(), indexes::global),
        "global_table_witness" => blocks(table.global_table_witnesses(), |witness| object! {
            "region_name" => witness.region_name(),
        }),
        "hash_key" => indexes::key(table.key_schema(), KeyType::Hash),
        "local_secondary_index" => blocks(table.local_secondary_indexes(), indexes::local),
        "name" => table.table_name(),
        "on_demand_throughput" => indexes::on_demand(table.on_demand_throughput()),
        "point_in_time_recovery" => settings.recovery,
        "range_key" => indexes::key(table.key_schema(), KeyType::Range),
        "read_capacity" => table.provisioned_throughput().and_then(|capacity| capacity.read_capacity_units()),
        "replica" => blocks(table.replicas(), |replica| object! {
            "consistency_mode" => table.multi_region_consistency().map_or("EVENTUAL", AsRef::as_ref),
            "region_name" => replica.region_name(),
        }),
        "server_side_encryption" => settings.encryption,
        "stream_enabled" => table.stream_specification().is_some_and(|stream| stream.stream_enabled()),
        "stream_view_type" => returned(table.stream_specification().and_then(|stream| stream.stream_view_type())),
        "table_class" => table_class(table, resource),
        "tags" => settings.tags,
        "ttl" => settings.ttl,
        "write_capacity" => table.provisioned_throughput().and_then(|capacity| capacity.write_capacity_units()),
    }
}

/// DynamoDB names no class until one is chosen. Provider 4 recorded that as none, and later ones as `STANDARD`.
fn table_class<'a>(table: &'a TableDescription, resource: &Resource) -> Option<&'a str> {
    let class = table.table_class_summary().and_then(|summary| summary.table_class());
    let class = class.map_or("STANDARD", AsRef::as_ref);
    (class != "STANDARD" || resource.recorded_str("table_class").is_some()).then_some(class)
}

/// The provider records the key that AWS manages as no key.
async fn encryption(aws: &Aws, table: &TableDescription, resource: &Resource) -> Result<Value> {
    let Some(encryption) = table.sse_description() else { return Ok(Value::Array(Vec::new())) };
    settled(encryption.status(), &["ENABLING", "DISABLING", "UPDATING"])?;
    let recorded = resource.recorded_value("server_side_encryption")[0]["kms_key_arn"].as_str();
    let key = match encryption.kms_master_key_arn() {
        Some(key) if Some(key) != recorded && kms::has_alias(aws, key, "alias/aws/dynamodb").await? => None,
        key => key,
    };
    Ok(list([object! { "enabled" => encryption.status() == Some(&SseStatus::Enabled), "kms_key_arn" => key }]))
}

async fn recovery(aws: &Aws, table: &str) -> Result<Value> {
    let reply = aws.dynamodb().describe_continuous_backups().table_name(table).send().await?;
    let recovery =
        reply.continuous_backups_description().and_then(|backups| backups.point_in_time_recovery_description());
    let enabled = recovery
        .filter(|recovery| recovery.point_in_time_recovery_status() == Some(&PointInTimeRecoveryStatus::Enabled));
    Ok(list([object! {
        "enabled" => enabled.is_some(),
        "recovery_period_in_days" => returned(enabled.and_then(|recovery| recovery.recovery_period_in_days())),
    }]))
}

async fn ttl(aws: &Aws, table: &str) -> Result<Value> {
    let reply = aws.dynamodb().describe_time_to_live().table_name(table).send().await?;
    let enabled = reply.time_to_live_description().filter(|ttl| {
        matches!(ttl.time_to_live_status(), Some(TimeToLiveStatus::Enabled | TimeToLiveStatus::Enabling))
    });
    Ok(list([object! {
        "attribute_name" => returned(enabled.map(|ttl| ttl.attribute_name())),
        "enabled" => enabled.is_some(),
    }]))
}

async fn tags(aws: &Aws, table: &TableDescription) -> Result<Value> {
    let request = aws.dynamodb().list_tags_of_resource().set_resource_arn(table.table_arn.clone());
    Ok(map(paged!(request, tags).await?.into_iter().map(|tag| (tag.key, tag.value))))
}
