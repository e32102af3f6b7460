from oracle.changes import drift, gone, harmless

NEVER_CHANGED = {"vault_pki_secret_backend_root_cert": "its read asks only for the mount"}


@harmless("vault_policy.shop")
def policy_written_again_in_another_layout(vault, _):
    policy = '# The shop\npath "apps/data/shop/*" { capabilities = ["read", "list"] }'
    vault("PUT", "sys/policies/acl/shop", policy=policy)


@harmless("vault_generic_secret.payments")
def same_secret_written_again(vault, _):
    vault("PUT", "legacy/payments", signature="planted-old-payments", merchant="shop")


@harmless('vault_approle_auth_backend_role.shop["shop"]')
def same_settings_in_other_words(vault, _):
    vault("POST", "auth/approle/role/shop", token_policies="shop,default", token_ttl="10m")


@harmless("vault_identity_entity.alice")
def policies_reordered(vault, entity):
    vault("POST", f"identity/entity/id/{entity['id']}", policies=entity["policies"][::-1])


@harmless("vault_pki_secret_backend_role.servers")
def domains_reordered(vault, _):
    vault("PATCH", "pki/roles/servers", allowed_domains=["example.org", "example.com"])


@harmless("vault_transit_secret_backend_key.orders")
def key_rotated_as_its_period_asks(vault, _):
    vault("POST", "transit/keys/orders/rotate")


@drift("vault_mount.v1", "description")
def description_changed(vault, _):
    vault("POST", "sys/mounts/legacy/tune", description="Do not use")


@drift("vault_kv_secret_backend_v2.apps", "max_versions")
def fewer_versions_kept(vault, _):
    vault("POST", "apps/config", max_versions=1)


@drift("vault_kv_secret.mail", "data_json")
def secret_replaced(vault, _):
    vault("PUT", "legacy/mail", login="planted-new-mail")


@drift("vault_generic_secret.payments", "data_json")
def generic_secret_replaced(vault, _):
    vault("PUT", "legacy/payments", signature="planted-new-payments", merchant="shop")


# The provider does not read the value, so the version is all there is to see.
@drift('vault_kv_secret_v2.shop["database"]', "metadata")
def new_version_written(vault, _):
    vault("POST", "apps/data/shop/database", data={"dsn": "planted-new-database"})


@drift('vault_kv_secret_v2.shop["search"]', "metadata")
def version_deleted(vault, _):
    vault("DELETE", "apps/data/shop/search")


@drift("vault_policy.shop", "policy")
def policy_widened(vault, _):
    vault("PUT", "sys/policies/acl/shop", policy='path "*" { capabilities = ["read", "list"] }')


@gone("vault_policy.doomed")
def policy_deleted(vault, _):
    vault("DELETE", "sys/policies/acl/doomed")


@drift("vault_password_policy.long", "policy")
def passwords_shortened(vault, recorded):
    vault("PUT", "sys/policies/password/long", policy=recorded["policy"].replace("32", "8"))


@drift("vault_auth_backend.approle", "tune")
def audited_in_the_clear(vault, _):
    vault("POST", "sys/auth/approle/tune", audit_non_hmac_request_keys=["secret_id"])


@drift('vault_approle_auth_backend_role.shop["shop"]', "token_policies")
def policy_added_to_role(vault, _):
    vault("POST", "auth/approle/role/shop", token_policies=["default", "shop", "admin"])


@gone('vault_approle_auth_backend_role.shop["doomed"]')
def role_deleted(vault, _):
    vault("DELETE", "auth/approle/role/doomed")


@gone("vault_approle_auth_backend_role_secret_id.shop")
def secret_id_destroyed(vault, recorded):
    vault("POST", "auth/approle/role/shop/secret-id/destroy", secret_id=recorded["secret_id"])


@drift("vault_token_auth_backend_role.deploy", "orphan")
def tokens_orphaned(vault, _):
    vault("POST", "auth/token/roles/deploy", orphan=True)


@drift("vault_identity_entity.alice", "disabled")
def entity_disabled(vault, entity):
    vault("POST", f"identity/entity/id/{entity['id']}", disabled=True)


@drift("vault_identity_entity_policies.bob", "policies")
def policy_added_to_entity(vault, owner):
    vault("POST", f"identity/entity/id/{owner['entity_id']}", policies=["audit", "admin"])


@drift("vault_identity_entity_alias.alice", "name")
def alias_renamed(vault, alias):
    vault("POST", f"identity/entity-alias/id/{alias['id']}", name="alicia")


@drift("vault_identity_group.developers", "member_entity_ids")
def member_added(vault, group):
    members = [*group["member_entity_ids"], vault("GET", "identity/entity/name/bob")["data"]["id"]]
    vault("POST", f"identity/group/id/{group['id']}", member_entity_ids=members)


@drift("vault_identity_group_policies.operators", "policies")
def policy_added_to_group(vault, _):
    vault("POST", "identity/group/name/operators", policies=["audit", "admin"])


@drift("vault_identity_group_member_entity_ids.operators", "member_entity_ids")
def member_removed(vault, _):
    vault("POST", "identity/group/name/operators", member_entity_ids=[])


@drift("vault_identity_group_alias.directory", "name")
def other_directory_group_named(vault, alias):
    same = {name: alias[name] for name in ("canonical_id", "mount_accessor")}
    vault("POST", f"identity/group-alias/id/{alias['id']}", name="everyone", **same)


@drift("vault_transit_secret_backend_key.orders", "exportable")
def key_made_exportable(vault, _):
    vault("POST", "transit/keys/orders/config", exportable=True)


@drift("vault_pki_secret_backend_role.servers", "allow_any_name")
def any_name_allowed(vault, _):
    vault("PATCH", "pki/roles/servers", allow_any_name=True)


@drift("vault_pki_secret_backend_config_urls.root", "issuing_certificates")
def issuer_moved(vault, _):
    vault("POST", "pki/config/urls", issuing_certificates=["https://example.org/ca"])


@gone("vault_audit.file")
def audit_disabled(vault, _):
    vault("DELETE", "sys/audit/file")


@drift("vault_quota_rate_limit.transit", "rate")
def rate_raised(vault, _):
    vault("POST", "sys/quotas/rate-limit/transit", path="transit/", rate=5000)
