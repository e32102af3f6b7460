"""`truedrift unmanaged`, on an account that nothing else uses."""

import json
import shlex
from urllib.request import Request, urlopen

import pytest

from support import TOOLS, moto, truedrift
from support.job import Job
from support.relay import relay
from support.states import Queue, resource, state


@pytest.fixture(scope="module")
def account():
    with moto() as emulator, relay(emulator.url) as between:
        # moto loads a service on its first call. All at once, on a busy machine, that outlasts
        # the command's timeouts, so this sweep's result means nothing.
        empty = state(resource("aws_sqs_queue", "none", name="none"))
        truedrift("unmanaged", "-", aws=emulator, stdin=empty, expect=None)
        yield emulator, between


class Sweeper(Job):
    """Its state holds its own buckets, topic and inbox."""

    def __init__(self, aws, folder, between):
        super().__init__(aws, folder, through=between.url, name="job")
        self.relay = between
        (subscription,) = aws.client("sns").list_subscriptions()["Subscriptions"]
        self.own = [
            resource("aws_s3_bucket", "states", id=self.bucket),
            resource("aws_sns_topic", "alerts", id=self.topic, arn=self.topic),
            resource("aws_sns_topic_subscription", "inbox", id=subscription["SubscriptionArn"]),
            resource("aws_sqs_queue", "inbox", name="inbox-job"),
        ]
        self.hold()

    def hold(self, *resources):
        self.upload("main.tfstate", state(*self.own, *resources))

    def sweep(self, *args, expect):
        return self.run("unmanaged", self.prefix, *args, "--ledger", self.ledger, expect=expect)

    def listed(self, *args, expect):
        return json.loads(self.run("unmanaged", *args, "--format=json", expect=expect).stdout)

    def told(self):
        return [[finding["import_id"] for finding in alert["findings"]] for alert in self.news()]


@pytest.fixture
def job(account, tmp_path):
    aws, between = account
    urlopen(Request(f"{aws.url}/moto-api/reset", method="POST")).close()
    return Sweeper(aws, tmp_path, between)


def import_ids(report):
    return [one["import_id"] for one in report["unmanaged"]]


def test_the_baseline_is_one_summary_and_then_only_what_is_new_alerts_once(job):
    old = Queue(job.aws)
    job.sweep(expect=2)
    (summary,) = job.news()
    assert (summary["kind"], summary["findings"]) == ("summary", [])
    assert summary["notes"][0] == "1 unmanaged resource, 0 of high severity"

    new = Queue(job.aws)
    printed = job.sweep(expect=2).stdout
    job.sweep(expect=2)

    assert job.told() == [[new.import_id]]
    assert old.import_id in printed and new.import_id in printed
    status = json.loads(job.run("status", "--ledger", job.ledger, "--format=json").stdout)
    assert [one["source"] for one in status["sources"]] == [
        f"unmanaged:{job.aws.account}/us-east-1/sqs"
    ]


def test_it_resolves_when_it_is_deleted_imported_ignored_or_accepted(job):
    job.sweep(expect=0)
    deleted, imported, ignored, accepted = queues = [Queue(job.aws) for _ in range(4)]
    job.sweep(expect=2)
    findings = {finding["import_id"]: finding for finding in job.news()[-1]["findings"]}
    assert set(findings) == {queue.import_id for queue in queues}

    job.aws.client("sqs").delete_queue(QueueUrl=deleted.url)
    job.hold(imported.recorded())
    job.accept(findings[ignored.import_id]["ignore"])
    job.run(
        "accept", findings[accepted.import_id]["id"], "--ledger", job.ledger, "--reason", "a trial"
    )
    job.sweep(expect=0)
    job.sweep(expect=0)

    ended = [(one["import_id"], one["resolution"]) for a in job.news() for one in a["resolved"]]
    endings = ["reverted", "adopted", "ignored", "ignored"]
    assert sorted(ended) == sorted(zip([queue.import_id for queue in queues], endings, strict=True))


def test_a_key_added_to_a_user_of_the_baseline_alerts_with_what_to_do(job):
    iam = job.aws.client("iam")
    iam.create_user(UserName="legacy")
    iam.create_access_key(UserName="legacy")
    job.configure(format="text")
    job.sweep(expect=2)
    assert [message.subject for message in job.inbox.take()] == [
        "[truedrift] Baseline of unmanaged resources"
    ]

    key = iam.create_access_key(UserName="legacy")["AccessKey"]
    job.sweep(expect=2)

    (alert,) = job.inbox.take()
    assert alert.subject.startswith("[truedrift] High severity: 1 unmanaged resource in ")
    assert "added to the unmanaged aws_iam_user legacy" in alert.body
    assert f'id = "{key["AccessKeyId"]}"' in alert.body
    assert key["SecretAccessKey"] not in json.dumps([alert.body, job.ledger_objects()])
    (command,) = (line for line in alert.body.splitlines() if "truedrift accept" in line)
    job.run(*shlex.split(command.replace("WHY", "mine"))[1:])


def test_what_the_first_apply_of_a_state_is_making_never_alerts(job):
    job.sweep(expect=0)
    job.inbox.clear()
    job.upload("new.tfstate.tflock", "{}")
    applied, by_hand = Queue(job.aws), Queue(job.aws)

    assert "alerts at a later sweep" in job.sweep(expect=2).stdout
    assert job.told() == []
    job.upload("new.tfstate", state(applied.recorded()))
    job.s3.delete_object(Bucket=job.bucket, Key="new.tfstate.tflock")
    job.sweep(expect=2)

    assert job.told() == [[by_hand.import_id]]


def test_a_local_states_lock_holds_the_alert_back(job):
    source, queue = job.save("app.tfstate", state(*job.own)), Queue(job.aws)
    lock = job.folder / job.save(".app.tfstate.lock.info", "{}")

    job.run("unmanaged", source, "--notify", job.topic, expect=2)
    assert job.told() == []
    lock.unlink()
    job.run("unmanaged", source, "--notify", job.topic, expect=2)

    assert job.told() == [[queue.import_id]]


def test_beside_a_source_that_cannot_be_read_nothing_is_unmanaged(job):
    job.sweep(expect=0)
    job.inbox.clear()
    job.upload("other.tfstate", state(Queue(job.aws).recorded())[:-9])

    report = job.listed(job.prefix, "--ledger", job.ledger, expect=1)

    assert report["unmanaged"] == [] and "other.tfstate" in report["unlisted"][0]["detail"]
    assert job.kinds() == ["problem"]


def test_what_could_not_be_listed_is_named_and_ends_nothing(job):
    job.sweep(expect=0)
    Queue(job.aws)
    job.sweep(expect=2)
    job.inbox.clear()

    with job.relay.refusing("ListQueues", 403, "AccessDenied"):
        report = job.listed(job.prefix, "--ledger", job.ledger, expect=1)
    job.sweep(expect=2)

    (unlisted,) = report["unlisted"]
    assert (unlisted["type"], unlisted["region"]) == ("aws_sqs_queue", "us-east-1")
    assert unlisted["cause"] == "denied" and job.kinds() == []


def test_a_type_that_the_baseline_could_not_list_gets_its_own(job):
    Queue(job.aws)
    with job.relay.refusing("ListQueues", 403, "AccessDenied"):
        job.sweep(expect=1)

    job.sweep(expect=2)

    assert job.kinds() == ["summary", "summary"]


def test_ignores_go_by_type_id_and_tag(job):
    tagged, named, other = (Queue(job.aws) for _ in range(3))
    job.aws.client("sqs").tag_queue(QueueUrl=tagged.url, Tags={"Team": "data"})
    job.aws.client("sqs").tag_queue(QueueUrl=other.url, Tags={"Team": "web"})
    job.aws.client("logs").create_log_group(logGroupName="scratch")
    ignores = ['tag = "Team=data"', f'id = "{named.name}"', 'type = "aws_cloudwatch_*"']
    job.configure("".join(f'[[unmanaged.ignore]]\n{one}\nreason = "theirs"\n' for one in ignores))

    report = job.listed(job.prefix, expect=2)

    assert import_ids(report) == [other.import_id]
    assert sum(one.get("reason") == "theirs" for one in report["silenced"]) == 3


def test_other_regions_are_swept_when_they_are_named(job):
    job.aws.client("sqs", "eu-west-1").create_queue(QueueName="far")
    url = f"https://sqs.eu-west-1.amazonaws.com/{job.aws.account}/far"
    assert import_ids(job.listed(job.prefix, expect=0)) == []

    regions = ["--region", "us-east-1", "eu-west-1"]
    assert import_ids(job.listed(*regions, job.prefix, expect=2)) == [job.ledger_bucket, url]
    blocks = job.run("unmanaged", job.prefix, *regions, "--format=import", expect=2).stdout
    assert f'to = aws_sqs_queue.far\n  id = "{url}@eu-west-1"' in blocks


def test_an_ack_manifest_and_a_plan_hold_what_they_name(job):
    declared, planned = Queue(job.aws), Queue(job.aws)
    manifest = {"apiVersion": "sqs.services.k8s.aws/v1alpha1", "kind": "Queue"}
    manifest |= {"metadata": {"name": "jobs"}, "spec": {"queueName": declared.name}}
    values = planned.recorded()["instances"][0]["attributes"]
    unchanged = {"address": "aws_sqs_queue.a", "mode": "managed", "type": "aws_sqs_queue"}
    change = {"actions": ["no-op"], "before": values, "after": values}
    plan = {"format_version": "1.2", "planned_values": {}}
    plan |= {"resource_changes": [unchanged | {"change": change}]}
    sources = [job.save("ack.json", json.dumps(manifest)), job.save("plan.json", json.dumps(plan))]

    assert import_ids(job.listed(job.prefix, *sources, expect=0)) == []


def test_the_plugin_lists_what_no_lister_knows(job):
    client = job.aws.client("apigatewayv2")
    held, stray = (client.create_api(Name=name, ProtocolType="HTTP")["ApiId"] for name in "ab")
    job.hold(resource("aws_apigatewayv2_api", "held", id=held))
    job.env |= {"XDG_CACHE_HOME": str(job.folder)}

    report = job.listed(job.prefix, "--providers", TOOLS / "conda/plugins", expect=1)

    assert [(one["import_id"], one["severity"]) for one in report["unmanaged"]] == [(stray, "high")]
    # moto lacks this service.
    assert "aws_appflow_flow" in [one["type"] for one in report["unlisted"]]
