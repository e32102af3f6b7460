//! A bucket records a copy of most of its settings, so one that no resource manages is still watched.

use std::collections::BTreeMap;
use std::sync::Arc;

use aws_sdk_s3::types::Grant;
use futures::future::{join3, join4, join5};

use super::{
    GONE, cors, encryption, lifecycle, logging, object_lock, replication, settings, tags, versioning, website,
};
use crate::reader::*;

pub const READER: Reader = Reader {
    names: &["aws_s3_bucket"],
    actions: &[
        "s3:GetAccelerateConfiguration",
        "s3:GetBucketAcl",
        "s3:GetBucketCORS",
        "s3:GetBucketLogging",
        "s3:GetBucketObjectLockConfiguration",
        "s3:GetBucketPolicy",
        "s3:GetBucketRequestPayment",
        "s3:GetBucketTagging",
        "s3:GetBucketVersioning",
        "s3:GetBucketWebsite",
        "s3:GetEncryptionConfiguration",
        "s3:GetLifecycleConfiguration",
        "s3:GetReplicationConfiguration",
    ],
    gone: GONE,
    compared: COMPARED,
    left_out: &[
        (IDENTIFIES, &["bucket"]),
        (CREATION_ONLY, &["bucket_namespace", "bucket_prefix"]),
        ("a change shows in grant", &["acl"]),
        ("a change shows in object_lock_configuration", &["object_lock_enabled"]),
    ],
    note: None,
    read: |aws, resource| Box::pin(read(aws, resource)),
};

/// The attributes that each take a call.
struct Settings {
    acceleration: Result<Value>,
    cors: Result<Value>,
    encryption: Result<Value>,
    grants: Result<Value>,
    lifecycle: Result<Value>,
    logging: Result<Value>,
    object_lock: Result<Value>,
    payer: Result<Value>,
    policy: Result<Value>,
    replication: Result<Value>,
    tags: Result<Value>,
    versioning: Result<Value>,
    website: Result<Value>,
}

async fn read(aws: &Aws, resource: &Resource) -> Result<Found> {
    let bucket = resource.id()?;
    let versioning = match settings::versioning(aws, bucket).await {
        Err(error) if error.is(GONE) => return Err(error),
        reply => reply,
    };
    // Replication and object lock need versioning, whose status never goes away once it has had one.
    let never_versioned = matches!(&versioning, Ok(Some(reply)) if reply.status().is_none());
    let access = join5(
        settings::acl(aws, bucket),
        settings::cors(aws, bucket),
        settings::logging(aws, bucket),
        settings::policy(aws, bucket),
        settings::website(aws, bucket),
    );
    let storage = join4(
        settings::encryption(aws, bucket),
        settings::lifecycle(aws, bucket),
        unless(never_versioned, settings::object_lock(aws, bucket)),
        unless(never_versioned, settings::replication(aws, bucket)),
    );
    let billing =
        join3(settings::acceleration(aws, bucket), settings::payment(aws, bucket), settings::tagging(aws, bucket));
    let (
        (acl, cors, logging, policy, website),
        (encryption, lifecycle, lock, replication),
        (acceleration, payment, tagging),
    ) = join3(access, storage, billing).await;
    if let (Err(error), Err(_), Err(_)) = (&versioning, &policy, &tagging) {
        // One cause says more than the same cause on every attribute.
        return Err(error.clone());
    }
    let none = || Value::Array(Vec::new());
    Ok(attributes(
        resource,
        Settings {
            acceleration: shaped(acceleration, Value::Null, |reply| {
                reply.status().map(|status| status.as_str()).into()
            }),
            cors: shaped(cors, none(), |reply| blocks(reply.cors_rules(), cors::rule)),
            encryption: shaped(encryption, none(), encryption::in_bucket),
            grants: shaped(acl, none(), |reply| grants(reply.grants())),
            lifecycle: shaped(lifecycle, none(), |reply| blocks(reply.rules(), lifecycle::in_bucket)),
            logging: shaped(logging, none(), |reply| block(reply.logging_enabled(), logging::in_bucket)),
            object_lock: shaped(lock, none(), |reply| block(reply.object_lock_configuration(), object_lock::in_bucket)),
            payer: shaped(payment, Value::Null, |reply| reply.payer().map(|payer| payer.as_str()).into()),
            policy: shaped(policy, Value::Null, |reply| reply.policy().into()),
            replication: shaped(replication, none(), |reply| {
                block(reply.replication_configuration(), replication::in_bucket)
            }),
            tags: shaped(tagging, tags([]), |reply| tags(reply.tag_set())),
            versioning: shaped(versioning, none(), versioning::in_bucket),
            website: shaped(website, none(), website::in_bucket),
        },
    ))
}

table! {
    const COMPARED = fn attributes(resource: &Resource, settings: Settings) {
        "acceleration_status" => settings.acceleration,
        "cors_rule" => settings.cors,
        // Every bucket has a grant. Early releases of provider 4 recorded none beside a canned ACL.
        "grant" => settings.grants.map(|grants| when(!resource.recorded_list("grant").is_empty(), grants)),
        "lifecycle_rule" => settings.lifecycle,
        "logging" => settings.logging,
        "object_lock_configuration" => settings.object_lock,
        "policy" => settings.policy,
        "replication_configuration" => settings.replication,
        "request_payer" => settings.payer,
        "server_side_encryption_configuration" => settings.encryption,
        "tags" => settings.tags,
        "versioning" => settings.versioning,
        "website" => settings.website,
    }
}

async fn unless<T>(known_unset: bool, read: impl Future<Output = Result<Option<T>>>) -> Result<Option<T>> {
    if known_unset { Ok(None) } else { read.await }
}

fn shaped<T>(reply: Result<Option<Arc<T>>>, unset: Value, shape: impl FnOnce(&T) -> Value) -> Result<Value> {
    Ok(reply?.as_deref().map_or(unset, shape))
}

/// S3 lists each permission apart, and the provider gathers those of one grantee.
fn grants(grants: &[Grant]) -> Value {
    let mut by_grantee = BTreeMap::<_, Vec<_>>::new();
    for grant in grants {
        if let Some(grantee) = grant.grantee() {
            let key = (grantee.r#type().as_str(), grantee.id(), grantee.uri());
            by_grantee.entry(key).or_default().extend(grant.permission());
        }
    }
    blocks(by_grantee, |((kind, id, uri), permissions)| {
        object! { "id" => id, "permissions" => permissions, "type" => kind, "uri" => uri }
    })
}
