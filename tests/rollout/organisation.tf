# A deployment with every part that an organisation adds. One account plays all roles.

variable "architecture" {}

locals {
  account = "000000000000"
}

module "truedrift" {
  source = "../infra"

  architecture          = var.architecture
  state_buckets         = ["states"]
  foreign_state_buckets = { far-states = local.account }
  key_patterns          = ["*.tfstate", "plans/*.json"]
  lock_tables           = [{ source = "s3://far-states/*", table = "locks" }]
  environment_variables = { AWS_EC2_METADATA_DISABLED = "true" }
  schedule              = "rate(365 days)"
  config                = "[alerts]\nsettle_seconds = 0\nsecond_read_seconds = 0"

  account_roles = {
    role        = "arn:aws:iam::{account}:role/truedrift-read"
    allow       = ["444455556666"]
    external_id = "acme-drift"
  }
}

module "read_role" {
  source = "../infra/modules/read-role"

  trusted_role_arns = [module.truedrift.reconcile_role_arn]
  policy            = module.truedrift.read_policy
  external_id       = "acme-drift"
}

module "far_states" {
  source = "../infra/modules/foreign-bucket"

  bucket                         = "far-states"
  event_bus_arn                  = module.truedrift.event_bus_arn
  reconcile_role_arn             = module.truedrift.reconcile_role_arn
  audit_role_arn                 = module.truedrift.audit_role_arn
  overwrite_bucket_notifications = true
}

output "truedrift" {
  value = merge(module.truedrift, module.read_role, module.far_states)
}
