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

resource "aws_secretsmanager_secret" "valued" {
  for_each = toset(["fixed", "rotating"])
  name     = "shop/${each.key}"
}

resource "aws_secretsmanager_secret_version" "valued" {
  for_each      = aws_secretsmanager_secret.valued
  secret_id     = each.value.id
  secret_string = "canary-${each.key}"
}

# It rotates at once, so the version above is no longer the current one when the apply ends.
resource "aws_secretsmanager_secret_rotation" "rotating" {
  secret_id = aws_secretsmanager_secret_version.valued["rotating"].secret_id

  rotation_rules {
    automatically_after_days = 30
  }
}
