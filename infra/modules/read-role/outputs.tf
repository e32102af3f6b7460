output "role_arn" {
  description = "The role. Null with create = false."
  value       = one(aws_iam_role.read[*].arn)
}

output "template" {
  description = "A CloudFormation template of the same role, for a StackSet. It takes CAPABILITY_NAMED_IAM."
  value       = local.template
}
