# Applied beside a state bucket in another account or region: sends its events to the deployment.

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

# Fails the plan for a bucket in another region than the rule, whose events would never arrive.
data "aws_s3_bucket" "watched" {
  region = var.region
  bucket = var.bucket
}

resource "aws_s3_bucket_notification" "watched" {
  count       = var.overwrite_bucket_notifications ? 1 : 0
  region      = var.region
  bucket      = var.bucket
  eventbridge = true
}

locals {
  # A bucket's name is too long to be part of a role's.
  name = "${var.name}-bucket-${substr(sha256(var.bucket), 0, 12)}"
}

resource "aws_cloudwatch_event_rule" "objects" {
  region      = var.region
  name        = local.name
  description = "Forwards the writes of ${var.bucket} to truedrift"
  tags        = var.tags

  event_pattern = jsonencode({
    source      = ["aws.s3"]
    detail-type = ["Object Created", "Object Deleted"]
    detail = {
      bucket = { name = [var.bucket] }
      object = { key = [{ anything-but = { suffix = ".tflock" } }] }
    }
  })
}

resource "aws_cloudwatch_event_target" "bus" {
  region   = var.region
  rule     = aws_cloudwatch_event_rule.objects.name
  arn      = var.event_bus_arn
  role_arn = aws_iam_role.forward.arn

  depends_on = [aws_iam_role_policy.forward]
}

resource "aws_iam_role" "forward" {
  name                 = local.name
  description          = "Forwards the writes of ${var.bucket} to truedrift"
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
