//! IAM, Organizations and Cognito.

use super::family::*;
use super::row::Fact::*;
use super::row::{Table, about, at};

const ROLE: Parent = Parent { types: "aws_iam_role", key: "name" };
const USER: Parent = Parent { types: "aws_iam_user", key: "name" };
const GROUP: Parent = Parent { types: "aws_iam_group", key: "name" };
const POLICY_HOLDERS: Parent = Parent { types: "aws_iam_policy_attachment", key: "policy_arn" };
/// The second is awscc's.
const NAME: Member = Member::Field(&["name", "policy_name"]);
const POLICY: &[Held] = &[held("policy|policy_document", &["policy", "policy_document"])];

#[rustfmt::skip]
pub(super) const TABLE: Table = Table {
    about: &[
        about("aws_iam_*|awscc_iam_*", &[at("path", Default("/"))]),
        about("*_iam_role", &[at("max_session_duration", Default("3600"))]),
        about("aws_iam_openid_connect_provider|awscc_iam_oidc_provider", &[at("thumbprint_list", Caseless)]),
        about("aws_organizations_account", &[
            at("close_on_deletion|create_govcloud", ProviderOnly),
            at("role_name|iam_user_access_to_billing", NeverReturned),
        ]),
        about("aws_cognito_user_pool", &[
            at("*.temporary_password_validity_days", Default("7")),
            at("software_token_mfa_configuration", OffWhen { switch: "mfa_configuration", is: "OFF" }),
        ]),
        about("aws_cognito_user_pool_client", &[
            at("enable_token_revocation", Default("true")),
            at("auth_session_validity", Default("3")),
        ]),
        about("aws_cognito_identity_provider", &[
            at("provider_details.client_secret|provider_details.private_key", NeverReturned),
        ]),
    ],
    families: &[
        ROLE.list("managed_policy_arns", &[
            adds("aws_iam_role_policy_attachment", "role", &["policy_arn"]),
            adds("aws_iam_policy_attachment", "roles", &["policy_arn"]),
            adds("aws_iam_role_policy_attachments_exclusive", "role_name", &["policy_arns"]),
        ]).guarded(),
        USER.list("managed_policy_arns", &[
            adds("aws_iam_user_policy_attachment", "user", &["policy_arn"]),
            adds("aws_iam_policy_attachment", "users", &["policy_arn"]),
            adds("aws_iam_user_policy_attachments_exclusive", "user_name", &["policy_arns"]),
        ]).guarded(),
        GROUP.list("managed_policy_arns", &[
            adds("aws_iam_group_policy_attachment", "group", &["policy_arn"]),
            adds("aws_iam_policy_attachment", "groups", &["policy_arn"]),
            adds("aws_iam_group_policy_attachments_exclusive", "group_name", &["policy_arns"]),
        ]).guarded(),
        ROLE.members("inline_policy", NAME, &[
            adds("aws_iam_role_policy", "role", &["name"]).holding(POLICY),
            lists("aws_iam_role_policies_exclusive", "role_name", &["policy_names"]),
        ]).guarded(),
        USER.members("inline_policy", NAME, &[
            adds("aws_iam_user_policy", "user", &["name"]).holding(POLICY),
            lists("aws_iam_user_policies_exclusive", "user_name", &["policy_names"]),
        ]).guarded(),
        GROUP.members("inline_policy", NAME, &[
            adds("aws_iam_group_policy", "group", &["name"]).holding(POLICY),
            lists("aws_iam_group_policies_exclusive", "group_name", &["policy_names"]),
        ]).guarded(),
        Parent { types: "aws_organizations_*", key: "id" }.members("tags", Member::MapKey, &[
            adds("aws_organizations_tag", "resource_id", &["key"]).holding(&[held("*", &["value"])]),
        ]),
        Parent { types: "aws_iam_group_membership", key: "group" }.list("users", &[
            adds("aws_iam_user_group_membership", "groups", &["user"]),
        ]).mixed(),

        // Those that list all attachments or policies read back the ones that are resources of their own.
        POLICY_HOLDERS.list("roles", &[adds("aws_iam_role_policy_attachment", "policy_arn", &["role"])]).mixed(),
        POLICY_HOLDERS.list("users", &[adds("aws_iam_user_policy_attachment", "policy_arn", &["user"])]).mixed(),
        POLICY_HOLDERS.list("groups", &[adds("aws_iam_group_policy_attachment", "policy_arn", &["group"])]).mixed(),
        Parent { types: "aws_iam_role_policy_attachments_exclusive", key: "role_name" }.list("policy_arns", &[
            adds("aws_iam_role_policy_attachment", "role", &["policy_arn"]),
        ]).mixed(),
        Parent { types: "aws_iam_user_policy_attachments_exclusive", key: "user_name" }.list("policy_arns", &[
            adds("aws_iam_user_policy_attachment", "user", &["policy_arn"]),
        ]).mixed(),
        Parent { types: "aws_iam_group_policy_attachments_exclusive", key: "group_name" }.list("policy_arns", &[
            adds("aws_iam_group_policy_attachment", "group", &["policy_arn"]),
        ]).mixed(),
        Parent { types: "aws_iam_role_policies_exclusive", key: "role_name" }.list("policy_names", &[
            adds("aws_iam_role_policy", "role", &["name"]),
        ]).mixed(),
        Parent { types: "aws_iam_user_policies_exclusive", key: "user_name" }.list("policy_names", &[
            adds("aws_iam_user_policy", "user", &["name"]),
        ]).mixed(),
        Parent { types: "aws_iam_group_policies_exclusive", key: "group_name" }.list("policy_names", &[
            adds("aws_iam_group_policy", "group", &["name"]),
        ]).mixed(),
    ],
};
