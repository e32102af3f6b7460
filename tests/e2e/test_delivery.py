"""Drift alerts once, ends once, and is neither lost nor leaked."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from support import REGION, truedrift, wait_for
from support.states import PASSWORD, Cluster, marked, resource, state, unique

KEY = "orders.tfstate"


def kinds(deployment):
    return [message.attributes["kind"] for message in deployment.emails.read()]


def resolutions(deployment):
    return [ended["resolution"] for alert in deployment.alerts(KEY) for ended in alert["resolved"]]


def parameter_group(aws, description):
    """Its state records the description "as applied"."""
    name = unique("tuning")
    created = aws.client("rds").create_db_parameter_group(
        DBParameterGroupName=name, DBParameterGroupFamily="postgres16", Description=description
    )
    arn = created["DBParameterGroup"]["DBParameterGroupArn"]
    attributes = {"id": name, "arn": arn, "name": name, "description": "as applied"}
    return resource("aws_db_parameter_group", "tuning", **attributes)


@pytest.fixture
def drifted(fresh, cluster):
    """A cluster changed by hand after its state was last checked."""
    fresh.upload(KEY, state(cluster.recorded()))
    cluster.keep_backups_for(1)
    return cluster


def test_drift_alerts_once_over_three_audits_and_resolves_once(fresh, drifted):
    for _ in range(3):
        fresh.audit()
    assert kinds(fresh) == ["drift"]

    drifted.keep_backups_for(7)
    for _ in range(3):
        fresh.audit()
    assert kinds(fresh) == ["drift", "resolved"]
    assert resolutions(fresh) == ["reverted"]


def test_drift_that_goes_further_alerts_again(fresh, drifted):
    fresh.audit()
    drifted.keep_backups_for(2)
    fresh.audit()

    assert [alert["findings"][0]["actual"] for alert in fresh.alerts(KEY)] == [1, 2]


@pytest.mark.parametrize("ending", ["ignored", "unwatched"])
def test_the_last_message_says_how_the_drift_ended(fresh, drifted, ending):
    fresh.audit()
    with fresh.checking(KEY):
        if ending == "ignored":
            fresh.configure('[[ignore]]\naddress = "aws_rds_cluster.*"\nreason = "a trial"')
        else:
            fresh.s3.delete_object(Bucket=fresh.bucket, Key=KEY)
        fresh.audit()

    assert kinds(fresh) == ["drift", "resolved"]
    assert resolutions(fresh) == [ending]


def test_drift_that_the_state_records_is_adopted(fresh):
    group = parameter_group(fresh.aws, "edited")
    fresh.upload(KEY, state(group))
    group["instances"][0]["attributes"]["description"] = "edited"
    fresh.upload(KEY, state(group, serial=2))

    assert kinds(fresh) == ["drift", "resolved"]
    assert resolutions(fresh) == ["adopted"]


def test_shortened_backups_stay_open_although_the_state_records_them(fresh, drifted):
    # The provider computes the retention, so a refresh records it whatever the configuration says.
    fresh.audit()
    fresh.upload(KEY, state(drifted.recorded(days=1), serial=2))
    assert kinds(fresh) == ["drift"]

    drifted.keep_backups_for(7)
    fresh.upload(KEY, state(drifted.recorded(), serial=3))
    assert kinds(fresh) == ["drift", "resolved"]
    assert resolutions(fresh) == ["reverted"]


def test_eight_checks_at_the_same_moment_send_one_alert(fresh, drifted):
    # The pause before the second read keeps all eight in flight together.
    fresh.configure(second_read_seconds=2)
    job = {"job": "check", "bucket": fresh.bucket, "key": KEY}
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda _: fresh.invoke("reconcile", job), range(8)))
    fresh.settle()

    assert kinds(fresh) == ["drift"]


def test_the_command_shares_the_functions_ledger(fresh, drifted):
    def check():
        notify = ["--notify", fresh.outputs["topic_arn"], "--ledger", fresh.outputs["ledger"]]
        truedrift("check", fresh.source(KEY), *notify, aws=fresh.aws, expect=2)

    fresh.audit()
    check()
    assert kinds(fresh) == ["drift"]

    drifted.keep_backups_for(2)
    check()
    fresh.audit()
    assert kinds(fresh) == ["drift", "drift"]


def test_throttled_and_denied_reads_are_unchecked_beside_other_drift(fresh, cluster):
    subnets = resource("aws_db_subnet_group", "private", id="p", name="p", region=REGION)
    cluster.keep_backups_for(1)
    with (
        fresh.rds_relay.refusing("DescribeDBParameterGroups", 400, "Throttling"),
        fresh.rds_relay.refusing("DescribeDBSubnetGroups", 403, "AccessDenied"),
    ):
        fresh.upload(KEY, state(cluster.recorded(), parameter_group(fresh.aws, "edited"), subnets))

    (alert,) = [alert for alert in fresh.alerts(KEY) if alert["kind"] == "drift"]
    assert [finding["address"] for finding in alert["findings"]] == ["aws_rds_cluster.orders"]
    assert {entry["address"]: entry["cause"] for entry in fresh.entry(KEY)["unchecked"]} == {
        "aws_db_parameter_group.tuning": "throttled",
        "aws_db_subnet_group.private": "denied",
    }
    status = truedrift("status", "--ledger", fresh.outputs["ledger"], aws=fresh.aws, expect=None)
    for fact in [fresh.source(KEY), "backup_retention_period", "throttled", "denied"]:
        assert fact in status.stdout


def test_reads_that_keep_failing_are_one_problem_and_resolve_nothing(fresh, drifted):
    fresh.audit()
    with fresh.rds_relay.refusing("DescribeDBClusters", 403, "AccessDenied"):
        for _ in range(5):
            fresh.audit()

    assert kinds(fresh) == ["drift", "problem"]
    assert len(fresh.entry(KEY)["open"]) == 1


def test_300_drifted_states_give_a_handful_of_messages_that_name_them_all(fresh):
    # So that the summary is not due before the last check, however slow the machine is.
    fresh.configure(summary_delay_seconds=86_400)
    keys = [f"team-{number}/app.tfstate" for number in range(300)]
    for key in keys:
        body = state(Cluster(fresh.aws).recorded(days=14))
        fresh.s3.put_object(Bucket=fresh.bucket, Key=key, Body=body)

    def only_the_summary_is_left():
        return fresh.backlog() == {"waiting": 0, "running": 0, "put off": 1}

    wait_for("the states to be checked", only_the_summary_is_left, patience=1800)
    # As if the summary's delay had passed. The audit also checks every state again.
    fresh.configure(summary_delay_seconds=0)
    fresh.purge_queues()
    assert fresh.audit() == 300

    assert kinds(fresh) == ["drift"] * 10 + ["summary"]
    *alerts, summary = [message.json() for message in fresh.inbox.read()]
    told = [entry["source"] for entry in alerts + summary["sources"]]
    assert sorted(told) == sorted(map(fresh.source, keys))


def test_a_planted_secret_is_in_no_message_log_or_ledger_object(fresh, cluster):
    group = marked(parameter_group(fresh.aws, f"now {PASSWORD}"), "description")
    leaky = state(cluster.recorded(days=14), group)
    fresh.upload(KEY, leaky)
    fresh.upload("cut.tfstate", leaky[: leaky.index(PASSWORD) + len(PASSWORD)])
    fresh.upload("mistyped.tfstate", json.dumps({"version": 4, "resources": PASSWORD}))
    fresh.audit(digest=True)
    cluster.rds.delete_db_cluster(DBClusterIdentifier=cluster.identifier, SkipFinalSnapshot=True)
    fresh.audit()

    changed, deleted = fresh.alerts(KEY)
    assert {f["attribute"] for f in changed["findings"]} == {
        "backup_retention_period",
        "description",
    }
    assert [f["attribute"] for f in deleted["findings"]] == [None]
    assert set(kinds(fresh)) == {"drift", "problem", "digest"}
    places = {
        "messages": [repr(message) for message in fresh.emails.read() + fresh.inbox.read()],
        "logs": fresh.logs("reconcile") + fresh.logs("audit"),
        "ledger": list(fresh.ledger().values()),
    }
    for place, texts in places.items():
        assert any("cut.tfstate" in text for text in texts), f"the {place} were not captured"
        assert [text for text in texts if PASSWORD in text] == [], place
