# state written to S3 ──► EventBridge ──► urgent queue ──┐
# write call ───────────► EventBridge ──► urgent queue ──┼──► reconcile ──► ledger ──► topic
# schedule ──► audit ───────────────────► checks queue ──┘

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
data "aws_partition" "current" {}
data "aws_region" "current" {}

locals {
  account   = data.aws_caller_identity.current.account_id
  partition = data.aws_partition.current.partition
  region    = data.aws_region.current.region
}
