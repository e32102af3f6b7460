use aws_sdk_s3::types::{
    DeleteMarkerReplicationStatus, Destination, ReplicationConfiguration, ReplicationRule, ReplicationTimeValue,
    SseKmsEncryptedObjectsStatus,
};

use super::{GONE, settings, tags};
use crate::reader::*;

pub const READER: Reader = Reader {
    names: &["aws_s3_bucket_replication_configuration"],
    actions: &["s3:GetReplicationConfiguration"],
    gone: GONE,
    compared: COMPARED,
    left_out: &[(IDENTIFIES, &["bucket"]), (NEVER_RETURNED, &["token"])],
    note: Some("A rule's filter, delete markers and selection criteria are tested on stubs only."),
    read: |aws, resource| Box::pin(read(aws, resource)),
};

async fn read(aws: &Aws, resource: &Resource) -> Result<Found> {
    let reply = settings::replication(aws, resource.required("bucket")?).await?.ok_or(Error::Gone)?;
    Ok(attributes(reply.replication_configuration().ok_or(Error::Gone)?))
}

table! {
    const COMPARED = fn attributes(configuration: &ReplicationConfiguration) {
        "role" => configuration.role(),
        "rule" => blocks(configuration.rules(), rule),
    }
}

#[expect(deprecated, reason = "S3 still returns rules that have a prefix in place of a filter")]
fn rule(rule: &ReplicationRule) -> Value {
    object! {
        "delete_marker_replication" => block(rule.delete_marker_replication(), |markers| object! {
            "status" => markers.status(),
        }),
        "destination" => block(rule.destination(), destination),
        "existing_object_replication" => block(rule.existing_object_replication(), |existing| object! {
            "status" => existing.status(),
        }),
        "filter" => block(rule.filter(), |filter| object! {
            "and" => block(filter.and(), |and| object! { "prefix" => and.prefix(), "tags" => tags(and.tags()) }),
            "prefix" => filter.prefix(),
            "tag" => block(filter.tag(), |tag| object! { "key" => tag.key(), "value" => tag.value() }),
        }),
        "id" => rule.id(),
        "prefix" => rule.prefix(),
        "priority" => rule.priority(),
        "source_selection_criteria" => block(rule.source_selection_criteria(), |criteria| object! {
            "replica_modifications" => block(criteria.replica_modifications(), |changes| object! {
                "status" => changes.status(),
            }),
            "sse_kms_encrypted_objects" => block(criteria.sse_kms_encrypted_objects(), |objects| object! {
                "status" => objects.status(),
            }),
        }),
        "status" => rule.status(),
    }
}

fn destination(destination: &Destination) -> Value {
    let minutes = |time: &ReplicationTimeValue| object! { "minutes" => time.minutes() };
    object! {
        "access_control_translation" => access_control_translation(destination),
        "account" => destination.account(),
        "bucket" => destination.bucket(),
        "encryption_configuration" => block(destination.encryption_configuration(), |keys| object! {
            "replica_kms_key_id" => keys.replica_kms_key_id(),
        }),
        "metrics" => block(destination.metrics(), |metrics| object! {
            "event_threshold" => block(metrics.event_threshold(), minutes),
            "status" => metrics.status(),
        }),
        "replication_time" => block(destination.replication_time(), |limit| object! {
            "status" => limit.status(),
            "time" => block(limit.time(), minutes),
        }),
        "storage_class" => destination.storage_class(),
    }
}

fn access_control_translation(destination: &Destination) -> Value {
    block(destination.access_control_translation(), |translation| object! { "owner" => translation.owner() })
}

pub fn in_bucket(configuration: &ReplicationConfiguration) -> Value {
    object! { "role" => configuration.role(), "rules" => blocks(configuration.rules(), rule_in_bucket) }
}

#[expect(deprecated, reason = "S3 still returns rules that have a prefix in place of a filter")]
fn rule_in_bucket(rule: &ReplicationRule) -> Value {
    let markers = rule.delete_marker_replication().and_then(|markers| markers.status());
    let markers = markers.filter(|&status| *status == DeleteMarkerReplicationStatus::Enabled);
    object! {
        "delete_marker_replication_status" => markers,
        "destination" => block(rule.destination(), destination_in_bucket),
        "filter" => block(rule.filter(), |filter| object! {
            "prefix" => filter.and().and_then(|and| and.prefix()).or(filter.prefix()),
            "tags" => tags(filter.and().into_iter().flat_map(|and| and.tags()).chain(filter.tag())),
        }),
        "id" => rule.id(),
        "prefix" => rule.prefix(),
        "priority" => rule.priority(),
        "source_selection_criteria" => block(rule.source_selection_criteria(), |criteria| object! {
            "sse_kms_encrypted_objects" => block(criteria.sse_kms_encrypted_objects(), |objects| object! {
                "enabled" => *objects.status() == SseKmsEncryptedObjectsStatus::Enabled,
            }),
        }),
        "status" => rule.status(),
    }
}

fn destination_in_bucket(destination: &Destination) -> Value {
    object! {
        "access_control_translation" => access_control_translation(destination),
        "account_id" => destination.account(),
        "bucket" => destination.bucket(),
        "metrics" => block(destination.metrics(), |metrics| object! {
            "minutes" => metrics.event_threshold().and_then(|threshold| threshold.minutes()),
            "status" => metrics.status(),
        }),
        "replica_kms_key_id" => destination.encryption_configuration().and_then(|keys| keys.replica_kms_key_id()),
        "replication_time" => block(destination.replication_time(), |limit| object! {
            "minutes" => limit.time().and_then(|time| time.minutes()),
            "status" => limit.status(),
        }),
        "storage_class" => destination.storage_class(),
    }
}
