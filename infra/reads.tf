# What reconcile may read of the resources themselves, here and through modules/read-role.

locals {
  read_grants = {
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
  }

  # Extra policies and resource policies could allow these, and the key that AWS manages
  # for parameters admits the whole account, so leaving them out is not enough.
  secret_denies = {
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

  read_policy = jsonencode({
    Version = "2012-10-17"
    Statement = [
      for sid, grant in merge(local.read_grants, local.secret_denies) :
      merge({ Sid = sid, Effect = "Allow" }, grant) if length(grant.Resource) > 0
    ]
  })
}

# Managed, which leaves the size limit of the inline policy to the buckets.
resource "aws_iam_policy" "reads" {
  name   = "${var.name}-reads-${local.region}"
  policy = local.read_policy
  tags   = var.tags
}

resource "aws_iam_role_policy_attachment" "reads" {
  role       = aws_iam_role.function["reconcile"].name
  policy_arn = aws_iam_policy.reads.arn
}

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
