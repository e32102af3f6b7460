//! The resources that list every attached policy, or every inline one, of a role, user or group.

use super::GONE;
use super::identity::{Identity, Kind};
use crate::reader::*;

pub const ROLE_ATTACHMENTS: Reader = Reader {
    names: &["aws_iam_role_policy_attachments_exclusive"],
    actions: &["iam:ListAttachedRolePolicies"],
    gone: GONE,
    compared: ATTACHED,
    left_out: &[(IDENTIFIES, &["role_name"])],
    note: None,
    read: |aws, resource| Box::pin(read_attached(aws, resource, Kind::Role)),
};

pub const USER_ATTACHMENTS: Reader = Reader {
    names: &["aws_iam_user_policy_attachments_exclusive"],
    actions: &["iam:ListAttachedUserPolicies"],
    left_out: &[(IDENTIFIES, &["user_name"])],
    read: |aws, resource| Box::pin(read_attached(aws, resource, Kind::User)),
    ..ROLE_ATTACHMENTS
};

pub const GROUP_ATTACHMENTS: Reader = Reader {
    names: &["aws_iam_group_policy_attachments_exclusive"],
    actions: &["iam:ListAttachedGroupPolicies"],
    left_out: &[(IDENTIFIES, &["group_name"])],
    read: |aws, resource| Box::pin(read_attached(aws, resource, Kind::Group)),
    ..ROLE_ATTACHMENTS
};

pub const ROLE_POLICIES: Reader = Reader {
    names: &["aws_iam_role_policies_exclusive"],
    actions: &["iam:ListRolePolicies"],
    compared: INLINE,
    read: |aws, resource| Box::pin(read_inline(aws, resource, Kind::Role)),
    ..ROLE_ATTACHMENTS
};

pub const USER_POLICIES: Reader = Reader {
    names: &["aws_iam_user_policies_exclusive"],
    actions: &["iam:ListUserPolicies"],
    compared: INLINE,
    read: |aws, resource| Box::pin(read_inline(aws, resource, Kind::User)),
    ..USER_ATTACHMENTS
};

pub const GROUP_POLICIES: Reader = Reader {
    names: &["aws_iam_group_policies_exclusive"],
    actions: &["iam:ListGroupPolicies"],
    compared: INLINE,
    read: |aws, resource| Box::pin(read_inline(aws, resource, Kind::Group)),
    ..GROUP_ATTACHMENTS
};

async fn read_attached(aws: &Aws, resource: &Resource, kind: Kind) -> Result<Found> {
    Ok(attached(&identity(resource, kind)?.attached_arns(aws).await?))
}

async fn read_inline(aws: &Aws, resource: &Resource, kind: Kind) -> Result<Found> {
    Ok(inline(&identity(resource, kind)?.inline_names(aws).await?))
}

fn identity(resource: &Resource, kind: Kind) -> Result<Identity> {
    Ok(Identity::new(kind, resource.required(&format!("{}_name", kind.attribute()))?))
}

table! {
    const ATTACHED = fn attached(arns: &[String]) {
        "policy_arns" => arns,
    }
}

table! {
    const INLINE = fn inline(names: &[String]) {
        "policy_names" => names,
    }
}
