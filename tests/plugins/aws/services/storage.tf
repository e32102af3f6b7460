resource "aws_vpc" "main" {
  cidr_block = "10.1.0.0/16"
}

resource "aws_subnet" "zone" {
  count             = 2
  vpc_id            = aws_vpc.main.id
  cidr_block        = "10.1.${count.index}.0/24"
  availability_zone = ["us-east-1a", "us-east-1b"][count.index]
}

resource "aws_security_group" "files" {
  name   = "files"
  vpc_id = aws_vpc.main.id
}

resource "aws_efs_file_system" "uploads" {
  encrypted = true

  lifecycle_policy {
    transition_to_ia = "AFTER_30_DAYS"
  }
}

resource "aws_efs_mount_target" "uploads" {
  file_system_id  = aws_efs_file_system.uploads.id
  subnet_id       = aws_subnet.zone[0].id
  security_groups = [aws_security_group.files.id]
}

resource "aws_efs_access_point" "app" {
  file_system_id = aws_efs_file_system.uploads.id
  tags           = { Team = "orders" }
}

resource "aws_efs_file_system_policy" "uploads" {
  file_system_id = aws_efs_file_system.uploads.id
  policy = jsonencode({
    Version = "2012-10-17"
    Statement = [{
      Effect    = "Allow"
      Principal = { AWS = "arn:aws:iam::123456789012:root" }
      Action    = ["elasticfilesystem:ClientMount", "elasticfilesystem:ClientWrite"]
    }]
  })
}

resource "aws_elasticache_subnet_group" "cache" {
  name       = "cache"
  subnet_ids = aws_subnet.zone[*].id
}

resource "aws_elasticache_user" "app" {
  user_id       = "app"
  user_name     = "app"
  engine        = "redis"
  access_string = "on ~app:* +@read"
  passwords     = ["canary-cache-password"]
}

resource "aws_db_option_group" "mysql" {
  name                 = "mysql"
  engine_name          = "mysql"
  major_engine_version = "8.0"
}

resource "aws_backup_vault" "main" {
  name = "main"
}

resource "aws_s3_bucket" "settings" {
  bucket = "plugin-settings"
}

resource "aws_s3_object" "settings" {
  bucket       = aws_s3_bucket.settings.bucket
  key          = "settings.txt"
  content      = "canary-object-content"
  content_type = "text/plain"
}

resource "aws_dynamodb_table" "flags" {
  name         = "flags"
  billing_mode = "PAY_PER_REQUEST"
  hash_key     = "name"

  attribute {
    name = "name"
    type = "S"
  }
}

resource "aws_dynamodb_table_item" "checkout" {
  table_name = aws_dynamodb_table.flags.name
  hash_key   = "name"
  item       = jsonencode({ name = { S = "checkout" }, share = { N = "10" }, teams = { SS = ["a", "b"] } })
}
