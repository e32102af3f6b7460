resource "aws_secretsmanager_secret" "database" {
  name        = "shop/database"
  description = "The shop's database login"
  kms_key_id  = "arn:aws:kms:us-east-1:123456789012:key/1234abcd-12ab-34cd-56ef-1234567890ab"
  tags        = { Team = "orders" }
}

resource "aws_secretsmanager_secret" "plain" {
  for_each                = toset(["webhook", "retired"])
  name                    = "shop/${each.key}"
  recovery_window_in_days = 0
}

resource "aws_secretsmanager_secret_policy" "database" {
  secret_arn = aws_secretsmanager_secret.database.arn
  policy = jsonencode({
    Version = "2012-10-17"
    Statement = [{
      Effect    = "Deny"
      Principal = "*"
      Action    = "secretsmanager:DeleteSecret"
      Resource  = "*"
    }]
  })
}
