locals {
  watched_bucket_arns = [for bucket in data.aws_s3_bucket.watched : bucket.arn]
  watched_object_arns = [for pair in setproduct(local.watched_bucket_arns, var.key_patterns) : join("/", pair)]
  ledger_arn          = "${aws_s3_bucket.ledger.arn}/${local.ledger_prefix}"
  lock_table_arns     = var.lock_table == null ? [] : ["arn:${local.partition}:dynamodb:${local.region}:${local.account}:table/${var.lock_table}"]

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
      Resource = var.topic_kms_key_arn[*]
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
        Action   = ["sqs:DeleteMessage", "sqs:GetQueueAttributes", "sqs:ReceiveMessage"]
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
        Action   = ["dynamodb:GetItem"]
        Resource = local.lock_table_arns
      }
      DecryptSources = {
        Action    = ["kms:Decrypt"]
        Resource  = var.state_kms_key_arns
        Condition = { StringLike = { "kms:ViaService" = ["s3.*", "dynamodb.*"] } }
      }
      ReadOtherAccounts = {
        Action   = ["sts:AssumeRole"]
        Resource = var.read_role_arns
      }
      # What the readers declare: the list that `truedrift policy` prints.
      ReadResources = {
        Action   = jsondecode(file("${path.module}/read-actions.json"))
        Resource = ["*"]
      }
      # What listing takes beyond that.
      ListResources = {
        Action   = jsondecode(file("${path.module}/list-actions.json"))
        Resource = var.sweep_unmanaged ? ["*"] : []
      }
      LookUpCallers = {
        Action   = ["cloudtrail:LookupEvents"]
        Resource = var.look_up_callers ? ["*"] : []
      }
      ReadStringParameters = {
        Action   = ["ssm:GetParameters"]
        Resource = var.read_string_parameters ? ["*"] : []
      }
      # Extra policies and resource policies could allow these, and the key that AWS manages
      # for parameters admits the whole account, so leaving them out is not enough.
      NeverReadSecrets = {
        Effect   = "Deny"
        Action   = ["secretsmanager:BatchGetSecretValue", "secretsmanager:GetSecretValue"]
        Resource = contains(var.plugin_secret_access, "secretsmanager") ? [] : ["*"]
      }
      NeverDecryptParameters = {
        Effect    = "Deny"
        Action    = ["kms:Decrypt"]
        Resource  = contains(var.plugin_secret_access, "ssm") ? [] : ["*"]
        Condition = { StringLike = { "kms:ViaService" = ["ssm.*"] } }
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
}

# Managed, because a role's inline policies share one size limit.
resource "aws_iam_policy" "extra_read" {
  count  = length(var.extra_read_policies)
  name   = "${var.name}-extra-read-${count.index}-${local.region}"
  policy = var.extra_read_policies[count.index]
  tags   = var.tags
}

resource "aws_iam_role_policy_attachment" "extra_read" {
  count      = length(var.extra_read_policies)
  role       = aws_iam_role.function["reconcile"].name
  policy_arn = aws_iam_policy.extra_read[count.index].arn
}
