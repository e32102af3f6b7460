use aws_sdk_s3::types::OwnershipControls;

use super::{GONE, settings};
use crate::reader::*;

pub const READER: Reader = Reader {
    names: &["aws_s3_bucket_ownership_controls"],
    actions: &["s3:GetBucketOwnershipControls"],
    gone: GONE,
    compared: COMPARED,
    left_out: &[(IDENTIFIES, &["bucket"])],
    note: None,
    read: |aws, resource| Box::pin(read(aws, resource)),
};

async fn read(aws: &Aws, resource: &Resource) -> Result<Found> {
    let reply = settings::ownership(aws, resource.required("bucket")?).await?.ok_or(Error::Gone)?;
    Ok(attributes(reply.ownership_controls().ok_or(Error::Gone)?))
}

table! {
    const COMPARED = fn attributes(controls: &OwnershipControls) {
        "rule" => blocks(controls.rules(), |rule| object! { "object_ownership" => rule.object_ownership() }),
    }
}
