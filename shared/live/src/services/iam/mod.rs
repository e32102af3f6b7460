//! IAM. Each resource is read by name, since listing the account would cost more the larger the account is.

mod access_key;
mod attachment;
mod exclusive;
mod group;
mod identity;
mod inline_policy;
mod instance_profile;
mod membership;
mod openid_connect_provider;
mod policy;
mod policy_attachment;
mod role;
mod user;

use aws_sdk_iam::types::Tag;
use percent_encoding::percent_decode_str;

use crate::reader::*;

pub const SERVICE: Service = Service {
    name: "iam",
    namespace: Namespace::Account,
    rate: Rate { burst: 60, per_second: 15 },
    replies: &[
        ("GetAccountAuthorizationDetails", Shape::Has("GroupDetailList|RoleDetailList|UserDetailList")),
        ("GetGroup", Shape::Filled("Group")),
        ("GetGroupPolicy", Shape::Filled("PolicyDocument")),
        ("GetInstanceProfile", Shape::Filled("InstanceProfile")),
        ("GetLoginProfile", Shape::Filled("LoginProfile")),
        ("GetOpenIDConnectProvider", Shape::Filled("Url")),
        ("GetPolicy", Shape::Filled("Policy")),
        ("GetPolicyVersion", Shape::Filled("PolicyVersion")),
        ("GetRole", Shape::Filled("Role")),
        ("GetRolePolicy", Shape::Filled("PolicyDocument")),
        ("GetUser", Shape::Filled("User")),
        ("GetUserPolicy", Shape::Filled("PolicyDocument")),
        ("ListAccessKeys", Shape::Has("AccessKeyMetadata")),
        ("ListAttachedGroupPolicies", Shape::Has("AttachedPolicies")),
        ("ListAttachedRolePolicies", Shape::Has("AttachedPolicies")),
        ("ListAttachedUserPolicies", Shape::Has("AttachedPolicies")),
        ("ListEntitiesForPolicy", Shape::Has("PolicyGroups|PolicyRoles|PolicyUsers")),
        ("ListGroupPolicies", Shape::Has("PolicyNames")),
        ("ListGroupsForUser", Shape::Has("Groups")),
        ("ListInstanceProfiles", Shape::Has("InstanceProfiles")),
        ("ListOpenIDConnectProviders", Shape::Has("OpenIDConnectProviderList")),
        ("ListPolicies", Shape::Has("Policies")),
        ("ListRolePolicies", Shape::Has("PolicyNames")),
        ("ListUserPolicies", Shape::Has("PolicyNames")),
    ],
    readers: &[
        access_key::READER,
        attachment::GROUP,
        attachment::ROLE,
        attachment::USER,
        exclusive::GROUP_ATTACHMENTS,
        exclusive::GROUP_POLICIES,
        exclusive::ROLE_ATTACHMENTS,
        exclusive::ROLE_POLICIES,
        exclusive::USER_ATTACHMENTS,
        exclusive::USER_POLICIES,
        group::READER,
        inline_policy::GROUP,
        inline_policy::ROLE,
        inline_policy::USER,
        instance_profile::READER,
        membership::OF_GROUP,
        membership::OF_USER,
        openid_connect_provider::READER,
        policy::READER,
        policy_attachment::READER,
        role::READER,
        user::READER,
    ],
};

const GONE: &[&str] = &["NoSuchEntity"];

fn tags(tags: &[Tag]) -> Value {
    map(tags.iter().map(|tag| (tag.key(), tag.value())))
}

/// IAM percent-encodes every policy that it returns.
pub fn document(encoded: &str) -> String {
    percent_decode_str(encoded).decode_utf8_lossy().into_owned()
}
