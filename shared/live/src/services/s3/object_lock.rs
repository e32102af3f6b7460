use aws_sdk_s3::types::ObjectLockConfiguration;

use super::{GONE, settings};
use crate::reader::*;

pub const READER: Reader = Reader {
    names: &["aws_s3_bucket_object_lock_configuration"],
    actions: &["s3:GetBucketObjectLockConfiguration"],
    gone: GONE,
    compared: COMPARED,
    left_out: &[(IDENTIFIES, &["bucket", "expected_bucket_owner"]), (NEVER_RETURNED, &["token"])],
    note: None,
    read: |aws, resource| Box::pin(read(aws, resource)),
};

async fn read(aws: &Aws, resource: &Resource) -> Result<Found> {
    let reply = settings::object_lock(aws, resource.required("bucket")?).await?.ok_or(Error::Gone)?;
    Ok(attributes(reply.object_lock_configuration().ok_or(Error::Gone)?))
}

table! {
    const COMPARED = fn attributes(lock: &ObjectLockConfiguration) {
        "object_lock_enabled" => lock.object_lock_enabled(),
        "rule" => block(lock.rule().and_then(|rule| rule.default_retention()), |retention| object! {
            "default_retention" => vec![object! {
                "days" => retention.days(),
                "mode" => retention.mode(),
                "years" => retention.years(),
            }],
        }),
    }
}

pub fn in_bucket(lock: &ObjectLockConfiguration) -> Value {
    attributes(lock).attributes.into()
}
