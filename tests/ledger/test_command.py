"""`check --notify`, `--ledger` and `status`, with no deployment."""

import json
from dataclasses import replace
from datetime import UTC, datetime
from urllib.parse import parse_qs

import pytest

from support import truedrift
from support.relay import relay
from support.states import Group, resource, state, unique


def test_without_a_ledger_every_run_alerts_and_with_one_only_the_first(job, drifted):
    source = job.save("orders.tfstate", state(drifted.recorded()))
    job.run("check", source, expect=2)
    assert job.news() == []
    for _ in range(2):
        job.run("check", source, "--notify", job.topic, expect=2)
    assert len(job.news()) == 2
    for _ in range(2):
        job.check(source, expect=2)
    assert len(job.news()) == 1


def test_an_apply_that_puts_the_value_back_is_no_adoption(job, drifted):
    job.check(job.save("orders.tfstate", state(drifted.recorded())), expect=2)
    drifted.keep_backups_for(7)
    job.check(job.save("orders.tfstate", state(drifted.recorded(), serial=2)), expect=0)
    assert job.endings() == ["reverted"]


def test_a_state_that_left_the_prefix_is_no_longer_watched(job, drifted):
    job.upload("kept.tfstate", state())
    job.upload("env:/dev/orders.tfstate", state(drifted.recorded()))
    job.check(f"s3://{job.bucket}/", expect=2)
    job.s3.delete_object(Bucket=job.bucket, Key="env:/dev/orders.tfstate")
    job.check(f"s3://{job.bucket}/", expect=0)
    assert job.endings() == ["unwatched"]


@pytest.mark.parametrize("key", ["", "orders.tfstate"])
def test_the_last_state_is_no_longer_watched_although_nothing_is_left_to_check(job, drifted, key):
    job.upload("orders.tfstate", state(drifted.recorded()))
    job.check(f"s3://{job.bucket}/{key}", expect=2)
    job.s3.delete_object(Bucket=job.bucket, Key="orders.tfstate")
    job.check(f"s3://{job.bucket}/{key}", expect=1)
    assert job.endings() == ["unwatched"]


def test_a_missing_bucket_resolves_nothing(job, drifted):
    source = job.upload("orders.tfstate", state(drifted.recorded()))
    job.check(source, expect=2)
    job.s3.delete_object(Bucket=job.bucket, Key="orders.tfstate")
    job.s3.delete_bucket(Bucket=job.bucket)
    job.check(source, f"s3://{job.bucket}/", expect=1)
    assert [alert["kind"] for alert in job.news()] == ["drift", "problem", "problem"]


def test_a_locked_state_is_reported_and_alerts_only_once_its_lock_is_stale(job, drifted):
    source = job.upload("orders.tfstate", state(drifted.recorded()))
    lock = {"ID": "5eed", "Who": "ci@runner", "Created": datetime.now(UTC).isoformat()}
    job.upload("orders.tfstate.tflock", json.dumps(lock))
    assert "no alert was sent" in job.check(source, expect=2).stdout
    assert job.news() == []

    job.upload("orders.tfstate.tflock", json.dumps(lock | {"Created": "2020-01-01T00:00:00.5Z"}))
    job.check(source, expect=2)
    [alert] = job.news()
    assert "stale lock (id 5eed, by ci@runner, since 2020-01-01 00:00 UTC)" in alert["notes"][0]


def test_the_report_is_printed_when_the_topic_or_the_ledger_is_missing(job, drifted):
    source = job.save("orders.tfstate", state(drifted.recorded()))
    for option, named in [("--notify", f"{job.topic}-typo"), ("--ledger", "s3://no-such-bucket/")]:
        result = job.run("check", source, option, named, expect=1)
        assert "backup_retention_period" in result.stdout
        assert ("typo" if option == "--notify" else "NoSuchBucket") in result.stderr


def test_a_storm_in_one_run_ends_in_one_summary(job, drifted):
    sources = {job.upload(f"{index}.tfstate", state(drifted.recorded())) for index in range(14)}
    job.check(f"s3://{job.bucket}/", expect=2)
    *alone, summary = job.news()
    assert (len(alone), summary["kind"]) == (10, "summary")
    assert {one["source"] for one in alone + summary["sources"]} == sources


@pytest.mark.parametrize("ending", ["adopted", "reverted"])
def test_refresh_does_not_launder_a_stray_rule(job, aws, ending):
    group = Group(aws)
    group.open(443)
    group.open(22)
    job.check(job.save("web.tfstate", state(group.recorded(443), group.rule(443))), expect=2)
    assert [alert["severity"] for alert in job.news()] == ["high"]

    refreshed = [group.recorded(443, 22), group.rule(443)]
    job.check(job.save("web.tfstate", state(*refreshed, serial=2)), expect=2)
    assert job.news() == []

    if ending == "adopted":
        job.save("web.tfstate", state(*refreshed, group.rule(22), serial=3))
    else:
        group.close(22)
    for _ in range(2):
        job.check("web.tfstate", expect=0)
    [alert] = job.news()
    assert [ended["resolution"] for ended in alert["resolved"]] == [ending]


def test_a_rule_that_another_state_owns_is_no_drift_even_before_that_is_checked(job, aws):
    group = Group(aws)
    group.open(443)
    parent = job.upload("network.tfstate", state(group.recorded()))
    job.upload("app.tfstate", state(group.rule(443)))
    job.check(parent, expect=0)
    assert job.news() == []

    job.upload("app.tfstate", state(serial=2))
    job.check(parent, expect=2)


def test_the_ledger_remembers_what_a_local_state_owns(job, aws):
    group = Group(aws)
    group.open(443)
    job.check(job.save("app.tfstate", state(group.rule(443))), expect=0)
    job.check(job.save("network.tfstate", state(group.recorded())), expect=0)
    assert job.news() == []


def test_status_shows_open_drift_and_gaps_and_sends_a_test(job, drifted):
    glue = resource("aws_glue_job", "etl", id="etl")
    job.check(job.save("orders.tfstate", state(drifted.recorded(), glue)), expect=2)
    job.check(job.save("broken.tfstate", "{"), expect=1)
    assert [alert["kind"] for alert in job.news()] == ["drift", "problem"]

    lonely = job.aws.client("sns").create_topic(Name=unique("lonely"))["TopicArn"]
    shown = job.run("status", "--ledger", job.ledger, "--topic", lonely, "--send-test").stdout
    assert "aws_rds_cluster.orders: backup_retention_period: 7 -> 1" in shown
    assert "unsupported: aws_glue_job.etl" in shown
    assert f"nothing subscribes to {lonely}" in shown
    assert shown.endswith("2 sources: 1 with open drift, 1 with a problem\n")
    assert [alert["kind"] for alert in job.news()] == ["test"]


def test_a_fifo_topic_gets_each_alert_under_its_own_id(job, drifted):
    fifo = {"FifoTopic": "true"}
    arn = job.aws.client("sns").create_topic(Name="drift.fifo", Attributes=fifo)["TopicArn"]
    source = job.save("orders.tfstate", state(drifted.recorded()))
    with relay(job.aws.url) as between:
        aws = replace(job.aws, url=between.url)
        truedrift("check", source, "--notify", arn, aws=aws, cwd=job.folder, expect=2)

    calls = [parse_qs(body.decode()) for _, _, _, body in between.requests]
    (publish,) = [call for call in calls if call.get("TopicArn") == [arn]]
    assert publish["MessageDeduplicationId"] == [job.news()[0]["id"]]
    assert publish["MessageGroupId"]
