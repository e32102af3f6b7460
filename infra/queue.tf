locals {
  # Lambda's own advice: six times the function's timeout, and at least five attempts.
  visibility_seconds = 6 * var.reconcile_timeout_seconds
  attempts           = 5
}

resource "aws_sqs_queue" "checks" {
  name                       = "${var.name}-checks"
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

resource "aws_sqs_queue_redrive_policy" "checks" {
  queue_url = aws_sqs_queue.checks.url
  redrive_policy = jsonencode({
    deadLetterTargetArn = aws_sqs_queue.dead_letters.arn
    maxReceiveCount     = local.attempts
  })
}

resource "aws_sqs_queue_policy" "events" {
  for_each = {
    checks       = aws_sqs_queue.checks
    dead_letters = aws_sqs_queue.dead_letters
  }

  queue_url = each.value.url
  policy = jsonencode({
    Version = "2012-10-17"
    Statement = [{
      Effect    = "Allow"
      Principal = { Service = "events.amazonaws.com" }
      Action    = "sqs:SendMessage"
      Resource  = each.value.arn
      Condition = { ArnEquals = { "aws:SourceArn" = aws_cloudwatch_event_rule.objects.arn } }
    }]
  })
}
