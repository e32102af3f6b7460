use aws_sdk_iam::types::User;

use super::identity::{Identity, Kind};
use super::{GONE, tags};
use crate::reader::*;

pub const READER: Reader = Reader {
    names: &["aws_iam_user"],
    actions: &["iam:GetUser", "iam:GetUserPolicy", "iam:ListAttachedUserPolicies", "iam:ListUserPolicies"],
    gone: GONE,
    compared: COMPARED,
    left_out: &[],
    note: Some("A policy that no resource manages is reported under the names that a role has for them."),
    read: |aws, resource| Box::pin(read(aws, resource)),
};

async fn read(aws: &Aws, resource: &Resource) -> Result<Found> {
    let name = resource.required("name")?;
    let identity = Identity::new(Kind::User, name);
    let (reply, (attached, inline)) =
        futures::join!(aws.iam().get_user().user_name(name).send(), identity.policies(aws));
    Ok(attributes(reply?.user().ok_or(Error::Gone)?, attached, inline))
}

table! {
    const COMPARED = fn attributes(user: &User, attached: Result<Value>, inline: Result<Value>) {
        "inline_policy" => inline,
        "managed_policy_arns" => attached,
        "name" => user.user_name(),
        "path" => user.path(),
        "permissions_boundary" => user.permissions_boundary().and_then(|boundary| boundary.permissions_boundary_arn()),
        "tags" => tags(user.tags()),
        "unique_id" => user.user_id(),
    }
}
