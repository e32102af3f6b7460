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

locals {
  # EventBridge does not say how it encodes keys, so only an ending that no encoding changes is matched
  # here, and reconcile matches the rest. `[watch] include` may ask for other keys than the patterns.
  key_endings = distinct([for pattern in var.key_patterns : regex("[\\w.-]*$", pattern)])
  key_filter = jsondecode(
    contains(local.key_endings, "") || strcontains(coalesce(var.config, "#"), "include")
    ? jsonencode([{ anything-but = { suffix = ".tflock" } }])
    : jsonencode([for ending in local.key_endings : { suffix = ending }])
  )

  object_buses = merge(
    length(var.state_buckets) > 0 ? { own = { name = "default", buckets = sort(var.state_buckets) } } : {},
    {
      for bus in aws_cloudwatch_event_bus.forwarded :
      "forwarded" => { name = bus.name, buckets = sort(keys(var.foreign_state_buckets)) } if length(var.foreign_state_buckets) > 0
    },
  )
}

moved {
  from = aws_cloudwatch_event_rule.objects
  to   = aws_cloudwatch_event_rule.objects["own"]
}

resource "aws_cloudwatch_event_rule" "objects" {
  for_each       = local.object_buses
  name           = "${var.name}-objects"
  description    = "Checks a state, plan or manifest when it is written or removed"
  event_bus_name = each.value.name
  tags           = var.tags

  event_pattern = jsonencode({
    source      = ["aws.s3"]
    detail-type = ["Object Created", "Object Deleted"]
    detail = {
      bucket = { name = each.value.buckets }
      object = { key = local.key_filter }
    }
  })
}

moved {
  from = aws_cloudwatch_event_target.objects
  to   = aws_cloudwatch_event_target.objects["own"]
}

resource "aws_cloudwatch_event_target" "objects" {
  for_each       = aws_cloudwatch_event_rule.objects
  rule           = each.value.name
  event_bus_name = each.value.event_bus_name
  arn            = aws_sqs_queue.urgent.arn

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
