"""What the deployed functions do when things around them are wrong or out of order."""

import json

import pytest

from support import REGION, truedrift, wait_for
from support.states import Cluster, resource, state, unique


def status(deployment):
    args = ["status", "--ledger", deployment.outputs["ledger"], "--format", "json"]
    return json.loads(truedrift(*args, aws=deployment.aws).stdout)


def plan(made, retention):
    """A plan that puts the retention back to 7."""

    def change(before, after):
        sides = [{"id": "orders", "backup_retention_period": days} for days in (before, after)]
        named = {"address": "aws_rds_cluster.orders", "type": "aws_rds_cluster", "name": "orders"}
        update = {"actions": ["update"], "before": sides[0], "after": sides[1]}
        return [{**named, "mode": "managed", "change": update}]

    changes = {"resource_drift": change(7, retention), "resource_changes": change(retention, 7)}
    return json.dumps({"format_version": "1.2", "timestamp": made, "planned_values": {}, **changes})


def test_a_plan_is_read_at_the_version_of_its_event(fresh):
    key = "plans/latest.json"
    put = {"Bucket": fresh.bucket, "Key": key}
    fresh.configure(f'[watch]\nexclude = ["{key}"]')
    monday = fresh.s3.put_object(**put, Body=plan("2027-01-04T02:00:00Z", 1))["VersionId"]
    fresh.s3.put_object(**put, Body=plan("2027-01-05T02:00:00Z", 2))
    fresh.settle()

    fresh.configure()
    fresh.audit()
    assert fresh.alerts(key) == []
    detail = {"bucket": {"name": fresh.bucket}, "object": {"key": key, "version-id": monday}}
    fresh.invoke(
        "reconcile", {"source": "aws.s3", "detail-type": "Object Created", "detail": detail}
    )
    assert [alert["findings"][0]["actual"] for alert in fresh.alerts(key)] == [1]


def test_a_fresh_write_is_left_to_settle_and_then_checked(fresh):
    cluster = Cluster(fresh.aws)
    cluster.keep_backups_for(1)
    fresh.configure(settle_seconds=8)
    fresh.upload("settling.tfstate", state(cluster.recorded()))

    assert len(fresh.alerts("settling.tfstate")) == 1
    wait_for(
        "the log of the wait",
        lambda: any("settling" in line and "only just" in line for line in fresh.logs("reconcile")),
    )


def test_a_policy_that_another_state_attaches_is_no_drift(fresh):
    iam, name = fresh.aws.client("iam"), unique("app")
    allow = {"Effect": "Allow", "Action": "s3:ListBucket", "Resource": "*"}
    document = json.dumps({"Version": "2012-10-17", "Statement": [allow]})
    trust = {
        "Effect": "Allow",
        "Action": "sts:AssumeRole",
        "Principal": {"Service": "ec2.amazonaws.com"},
    }
    trusted = json.dumps({"Version": "2012-10-17", "Statement": [trust]})
    arn = iam.create_role(RoleName=name, AssumeRolePolicyDocument=trusted)["Role"]["Arn"]
    policy = iam.create_policy(PolicyName=name, PolicyDocument=document)["Policy"]["Arn"]
    iam.attach_role_policy(RoleName=name, PolicyArn=policy)

    owner = resource("aws_iam_role_policy_attachment", "a", id=name, role=name, policy_arn=policy)
    role = resource("aws_iam_role", "app", id=name, name=name, arn=arn, managed_policy_arns=[])
    fresh.upload("app.tfstate", state(owner))
    fresh.upload("roles.tfstate", state(role))
    assert fresh.inbox.read() == []

    fresh.upload("app.tfstate", state(serial=2))
    fresh.audit()
    assert [alert["findings"][0]["actual"] for alert in fresh.alerts("roles.tfstate")] == [policy]


def test_a_mistake_in_the_configuration_is_told_once_with_its_line(fresh):
    fresh.s3.put_object(Bucket=fresh.ledger_bucket, Key="truedrift.toml", Body="\n[alert]\n")
    for _ in range(2):
        with pytest.raises(AssertionError, match="line 2"):
            fresh.audit()
    [message] = fresh.emails.read(kind="problem")
    assert "line 2: unknown field `alert`" in message.body

    fresh.configure()
    fresh.audit()
    assert status(fresh)["sources"] == []


def test_a_bucket_that_cannot_be_listed_is_a_problem_and_ends_no_drift(fresh):
    cluster = Cluster(fresh.aws)
    cluster.keep_backups_for(1)
    fresh.upload("orders.tfstate", state(cluster.recorded()))
    iam = fresh.aws.client("iam")
    policy = {"RoleName": f"truedrift-audit-{REGION}", "PolicyName": "no-listing"}
    deny = {"Effect": "Deny", "Action": "s3:ListBucket", "Resource": f"arn:aws:s3:::{fresh.bucket}"}
    document = json.dumps({"Version": "2012-10-17", "Statement": [deny]})
    iam.put_role_policy(**policy, PolicyDocument=document)
    try:
        with pytest.raises(AssertionError, match="cannot list s3://states/"):
            fresh.audit()
    finally:
        iam.delete_role_policy(**policy)
    fresh.settle()

    assert [alert["kind"] for alert in fresh.alerts("")] == ["problem"]
    assert [alert["kind"] for alert in fresh.alerts("orders.tfstate")] == ["drift"]


def test_the_digest_recalls_a_state_until_it_is_excluded(fresh):
    cluster = Cluster(fresh.aws)
    cluster.keep_backups_for(1)
    fresh.upload("orders.tfstate", state(cluster.recorded()))
    fresh.audit(digest=True)
    [digest] = fresh.emails.read(kind="digest")
    assert "aws_rds_cluster.orders: backup_retention_period: 7 -> 1" in digest.body

    fresh.configure('[watch]\nexclude = ["orders.*"]')
    fresh.audit()
    fresh.audit(digest=True)
    assert fresh.alerts("orders.tfstate")[-1]["resolved"][0]["resolution"] == "unwatched"
    assert len(fresh.emails.read(kind="digest")) == 1


def test_what_the_command_sees_first_reaches_every_topic_of_the_deployment(fresh):
    cluster = Cluster(fresh.aws)
    fresh.upload("orders.tfstate", state(cluster.recorded()))
    fresh.audit()
    cluster.keep_backups_for(1)
    ledger = ["--ledger", fresh.outputs["ledger"]]
    truedrift("check", fresh.source("orders.tfstate"), *ledger, aws=fresh.aws, expect=2)

    assert (len(fresh.emails.read()), len(fresh.alerts("orders.tfstate"))) == (1, 1)


def test_status_warns_of_a_bucket_whose_events_are_off(fresh):
    fresh.audit()
    assert not any("events" in warning for warning in status(fresh)["warnings"])

    bucket = {"Bucket": fresh.bucket}
    fresh.s3.put_bucket_notification_configuration(**bucket, NotificationConfiguration={})
    try:
        fresh.s3.put_object(**bucket, Key="unseen.tfstate", Body=state())
        shown = status(fresh)
    finally:
        events = {"EventBridgeConfiguration": {}}
        fresh.s3.put_bucket_notification_configuration(**bucket, NotificationConfiguration=events)
    assert any("sends no events" in warning for warning in shown["warnings"])
    assert [(one["source"], one["checked_at"]) for one in shown["sources"]] == [
        (fresh.source("unseen.tfstate"), None)
    ]
