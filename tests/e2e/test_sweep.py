"""The deployment's sweep for unmanaged resources."""

import json

from support import truedrift, wait_for
from support.states import Queue, state
from support.trail import actor, announce, record


def may_list(deployment):
    return "sqs:ListQueues" in json.dumps(deployment.statements())


def test_after_the_baseline_a_creation_is_told_with_who_did_it(fresh):
    queues = f"unmanaged:{fresh.aws.account}/us-east-1/sqs"
    fresh.upload("jobs.tfstate", state(Queue(fresh.aws).recorded()))
    assert not may_list(fresh)

    with fresh.setting("sweep_unmanaged = true"):
        assert may_list(fresh)
        fresh.audit()
        assert [message.attributes["kind"] for message in fresh.inbox.take()] == ["summary"]

        applied, by_hand = Queue(fresh.aws), Queue(fresh.aws)
        fresh.upload("more.tfstate", state(applied.recorded()))
        call = record(fresh.aws, "sqs:CreateQueue", {"queueName": by_hand.name})
        announce(fresh.aws, call)
        wait_for("the alert", lambda: fresh.inbox.read(source=queues))
        fresh.audit()

    ((finding,),) = (message.json()["findings"] for message in fresh.inbox.read())
    assert (finding["type"], finding["cloud"]["arn"]) == ("aws_sqs_queue", by_hand.arn)
    assert [call["actor"] for call in finding["changed_by"]] == [actor(fresh.aws)]


def test_the_deployment_is_not_unmanaged(deployment, tmp_path):
    (tmp_path / "empty.tfstate").write_text(state())
    arguments = ["unmanaged", tmp_path / "empty.tfstate", "--format=json"]

    # ministack lacks Application Auto Scaling.
    report = json.loads(truedrift(*arguments, aws=deployment.aws, expect=1).stdout)

    named = {one["type"] for one in report["unmanaged"] if "truedrift" in one["import_id"]}
    # What the tests have added to it: a policy on each role, and an inbox.
    assert named == {"aws_iam_role_policy", "aws_sns_topic_subscription", "aws_sqs_queue"}
    own = {one["type"] for one in report["silenced"] if one["rule"] == "own-deployment"}
    assert {"aws_iam_role_policy", "aws_lambda_event_source_mapping", "aws_sqs_queue"} <= own
