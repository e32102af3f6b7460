output "rule_arn" {
  description = "The rule that forwards this region's write calls."
  value       = aws_cloudwatch_event_rule.calls.arn
}
