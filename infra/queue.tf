locals {
  # Lambda's own advice: six times the function's timeout, and at least five attempts.
  # Only a crash waits this long: reconcile brings a failed check back sooner.
  visibility_seconds = 6 * var.reconcile_timeout_seconds
  attempts           = 5

  queues = { checks = aws_sqs_queue.checks, urgent = aws_sqs_queue.urgent }
}

resource "aws_sqs_queue" "checks" {
  name                       = "${var.name}-checks"
  visibility_timeout_seconds = local.visibility_seconds
  sqs_managed_sse_enabled    = true
  tags                       = var.tags
}

# State writes and CloudTrail's events, which must not wait behind an audit's thousands of checks.
resource "aws_sqs_queue" "urgent" {
  name                       = "${var.name}-urgent"
  visibility_timeout_seconds = local.visibility_seconds
  sqs_managed_sse_enabled    = true
  tags                       = var.tags
}

resource "aws_sqs_queue" "dead_letters" {
  name                      = "${var.name}-dead-letters"
  message_retention_seconds = 14 * 24 * 3600
  sqs_managed_sse_enabled   = true
  tags                      = var.tags
}

moved {
  from = aws_sqs_queue_redrive_policy.checks
  to   = aws_sqs_queue_redrive_policy.this["checks"]
}

resource "aws_sqs_queue_redrive_policy" "this" {
  for_each  = local.queues
  queue_url = each.value.url
  redrive_policy = jsonencode({
    deadLetterTargetArn = aws_sqs_queue.dead_letters.arn
    maxReceiveCount     = local.attempts
  })
}

resource "aws_sqs_queue_policy" "events" {
  for_each = merge(local.queues, { dead_letters = aws_sqs_queue.dead_letters })

  queue_url = each.value.url
  policy = jsonencode({
    Version = "2012-10-17"
    Statement = [{
      Effect    = "Allow"
      Principal = { Service = "events.amazonaws.com" }
      Action    = "sqs:SendMessage"
      Resource  = each.value.arn
      Condition = { ArnEquals = { "aws:SourceArn" = concat(values(aws_cloudwatch_event_rule.objects)[*].arn, values(aws_cloudwatch_event_rule.calls)[*].arn) } }
    }]
  })
}
