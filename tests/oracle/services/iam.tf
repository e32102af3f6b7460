locals {
  lambda_trust = jsonencode({
    Version   = "2012-10-17"
    Statement = [{ Effect = "Allow", Action = "sts:AssumeRole", Principal = { Service = "lambda.amazonaws.com" } }]
  })
  read_reports = jsonencode({
    Version   = "2012-10-17"
    Statement = [{ Effect = "Allow", Action = ["s3:GetObject", "s3:ListBucket"], Resource = "arn:aws:s3:::reports/this year/*" }]
  })
}

# A role whose policies are resources of their own.
resource "aws_iam_role" "worker" {
  name               = "worker"
  path               = "/apps/"
  description        = "Runs the functions"
  assume_role_policy = local.lambda_trust
  tags               = { Team = "orders" }
}

resource "aws_iam_role_policy" "worker" {
  for_each = toset(["reports", "archive"])
  name     = each.key
  role     = aws_iam_role.worker.id
  policy   = local.read_reports
}

resource "aws_iam_role_policy_attachment" "worker" {
  for_each   = aws_iam_policy.shared
  role       = aws_iam_role.worker.name
  policy_arn = each.value.arn
}

# A role that holds its policies itself.
resource "aws_iam_role" "auditor" {
  name                 = "auditor"
  assume_role_policy   = local.lambda_trust
  max_session_duration = 7200
  permissions_boundary = aws_iam_policy.boundary.arn
  managed_policy_arns  = [aws_iam_policy.shared["read"].arn]

  inline_policy {
    name   = "reports"
    policy = local.read_reports
  }
}

resource "aws_iam_role" "retired" {
  name_prefix        = "retired-"
  assume_role_policy = local.lambda_trust
}

resource "aws_iam_policy" "shared" {
  for_each    = toset(["read", "list"])
  name        = "shared-${each.key}"
  description = "Shared by several roles"
  policy      = local.read_reports
  tags        = { Team = "orders" }
}

resource "aws_iam_policy" "boundary" {
  name   = "boundary"
  path   = "/boundaries/"
  policy = local.read_reports
}

resource "aws_iam_user" "deployer" {
  name          = "deployer"
  force_destroy = true
  tags          = { Team = "platform" }
}

resource "aws_iam_user_policy" "deployer" {
  name   = "reports"
  user   = aws_iam_user.deployer.name
  policy = local.read_reports
}

resource "aws_iam_user_policy_attachment" "deployer" {
  for_each   = aws_iam_policy.shared
  user       = aws_iam_user.deployer.name
  policy_arn = each.value.arn
}

resource "aws_iam_group" "developers" {
  name = "developers"
}

resource "aws_iam_group_policy" "developers" {
  name   = "reports"
  group  = aws_iam_group.developers.name
  policy = local.read_reports
}

resource "aws_iam_group_policy_attachment" "developers" {
  for_each   = aws_iam_policy.shared
  group      = aws_iam_group.developers.name
  policy_arn = each.value.arn
}

resource "aws_iam_instance_profile" "worker" {
  name = "worker"
  role = aws_iam_role.worker.name
  tags = { Team = "orders" }
}

resource "aws_iam_openid_connect_provider" "ci" {
  url             = "https://ci.example.com"
  client_id_list  = ["sts.amazonaws.com"]
  thumbprint_list = ["6938fd4d98bab03faadb97b34396831e3780aea1"]
  tags            = { Team = "platform" }
}

resource "aws_iam_access_key" "deployer" {
  for_each = toset(["current", "old"])
  user     = aws_iam_user.deployer.name
}

resource "aws_iam_user" "staff" {
  for_each = toset(["alice", "bob", "carol"])
  name     = each.key
}

resource "aws_iam_group" "teams" {
  for_each = toset(["admins", "operators"])
  name     = each.key
}

resource "aws_iam_group_membership" "admins" {
  name  = "admins"
  group = aws_iam_group.teams["admins"].name
  users = [aws_iam_user.staff["alice"].name]
}

# Made after the group's own list, whose state therefore lacks this user.
resource "aws_iam_user_group_membership" "bob" {
  user   = aws_iam_user.staff["bob"].name
  groups = [aws_iam_group_membership.admins.group, aws_iam_group.teams["operators"].name]
}

resource "aws_iam_policy" "billing" {
  name   = "billing"
  policy = local.read_reports
}

resource "aws_iam_policy_attachment" "billing" {
  name       = "billing"
  policy_arn = aws_iam_policy.billing.arn
  roles      = [aws_iam_role.worker.name]
  users      = [aws_iam_user.staff["alice"].name]
  groups     = [aws_iam_group.teams["admins"].name]
}

# Made after the policy's own list, likewise.
resource "aws_iam_user_policy_attachment" "billing" {
  user       = aws_iam_user.staff["bob"].name
  policy_arn = aws_iam_policy_attachment.billing.policy_arn
}

# A role, a user and a group that may have no policies but the listed ones.
resource "aws_iam_role" "sealed" {
  name               = "sealed"
  assume_role_policy = local.lambda_trust
}

resource "aws_iam_role_policy" "sealed" {
  for_each = toset(["reports", "archive"])
  name     = each.key
  role     = aws_iam_role.sealed.name
  policy   = local.read_reports
}

resource "aws_iam_role_policies_exclusive" "sealed" {
  role_name    = aws_iam_role.sealed.name
  policy_names = [for policy in aws_iam_role_policy.sealed : policy.name]
}

resource "aws_iam_role_policy_attachment" "sealed" {
  role       = aws_iam_role.sealed.name
  policy_arn = aws_iam_policy.shared["list"].arn
}

resource "aws_iam_role_policy_attachments_exclusive" "sealed" {
  role_name   = aws_iam_role.sealed.name
  policy_arns = [aws_iam_policy.shared["read"].arn, aws_iam_role_policy_attachment.sealed.policy_arn]
}

resource "aws_iam_user" "sealed" {
  name = "sealed"
}

resource "aws_iam_user_policies_exclusive" "sealed" {
  user_name    = aws_iam_user.sealed.name
  policy_names = []
}

resource "aws_iam_user_policy_attachments_exclusive" "sealed" {
  user_name   = aws_iam_user.sealed.name
  policy_arns = [aws_iam_policy.shared["read"].arn]
}

resource "aws_iam_group" "sealed" {
  name = "sealed"
}

resource "aws_iam_group_policies_exclusive" "sealed" {
  group_name   = aws_iam_group.sealed.name
  policy_names = []
}

resource "aws_iam_group_policy_attachments_exclusive" "sealed" {
  group_name  = aws_iam_group.sealed.name
  policy_arns = []
}
