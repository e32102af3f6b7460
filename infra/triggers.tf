# A state or plan is written, or removed.

# Fails the plan for a bucket that is missing, or in another region, whose events would never arrive.
data "aws_s3_bucket" "watched" {
  for_each = var.state_buckets
  bucket   = each.key
}

resource "aws_s3_bucket_notification" "watched" {
  for_each    = var.overwrite_bucket_notifications ? var.state_buckets : []
  bucket      = each.key
  eventbridge = true
}

resource "aws_cloudwatch_event_rule" "objects" {
  name        = "${var.name}-objects"
  description = "Checks a state, plan or manifest when it is written or removed"
  tags        = var.tags

  # reconcile matches the key patterns itself: EventBridge does not say how it encodes keys.
  event_pattern = jsonencode({
    source      = ["aws.s3"]
    detail-type = ["Object Created", "Object Deleted"]
    detail = {
      bucket = { name = var.state_buckets }
      object = { key = [{ anything-but = { suffix = ".tflock" } }] }
    }
  })
}

resource "aws_cloudwatch_event_target" "objects" {
  rule = aws_cloudwatch_event_rule.objects.name
  arn  = aws_sqs_queue.urgent.arn

  dead_letter_config {
    arn = aws_sqs_queue.dead_letters.arn
  }

  depends_on = [aws_sqs_queue_policy.events, aws_lambda_event_source_mapping.this]
}

# The schedule comes round.

resource "aws_cloudwatch_event_rule" "schedule" {
  name                = "${var.name}-schedule"
  description         = "Queues a check of every watched state"
  schedule_expression = var.schedule
  tags                = var.tags
}

resource "aws_cloudwatch_event_target" "schedule" {
  rule  = aws_cloudwatch_event_rule.schedule.name
  arn   = aws_lambda_function.this["audit"].arn
  input = jsonencode({})

  depends_on = [aws_lambda_permission.schedule]
}

resource "aws_lambda_permission" "schedule" {
  function_name = aws_lambda_function.this["audit"].function_name
  action        = "lambda:InvokeFunction"
  principal     = "events.amazonaws.com"
  source_arn    = aws_cloudwatch_event_rule.schedule.arn
}
