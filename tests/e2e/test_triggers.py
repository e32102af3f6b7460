"""Each way in which a check starts, through the deployed functions."""

import json
from urllib.parse import quote_plus

from support import wait_for
from support.states import state

KEY = "orders.tfstate"


def changes(alert):
    return [(f["address"], f["attribute"], f["expected"], f["actual"]) for f in alert["findings"]]


def test_a_state_that_matches_is_checked_in_silence(fresh, cluster):
    fresh.upload(KEY, state(cluster.recorded()))

    assert fresh.entry(KEY)["checked"] == 1
    assert fresh.emails.read() == []


def test_a_written_state_alerts_on_its_drift(fresh, cluster):
    cluster.keep_backups_for(1)
    fresh.upload(KEY, state(cluster.recorded()))

    (alert,) = fresh.alerts(KEY)
    assert changes(alert) == [("aws_rds_cluster.orders", "backup_retention_period", 7, 1)]
    (email,) = fresh.emails.read(kind="drift", severity="high", source=fresh.source(KEY))
    assert email.subject.isascii() and email.subject.isprintable() and len(email.subject) < 100
    for fact in [fresh.source(KEY), "aws_rds_cluster.orders", "backup_retention_period"]:
        assert fact in email.body


def test_the_schedule_finds_drift_in_every_workspace(fresh, cluster):
    keys = [KEY, f"env:/new look+1/{KEY}"]
    for key in keys:
        fresh.upload(key, state(cluster.recorded()))
    cluster.keep_backups_for(1)

    events = fresh.aws.client("events")
    rule = events.describe_rule(Name="truedrift-schedule")
    deployed = {field: rule[field] for field in ["Name", "Description", "ScheduleExpression"]}
    events.put_rule(**deployed | {"ScheduleExpression": "rate(1 minute)"})
    try:
        wait_for("an alert for each state", lambda: all(fresh.alerts(key) for key in keys))
    finally:
        events.put_rule(**deployed)

    fresh.settle()
    assert [len(fresh.alerts(key)) for key in keys] == [1, 1]


def test_reconcile_takes_an_event_straight_from_s3(fresh, cluster):
    key = f"env:/a b+c/{KEY}"
    fresh.upload(key, state(cluster.recorded()))
    cluster.keep_backups_for(1)

    record = {
        "eventVersion": "2.1",
        "eventSource": "aws:s3",
        "eventName": "ObjectCreated:Put",
        "s3": {"bucket": {"name": fresh.bucket}, "object": {"key": quote_plus(key, safe="/")}},
    }
    fresh.invoke("reconcile", {"Records": [record]})

    assert [alert["kind"] for alert in fresh.alerts(key)] == ["drift"]


def test_only_the_failed_message_of_a_batch_comes_again(fresh, cluster):
    fresh.upload(KEY, state(cluster.recorded()))
    cluster.keep_backups_for(1)

    job = json.dumps({"job": "check", "bucket": fresh.bucket, "key": KEY})
    records = [
        {"eventSource": "aws:sqs", "messageId": "bad", "body": "not an event"},
        {"eventSource": "aws:sqs", "messageId": "good", "body": job},
    ]
    reply = fresh.invoke("reconcile", {"Records": records})

    assert reply == {"batchItemFailures": [{"itemIdentifier": "bad"}]}
    assert len(fresh.alerts(KEY)) == 1


def test_a_corrupt_state_is_one_problem_and_other_objects_are_passed_over(fresh, cluster):
    for key in ["other.tfstate.tflock", "notes.txt"]:
        fresh.s3.put_object(Bucket=fresh.bucket, Key=key, Body="not a state")
    fresh.upload(KEY, state(cluster.recorded())[:-20])

    assert fresh.audit() == 1
    assert [(m.attributes["kind"], m.attributes["source"]) for m in fresh.emails.read()] == [
        ("problem", fresh.source(KEY))
    ]


def test_an_uploaded_plan_alerts_once_and_tomorrows_alerts_again(fresh, cluster):
    def plan(timestamp):
        def entry(before, after):
            change = {"before": cluster.attributes(before), "after": cluster.attributes(after)}
            return {
                "address": "aws_rds_cluster.orders",
                "mode": "managed",
                "type": "aws_rds_cluster",
                "name": "orders",
                "provider_name": "registry.terraform.io/hashicorp/aws",
                "change": change | {"actions": ["update"], "after_unknown": {}},
            }

        return json.dumps(
            {
                "format_version": "1.2",
                "timestamp": timestamp,
                "planned_values": {},
                "resource_drift": [entry(7, 1)],
                "resource_changes": [entry(1, 7)],
            }
        )

    key = "plans/orders.json"
    fresh.upload(key, plan("2027-01-04T06:00:00Z"))
    fresh.upload(key, plan("2027-01-04T06:00:00Z"))
    fresh.audit()
    (alert,) = fresh.alerts(key)
    assert changes(alert) == [("aws_rds_cluster.orders", "backup_retention_period", 7, 1)]

    fresh.upload(key, plan("2027-01-05T06:00:00Z"))
    assert [alert["kind"] for alert in fresh.alerts(key)] == ["drift", "drift"]
