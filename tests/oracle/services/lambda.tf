locals {
  # moto never opens the archive, so any file will do.
  function_code = "${path.module}/lambda.tf"
}

resource "aws_lambda_function" "api" {
  function_name                  = "api"
  role                           = aws_iam_role.functions.arn
  filename                       = local.function_code
  source_code_hash               = filebase64sha256(local.function_code)
  handler                        = "index.handler"
  runtime                        = "python3.13"
  memory_size                    = 256
  timeout                        = 10
  publish                        = true
  reserved_concurrent_executions = 5
  tags                           = { Team = "orders" }

  environment {
    variables = { STAGE = "live", TOKEN = "canary-function-token" }
  }

  tracing_config {
    mode = "Active"
  }

  ephemeral_storage {
    size = 1024
  }
}

resource "aws_lambda_function" "plain" {
  for_each      = toset(["consumer", "retired"])
  function_name = each.key
  role          = aws_iam_role.functions.arn
  filename      = local.function_code
  handler       = "index.handler"
  runtime       = "python3.13"
}

resource "aws_lambda_alias" "live" {
  name             = "live"
  description      = "What customers call"
  function_name    = aws_lambda_function.api.function_name
  function_version = aws_lambda_function.api.version
}

resource "aws_lambda_alias" "preview" {
  name             = "preview"
  function_name    = aws_lambda_function.api.arn
  function_version = "$LATEST"
}

resource "aws_lambda_permission" "events" {
  statement_id  = "events"
  function_name = aws_lambda_function.api.function_name
  action        = "lambda:InvokeFunction"
  principal     = "events.amazonaws.com"
  source_arn    = "arn:aws:events:us-east-1:123456789012:rule/nightly"
}

resource "aws_lambda_permission" "uploads" {
  function_name  = aws_lambda_function.api.arn
  action         = "lambda:InvokeFunction"
  principal      = "s3.amazonaws.com"
  source_arn     = "arn:aws:s3:::uploads"
  source_account = "123456789012"
}

resource "aws_lambda_permission" "version" {
  statement_id  = "topic"
  function_name = aws_lambda_function.api.function_name
  qualifier     = aws_lambda_function.api.version
  action        = "lambda:InvokeFunction"
  principal     = "sns.amazonaws.com"
}

resource "aws_lambda_function_url" "api" {
  function_name      = aws_lambda_function.api.function_name
  authorization_type = "AWS_IAM"

  cors {
    allow_origins = ["https://shop.example.com"]
    allow_methods = ["GET", "POST"]
  }
}

resource "aws_lambda_function_url" "consumer" {
  function_name      = aws_lambda_function.plain["consumer"].arn
  authorization_type = "AWS_IAM"
}

resource "aws_lambda_event_source_mapping" "jobs" {
  function_name    = aws_lambda_function.plain["consumer"].function_name
  event_source_arn = aws_sqs_queue.source.arn
  batch_size       = 5
}

resource "aws_lambda_event_source_mapping" "orders" {
  function_name     = aws_lambda_function.plain["consumer"].arn
  event_source_arn  = aws_dynamodb_table.source.stream_arn
  starting_position = "LATEST"
}

resource "aws_iam_role" "functions" {
  name = "functions"
  assume_role_policy = jsonencode({
    Version   = "2012-10-17"
    Statement = [{ Effect = "Allow", Action = "sts:AssumeRole", Principal = { Service = "lambda.amazonaws.com" } }]
  })
}

resource "aws_sqs_queue" "source" {
  name = "function-source"
}

resource "aws_dynamodb_table" "source" {
  name             = "function-source"
  billing_mode     = "PAY_PER_REQUEST"
  hash_key         = "id"
  stream_enabled   = true
  stream_view_type = "KEYS_ONLY"

  attribute {
    name = "id"
    type = "S"
  }
}
