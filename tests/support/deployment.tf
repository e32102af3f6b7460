variable "state_bucket" {}
variable "key_patterns" {}
variable "lock_table" {}
variable "config" {}
variable "json_topic_arn" {}
variable "environment_variables" {}

module "truedrift" {
  source = "./infra"

  state_buckets                  = [var.state_bucket]
  overwrite_bucket_notifications = true
  key_patterns                   = var.key_patterns
  lock_table                     = var.lock_table
  config                         = var.config
  extra_topic_arns               = [var.json_topic_arn]
  environment_variables          = var.environment_variables
  package_dir                    = "packages"

  # Audits happen only when asked for.
  schedule = "rate(365 days)"
}

output "truedrift" {
  value = module.truedrift
}
