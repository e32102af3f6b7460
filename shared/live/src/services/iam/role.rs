use aws_sdk_iam::types::Role;

use super::identity::{Identity, Kind};
use super::{GONE, document, tags};
use crate::reader::*;

pub const READER: Reader = Reader {
    names: &["aws_iam_role"],
    actions: &["iam:GetRole", "iam:GetRolePolicy", "iam:ListAttachedRolePolicies", "iam:ListRolePolicies"],
    gone: GONE,
    compared: COMPARED,
    left_out: &[(PROVIDER_ONLY, &["force_detach_policies"])],
    note: None,
    read: |aws, resource| Box::pin(read(aws, resource)),
};

async fn read(aws: &Aws, resource: &Resource) -> Result<Found> {
    let name = resource.required("name")?;
    let identity = Identity::new(Kind::Role, name);
    let (reply, (attached, inline)) =
        futures::join!(aws.iam().get_role().role_name(name).send(), identity.policies(aws));
    Ok(attributes(reply?.role().ok_or(Error::Gone)?, attached, inline))
}

table! {
    const COMPARED = fn attributes(role: &Role, attached: Result<Value>, inline: Result<Value>) {
        "assume_role_policy" => role.assume_role_policy_document().map(document),
        "description" => role.description(),
        "inline_policy" => inline,
        "managed_policy_arns" => attached,
        "max_session_duration" => role.max_session_duration(),
        "name" => role.role_name(),
        "path" => role.path(),
        "permissions_boundary" => role.permissions_boundary().and_then(|boundary| boundary.permissions_boundary_arn()),
        "tags" => tags(role.tags()),
        "unique_id" => role.role_id(),
    }
}
