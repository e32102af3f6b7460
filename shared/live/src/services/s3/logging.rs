use aws_sdk_s3::types::LoggingEnabled;

use super::{GONE, acl, settings};
use crate::reader::*;

pub const READER: Reader = Reader {
    names: &["aws_s3_bucket_logging"],
    actions: &["s3:GetBucketLogging"],
    gone: GONE,
    compared: COMPARED,
    left_out: &[(IDENTIFIES, &["bucket", "expected_bucket_owner"])],
    note: None,
    read: |aws, resource| Box::pin(read(aws, resource)),
};

async fn read(aws: &Aws, resource: &Resource) -> Result<Found> {
    let reply = settings::logging(aws, resource.required("bucket")?).await?.ok_or(Error::Gone)?;
    Ok(attributes(reply.logging_enabled().ok_or(Error::Gone)?))
}

table! {
    const COMPARED = fn attributes(logging: &LoggingEnabled) {
        "target_bucket" => logging.target_bucket(),
        "target_grant" => blocks(logging.target_grants(), |grant| object! {
            "grantee" => block(grant.grantee(), acl::grantee),
            "permission" => grant.permission(),
        }),
        "target_object_key_format" => block(logging.target_object_key_format(), |format| object! {
            "partitioned_prefix" => block(format.partitioned_prefix(), |prefix| object! {
                "partition_date_source" => prefix.partition_date_source(),
            }),
            "simple_prefix" => block(format.simple_prefix(), |_| object! {}),
        }),
        "target_prefix" => logging.target_prefix(),
    }
}

pub fn in_bucket(logging: &LoggingEnabled) -> Value {
    object! { "target_bucket" => logging.target_bucket(), "target_prefix" => logging.target_prefix() }
}
