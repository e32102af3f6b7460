resource "aws_iam_role" "operations" {
  name = "operations"
  assume_role_policy = jsonencode({
    Version = "2012-10-17"
    Statement = [{
      Effect    = "Allow"
      Action    = "sts:AssumeRole"
      Principal = { Service = "codepipeline.amazonaws.com" }
    }]
  })
}

resource "aws_ssm_document" "restart" {
  name          = "restart"
  document_type = "Command"
  content = jsonencode({
    schemaVersion = "2.2"
    description   = "Restarts the app"
    mainSteps     = [{ action = "aws:runShellScript", name = "restart", inputs = { runCommand = ["true"] } }]
  })
}

resource "aws_ssm_maintenance_window" "weekly" {
  name     = "weekly"
  schedule = "cron(0 4 ? * SUN *)"
  duration = 3
  cutoff   = 1
}

resource "aws_codebuild_project" "shop" {
  name         = "shop"
  service_role = "arn:aws:iam::123456789012:role/service-role/build"

  artifacts {
    type = "NO_ARTIFACTS"
  }

  environment {
    compute_type = "BUILD_GENERAL1_SMALL"
    image        = "aws/codebuild/standard:7.0"
    type         = "LINUX_CONTAINER"

    environment_variable {
      name  = "REGISTRY_LOGIN"
      value = "canary-build-variable"
    }
  }

  source {
    type     = "S3"
    location = "sources/shop.zip"
  }
}

resource "aws_codepipeline" "shop" {
  name     = "shop"
  role_arn = aws_iam_role.operations.arn

  artifact_store {
    location = "artifacts"
    type     = "S3"
  }

  stage {
    name = "Source"

    action {
      name             = "Source"
      category         = "Source"
      owner            = "AWS"
      provider         = "S3"
      version          = "1"
      output_artifacts = ["source"]
      configuration    = { S3Bucket = "sources", S3ObjectKey = "shop.zip" }
    }
  }

  stage {
    name = "Approve"

    action {
      name     = "Approve"
      category = "Approval"
      owner    = "AWS"
      provider = "Manual"
      version  = "1"
    }
  }
}

resource "aws_config_configuration_recorder" "main" {
  role_arn = aws_iam_role.operations.arn
}

resource "aws_config_delivery_channel" "main" {
  s3_bucket_name = "records"
  depends_on     = [aws_config_configuration_recorder.main]
}

resource "aws_config_configuration_recorder_status" "main" {
  name       = aws_config_configuration_recorder.main.name
  is_enabled = true
  depends_on = [aws_config_delivery_channel.main]
}

resource "aws_config_config_rule" "keys" {
  name             = "keys"
  input_parameters = jsonencode({ maxAccessKeyAge = "90" })
  depends_on       = [aws_config_configuration_recorder.main]

  source {
    owner             = "AWS"
    source_identifier = "ACCESS_KEYS_ROTATED"
  }
}

resource "aws_guardduty_detector" "main" {
  enable = true
}

resource "aws_resourcegroups_group" "shop" {
  name        = "shop"
  description = "All of the shop"

  resource_query {
    query = jsonencode({
      ResourceTypeFilters = ["AWS::AllSupported"]
      TagFilters          = [{ Key = "Team", Values = ["orders"] }]
    })
  }
}

resource "aws_cloudformation_stack" "legacy" {
  name       = "legacy"
  parameters = { Name = "canary-stack-parameter" }
  template_body = jsonencode({
    Parameters = { Name = { Type = "String" } }
    Resources  = { Topic = { Type = "AWS::SNS::Topic", Properties = { TopicName = "legacy" } } }
  })
}
