use super::GONE;
use super::identity::{Identity, Kind};
use crate::reader::*;

pub const ROLE: Reader = Reader {
    names: &["aws_iam_role_policy"],
    actions: &["iam:GetRolePolicy"],
    gone: GONE,
    compared: COMPARED,
    left_out: &[(IDENTIFIES, &["name", "role"])],
    note: None,
    read: |aws, resource| Box::pin(read(aws, resource, Kind::Role)),
};

pub const USER: Reader = Reader {
    names: &["aws_iam_user_policy"],
    actions: &["iam:GetUserPolicy"],
    left_out: &[(IDENTIFIES, &["name", "user"])],
    read: |aws, resource| Box::pin(read(aws, resource, Kind::User)),
    ..ROLE
};

pub const GROUP: Reader = Reader {
    names: &["aws_iam_group_policy"],
    actions: &["iam:GetGroupPolicy"],
    left_out: &[(IDENTIFIES, &["group", "name"])],
    read: |aws, resource| Box::pin(read(aws, resource, Kind::Group)),
    ..ROLE
};

async fn read(aws: &Aws, resource: &Resource, kind: Kind) -> Result<Found> {
    let identity = Identity::new(kind, resource.required(kind.attribute())?);
    Ok(attributes(&identity.inline_document(aws, resource.required("name")?).await?))
}

table! {
    const COMPARED = fn attributes(policy: &str) {
        "policy" => policy,
    }
}
