use super::GONE;
use super::identity::{Identity, Kind};
use crate::reader::*;

pub const ROLE: Reader = Reader {
    names: &["aws_iam_role_policy_attachment"],
    actions: &["iam:ListAttachedRolePolicies"],
    gone: GONE,
    compared: COMPARED,
    left_out: &[(IDENTIFIES, &["role"])],
    note: None,
    read: |aws, resource| Box::pin(read(aws, resource, Kind::Role)),
};

pub const USER: Reader = Reader {
    names: &["aws_iam_user_policy_attachment"],
    actions: &["iam:ListAttachedUserPolicies"],
    left_out: &[(IDENTIFIES, &["user"])],
    read: |aws, resource| Box::pin(read(aws, resource, Kind::User)),
    ..ROLE
};

pub const GROUP: Reader = Reader {
    names: &["aws_iam_group_policy_attachment"],
    actions: &["iam:ListAttachedGroupPolicies"],
    left_out: &[(IDENTIFIES, &["group"])],
    read: |aws, resource| Box::pin(read(aws, resource, Kind::Group)),
    ..ROLE
};

async fn read(aws: &Aws, resource: &Resource, kind: Kind) -> Result<Found> {
    let wanted = resource.required("policy_arn")?;
    let attached = Identity::new(kind, resource.required(kind.attribute())?).attached_arns(aws).await?;
    Ok(attributes(attached.iter().find(|arn| *arn == wanted).ok_or(Error::Gone)?))
}

table! {
    const COMPARED = fn attributes(arn: &str) {
        "policy_arn" => arn,
    }
}
