# Opens an incident for high-severity drift, also during a storm. The first incident holds the link to confirm.

terraform {
  required_providers {
    aws = { source = "hashicorp/aws", version = ">= 6.0" }
  }
}

variable "topic_arn" {
  type = string
}

variable "integration_email" {
  description = "The address of an email integration on the PagerDuty service."
  type        = string
}

resource "aws_sns_topic_subscription" "pagerduty" {
  topic_arn     = var.topic_arn
  protocol      = "email"
  endpoint      = var.integration_email
  filter_policy = jsonencode({ kind = ["drift", "summary"], severity = ["high"] })
}
