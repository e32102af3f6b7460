"""The script of docs/daily-job.md, run by real Terraform and real OpenTofu."""

import pytest

from support import Terraform, ministack
from support.daily_job import daily_job
from support.inbox import Inbox
from support.states import unique

# ignore_changes keeps a tag that is added later from reaching AWS, so every plan adds it again.
STACK = """
variable "name" {}
variable "days" { default = 7 }
variable "tags" { default = null }
variable "fail" { default = false }

resource "aws_cloudwatch_log_group" "orders" {
  name              = var.name
  retention_in_days = var.days
  tags              = var.tags

  lifecycle {
    ignore_changes = [tags_all]
  }
}

resource "terraform_data" "failure" {
  count = var.fail ? 1 : 0

  provisioner "local-exec" {
    command = "false"
  }
}
"""


@pytest.fixture(scope="module")
def aws():
    with ministack() as emulator:
        yield emulator


class Stack:
    def __init__(self, folder, aws, engine):
        self.name = unique("orders")
        self.logs = aws.client("logs")
        self.inbox = Inbox(aws, aws.client("sns").create_topic(Name=self.name)["TopicArn"])
        self.terraform = Terraform(folder, aws, engine)
        (folder / "main.tf").write_text(STACK)
        self.edit().init().apply()

    def edit(self, **variables):
        return self.terraform.set_variables(name=self.name, **variables)

    def job(self, *args, **options):
        return daily_job(self.terraform, self.inbox.topic_arn, self.name, *args, **options)

    def change_by_hand(self):
        self.logs.put_retention_policy(logGroupName=self.name, retentionInDays=1)

    def live_days(self):
        (group,) = self.logs.describe_log_groups(logGroupNamePrefix=self.name)["logGroups"]
        return group["retentionInDays"]


@pytest.mark.parametrize("engine", ["terraform", "tofu"])
def test_only_the_day_with_a_change_made_by_hand_sends_a_message(aws, tmp_path, engine):
    stack = Stack(tmp_path, aws, engine)

    stack.edit(days=14, tags={"Name": "orders"})
    stack.job()
    assert stack.live_days() == 14
    assert stack.inbox.read() == []

    phantom_day = stack.job()
    assert "0 to add, 1 to change, 0 to destroy" in phantom_day.stderr
    assert stack.inbox.read() == []

    stack.change_by_hand()
    summary = stack.job("--format", "markdown").stdout
    (message,) = stack.inbox.read(kind="drift", source=stack.name)
    assert len(stack.inbox.read()) == 1
    assert "retention_in_days" in message.body and "tags" not in message.body
    assert "retention" in summary and "Apply complete" not in summary
    assert stack.live_days() == 14


def test_neither_failure_is_hidden_and_neither_stops_the_other_step(aws, tmp_path):
    stack = Stack(tmp_path, aws, "terraform")

    stack.change_by_hand()
    stack.job(env={"TOPIC_ARN": f"{stack.inbox.topic_arn}-missing"}, expect=3)
    assert stack.live_days() == 7

    stack.change_by_hand()
    stack.edit(fail=True)
    stack.job(expect=1)
    assert len(stack.inbox.read(kind="drift")) == 1


def test_the_apply_is_held_back_until_the_alerts_snippet_is_in_the_configuration(aws, tmp_path):
    stack = Stack(tmp_path, aws, "terraform")
    stack.change_by_hand()

    stack.job(env={"STOP_ON": "high", "TOPIC_ARN": f"{stack.inbox.topic_arn}-missing"}, expect=4)
    stack.job(env={"STOP_ON": "high"}, expect=4)
    (message,) = stack.inbox.read()
    snippet = message.body.split("Keep:\n")[1].split("\n\n")[0]
    (tmp_path / "main.tf").write_text(STACK.replace("  retention_in_days = var.days", snippet))
    stack.job(env={"STOP_ON": "high"})

    assert stack.live_days() == 1
