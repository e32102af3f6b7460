resource "aws_cloudwatch_metric_alarm" "backlog" {
  for_each            = toset(["jobs", "retired"])
  alarm_name          = "backlog-${each.key}"
  alarm_description   = "Messages are piling up"
  namespace           = "AWS/SQS"
  metric_name         = "ApproximateNumberOfMessagesVisible"
  dimensions          = { QueueName = each.key }
  statistic           = "Maximum"
  period              = 300
  evaluation_periods  = 2
  comparison_operator = "GreaterThanThreshold"
  threshold           = 100
  alarm_actions       = ["arn:aws:sns:us-east-1:123456789012:on-call"]
  tags                = { Team = "orders" }
}

resource "aws_cloudwatch_metric_alarm" "error_rate" {
  alarm_name          = "error-rate"
  evaluation_periods  = 3
  datapoints_to_alarm = 2
  comparison_operator = "GreaterThanThreshold"
  threshold           = 0.05
  treat_missing_data  = "notBreaching"

  metric_query {
    id          = "rate"
    expression  = "errors / invocations"
    label       = "Error rate"
    return_data = true
  }

  dynamic "metric_query" {
    for_each = ["Errors", "Invocations"]

    content {
      id = lower(metric_query.value)

      metric {
        namespace   = "AWS/Lambda"
        metric_name = metric_query.value
        dimensions  = { FunctionName = "api" }
        period      = 60
        stat        = "Sum"
      }
    }
  }
}
