//! The resource that lists everyone in the account who has one policy.

use aws_sdk_iam::operation::list_entities_for_policy::ListEntitiesForPolicyOutput;

use super::GONE;
use super::identity::Kind;
use crate::reader::*;

pub const READER: Reader = Reader {
    names: &["aws_iam_policy_attachment"],
    actions: &["iam:ListEntitiesForPolicy"],
    gone: GONE,
    compared: COMPARED,
    left_out: &[(IDENTIFIES, &["policy_arn"]), (PROVIDER_ONLY, &["name"])],
    note: Some("As for the provider, whoever else in the account gets the policy is a change."),
    read: |aws, resource| Box::pin(read(aws, resource)),
};

type Holder = (Kind, Option<String>);

async fn read(aws: &Aws, resource: &Resource) -> Result<Found> {
    let holders = aws.shared(resource.required("policy_arn")?, list_holders).await?;
    if holders.is_empty() { Err(Error::Gone) } else { Ok(attributes(&holders)) }
}

async fn list_holders(aws: Aws, arn: String) -> Result<Vec<Holder>> {
    let request = aws.iam().list_entities_for_policy().policy_arn(arn);
    all_pages(|marker| request.clone().set_marker(marker).send(), holders_on).await
}

fn holders_on(page: ListEntitiesForPolicyOutput) -> Page<Holder> {
    let groups = page.policy_groups.into_iter().flatten().map(|group| (Kind::Group, group.group_name));
    let roles = page.policy_roles.into_iter().flatten().map(|role| (Kind::Role, role.role_name));
    let users = page.policy_users.into_iter().flatten().map(|user| (Kind::User, user.user_name));
    Page { items: groups.chain(roles).chain(users).collect(), token: page.marker, is_truncated: page.is_truncated }
}

table! {
    const COMPARED = fn attributes(holders: &[Holder]) {
        "groups" => names(holders, Kind::Group),
        "roles" => names(holders, Kind::Role),
        "users" => names(holders, Kind::User),
    }
}

fn names(holders: &[Holder], wanted: Kind) -> Value {
    list(holders.iter().filter(|(kind, _)| *kind == wanted).filter_map(|(_, name)| name.as_ref()))
}
