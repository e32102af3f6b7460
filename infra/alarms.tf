# The failures that truedrift cannot report itself. docs/operations.md has a section for each.

locals {
  alarm_topic_arns = coalesce(var.alarm_topic_arns, [aws_sns_topic.alerts.arn])
}

resource "aws_cloudwatch_metric_alarm" "dead_letters" {
  alarm_name        = "${var.name}-dead-letters"
  alarm_description = "A check kept failing, so drift may be going unreported. Find the cause in the log group ${aws_cloudwatch_log_group.function["reconcile"].name}, then move the messages in ${aws_sqs_queue.dead_letters.name} back to ${aws_sqs_queue.checks.name}."
  alarm_actions     = local.alarm_topic_arns
  tags              = var.tags

  namespace           = "AWS/SQS"
  metric_name         = "ApproximateNumberOfMessagesVisible"
  dimensions          = { QueueName = aws_sqs_queue.dead_letters.name }
  statistic           = "Maximum"
  period              = 300
  evaluation_periods  = 1
  comparison_operator = "GreaterThanThreshold"
  threshold           = 0
  treat_missing_data  = "notBreaching"
}

resource "aws_cloudwatch_metric_alarm" "audit_overdue" {
  alarm_name        = "${var.name}-audit-overdue"
  alarm_description = "No audit has completed in ${var.audit_overdue_hours} hours, so changes made by hand are going unnoticed. Find the cause in the log group ${aws_cloudwatch_log_group.function["audit"].name}. On a new deployment this clears with the first audit."
  alarm_actions     = local.alarm_topic_arns
  tags              = var.tags

  evaluation_periods  = var.audit_overdue_hours
  comparison_operator = "LessThanThreshold"
  threshold           = 1
  treat_missing_data  = "breaching"

  # Where points are missing, CloudWatch looks further back, and an old audit would keep the alarm quiet.
  metric_query {
    id          = "filled"
    expression  = "FILL(audits, 0)"
    label       = "Audits completed"
    return_data = true
  }

  metric_query {
    id = "audits"

    metric {
      namespace   = "truedrift"
      metric_name = "AuditsCompleted"
      dimensions  = { Deployment = var.name }
      stat        = "Sum"
      period      = 3600
    }
  }
}

# When nothing reads the queue, audits still complete and no message is ever dead-lettered.
resource "aws_cloudwatch_metric_alarm" "stalled" {
  for_each          = { queue = aws_sqs_queue.checks, urgent = aws_sqs_queue.urgent }
  alarm_name        = "${var.name}-${each.key}-stalled"
  alarm_description = "Checks have waited for hours in ${each.value.name}. See that the triggers of ${var.name}-reconcile are enabled and that the function is not throttled, or raise max_concurrency."
  alarm_actions     = local.alarm_topic_arns
  tags              = var.tags

  namespace           = "AWS/SQS"
  metric_name         = "ApproximateAgeOfOldestMessage"
  dimensions          = { QueueName = each.value.name }
  statistic           = "Maximum"
  period              = 300
  evaluation_periods  = 1
  comparison_operator = "GreaterThanThreshold"
  treat_missing_data  = "notBreaching"

  # Longer than a failing message takes to become a dead letter, which has its own alarm.
  threshold = local.attempts * local.visibility_seconds + 1800
}

moved {
  from = aws_cloudwatch_metric_alarm.queue_stalled
  to   = aws_cloudwatch_metric_alarm.stalled["queue"]
}
