# These two have namesakes in the first region, which a read there would find instead.

resource "aws_glue_catalog_database" "sales" {
  name        = "sales"
  description = "What was sold in Europe"
}

resource "aws_cloudwatch_event_bus" "orders" {
  name = "orders"
  tags = { Team = "europe" }
}

# These have none, and would read as gone. The second has no ARN.

resource "aws_scheduler_schedule_group" "europe" {
  name = "europe"
}

resource "aws_cloudwatch_log_resource_policy" "europe" {
  policy_name = "europe"
  policy_document = jsonencode({
    Version = "2012-10-17"
    Statement = [{
      Effect    = "Allow"
      Principal = { Service = "es.amazonaws.com" }
      Action    = "logs:PutLogEvents"
      Resource  = "*"
    }]
  })
}
