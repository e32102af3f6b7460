locals {
  ledger_prefix = "ledger/"
  ledger_url    = "s3://${aws_s3_bucket.ledger.bucket}/${local.ledger_prefix}"

  # Settings that also take a grant are variables, so that each is written once. JSON's strings and lists are TOML's.
  granted_settings = concat(
    [for roles in var.account_roles[*] : { header = "[accounts]", values = roles }],
    [for lock in var.lock_tables : { header = "[[lock]]", values = lock }],
  )
  granted_config = join("", flatten([
    for table in local.granted_settings : [
      "\n${table.header}\n",
      [for key, value in table.values : "${key} = ${jsonencode(value)}\n" if value != null],
    ]
  ]))
}

resource "aws_s3_bucket" "ledger" {
  bucket = "${var.name}-${local.account}-${local.region}"
  tags   = var.tags

  # The ledger means nothing without its deployment.
  force_destroy = true
}

resource "aws_s3_bucket_public_access_block" "ledger" {
  bucket                  = aws_s3_bucket.ledger.id
  block_public_acls       = true
  block_public_policy     = true
  ignore_public_acls      = true
  restrict_public_buckets = true
}

resource "aws_s3_bucket_lifecycle_configuration" "ledger" {
  bucket = aws_s3_bucket.ledger.id

  rule {
    id     = "expire-full-reports"
    status = "Enabled"

    filter {
      prefix = "${local.ledger_prefix}reports/"
    }

    expiration {
      days = 90
    }
  }

  rule {
    id     = "expire-seats"
    status = "Enabled"

    filter {
      prefix = "${local.ledger_prefix}seats/"
    }

    expiration {
      days = 1
    }
  }
}

# Outside the ledger's prefix, so that the functions cannot rewrite their own configuration.
resource "aws_s3_object" "config" {
  bucket       = aws_s3_bucket.ledger.bucket
  key          = "truedrift.toml"
  content      = join("", [coalesce(var.config, "# The defaults apply.\n"), local.granted_config])
  content_type = "application/toml"

  # An object takes only ten tags.
  override_provider {
    default_tags {
      tags = {}
    }
  }
}
