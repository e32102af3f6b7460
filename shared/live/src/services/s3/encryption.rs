use aws_sdk_s3::operation::get_bucket_encryption::GetBucketEncryptionOutput;
use aws_sdk_s3::types::{ServerSideEncryptionConfiguration, ServerSideEncryptionRule};

use super::{GONE, settings};
use crate::reader::*;

pub const READER: Reader = Reader {
    names: &["aws_s3_bucket_server_side_encryption_configuration"],
    actions: &["s3:GetEncryptionConfiguration"],
    gone: GONE,
    compared: COMPARED,
    left_out: &[(IDENTIFIES, &["bucket", "expected_bucket_owner"])],
    note: None,
    read: |aws, resource| Box::pin(read(aws, resource)),
};

async fn read(aws: &Aws, resource: &Resource) -> Result<Found> {
    let reply = settings::encryption(aws, resource.required("bucket")?).await?.ok_or(Error::Gone)?;
    Ok(attributes(reply.server_side_encryption_configuration().ok_or(Error::Gone)?))
}

table! {
    const COMPARED = fn attributes(configuration: &ServerSideEncryptionConfiguration) {
        "rule" => blocks(configuration.rules(), |rule| object! {
            "apply_server_side_encryption_by_default" => by_default(rule),
            "blocked_encryption_types" => rule.blocked_encryption_types().map(|blocked| blocked.encryption_type()),
            "bucket_key_enabled" => rule.bucket_key_enabled(),
        }),
    }
}

pub fn in_bucket(reply: &GetBucketEncryptionOutput) -> Value {
    block(reply.server_side_encryption_configuration(), |configuration| {
        object! {
            "rule" => blocks(configuration.rules(), |rule| object! {
                "apply_server_side_encryption_by_default" => by_default(rule),
                "bucket_key_enabled" => rule.bucket_key_enabled(),
            }),
        }
    })
}

fn by_default(rule: &ServerSideEncryptionRule) -> Value {
    block(rule.apply_server_side_encryption_by_default(), |default| {
        object! { "kms_master_key_id" => default.kms_master_key_id(), "sse_algorithm" => default.sse_algorithm() }
    })
}
