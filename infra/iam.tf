locals {
  watched_bucket_arns = concat(
    [for bucket in data.aws_s3_bucket.watched : bucket.arn],
    formatlist("arn:${local.partition}:s3:::%s", keys(var.foreign_state_buckets)),
  )
  watched_object_arns = [for pair in setproduct(local.watched_bucket_arns, var.key_patterns) : join("/", pair)]
  ledger_arn          = "${aws_s3_bucket.ledger.arn}/${local.ledger_prefix}"

  # A table that is only named is in its bucket's region.
  lock_table_arns = distinct([
    for table in concat(var.lock_table[*], var.lock_tables[*].table) :
    startswith(table, "arn:") ? table : "arn:${local.partition}:dynamodb:*:${local.account}:table/${table}"
  ])

  # Hundreds of ARNs would not fit in a policy, so the functions keep to the allow list themselves.
  account_role_arns = [for roles in var.account_roles[*] : replace(roles.role, "{account}", "*")]

  # Statements by Sid. One without resources is left out.
  shared_grants = {
    # Without a plain ListBucket, S3 answers 403 for a missing key, which could be a lock or a denial.
    ListBuckets = {
      Action   = ["s3:ListBucket"]
      Resource = concat(local.watched_bucket_arns, [aws_s3_bucket.ledger.arn])
    }
    ReadConfiguration = {
      Action   = ["s3:GetObject"]
      Resource = ["${aws_s3_bucket.ledger.arn}/${aws_s3_object.config.key}"]
    }
    KeepLedger = {
      Action   = ["s3:GetObject", "s3:PutObject"]
      Resource = ["${local.ledger_arn}*"]
    }
    QueueChecks = {
      Action   = ["sqs:SendMessage"]
      Resource = values(local.queues)[*].arn
    }
    Publish = {
      Action   = ["sns:Publish"]
      Resource = concat([aws_sns_topic.alerts.arn], var.extra_topic_arns)
    }
    PublishEncrypted = {
      Action   = ["kms:Decrypt", "kms:GenerateDataKey*"]
      Resource = concat(var.topic_kms_key_arn[*], var.extra_topic_kms_key_arns)
    }
  }

  own_grants = {
    audit = {
      ForgetRemovedSources = {
        Action   = ["s3:DeleteObject"]
        Resource = ["${local.ledger_arn}sources/*"]
      }
    }

    reconcile = {
      TakeChecks = {
        Action   = ["sqs:ChangeMessageVisibility", "sqs:DeleteMessage", "sqs:GetQueueAttributes", "sqs:ReceiveMessage"]
        Resource = values(local.queues)[*].arn
      }
      ReadSources = {
        Action   = ["s3:GetObject", "s3:GetObjectVersion"]
        Resource = concat(local.watched_object_arns, formatlist("%s.tflock", local.watched_object_arns))
      }
      ReadPlugins = {
        Action   = ["s3:GetObject"]
        Resource = local.plugin_object_arns
      }
      ReadLockTable = {
        Action   = ["dynamodb:GetItem", "dynamodb:Scan"]
        Resource = local.lock_table_arns
      }
      DecryptSources = {
        Action    = ["kms:Decrypt"]
        Resource  = var.state_kms_key_arns
        Condition = { StringLike = { "kms:ViaService" = ["s3.*", "dynamodb.*"] } }
      }
      ReadOtherAccounts = {
        Action   = ["sts:AssumeRole"]
        Resource = concat(var.read_role_arns, local.account_role_arns)
      }
    }
  }
}

resource "aws_iam_role" "function" {
  for_each = local.functions

  # Roles are global, and a deployment is regional.
  name                 = "${var.name}-${each.key}-${local.region}"
  description          = each.value.description
  permissions_boundary = var.permissions_boundary_arn
  tags                 = var.tags

  assume_role_policy = jsonencode({
    Version = "2012-10-17"
    Statement = [{
      Effect    = "Allow"
      Principal = { Service = "lambda.amazonaws.com" }
      Action    = "sts:AssumeRole"
    }]
  })
}

resource "aws_iam_role_policy" "function" {
  for_each = local.functions
  name     = each.key
  role     = aws_iam_role.function[each.key].id

  policy = jsonencode({
    Version = "2012-10-17"
    Statement = [
      for sid, grant in merge(local.shared_grants, local.own_grants[each.key], {
        WriteLogs = {
          Action   = ["logs:CreateLogStream", "logs:PutLogEvents"]
          Resource = ["${aws_cloudwatch_log_group.function[each.key].arn}:*"]
        }
      }) : merge({ Sid = sid, Effect = "Allow" }, grant) if length(grant.Resource) > 0
    ]
  })

  # An upgrade from a role that had its reads inline is never without them.
  depends_on = [aws_iam_role_policy_attachment.reads]
}
