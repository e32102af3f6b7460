use aws_sdk_iam::types::Group;

use super::identity::{Identity, Kind};
use super::{GONE, user};
use crate::reader::*;

pub const READER: Reader = Reader {
    names: &["aws_iam_group"],
    actions: &["iam:GetGroup", "iam:GetGroupPolicy", "iam:ListAttachedGroupPolicies", "iam:ListGroupPolicies"],
    gone: GONE,
    compared: COMPARED,
    left_out: &[],
    note: user::READER.note,
    read: |aws, resource| Box::pin(read(aws, resource)),
};

async fn read(aws: &Aws, resource: &Resource) -> Result<Found> {
    let name = resource.required("name")?;
    let identity = Identity::new(Kind::Group, name);
    // The reply lists the members too, which are not needed.
    let group = aws.iam().get_group().group_name(name).max_items(1).send();
    let (reply, (attached, inline)) = futures::join!(group, identity.policies(aws));
    Ok(attributes(reply?.group().ok_or(Error::Gone)?, attached, inline))
}

table! {
    const COMPARED = fn attributes(group: &Group, attached: Result<Value>, inline: Result<Value>) {
        "inline_policy" => inline,
        "managed_policy_arns" => attached,
        "name" => group.group_name(),
        "path" => group.path(),
        "unique_id" => group.group_id(),
    }
}
