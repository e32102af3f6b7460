locals {
  trust = jsonencode({
    Version   = "2012-10-17"
    Statement = [{ Effect = "Allow", Action = "sts:AssumeRole", Principal = { Service = "lambda.amazonaws.com" } }]
  })
}

resource "aws_iam_role" "service" {
  name               = "service"
  assume_role_policy = local.trust
}

resource "aws_iam_role" "recreated" {
  name               = "recreated"
  assume_role_policy = local.trust
}

resource "aws_iam_role" "no_accounts" {
  name = "no-accounts"
  assume_role_policy = jsonencode({
    Version   = "2012-10-17"
    Statement = [{ Effect = "Allow", Action = "sts:AssumeRole", Principal = { AWS = [], Service = "lambda.amazonaws.com" } }]
  })
}

resource "aws_iam_user" "staff" {
  for_each = toset(["admin", "intern"])
  name     = each.key
}

resource "aws_iam_group" "admins" {
  name = "admins"
}

resource "aws_iam_group_membership" "admins" {
  name  = "admins"
  group = aws_iam_group.admins.name
  users = [aws_iam_user.staff["admin"].name]
}

resource "aws_iam_access_key" "admin" {
  user   = aws_iam_user.staff["admin"].name
  status = "Active"
}

resource "aws_s3_bucket" "private" {
  bucket = "private"
}

resource "aws_s3_bucket_acl" "private" {
  bucket = aws_s3_bucket.private.id
  acl    = "private"
}

# No reader knows this type, so the bucket has to show a change.
resource "aws_s3_bucket_accelerate_configuration" "private" {
  bucket = aws_s3_bucket.private.id
  status = "Enabled"
}

resource "aws_s3_bucket" "replicated" {
  bucket = "replicated"
}

resource "aws_s3_bucket_versioning" "replicated" {
  bucket = aws_s3_bucket.replicated.id

  versioning_configuration {
    status = "Enabled"
  }
}

resource "aws_s3_bucket_replication_configuration" "replicated" {
  bucket = aws_s3_bucket_versioning.replicated.bucket
  role   = aws_iam_role.service.arn

  rule {
    id     = "all"
    status = "Enabled"

    destination {
      bucket = "arn:aws:s3:::our-replica"
    }
  }
}

resource "aws_s3_bucket" "trail" {
  bucket = "trail"
}

resource "aws_cloudtrail" "main" {
  name           = "main"
  s3_bucket_name = aws_s3_bucket.trail.id
}

resource "aws_vpc" "main" {
  cidr_block = "10.0.0.0/16"
}

resource "aws_s3_bucket" "flows" {
  bucket = "flows"
}

resource "aws_s3_bucket_policy" "flows" {
  bucket = aws_s3_bucket.flows.id
  policy = jsonencode({
    Version   = "2012-10-17"
    Statement = [{ Sid = "Keep", Effect = "Deny", Principal = "*", Action = "s3:DeleteBucket", Resource = aws_s3_bucket.flows.arn }]
  })
}

resource "aws_flow_log" "main" {
  vpc_id               = aws_vpc.main.id
  traffic_type         = "ALL"
  log_destination_type = "s3"
  log_destination      = aws_s3_bucket.flows.arn
}

resource "aws_subnet" "main" {
  vpc_id     = aws_vpc.main.id
  cidr_block = "10.0.1.0/24"
}

resource "aws_default_security_group" "main" {
  vpc_id = aws_vpc.main.id
}

resource "aws_network_acl" "database" {
  vpc_id = aws_vpc.main.id
}

resource "aws_network_acl_rule" "postgres" {
  network_acl_id = aws_network_acl.database.id
  rule_number    = 100
  protocol       = "tcp"
  rule_action    = "allow"
  cidr_block     = aws_vpc.main.cidr_block
  from_port      = 5432
  to_port        = 5432
}

resource "aws_vpc_endpoint" "s3" {
  vpc_id       = aws_vpc.main.id
  service_name = "com.amazonaws.us-east-1.s3"
}

resource "aws_vpc_endpoint_policy" "s3" {
  vpc_endpoint_id = aws_vpc_endpoint.s3.id
  policy = jsonencode({
    Version   = "2012-10-17"
    Statement = [{ Effect = "Allow", Principal = "*", Action = "s3:GetObject", Resource = "arn:aws:s3:::private/*" }]
  })
}

resource "aws_instance" "web" {
  count         = 2
  ami           = "ami-12c6146b"
  instance_type = "t3.micro"
  subnet_id     = aws_subnet.main.id
}

resource "aws_eip" "web" {
  domain = "vpc"
}

resource "aws_eip_association" "web" {
  allocation_id = aws_eip.web.id
  instance_id   = aws_instance.web[0].id
}

resource "aws_key_pair" "deploy" {
  key_name   = "deploy"
  public_key = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEB"
}

resource "aws_ssm_parameter" "url" {
  for_each = toset(["recreated", "rewritten"])
  name     = "/app/${each.key}"
  type     = "String"
  value    = "https://api.example.com"
}

resource "aws_secretsmanager_secret" "api" {
  name = "api"
}

resource "aws_secretsmanager_secret_version" "api" {
  secret_id     = aws_secretsmanager_secret.api.id
  secret_string = "as applied"
}

resource "aws_lambda_function" "signer" {
  function_name = "signer"
  role          = aws_iam_role.service.arn
  package_type  = "Zip"
  filename      = "signer.zip"
  handler       = "index.handler"
  runtime       = "python3.12"

  environment {
    variables = { SIGNING_KEY = "as applied" }
  }
}
