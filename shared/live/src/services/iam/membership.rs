//! Who is in a group. A group's resource manages all of its users, and a user's only the groups that it names.

use super::GONE;
use crate::reader::*;

pub const OF_GROUP: Reader = Reader {
    names: &["aws_iam_group_membership"],
    actions: &["iam:GetGroup"],
    gone: GONE,
    compared: USERS,
    left_out: &[(IDENTIFIES, &["group"]), (PROVIDER_ONLY, &["name"])],
    note: None,
    read: |aws, resource| Box::pin(read_group(aws, resource)),
};

pub const OF_USER: Reader = Reader {
    names: &["aws_iam_user_group_membership"],
    actions: &["iam:ListGroupsForUser"],
    gone: GONE,
    compared: GROUPS,
    left_out: &[(IDENTIFIES, &["user"])],
    note: Some("The user's other groups are not compared, since this resource does not manage them."),
    read: |aws, resource| Box::pin(read_user(aws, resource)),
};

async fn read_group(aws: &Aws, resource: &Resource) -> Result<Found> {
    Ok(users(&aws.shared(resource.required("group")?, list_users).await?))
}

async fn read_user(aws: &Aws, resource: &Resource) -> Result<Found> {
    let all = aws.shared(resource.required("user")?, list_groups).await?;
    let managed = resource.recorded_list("groups");
    Ok(groups(all.iter().filter(|&group| managed.iter().any(|name| name == group)).collect()))
}

async fn list_users(aws: Aws, group: String) -> Result<Vec<String>> {
    let users = paged!(aws.iam().get_group().group_name(group), users, marker => set_marker, is_truncated).await?;
    Ok(users.into_iter().map(|user| user.user_name).collect())
}

async fn list_groups(aws: Aws, user: String) -> Result<Vec<String>> {
    let request = aws.iam().list_groups_for_user().user_name(user);
    let groups = paged!(request, groups, marker => set_marker, is_truncated).await?;
    Ok(groups.into_iter().map(|group| group.group_name).collect())
}

table! {
    const USERS = fn users(names: &[String]) {
        "users" => names,
    }
}

table! {
    const GROUPS = fn groups(names: Vec<&String>) {
        "groups" => names,
    }
}
