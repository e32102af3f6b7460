locals {
  object_arns = formatlist("${data.aws_s3_bucket.watched.arn}/%s", var.key_patterns)
}

# A bucket has one policy, which its owners already keep, so this is only an output.
output "bucket_policy" {
  description = "What the bucket's policy must hold, as JSON. Merge it through source_policy_documents."
  value = jsonencode({
    Version = "2012-10-17"
    Statement = [
      {
        # With a condition on the prefix, S3 could answer 403 for a lock file that does not exist.
        Sid       = "TruedriftLists"
        Effect    = "Allow"
        Principal = { AWS = [var.reconcile_role_arn, var.audit_role_arn] }
        Action    = ["s3:ListBucket"]
        Resource  = [data.aws_s3_bucket.watched.arn]
      },
      {
        Sid       = "TruedriftReads"
        Effect    = "Allow"
        Principal = { AWS = [var.reconcile_role_arn] }
        Action    = ["s3:GetObject", "s3:GetObjectVersion"]
        Resource  = concat(local.object_arns, formatlist("%s.tflock", local.object_arns))
      },
    ]
  })
}
