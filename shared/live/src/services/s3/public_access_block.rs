use aws_sdk_s3::types::PublicAccessBlockConfiguration;

use super::{GONE, settings};
use crate::reader::*;

pub const READER: Reader = Reader {
    names: &["aws_s3_bucket_public_access_block"],
    actions: &["s3:GetBucketPublicAccessBlock"],
    gone: GONE,
    compared: COMPARED,
    left_out: &[(IDENTIFIES, &["bucket"])],
    note: None,
    read: |aws, resource| Box::pin(read(aws, resource)),
};

async fn read(aws: &Aws, resource: &Resource) -> Result<Found> {
    let reply = settings::public_access_block(aws, resource.required("bucket")?).await?.ok_or(Error::Gone)?;
    Ok(attributes(reply.public_access_block_configuration().ok_or(Error::Gone)?))
}

table! {
    const COMPARED = fn attributes(configuration: &PublicAccessBlockConfiguration) {
        "block_public_acls" => configuration.block_public_acls(),
        "block_public_policy" => configuration.block_public_policy(),
        "ignore_public_acls" => configuration.ignore_public_acls(),
        "restrict_public_buckets" => configuration.restrict_public_buckets(),
    }
}
