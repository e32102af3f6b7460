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

module "forwarder" {
  source                   = "../forwarder"
  rule                     = aws_cloudwatch_event_rule.calls
  event_bus_arn            = var.event_bus_arn
  role_name                = "${var.name}-forward-${data.aws_region.from.region}"
  permissions_boundary_arn = var.permissions_boundary_arn
  tags                     = var.tags
}
