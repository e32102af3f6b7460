locals {
  functions = {
    reconcile = {
      description = "Checks one state, plan or manifest for genuine drift"
      memory_mb   = coalesce(var.reconcile_memory_mb, local.default_memory_mb)
      storage_mb  = local.storage_mb
      timeout     = var.reconcile_timeout_seconds
    }
    audit = {
      description = "Queues every watched state, and sends the digest"
      memory_mb   = 512
      storage_mb  = 512
      timeout     = 900
    }
  }

  package_dir = coalesce(var.package_dir, "${path.module}/../dist/lambda/${var.architecture}")
  packages    = { for key, _ in local.functions : key => "${local.package_dir}/${key}/bootstrap.zip" }

  environment = merge(
    var.environment_variables,
    var.lock_table == null ? {} : { TRUEDRIFT_LOCK_TABLE = var.lock_table },
    var.read_string_parameters ? { TRUEDRIFT_READ_STRING_PARAMETERS = "true" } : {},
    {
      TRUEDRIFT_NAME      = var.name
      TRUEDRIFT_BUCKETS   = jsonencode(setunion(var.state_buckets, keys(var.foreign_state_buckets)))
      TRUEDRIFT_KEYS      = jsonencode(var.key_patterns)
      TRUEDRIFT_CONFIG    = "s3://${aws_s3_object.config.bucket}/${aws_s3_object.config.key}"
      TRUEDRIFT_LEDGER    = local.ledger_url
      TRUEDRIFT_QUEUE_URL = aws_sqs_queue.checks.url
      TRUEDRIFT_TOPIC_ARN = aws_sns_topic.alerts.arn
      TRUEDRIFT_EVENTS    = tostring(var.cloudtrail_events)
      TRUEDRIFT_SWEEP     = tostring(var.sweep_unmanaged)
      TRUEDRIFT_WHO       = tostring(var.look_up_callers)

      TRUEDRIFT_URGENT_QUEUE_URL = aws_sqs_queue.urgent.url
    },
  )
}

resource "aws_cloudwatch_log_group" "function" {
  for_each          = local.functions
  name              = "/aws/lambda/${var.name}-${each.key}"
  retention_in_days = var.log_retention_days
  tags              = var.tags
}

resource "aws_lambda_function" "this" {
  for_each = local.functions

  function_name = "${var.name}-${each.key}"
  description   = each.value.description
  role          = aws_iam_role.function[each.key].arn
  runtime       = "provided.al2023"
  handler       = "bootstrap"
  architectures = [var.architecture]
  memory_size   = each.value.memory_mb
  timeout       = each.value.timeout
  tags          = var.tags

  filename         = local.packages[each.key]
  source_code_hash = fileexists(local.packages[each.key]) ? filebase64sha256(local.packages[each.key]) : null

  environment {
    variables = merge(local.environment, { for name, value in local.plugin_environment : name => value if each.key == "reconcile" })
  }

  ephemeral_storage {
    size = each.value.storage_mb
  }

  lifecycle {
    precondition {
      condition     = fileexists(local.packages[each.key])
      error_message = "There is no ${local.packages[each.key]}. Take the module from a release, run `make package ARCH=${var.architecture}`, or set package_dir."
    }

    precondition {
      condition     = local.plugins_mb + 64 <= local.storage_mb
      error_message = "The plugins take ${local.plugins_mb} MB, which leaves no room in ${local.storage_mb} MB. Raise reconcile_storage_mb, up to 10240, or name fewer."
    }

    precondition {
      condition     = !startswith("s3://${local.plugin_folder}", local.ledger_url)
      error_message = "The plugins must not be under ${local.ledger_url}, which is the ledger's. Upload them to s3://${aws_s3_bucket.ledger.bucket}/plugins/."
    }
  }

  depends_on = [aws_iam_role_policy.function]
}

# An audit fails only once it has queued what it could, so a retry would check every state again.
resource "aws_lambda_function_event_invoke_config" "audit" {
  function_name                = aws_lambda_function.this["audit"].function_name
  maximum_retry_attempts       = 0
  maximum_event_age_in_seconds = 3600
}

moved {
  from = aws_lambda_event_source_mapping.checks
  to   = aws_lambda_event_source_mapping.this["checks"]
}

resource "aws_lambda_event_source_mapping" "this" {
  for_each         = local.queues
  event_source_arn = each.value.arn
  function_name    = aws_lambda_function.this["reconcile"].arn
  tags             = var.tags

  # One at a time, so that every state has the whole timeout.
  batch_size              = 1
  function_response_types = ["ReportBatchItemFailures"]

  scaling_config {
    maximum_concurrency = var.max_concurrency
  }

  depends_on = [aws_iam_role_policy_attachment.extra_read, aws_iam_role_policy_attachment.plugins]
}
