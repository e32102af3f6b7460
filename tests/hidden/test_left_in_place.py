"""What the apply leaves in place is told once, and ends only when it is gone.

The daily job and an audit of its state each have a ledger and a topic. Both changes are made at
once, so that one run of the story serves every test.
"""

import json

import pytest

from support import Terraform, moto
from support.daily_job import daily_job
from support.job import Job

STACK = """
resource "aws_s3_bucket" "assets" {
  bucket = "assets"
}

resource "aws_security_group" "web" {
  name = "web"
}

output "group" {
  value = aws_security_group.web.id
}
"""

PUBLIC = {
    "Effect": "Allow",
    "Principal": "*",
    "Action": "s3:GetObject",
    "Resource": "arn:aws:s3:::assets/*",
}
SSH = {"IpProtocol": "tcp", "FromPort": 22, "ToPort": 22, "CidrIp": "0.0.0.0/0"}

each_change = pytest.mark.parametrize("address", ["aws_s3_bucket.assets", "aws_security_group.web"])
each_listener = pytest.mark.parametrize("listener", ["job", "audit"])


@pytest.fixture(scope="module")
def heard(tmp_path_factory):
    """Each listener's alerts, by day. Each day the audit comes first, and then the job."""
    folder = tmp_path_factory.mktemp("left-in-place")
    days = {"job": {}, "audit": {}}
    with moto() as aws:
        job, audit = Job(aws, folder / "stack"), Job(aws, folder / "audit")
        terraform = Terraform(job.folder, aws)
        job.save("main.tf", STACK)
        rule = SSH | {"GroupId": terraform.init().apply().outputs()["group"]}
        state = job.folder / "terraform.tfstate"

        def live(day):
            audit.check(state, expect=(0, 2))
            daily_job(terraform, job.topic, "shop", "--ledger", job.ledger)
            days["audit"][day], days["job"][day] = audit.news(), job.news()

        policy = json.dumps({"Version": "2012-10-17", "Statement": [PUBLIC]})
        aws.client("s3").put_bucket_policy(Bucket="assets", Policy=policy)
        aws.client("ec2").authorize_security_group_ingress(**rule)
        live("changed")
        assert "s3:GetObject" in state.read_text(), "the apply records what it leaves in place"
        live("recorded")

        aws.client("s3").delete_bucket_policy(Bucket="assets")
        aws.client("ec2").revoke_security_group_ingress(**rule)
        live("undone")
        live("after")
    return days


def about(address, alerts):
    """The severity of each new drift, and the resolution of each ending."""
    found = [f["severity"] for a in alerts for f in a["findings"] if f["address"] == address]
    ended = [f["resolution"] for a in alerts for f in a["resolved"] if f["address"] == address]
    return found, ended


@each_listener
@each_change
def test_the_change_is_told_once(heard, listener, address):
    assert about(address, heard[listener]["changed"]) == (["high"], [])


@each_listener
@each_change
def test_the_apply_that_records_it_is_no_news(heard, listener, address):
    assert about(address, heard[listener]["recorded"]) == ([], [])


@each_listener
@each_change
def test_its_removal_is_told_as_reverted_and_is_no_new_drift(heard, listener, address):
    assert about(address, heard[listener]["undone"]) == ([], ["reverted"])


@each_listener
def test_only_the_change_and_its_removal_send_a_message(heard, listener):
    kinds = {day: [alert["kind"] for alert in alerts] for day, alerts in heard[listener].items()}
    assert kinds == {"changed": ["drift"], "recorded": [], "undone": ["resolved"], "after": []}
