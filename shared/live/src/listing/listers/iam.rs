//! IAM. One listing has all users, roles and groups with their policies.

use aws_sdk_iam::operation::get_account_authorization_details::GetAccountAuthorizationDetailsOutput as Details;
use aws_sdk_iam::types::{AttachedPolicy, EntityType, PolicyDetail, PolicyScopeType};
use truedrift_normalize::unmanaged::Listed;

use crate::listing::gathering::*;
use crate::reader::*;

pub const LISTER: Lister = Lister {
    service: "iam",
    types: &[
        "aws_iam_access_key",
        "aws_iam_group",
        "aws_iam_group_policy",
        "aws_iam_group_policy_attachment",
        "aws_iam_instance_profile",
        "aws_iam_openid_connect_provider",
        "aws_iam_policy",
        "aws_iam_role",
        "aws_iam_role_policy",
        "aws_iam_role_policy_attachment",
        "aws_iam_user",
        "aws_iam_user_group_membership",
        "aws_iam_user_login_profile",
        "aws_iam_user_policy",
        "aws_iam_user_policy_attachment",
    ],
    actions: &[
        "iam:GetAccountAuthorizationDetails",
        "iam:GetLoginProfile",
        "iam:ListAccessKeys",
        "iam:ListInstanceProfiles",
        "iam:ListOpenIDConnectProviders",
        "iam:ListPolicies",
    ],
    absent: &["NoSuchEntity"],
    list: |aws, found| Box::pin(list(aws, found)),
};

const IN_THE_DETAILS: &str = "aws_iam_user|aws_iam_user_policy|aws_iam_user_policy_attachment|\
    aws_iam_user_group_membership|aws_iam_role|aws_iam_role_policy|aws_iam_role_policy_attachment|aws_iam_group|\
    aws_iam_group_policy|aws_iam_group_policy_attachment";

async fn list(aws: &Aws, found: &Gathering) {
    let identities = found.parents(IN_THE_DETAILS, identities(aws).await);
    let users = identities.only(|one| one.resource.type_name == "aws_iam_user");
    _ = found.each("aws_iam_access_key", aws, &users, access_keys).await;
    _ = found.each("aws_iam_user_login_profile", aws, &users, login_profile).await;
    found.all("aws_iam_policy", policies(aws).await);
    found.all("aws_iam_instance_profile", instance_profiles(aws).await);
    found.all("aws_iam_openid_connect_provider", providers(aws).await);
}

async fn identities(aws: &Aws) -> Objects {
    let kinds = vec![EntityType::User, EntityType::Role, EntityType::Group];
    let request = aws.iam().get_account_authorization_details().set_filter(Some(kinds)).max_items(1000);
    let open =
        |page: Details| Page { items: vec![in_page(&page)], token: page.marker, is_truncated: page.is_truncated };
    let pages = all_pages(move |marker| request.clone().set_marker(marker).send(), open).await?;
    Ok(pages.into_iter().collect::<Result<Vec<_>>>()?.into_iter().flatten().collect())
}

fn in_page(page: &Details) -> Objects {
    let mut all = Vec::new();
    for user in page.user_detail_list() {
        let name = user.user_name().unwrap_or_default();
        all.push(one(
            "aws_iam_user",
            name,
            object! {"name" => name, "arn" => user.arn(), "tags" => tags!(user.tags())},
        )?);
        all.extend(policies_of("user", name, user.user_policy_list(), user.attached_managed_policies())?);
        all.extend(objects!(user.group_list(), |group| "aws_iam_user_group_membership", format!("{name}/{group}"), {
            "user" => name,
            "groups" => vec![group],
        })?);
    }
    for role in page.role_detail_list() {
        let name = role.role_name().unwrap_or_default();
        let attributes = object! {
            "name" => name,
            "arn" => role.arn(),
            "path" => role.path(),
            "trusted" => role.assume_role_policy_document().and_then(only_service_in),
            "tags" => tags!(role.tags()),
        };
        all.push(one("aws_iam_role", name, attributes)?);
        all.extend(policies_of("role", name, role.role_policy_list(), role.attached_managed_policies())?);
    }
    for group in page.group_detail_list() {
        let name = group.group_name().unwrap_or_default();
        all.push(one("aws_iam_group", name, object! {"name" => name, "arn" => group.arn()})?);
        all.extend(policies_of("group", name, group.group_policy_list(), group.attached_managed_policies())?);
    }
    Ok(all)
}

fn policies_of(kind: &str, owner: &str, inline: &[PolicyDetail], attached: &[AttachedPolicy]) -> Objects {
    let (names, arns) = (inline.iter().map(PolicyDetail::policy_name), attached.iter().map(AttachedPolicy::policy_arn));
    let mut all = objects!(names, |name| &format!("aws_iam_{kind}_policy"), name.map(|name| format!("{owner}:{name}")), {
        kind => owner,
        "name" => name,
    })?;
    all.extend(
        objects!(arns, |arn| &format!("aws_iam_{kind}_policy_attachment"), arn.map(|arn| format!("{owner}/{arn}")), {
            kind => owner,
            "policy_arn" => arn,
        })?,
    );
    Ok(all)
}

/// The service that a trust policy admits, if it admits nobody else.
fn only_service_in(policy: &str) -> Option<String> {
    let policy: Value = serde_json::from_str(&crate::services::iam::document(policy)).ok()?;
    let [statement] = &policy["Statement"].as_array()?[..] else { return None };
    let principal = statement["Principal"].as_object().filter(|kinds| kinds.len() == 1)?;
    Some(principal.get("Service")?.as_str()?.to_owned())
}

async fn access_keys(aws: Aws, user: Listed) -> Objects {
    let request = aws.iam().list_access_keys().user_name(&user.import_id);
    let keys = paged!(request, access_key_metadata, marker => set_marker, is_truncated).await?;
    objects!(keys, |it| "aws_iam_access_key", it.access_key_id(), {"user" => &user.import_id})
}

async fn login_profile(aws: Aws, user: Listed) -> Objects {
    let name = &user.import_id;
    aws.iam().get_login_profile().user_name(name).send().await?;
    Ok(vec![one("aws_iam_user_login_profile", name, object! {"user" => name})?])
}

async fn policies(aws: &Aws) -> Objects {
    let request = aws.iam().list_policies().scope(PolicyScopeType::Local).max_items(1000);
    let policies = paged!(request, policies, marker => set_marker, is_truncated).await?;
    objects!(policies, |it| "aws_iam_policy", it.arn(), {"name" => it.policy_name()})
}

async fn instance_profiles(aws: &Aws) -> Objects {
    let profiles =
        paged!(aws.iam().list_instance_profiles(), instance_profiles, marker => set_marker, is_truncated).await?;
    objects!(profiles, |it| "aws_iam_instance_profile", it.instance_profile_name(), {
        "name" => it.instance_profile_name(),
        "arn" => it.arn(),
    })
}

async fn providers(aws: &Aws) -> Objects {
    let reply = aws.iam().list_open_id_connect_providers().send().await?;
    objects!(reply.open_id_connect_provider_list(), |it| "aws_iam_openid_connect_provider", it.arn(), {"arn" => it.arn()})
}
