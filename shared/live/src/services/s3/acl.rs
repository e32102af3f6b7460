use aws_sdk_s3::operation::get_bucket_acl::GetBucketAclOutput;
use aws_sdk_s3::types::Grantee;

use super::{GONE, settings};
use crate::reader::*;

pub const READER: Reader = Reader {
    names: &["aws_s3_bucket_acl"],
    actions: &["s3:GetBucketAcl"],
    gone: GONE,
    compared: COMPARED,
    left_out: &[
        (IDENTIFIES, &["bucket", "expected_bucket_owner"]),
        ("a change shows in access_control_policy", &["acl"]),
        ("AWS has stopped returning it", &["access_control_policy.owner.display_name"]),
    ],
    note: None,
    read: |aws, resource| Box::pin(read(aws, resource)),
};

async fn read(aws: &Aws, resource: &Resource) -> Result<Found> {
    let reply = settings::acl(aws, resource.required("bucket")?).await?.ok_or(Error::Gone)?;
    Ok(attributes(&reply))
}

table! {
    const COMPARED = fn attributes(acl: &GetBucketAclOutput) {
        "access_control_policy" => vec![object! {
            "grant" => blocks(acl.grants(), |grant| object! {
                "grantee" => block(grant.grantee(), grantee),
                "permission" => grant.permission(),
            }),
            "owner" => block(acl.owner(), |owner| object! { "id" => owner.id() }),
        }],
    }
}

pub fn grantee(grantee: &Grantee) -> Value {
    object! {
        "email_address" => grantee.email_address(),
        "id" => grantee.id(),
        "type" => grantee.r#type(),
        "uri" => grantee.uri(),
    }
}
