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
