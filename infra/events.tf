# Somebody makes a write call, and CloudTrail tells of it.

locals {
  # It leaves out what agents and services call all day, and so the functions' only write call, CreateLogStream.
  write_events = jsondecode(file("${path.module}/write-events.json"))

  event_buses = merge(
    var.cloudtrail_events ? { own = "default" } : {},
    { for bus in aws_cloudwatch_event_bus.forwarded : "forwarded" => bus.name if var.cloudtrail_events },
  )
}

# A bus of its own, so that other accounts get no access to the default one.
resource "aws_cloudwatch_event_bus" "forwarded" {
  count = var.cloudtrail_events || length(var.foreign_state_buckets) > 0 ? 1 : 0
  name  = "${var.name}-forwarded"
  tags  = var.tags
}

resource "aws_cloudwatch_event_permission" "forwarded" {
  for_each       = setunion(var.event_account_ids, setsubtract(values(var.foreign_state_buckets), [local.account]))
  event_bus_name = aws_cloudwatch_event_bus.forwarded[0].name
  statement_id   = "From${each.key}"
  principal      = each.key
}

resource "aws_cloudwatch_event_rule" "calls" {
  for_each       = local.event_buses
  name           = "${var.name}-calls"
  description    = "Checks the watched resources that a write call names"
  event_bus_name = each.value
  event_pattern  = jsonencode(merge(local.write_events, { account = setunion([local.account], var.event_account_ids) }))
  tags           = var.tags
}

# Without dead letters: an event is only a hint, and its parameters may hold secrets.
resource "aws_cloudwatch_event_target" "calls" {
  for_each       = aws_cloudwatch_event_rule.calls
  rule           = each.value.name
  event_bus_name = each.value.event_bus_name
  arn            = aws_sqs_queue.urgent.arn

  depends_on = [aws_sqs_queue_policy.events]
}
