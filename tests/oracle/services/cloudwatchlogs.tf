resource "aws_cloudwatch_log_group" "api" {
  name              = "/shop/api"
  retention_in_days = 30
  kms_key_id        = "arn:aws:kms:us-east-1:123456789012:key/1234abcd-12ab-34cd-56ef-1234567890ab"
  tags              = { Team = "orders" }
}

# The name of the one that gets deleted is the start of the other's.
resource "aws_cloudwatch_log_group" "plain" {
  for_each = toset(["audit", "audit-trail"])
  name     = "/shop/${each.key}"
}
