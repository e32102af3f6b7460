resource "aws_kms_key" "data" {
  description             = "Encrypts customer data"
  enable_key_rotation     = true
  deletion_window_in_days = 7
  tags                    = { Team = "platform" }
}

resource "aws_kms_key" "signing" {
  key_usage                = "SIGN_VERIFY"
  customer_master_key_spec = "ECC_NIST_P256"
  policy = jsonencode({
    Version = "2012-10-17"
    Statement = [{
      Effect    = "Allow"
      Principal = { AWS = "arn:aws:iam::123456789012:root" }
      Action    = "kms:*"
      Resource  = "*"
    }]
  })
}

resource "aws_kms_key" "plain" {
  for_each = toset(["spare", "retired"])
}

resource "aws_kms_alias" "data" {
  name          = "alias/data"
  target_key_id = aws_kms_key.data.key_id
}

resource "aws_kms_alias" "signing" {
  name          = "alias/signing"
  target_key_id = aws_kms_key.signing.arn
}

resource "aws_kms_key_policy" "data" {
  key_id = aws_kms_key.data.id
  policy = aws_kms_key.signing.policy
}
