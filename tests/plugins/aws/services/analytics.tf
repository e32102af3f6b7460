resource "aws_glue_catalog_database" "sales" {
  name        = "sales"
  description = "What was sold"
}

resource "aws_glue_catalog_table" "orders" {
  name          = "orders"
  database_name = aws_glue_catalog_database.sales.name
  table_type    = "EXTERNAL_TABLE"
  parameters    = { classification = "parquet" }

  storage_descriptor {
    location = "s3://sales/orders/"

    columns {
      name = "id"
      type = "string"
    }
  }
}

resource "aws_glue_job" "load" {
  name              = "load"
  role_arn          = "arn:aws:iam::123456789012:role/glue"
  default_arguments = { "--login" = "canary-job-argument" }

  command {
    script_location = "s3://sales/load.py"
  }
}

resource "aws_glue_crawler" "orders" {
  name          = "orders"
  database_name = aws_glue_catalog_database.sales.name
  role          = "arn:aws:iam::123456789012:role/glue"

  s3_target {
    path = "s3://sales/orders/"
  }
}

resource "aws_athena_workgroup" "analysts" {
  name = "analysts"

  configuration {
    result_configuration {
      output_location = "s3://sales/results/"
    }
  }
}

resource "aws_kinesis_stream" "clicks" {
  name             = "clicks"
  shard_count      = 1
  retention_period = 48
}

resource "aws_kinesis_firehose_delivery_stream" "clicks" {
  name        = "clicks"
  destination = "extended_s3"

  extended_s3_configuration {
    role_arn   = "arn:aws:iam::123456789012:role/firehose"
    bucket_arn = "arn:aws:s3:::sales"
  }
}
