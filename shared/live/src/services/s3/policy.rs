use super::{GONE, settings};
use crate::reader::*;

pub const READER: Reader = Reader {
    names: &["aws_s3_bucket_policy"],
    actions: &["s3:GetBucketPolicy"],
    gone: GONE,
    compared: COMPARED,
    left_out: &[(IDENTIFIES, &["bucket"])],
    note: None,
    read: |aws, resource| Box::pin(read(aws, resource)),
};

async fn read(aws: &Aws, resource: &Resource) -> Result<Found> {
    Ok(attributes(settings::policy(aws, resource.required("bucket")?).await?.ok_or(Error::Gone)?.policy()))
}

table! {
    const COMPARED = fn attributes(policy: Option<&str>) {
        "policy" => policy,
    }
}
