"""CloudTrail's events, through the deployed rule, queue and function. No audit runs here."""

import json
import shutil
from urllib.parse import quote

import pytest

from support import ROOT, Terraform, truedrift, wait_for
from support.states import PASSWORD, Cluster, resource, state
from support.trail import actor, announce, envelope, record

KEY = "orders.tfstate"


def modification(cluster, aws, **more):
    parameters = {"dBClusterIdentifier": cluster.identifier, "masterUserPassword": PASSWORD}
    return record(aws, "rds:ModifyDBCluster", parameters, **more)


def changed_by_hand(deployment, cluster, bus="default"):
    cluster.keep_backups_for(1)
    call = modification(cluster, deployment.aws)
    announce(deployment.aws, call, bus)
    return call


def state_of(clusters):
    return state(
        *(resource("aws_rds_cluster", f"c{n}", **c.attributes()) for n, c in enumerate(clusters))
    )


def status(deployment):
    arguments = ["status", "--ledger", deployment.outputs["ledger"], "--format=json"]
    return json.loads(truedrift(*arguments, aws=deployment.aws).stdout)


@pytest.mark.parametrize("bus", ["default", "truedrift-forwarded"])
def test_a_change_and_its_event_give_one_alert_with_the_actor_and_the_link(fresh, cluster, bus):
    fresh.upload(KEY, state(cluster.recorded()))

    with fresh.checking(KEY):
        call = changed_by_hand(fresh, cluster, bus)
    with fresh.checking(KEY):
        announce(fresh.aws, call, bus)

    link = f"https://console.aws.amazon.com/go/view?arn={quote(cluster.arn, safe='')}"
    (email,) = fresh.emails.read()
    assert link in email.body and "rds:ModifyDBCluster in the console" in email.body
    assert actor(fresh.aws) in email.body and "[[ignore]]" not in email.body
    ((finding,),) = (alert["findings"] for alert in fresh.alerts(KEY))
    assert finding["cloud"] == {
        "account": fresh.aws.account,
        "region": "us-east-1",
        "id": cluster.identifier,
        "arn": cluster.arn,
        "console": link,
    }
    assert finding["changed_by"] == [
        {
            "time": call["eventTime"],
            "actor": actor(fresh.aws),
            "action": "rds:ModifyDBCluster",
            "via": "console",
            "event_id": call["eventID"],
        }
    ]
    assert PASSWORD not in json.dumps([fresh.ledger(), fresh.logs("reconcile"), email.body])


def test_an_event_does_not_wait_behind_an_audit(fresh, cluster):
    fresh.upload(KEY, state(cluster.recorded()))
    fresh.upload("other.tfstate", state(Cluster(fresh.aws).recorded()))
    job = json.dumps({"job": "check", "bucket": fresh.bucket, "key": "other.tfstate"})
    batch = [{"Id": str(number), "MessageBody": job} for number in range(10)]
    fresh.rds_relay.latency = 1
    try:
        while fresh.backlog(["queue"])["waiting"] < 500:
            fresh.sqs.send_message_batch(QueueUrl=fresh.outputs["queue"]["url"], Entries=batch)
        changed_by_hand(fresh, cluster)
        wait_for("the alert", lambda: fresh.alerts(KEY))
        assert fresh.backlog(["queue"])["waiting"] > 100
    finally:
        fresh.rds_relay.latency = 0


def test_a_burst_is_one_check_and_one_alert_and_reads_only_what_it_names(fresh):
    *touched, other = clusters = [Cluster(fresh.aws) for _ in range(4)]
    fresh.upload(KEY, state_of(clusters))
    fresh.configure(gather_seconds=15)
    other.keep_backups_for(1)
    revision = fresh.entry(KEY)["revision"]

    with fresh.checking(KEY):
        for cluster in touched * 2:
            changed_by_hand(fresh, cluster)

    assert fresh.entry(KEY)["revision"] == revision + 1
    (alert,) = fresh.alerts(KEY)
    assert [f["cloud"]["id"] for f in alert["findings"]] == [c.identifier for c in touched]
    assert [len(finding["changed_by"]) for finding in alert["findings"]] == [2, 2, 2]


def test_an_event_that_concerns_nothing_watched_sets_off_no_check(fresh, cluster):
    fresh.upload(KEY, state(cluster.recorded()))
    cluster.keep_backups_for(1)
    before = fresh.entry(KEY)["revision"], len(fresh.rds_relay.requests)

    for call in [
        record(fresh.aws, "rds:ModifyDBCluster", {"dBClusterIdentifier": "unknown"}),
        record(fresh.aws, "iam:TagRole", {"roleName": cluster.identifier}),
        modification(cluster, fresh.aws, awsRegion="eu-west-1"),
        modification(cluster, fresh.aws, recipientAccountId="111122223333"),
        modification(cluster, fresh.aws, errorCode="AccessDenied"),
        modification(cluster, fresh.aws, role="truedrift-reconcile-us-east-1"),
    ]:
        fresh.invoke("reconcile", envelope(call))
    fresh.settle()

    assert (fresh.entry(KEY)["revision"], len(fresh.rds_relay.requests)) == before


def test_an_event_during_an_apply_waits_for_the_lock(fresh, cluster):
    fresh.upload(KEY, state(cluster.recorded()))
    lock = {"Bucket": fresh.bucket, "Key": f"{KEY}.tflock"}
    fresh.s3.put_object(**lock, Body="{}")

    changed_by_hand(fresh, cluster)
    wait_for("the check to be put off", lambda: fresh.backlog()["put off"])
    assert fresh.alerts(KEY) == []
    with fresh.checking(KEY):
        fresh.s3.delete_object(**lock)

    ((finding,),) = (alert["findings"] for alert in fresh.alerts(KEY))
    assert [call["actor"] for call in finding["changed_by"]] == [actor(fresh.aws)]


def test_status_warns_until_an_event_comes(fresh, cluster):
    fresh.audit()
    before = status(fresh)
    fresh.invoke("reconcile", envelope(modification(cluster, fresh.aws)))
    after = status(fresh)

    assert before["last_event_at"] is None and after["last_event_at"]
    (gone,) = set(before["warnings"]) - set(after["warnings"])
    assert "no CloudTrail event has come" in gone


@pytest.mark.parametrize(
    ("changes", "passes"),
    [
        ({}, True),
        ({"readOnly": None}, True),
        ({"recipientAccountId": "111122223333"}, True),
        ({"recipientAccountId": "444455556666"}, False),
        ({"readOnly": True}, False),
        ({"errorCode": "AccessDenied"}, False),
        ({"eventCategory": "Data", "eventName": "PutObject"}, False),
        ({"eventName": "CreateLogStream"}, False),
        ({"eventName": "UpdateInstanceInformation"}, False),
    ],
)
def test_the_rule_passes_only_writes_that_succeeded(deployment, changes, passes):
    call = record(deployment.aws, "iam:AttachRolePolicy", {"roleName": "app"}, **changes)
    event = envelope({name: value for name, value in call.items() if value is not None})
    events = deployment.aws.client("events")
    pattern = events.describe_rule(Name="truedrift-calls")["EventPattern"]

    verdict = events.test_event_pattern(EventPattern=pattern, Event=json.dumps(event))

    assert verdict["Result"] == passes


def test_another_region_forwards_to_the_deployments_bus(deployment, tmp_path):
    shutil.copytree(ROOT / "infra", tmp_path / "infra", ignore=shutil.ignore_patterns("example"))
    bus = deployment.outputs["event_bus_arn"]
    module = {"source": "./infra/modules/forward-events", "event_bus_arn": bus}
    terraform, main = Terraform(tmp_path, deployment.aws), tmp_path / "main.tf.json"

    main.write_text(json.dumps({"module": {"forward": module}}))
    assert "without forwarding" in " ".join(terraform.init()("plan", expect=1).stderr.split())
    main.write_text(json.dumps({"module": {"forward": module | {"region": "eu-west-1"}}}))
    terraform.apply()

    events = deployment.aws.client("events", "eu-west-1")
    (target,) = events.list_targets_by_rule(Rule="truedrift-forward")["Targets"]
    assert target["Arn"] == bus and target["RoleArn"].endswith("/truedrift-forward-eu-west-1")
    pattern = json.loads(events.describe_rule(Name="truedrift-forward")["EventPattern"])
    assert pattern == json.loads((ROOT / "infra/write-events.json").read_text())
