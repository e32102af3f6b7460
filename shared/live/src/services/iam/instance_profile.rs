use aws_sdk_iam::types::InstanceProfile;

use super::{GONE, tags};
use crate::reader::*;

pub const READER: Reader = Reader {
    names: &["aws_iam_instance_profile"],
    actions: &["iam:GetInstanceProfile"],
    gone: GONE,
    compared: COMPARED,
    left_out: &[],
    note: None,
    read: |aws, resource| Box::pin(read(aws, resource)),
};

async fn read(aws: &Aws, resource: &Resource) -> Result<Found> {
    let reply = aws.iam().get_instance_profile().instance_profile_name(resource.id()?).send().await?;
    Ok(attributes(reply.instance_profile().ok_or(Error::Gone)?))
}

table! {
    const COMPARED = fn attributes(profile: &InstanceProfile) {
        "name" => profile.instance_profile_name(),
        "path" => profile.path(),
        "role" => profile.roles().first().map(|role| role.role_name()),
        "tags" => tags(profile.tags()),
    }
}
