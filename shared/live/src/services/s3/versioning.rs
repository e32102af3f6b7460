use aws_sdk_s3::operation::get_bucket_versioning::GetBucketVersioningOutput;
use aws_sdk_s3::types::{BucketVersioningStatus, MfaDeleteStatus};

use super::{GONE, settings};
use crate::reader::*;

pub const READER: Reader = Reader {
    names: &["aws_s3_bucket_versioning"],
    actions: &["s3:GetBucketVersioning"],
    gone: GONE,
    compared: COMPARED,
    left_out: &[(IDENTIFIES, &["bucket", "expected_bucket_owner"]), (NEVER_RETURNED, &["mfa"])],
    note: None,
    read: |aws, resource| Box::pin(read(aws, resource)),
};

async fn read(aws: &Aws, resource: &Resource) -> Result<Found> {
    let reply = settings::versioning(aws, resource.required("bucket")?).await?.ok_or(Error::Gone)?;
    let recorded_mfa = resource.recorded_value("versioning_configuration")[0]["mfa_delete"] == "Enabled";
    Ok(attributes(&reply, recorded_mfa))
}

table! {
    const COMPARED = fn attributes(reply: &GetBucketVersioningOutput, recorded_mfa: bool) {
        "versioning_configuration" => vec![object! {
            // S3 says `Disabled` or nothing, depending on whether the last request mentioned it.
            "mfa_delete" => when(recorded_mfa || needs_mfa(reply), reply.mfa_delete()),
            "status" => reply.status().map_or("Disabled", BucketVersioningStatus::as_str),
        }],
    }
}

pub fn in_bucket(reply: &GetBucketVersioningOutput) -> Value {
    let enabled = reply.status() == Some(&BucketVersioningStatus::Enabled);
    list([object! { "enabled" => enabled, "mfa_delete" => needs_mfa(reply) }])
}

fn needs_mfa(reply: &GetBucketVersioningOutput) -> bool {
    reply.mfa_delete() == Some(&MfaDeleteStatus::Enabled)
}
