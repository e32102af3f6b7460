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

# On AWS, sqs:SendMessage covers batches. The emulator asks for an action that does not exist.
resource "aws_iam_role_policy" "emulator" {
  for_each = module.truedrift.function_names
  role     = "${each.value}-us-east-1"
  policy = jsonencode({
    Version   = "2012-10-17"
    Statement = [{ Effect = "Allow", Action = "sqs:SendMessageBatch", Resource = module.truedrift.queue.arn }]
  })
}

output "truedrift" {
  value = module.truedrift
}
