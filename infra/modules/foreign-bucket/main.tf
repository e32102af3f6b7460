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

module "forwarder" {
  source                   = "../forwarder"
  rule                     = aws_cloudwatch_event_rule.objects
  event_bus_arn            = var.event_bus_arn
  role_name                = local.name
  permissions_boundary_arn = var.permissions_boundary_arn
  tags                     = var.tags
}
