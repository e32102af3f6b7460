//! The vault provider.

use super::family::{Parent, adds};
use super::row::Fact::*;
use super::row::{Table, about, at};

const ENTITY: Parent = Parent { types: "vault_identity_entity", key: "id" };
const GROUP: Parent = Parent { types: "vault_identity_group", key: "id" };
const OIDC_KEY: Parent = Parent { types: "vault_identity_oidc_key", key: "name" };

#[rustfmt::skip]
pub(super) const TABLE: Table = Table {
    about: &[
        about("vault_*", &[
            at("*ttl|*period|*_duration|expiry|*_expiry|*_interval", Seconds),
            at("accessor", Identity),
            // Statements, chains and the parts of a certificate's subject keep their order.
            at("*policies|allowed_*|*.allowed_*|bound_*|permitted_*|excluded_*|*key_usage|ext_key_usage_oids|\
                cn_validations|*_headers|*audit_non_hmac_*|*service_account_names|jwt_supported_algs|\
                jwt_validation_pubkeys|pem_keys|roles|project_roles|ip_addresses|paths", OrderFree),
            at("bound_*|allow_*|member_*_ids|exportable|deletion_allowed|bind_secret_id|orphan|organization", Guards),
        ]),
        about("vault_policy|vault_password_policy", &[at("policy", Hcl)]),
        about("vault_audit", &[at("path", Assigned)]),
        about("vault_github_auth_backend", &[at("organization_id", Follows(&["organization"]))]),
        // Vault keeps the members of an external group, as they log in.
        about("vault_identity_group", &[at("member_entity_ids", MovesWhen { attribute: "type", is: "external" })]),
        about("vault_approle_auth_backend_role_secret_id|vault_token", &[at("num_uses", ReadOnly)]),
        about("vault_generic_secret|vault_kv_secret|vault_kv_secret_v2", &[at("data", Follows(&["data_json"]))]),
        about("vault_kv_secret_v2", &[
            at("metadata.*", ReadOnly),
            at("metadata.version", VersionOf("data")),
            at("metadata.deletion_time|metadata.destroyed", Deletion),
            at("metadata.created_time", Identity),
            at("metadata.created_time", Follows(&["version"])),
        ]),
    ],
    families: &[
        ENTITY.list("policies", &[adds("vault_identity_entity_policies", "entity_id", &["policies"])]).mixed(),
        GROUP.list("policies", &[adds("vault_identity_group_policies", "group_id", &["policies"])]).mixed(),
        GROUP.list("member_entity_ids", &[
            adds("vault_identity_group_member_entity_ids", "group_id", &["member_entity_ids"]),
        ]).mixed(),
        GROUP.list("member_group_ids", &[
            adds("vault_identity_group_member_group_ids", "group_id", &["member_group_ids"]),
        ]).mixed(),
        OIDC_KEY.list("allowed_client_ids", &[
            adds("vault_identity_oidc_key_allowed_client_id", "key_name", &["allowed_client_id"]),
        ]).mixed(),
    ],
};
