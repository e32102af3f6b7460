# A whole deployment. `make deploy` applies this folder; copy it to make it your own.
# The region and the credentials come from the environment, as for the AWS CLI.

terraform {
  required_version = ">= 1.10"

  required_providers {
    aws = {
      source  = "hashicorp/aws"
      version = "~> 6.0"
    }
  }
}

provider "aws" {
  default_tags {
    tags = { Application = "truedrift" }
  }
}

module "truedrift" {
  source = "./.."

  state_buckets                  = var.state_buckets
  email_addresses                = var.email_addresses
  overwrite_bucket_notifications = var.overwrite_bucket_notifications
  architecture                   = var.architecture
  provider_plugins               = var.provider_plugins
  plugin_policy_arns             = var.plugin_policy_arns
  cloudtrail_events              = var.cloudtrail_events
  schedule                       = "rate(1 hour)"
  config                         = file("${path.module}/truedrift.toml")
}
