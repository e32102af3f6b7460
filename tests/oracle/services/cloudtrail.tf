# moto answers with all trails of a region, and the provider wants one.
resource "aws_cloudtrail" "plain" {
  for_each       = { stopped = "us-east-2", narrowed = "us-west-1", doomed = "us-west-2" }
  region         = each.value
  name           = each.key
  s3_bucket_name = "trail-logs"
}

resource "aws_cloudtrail" "spelled_out" {
  region         = "eu-west-1"
  name           = "spelled-out"
  s3_bucket_name = "trail-logs"

  event_selector {
    read_write_type           = "All"
    include_management_events = true
  }
}

resource "aws_cloudtrail" "full" {
  name                       = "full"
  s3_bucket_name             = "trail-logs"
  s3_key_prefix              = "audit"
  sns_topic_name             = "trail-deliveries"
  enable_log_file_validation = true
  kms_key_id                 = "arn:aws:kms:us-east-1:123456789012:key/11111111-2222-3333-4444-555555555555"
  cloud_watch_logs_group_arn = "arn:aws:logs:us-east-1:123456789012:log-group:trail:*"
  cloud_watch_logs_role_arn  = "arn:aws:iam::123456789012:role/trail"
  tags                       = { Team = "security" }

  event_selector {
    exclude_management_event_sources = ["kms.amazonaws.com"]

    data_resource {
      type   = "AWS::S3::Object"
      values = ["arn:aws:s3:::orders/", "arn:aws:s3:::invoices/"]
    }
  }

  insight_selector {
    insight_type = "ApiCallRateInsight"
  }
}

resource "aws_cloudtrail" "advanced" {
  region         = "eu-west-2"
  name           = "advanced"
  s3_bucket_name = "trail-logs"

  advanced_event_selector {
    name = "Orders"

    field_selector {
      field  = "eventCategory"
      equals = ["Data"]
    }

    field_selector {
      field  = "resources.type"
      equals = ["AWS::S3::Object"]
    }

    field_selector {
      field       = "resources.ARN"
      starts_with = ["arn:aws:s3:::orders/"]
    }
  }
}
