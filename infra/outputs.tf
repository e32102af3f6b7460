output "topic_arn" {
  description = "The topic that alerts go to. Subscribe to it, or give it to `truedrift check --notify`."
  value       = aws_sns_topic.alerts.arn
}

output "ledger" {
  description = "The ledger's address, for `truedrift status --ledger`."
  value       = local.ledger_url
}

output "function_names" {
  description = "The names of the functions `reconcile` and `audit`."
  value       = { for key, function in aws_lambda_function.this : key => function.function_name }
}

output "reconcile_role_arn" {
  description = "The role that reads states and resources. Roles in other accounts, and the policies of state buckets and keys, must trust it."
  value       = aws_iam_role.function["reconcile"].arn
}

output "audit_role_arn" {
  description = "The role that lists the buckets and sends digests. The policies of state buckets, of other accounts' topics and of their keys must trust it too."
  value       = aws_iam_role.function["audit"].arn
}

output "read_policy" {
  description = "What reconcile may read of resources, as JSON. Give it to modules/read-role."
  value       = local.read_policy
}

output "queue" {
  description = "The `url` and `arn` of the queue of an audit's checks."
  value       = { url = aws_sqs_queue.checks.url, arn = aws_sqs_queue.checks.arn }
}

output "urgent_queue" {
  description = "The `url` and `arn` of the queue of state writes and CloudTrail's events."
  value       = { url = aws_sqs_queue.urgent.url, arn = aws_sqs_queue.urgent.arn }
}

output "event_bus_arn" {
  description = "Where the submodules send the events of other regions and accounts. Null without cloudtrail_events or foreign_state_buckets."
  value       = one(aws_cloudwatch_event_bus.forwarded[*].arn)
}

output "dead_letter_queue" {
  description = "The `url` and `arn` of the queue of checks that kept failing."
  value       = { url = aws_sqs_queue.dead_letters.url, arn = aws_sqs_queue.dead_letters.arn }
}
