# Posts a topic's alerts to a Slack channel. Give the topic format = "chat" in truedrift.toml.

terraform {
  required_providers {
    aws = { source = "hashicorp/aws", version = ">= 6.0" }
  }
}

variable "topic_arn" {
  type = string
}

variable "workspace_id" {
  description = "Such as T0123ABCD, once you have authorised the workspace in Amazon Q Developer's console."
  type        = string
}

variable "channel_id" {
  description = "Such as C0123ABCD."
  type        = string
}

# It has no policy, so nobody can run commands from the channel.
resource "aws_iam_role" "channel" {
  name = "truedrift-slack-${var.channel_id}"

  assume_role_policy = jsonencode({
    Version   = "2012-10-17"
    Statement = [{ Effect = "Allow", Principal = { Service = "chatbot.amazonaws.com" }, Action = "sts:AssumeRole" }]
  })
}

resource "aws_chatbot_slack_channel_configuration" "drift" {
  configuration_name    = "truedrift-${var.channel_id}"
  slack_team_id         = var.workspace_id
  slack_channel_id      = var.channel_id
  sns_topic_arns        = [var.topic_arn]
  iam_role_arn          = aws_iam_role.channel.arn
  guardrail_policy_arns = ["arn:aws:iam::aws:policy/AWSDenyAll"]
}
