resource "aws_cloudwatch_event_rule" "nightly" {
  name                = "nightly"
  description         = "Starts the nightly report"
  schedule_expression = "cron(0 3 * * ? *)"
  tags                = { Team = "orders" }
}

resource "aws_cloudwatch_event_target" "report" {
  rule      = aws_cloudwatch_event_rule.nightly.name
  target_id = "report"
  arn       = "arn:aws:sns:us-east-1:123456789012:on-call"
  input     = jsonencode({ token = "canary-event-token" })

  retry_policy {
    maximum_event_age_in_seconds = 3600
    maximum_retry_attempts       = 3
  }

  dead_letter_config {
    arn = "arn:aws:sqs:us-east-1:123456789012:dead-events"
  }
}

resource "aws_cloudwatch_event_rule" "on" {
  for_each      = toset(["payments", "retired"])
  name          = each.key
  event_pattern = jsonencode({ source = ["shop.${each.key}"], detail-type = ["Paid", "Refunded"] })
}

resource "aws_cloudwatch_event_target" "payments" {
  rule = aws_cloudwatch_event_rule.on["payments"].name
  arn  = "arn:aws:sqs:us-east-1:123456789012:ledger.fifo"

  sqs_target {
    message_group_id = "payments"
  }

  input_transformer {
    input_paths    = { order = "$.detail.order" }
    input_template = "{\"order\": <order>}"
  }
}

resource "aws_cloudwatch_event_target" "settle" {
  rule      = aws_cloudwatch_event_rule.on["payments"].name
  target_id = "settle"
  arn       = "arn:aws:ecs:us-east-1:123456789012:cluster/billing"
  role_arn  = "arn:aws:iam::123456789012:role/tasks"

  ecs_target {
    task_definition_arn = "arn:aws:ecs:us-east-1:123456789012:task-definition/settle:1"
    launch_type         = "FARGATE"

    network_configuration {
      subnets = ["subnet-0a1b2c3d", "subnet-0e4f5a6b"]
    }
  }
}
