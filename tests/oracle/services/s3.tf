# A bucket whose settings are resources of their own.
resource "aws_s3_bucket" "assets" {
  bucket = "oracle-assets"
}

resource "aws_s3_bucket_policy" "assets" {
  bucket = aws_s3_bucket.assets.id
  policy = jsonencode({
    Version = "2012-10-17"
    Statement = [{
      Effect    = "Deny"
      Principal = "*"
      Action    = ["s3:DeleteBucket"]
      Resource  = [aws_s3_bucket.assets.arn]
    }]
  })
}

resource "aws_s3_bucket_public_access_block" "assets" {
  bucket                  = aws_s3_bucket.assets.id
  block_public_acls       = true
  block_public_policy     = true
  ignore_public_acls      = true
  restrict_public_buckets = true
}

resource "aws_s3_bucket_versioning" "assets" {
  bucket = aws_s3_bucket.assets.id

  versioning_configuration {
    status = "Enabled"
  }
}

resource "aws_s3_bucket_server_side_encryption_configuration" "assets" {
  bucket = aws_s3_bucket.assets.id

  rule {
    bucket_key_enabled = true

    apply_server_side_encryption_by_default {
      sse_algorithm     = "aws:kms"
      kms_master_key_id = "arn:aws:kms:us-east-1:123456789012:key/1234abcd-12ab-34cd-56ef-1234567890ab"
    }
  }
}

resource "aws_s3_bucket_lifecycle_configuration" "assets" {
  bucket = aws_s3_bucket.assets.id

  rule {
    id     = "uploads"
    status = "Enabled"

    filter {}

    abort_incomplete_multipart_upload {
      days_after_initiation = 7
    }
  }

  rule {
    id     = "logs"
    status = "Enabled"

    filter {
      prefix = "logs/"
    }

    transition {
      days          = 30
      storage_class = "STANDARD_IA"
    }

    transition {
      days          = 90
      storage_class = "GLACIER"
    }

    expiration {
      days = 365
    }

    noncurrent_version_expiration {
      noncurrent_days = 30
    }
  }

  rule {
    id     = "scratch"
    status = "Disabled"

    filter {
      prefix = "scratch/"
    }

    expiration {
      date = "2040-01-01T00:00:00Z"
    }
  }

  rule {
    id     = "tagged"
    status = "Enabled"

    filter {
      tag {
        key   = "Cold"
        value = "yes"
      }
    }

    noncurrent_version_transition {
      noncurrent_days = 30
      storage_class   = "GLACIER"
    }
  }
}

resource "aws_s3_bucket_logging" "assets" {
  bucket        = aws_s3_bucket.assets.id
  target_bucket = aws_s3_bucket_policy.logs.bucket
  target_prefix = "assets/"
}

resource "aws_s3_bucket_ownership_controls" "assets" {
  bucket = aws_s3_bucket.assets.id

  rule {
    object_ownership = "BucketOwnerEnforced"
  }
}

resource "aws_s3_bucket_cors_configuration" "assets" {
  bucket = aws_s3_bucket.assets.id

  cors_rule {
    allowed_methods = ["GET", "HEAD"]
    allowed_origins = ["https://shop.example.com"]
    max_age_seconds = 300
  }
}

resource "aws_s3_bucket" "logs" {
  bucket = "oracle-logs"
}

resource "aws_s3_bucket_policy" "logs" {
  bucket = aws_s3_bucket.logs.id
  policy = jsonencode({
    Version = "2012-10-17"
    Statement = [{
      Effect    = "Allow"
      Principal = { Service = "logging.s3.amazonaws.com" }
      Action    = "s3:PutObject"
      Resource  = "${aws_s3_bucket.logs.arn}/*"
    }]
  })
}

resource "aws_s3_bucket_versioning" "logs" {
  bucket = aws_s3_bucket.logs.id

  versioning_configuration {
    status = "Disabled"
  }
}

resource "aws_s3_bucket_public_access_block" "logs" {
  bucket            = aws_s3_bucket.logs.id
  block_public_acls = true
}

# A bucket that holds its settings itself, as older configurations do.
resource "aws_s3_bucket" "site" {
  bucket = "oracle-site"

  versioning {
    enabled = true
  }

  website {
    index_document = "index.html"
    error_document = "error.html"
  }

  cors_rule {
    allowed_methods = ["GET"]
    allowed_origins = ["*"]
  }

  lifecycle_rule {
    id      = "previews"
    enabled = true
    prefix  = "previews/"

    expiration {
      days = 14
    }
  }

  server_side_encryption_configuration {
    rule {
      apply_server_side_encryption_by_default {
        sse_algorithm = "AES256"
      }
    }
  }
}

# Buckets whose configuration mentions no setting at all.
resource "aws_s3_bucket" "plain" {
  for_each = toset(["exports", "retired"])
  bucket   = "oracle-${each.key}"
}

resource "aws_s3_bucket" "archive" {
  bucket = "oracle-archive"
}

resource "aws_s3_bucket_versioning" "archive" {
  bucket = aws_s3_bucket.archive.id

  versioning_configuration {
    status = "Enabled"
  }
}

resource "aws_s3_bucket_object_lock_configuration" "archive" {
  bucket = aws_s3_bucket_versioning.archive.bucket

  rule {
    default_retention {
      mode = "COMPLIANCE"
      days = 365
    }
  }
}

resource "aws_s3_bucket_replication_configuration" "archive" {
  bucket = aws_s3_bucket_versioning.archive.bucket
  role   = "arn:aws:iam::123456789012:role/replication"

  rule {
    id       = "near"
    priority = 1
    status   = "Enabled"

    filter {}

    delete_marker_replication {
      status = "Disabled"
    }

    destination {
      bucket        = "arn:aws:s3:::oracle-near"
      storage_class = "STANDARD_IA"
    }
  }

  rule {
    id       = "far"
    priority = 2
    status   = "Enabled"

    filter {}

    delete_marker_replication {
      status = "Disabled"
    }

    destination {
      account = "111122223333"
      bucket  = "arn:aws:s3:::oracle-far"

      access_control_translation {
        owner = "Destination"
      }

      metrics {
        status = "Enabled"

        event_threshold {
          minutes = 15
        }
      }

      replication_time {
        status = "Enabled"

        time {
          minutes = 15
        }
      }
    }
  }
}

resource "aws_s3_bucket_acl" "archive" {
  bucket = aws_s3_bucket.archive.id
  acl    = "private"
}

resource "aws_s3_bucket" "docs" {
  bucket = "oracle-docs"
}

data "aws_canonical_user_id" "current" {}

resource "aws_s3_bucket_acl" "docs" {
  bucket = aws_s3_bucket.docs.id

  access_control_policy {
    owner {
      id = data.aws_canonical_user_id.current.id
    }

    grant {
      permission = "FULL_CONTROL"

      grantee {
        type = "CanonicalUser"
        id   = data.aws_canonical_user_id.current.id
      }
    }

    dynamic "grant" {
      for_each = ["READ_ACP", "WRITE"]

      content {
        permission = grant.value

        grantee {
          type = "Group"
          uri  = "http://acs.amazonaws.com/groups/s3/LogDelivery"
        }
      }
    }
  }
}

resource "aws_s3_bucket_website_configuration" "docs" {
  bucket = aws_s3_bucket.docs.id

  index_document {
    suffix = "index.html"
  }

  error_document {
    key = "error.html"
  }

  routing_rule {
    condition {
      key_prefix_equals = "v1/"
    }

    redirect {
      host_name               = "old.example.com"
      replace_key_prefix_with = "docs/"
    }
  }
}

resource "aws_s3_bucket_notification" "docs" {
  bucket      = aws_s3_bucket.docs.id
  eventbridge = true

  queue {
    id            = "pages"
    queue_arn     = "arn:aws:sqs:us-east-1:123456789012:pages"
    events        = ["s3:ObjectCreated:*", "s3:ObjectRemoved:*"]
    filter_prefix = "pages/"
    filter_suffix = ".html"
  }

  queue {
    id            = "images"
    queue_arn     = "arn:aws:sqs:us-east-1:123456789012:images"
    events        = ["s3:ObjectCreated:*"]
    filter_prefix = "images/"
  }

  topic {
    topic_arn = "arn:aws:sns:us-east-1:123456789012:restored"
    events    = ["s3:ObjectRestore:Post"]
  }
}

resource "aws_s3_bucket" "moved" {
  bucket = "oracle-moved"
}

resource "aws_s3_bucket_website_configuration" "moved" {
  bucket = aws_s3_bucket.moved.id

  redirect_all_requests_to {
    host_name = "docs.example.com"
    protocol  = "https"
  }
}

resource "aws_s3_bucket_notification" "moved" {
  bucket = aws_s3_bucket.moved.id

  lambda_function {
    lambda_function_arn = "arn:aws:lambda:us-east-1:123456789012:function:scan"
    events              = ["s3:ObjectCreated:Put"]
  }
}
