//! A bucket's `replication_configuration` block.

use aws_sdk_s3::types::{
    DeleteMarkerReplicationStatus, Destination, ReplicationConfiguration, ReplicationRule, SseKmsEncryptedObjectsStatus,
};

use super::tags;
use crate::reader::*;

pub fn in_bucket(configuration: &ReplicationConfiguration) -> Value {
    object! { "role" => configuration.role(), "rules" => blocks(configuration.rules(), rule) }
}

#[expect(deprecated, reason = "S3 still returns rules that have a prefix in place of a filter")]
fn rule(rule: &ReplicationRule) -> Value {
    let markers = rule.delete_marker_replication().and_then(|markers| markers.status());
    let markers = markers.filter(|&status| *status == DeleteMarkerReplicationStatus::Enabled);
    object! {
        "delete_marker_replication_status" => markers,
        "destination" => block(rule.destination(), destination),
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

fn destination(destination: &Destination) -> Value {
    object! {
        "access_control_translation" => block(destination.access_control_translation(), |translation| object! {
            "owner" => translation.owner(),
        }),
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
