# Part of forward-events and foreign-bucket: a rule's target on the deployment's bus, and the role that it takes.

terraform {
  required_version = ">= 1.10"

  required_providers {
    aws = {
      source  = "hashicorp/aws"
      version = ">= 6.0"
    }
  }
}

data "aws_caller_identity" "current" {}

resource "aws_cloudwatch_event_target" "bus" {
  region   = var.rule.region
  rule     = var.rule.name
  arn      = var.event_bus_arn
  role_arn = aws_iam_role.forward.arn

  depends_on = [aws_iam_role_policy.forward]
}

resource "aws_iam_role" "forward" {
  name                 = var.role_name
  description          = var.rule.description
  permissions_boundary = var.permissions_boundary_arn
  tags                 = var.tags

  assume_role_policy = jsonencode({
    Version = "2012-10-17"
    Statement = [{
      Effect    = "Allow"
      Principal = { Service = "events.amazonaws.com" }
      Action    = "sts:AssumeRole"
      Condition = { StringEquals = { "aws:SourceAccount" = data.aws_caller_identity.current.account_id } }
    }]
  })
}

resource "aws_iam_role_policy" "forward" {
  name = "forward"
  role = aws_iam_role.forward.id

  policy = jsonencode({
    Version   = "2012-10-17"
    Statement = [{ Effect = "Allow", Action = "events:PutEvents", Resource = var.event_bus_arn }]
  })
}
