resource "aws_ssm_parameter" "token" {
  name        = "/shop/token"
  description = "The payment gateway's token"
  type        = "SecureString"
  value       = "canary-parameter-token"
  tags        = { Team = "orders" }
}

resource "aws_ssm_parameter" "zones" {
  name            = "/shop/zones"
  type            = "StringList"
  insecure_value  = "a,b"
  allowed_pattern = "^[a-z,]+$"
}

resource "aws_ssm_parameter" "retired" {
  name  = "retired"
  type  = "String"
  value = "canary-retired"
}
