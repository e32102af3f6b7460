# The role through which truedrift reads another account: made here, or as a template for a StackSet.

terraform {
  required_version = ">= 1.10"

  required_providers {
    aws = {
      source  = "hashicorp/aws"
      version = ">= 6.0"
    }
  }
}

locals {
  description = "Lets truedrift read this account's resources"

  # Trust in a role as the principal ends if that role is ever replaced. A condition on its ARN lasts.
  trust = {
    Version = "2012-10-17"
    Statement = [{
      Effect    = "Allow"
      Action    = "sts:AssumeRole"
      Principal = { AWS = distinct([for arn in var.trusted_role_arns : replace(arn, "/:role/.*/", ":root")]) }
      Condition = merge(
        { ArnEquals = { "aws:PrincipalArn" = var.trusted_role_arns } },
        { for id in var.external_id[*] : "StringEquals" => { "sts:ExternalId" = id } },
      )
    }]
  }

  template = jsonencode({
    AWSTemplateFormatVersion = "2010-09-09"
    Description              = local.description
    Resources = {
      Role = {
        Type = "AWS::IAM::Role"
        Properties = merge(
          {
            RoleName                 = var.name
            Description              = local.description
            AssumeRolePolicyDocument = local.trust
            Policies                 = [{ PolicyName = "read", PolicyDocument = jsondecode(var.policy) }]
            ManagedPolicyArns        = var.managed_policy_arns
            Tags                     = [for key, value in var.tags : { Key = key, Value = value }]
          },
          { for arn in var.permissions_boundary_arn[*] : "PermissionsBoundary" => arn },
        )
      }
    }
  })
}

resource "aws_iam_role" "read" {
  count                = var.create ? 1 : 0
  name                 = var.name
  description          = local.description
  assume_role_policy   = jsonencode(local.trust)
  permissions_boundary = var.permissions_boundary_arn
  tags                 = var.tags
}

resource "aws_iam_role_policy" "read" {
  count  = var.create ? 1 : 0
  name   = "read"
  role   = aws_iam_role.read[0].id
  policy = var.policy
}

resource "aws_iam_role_policy_attachment" "managed" {
  count      = var.create ? length(var.managed_policy_arns) : 0
  role       = aws_iam_role.read[0].name
  policy_arn = var.managed_policy_arns[count.index]
}
