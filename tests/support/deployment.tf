variable "state_bucket" {}
variable "key_patterns" {}
variable "lock_table" {}
variable "config" {}
variable "json_topic_arn" {}
variable "environment_variables" {}
variable "provider_plugins" { default = null }
variable "plugin_environment_variables" { default = {} }
variable "plugin_policy_arns" { default = [] }
variable "plugin_secret_access" { default = [] }
variable "sweep_unmanaged" { default = false }

module "truedrift" {
  source = "./infra"

  state_buckets                  = [var.state_bucket]
  overwrite_bucket_notifications = true
  key_patterns                   = var.key_patterns
  lock_table                     = var.lock_table
  config                         = var.config
  extra_topic_arns               = [var.json_topic_arn]
  environment_variables          = var.environment_variables
  cloudtrail_events              = true
  event_account_ids              = ["111122223333"]
  sweep_unmanaged                = var.sweep_unmanaged
  package_dir                    = "packages"

  provider_plugins             = var.provider_plugins
  plugin_environment_variables = var.plugin_environment_variables
  plugin_policy_arns           = var.plugin_policy_arns
  plugin_secret_access         = var.plugin_secret_access

  # Audits happen only when asked for.
  schedule = "rate(365 days)"
}

# On AWS, sqs:SendMessage covers batches. The emulator asks for an action that does not exist.
resource "aws_iam_role_policy" "emulator" {
  for_each = module.truedrift.function_names
  role     = "${each.value}-us-east-1"
  policy = jsonencode({
    Version   = "2012-10-17"
    Statement = [{ Effect = "Allow", Action = "sqs:SendMessageBatch", Resource = [module.truedrift.queue.arn, module.truedrift.urgent_queue.arn] }]
  })
}

output "truedrift" {
  value = module.truedrift
}
