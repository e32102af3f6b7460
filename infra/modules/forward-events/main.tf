# Sends the write calls of one account and region to a deployment in another.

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

data "aws_region" "from" {
  region = var.region
}

resource "aws_cloudwatch_event_rule" "calls" {
  region        = var.region
  name          = "${var.name}-forward"
  description   = "Forwards write calls to truedrift"
  event_pattern = jsonencode(jsondecode(file("${path.module}/../../write-events.json")))
  tags          = var.tags

  lifecycle {
    precondition {
      condition     = slice(split(":", var.event_bus_arn), 3, 5) != tolist([data.aws_region.from.region, data.aws_caller_identity.current.account_id])
      error_message = "The deployment gets the events of its own account and region without forwarding."
    }
  }
}

resource "aws_cloudwatch_event_target" "bus" {
  region   = var.region
  rule     = aws_cloudwatch_event_rule.calls.name
  arn      = var.event_bus_arn
  role_arn = aws_iam_role.forward.arn

  depends_on = [aws_iam_role_policy.forward]
}

resource "aws_iam_role" "forward" {
  name                 = "${var.name}-forward-${data.aws_region.from.region}"
  description          = "Forwards write calls to truedrift"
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
