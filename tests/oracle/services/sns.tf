resource "aws_sns_topic" "orders" {
  name              = "orders"
  display_name      = "Orders"
  kms_master_key_id = "alias/aws/sns"
  tags              = { Team = "orders" }
}

resource "aws_sns_topic_policy" "orders" {
  arn = aws_sns_topic.orders.arn
  policy = jsonencode({
    Version = "2012-10-17"
    Statement = [{
      Effect    = "Allow"
      Principal = { Service = "events.amazonaws.com" }
      Action    = "sns:Publish"
      Resource  = aws_sns_topic.orders.arn
    }]
  })
}

resource "aws_sns_topic_subscription" "jobs" {
  topic_arn            = aws_sns_topic.orders.arn
  protocol             = "sqs"
  endpoint             = "arn:aws:sqs:us-east-1:123456789012:fulfilment"
  raw_message_delivery = true
  filter_policy        = jsonencode({ kind = ["placed", "paid"] })
}

resource "aws_sns_topic_subscription" "api" {
  topic_arn = aws_sns_topic.orders.arn
  protocol  = "lambda"
  endpoint  = "arn:aws:lambda:us-east-1:123456789012:function:receipts"
}

resource "aws_sns_topic" "payments" {
  name                        = "payments.fifo"
  fifo_topic                  = true
  content_based_deduplication = true
}

resource "aws_sns_topic" "plain" {
  for_each = toset(["pages", "retired"])
  name     = each.key
}
