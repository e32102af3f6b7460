resource "random_password" "pepper" {
  length  = 24
  special = false
}

resource "terraform_data" "rotation" {
  input = "2026-01"
}

resource "vault_mount" "v1" {
  path        = "legacy"
  type        = "kv"
  description = "Secrets without versions"
}

resource "vault_mount" "v2" {
  path    = "apps"
  type    = "kv"
  options = { version = "2" }
}

resource "vault_kv_secret_backend_v2" "apps" {
  mount        = vault_mount.v2.path
  max_versions = 5
}

resource "vault_kv_secret" "mail" {
  path      = "${vault_mount.v1.path}/mail"
  data_json = jsonencode({ login = "planted-old-mail", pepper = random_password.pepper.result })
}

resource "vault_generic_secret" "payments" {
  path      = "${vault_mount.v1.path}/payments"
  data_json = <<-JSON
    { "merchant": "shop", "signature": "planted-old-payments" }
  JSON
}

resource "vault_kv_secret_v2" "shop" {
  for_each  = toset(["database", "search"])
  mount     = vault_kv_secret_backend_v2.apps.mount
  name      = "shop/${each.key}"
  data_json = jsonencode({ dsn = "planted-old-${each.key}" })
  custom_metadata {
    data = { owner = "shop" }
  }
}

resource "vault_policy" "shop" {
  name   = "shop"
  policy = <<-HCL
    # The shop
    path "apps/data/shop/*" {
      capabilities = ["read", "list"]
    }
  HCL
}

resource "vault_policy" "doomed" {
  name   = "doomed"
  policy = "path \"legacy/*\" { capabilities = [\"deny\"] }"
}

resource "vault_password_policy" "long" {
  name   = "long"
  policy = <<-HCL
    length = 32
    rule "charset" {
      charset = "abcdefghijklmnopqrstuvwxyz"
    }
  HCL
}

resource "vault_auth_backend" "approle" {
  type = "approle"
  tune {
    default_lease_ttl = "1h"
    max_lease_ttl     = "86400s"
  }
}

resource "vault_auth_backend" "userpass" {
  type = "userpass"
}

resource "vault_approle_auth_backend_role" "shop" {
  for_each       = toset(["shop", "doomed"])
  backend        = vault_auth_backend.approle.path
  role_name      = each.key
  token_policies = ["default", vault_policy.shop.name]
  token_ttl      = 600
}

resource "vault_approle_auth_backend_role_secret_id" "shop" {
  backend   = vault_auth_backend.approle.path
  role_name = vault_approle_auth_backend_role.shop["shop"].role_name
  secret_id = "planted-old-secret-id"
}

resource "vault_token_auth_backend_role" "deploy" {
  role_name        = "deploy"
  allowed_policies = [vault_policy.shop.name, "audit"]
  token_period     = 3600
}

resource "vault_identity_entity" "alice" {
  name     = "alice"
  policies = [vault_policy.shop.name, "audit"]
  metadata = { team = "shop" }
}

resource "vault_identity_entity" "bob" {
  name              = "bob"
  external_policies = true
}

resource "vault_identity_entity_policies" "bob" {
  entity_id = vault_identity_entity.bob.id
  policies  = ["audit"]
}

resource "vault_identity_entity_alias" "alice" {
  name           = "alice"
  canonical_id   = vault_identity_entity.alice.id
  mount_accessor = vault_auth_backend.userpass.accessor
}

resource "vault_identity_group" "developers" {
  name              = "developers"
  policies          = [vault_policy.shop.name]
  member_entity_ids = [vault_identity_entity.alice.id]
}

resource "vault_identity_group" "operators" {
  name                       = "operators"
  external_policies          = true
  external_member_entity_ids = true
}

resource "vault_identity_group_policies" "operators" {
  group_id = vault_identity_group.operators.id
  policies = ["audit"]
}

resource "vault_identity_group_member_entity_ids" "operators" {
  group_id          = vault_identity_group.operators.id
  member_entity_ids = [vault_identity_entity.bob.id]
}

resource "vault_identity_group" "directory" {
  name = "directory"
  type = "external"
}

resource "vault_identity_group_alias" "directory" {
  name           = "staff"
  canonical_id   = vault_identity_group.directory.id
  mount_accessor = vault_auth_backend.userpass.accessor
}

resource "vault_mount" "transit" {
  path = "transit"
  type = "transit"
}

resource "vault_transit_secret_backend_key" "orders" {
  backend            = vault_mount.transit.path
  name               = "orders"
  auto_rotate_period = 2592000
}

resource "vault_mount" "pki" {
  path                  = "pki"
  type                  = "pki"
  max_lease_ttl_seconds = 315360000
}

resource "vault_pki_secret_backend_root_cert" "root" {
  backend     = vault_mount.pki.path
  type        = "internal"
  common_name = "Shop root"
  key_type    = "ec"
  key_bits    = 256
  ttl         = "87600h"
}

resource "vault_pki_secret_backend_role" "servers" {
  backend          = vault_mount.pki.path
  name             = "servers"
  allowed_domains  = ["example.com", "example.org"]
  allow_subdomains = true
  key_usage        = ["DigitalSignature", "KeyEncipherment"]
  max_ttl          = "72h"
}

resource "vault_pki_secret_backend_config_urls" "root" {
  backend              = vault_mount.pki.path
  issuing_certificates = ["https://vault.example.com/v1/pki/ca"]
}

resource "vault_audit" "file" {
  type    = "file"
  options = { file_path = "discard" }
}

resource "vault_quota_rate_limit" "transit" {
  name = "transit"
  path = "${vault_mount.transit.path}/"
  rate = 500
}
