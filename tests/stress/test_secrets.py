"""A secret is in no report, log, message or ledger object."""

import json

import pytest

from support import REGION
from support.plans import Planned, plan
from support.states import Group, Queue, marked, resource, state


def assert_hidden(secret, job, result):
    places = {
        "report": result.stdout,
        "log": result.stderr,
        "messages": repr(job.inbox.read()),
        "ledger": repr(job.ledger_objects()),
    }
    assert [place for place, text in places.items() if secret in text] == []


def verdicts(result):
    reports = json.loads(result.stdout)["reports"]
    return {finding["verdict"] for report in reports for finding in report["findings"]}


def test_a_rule_that_another_state_marks_is_owned_and_hidden(job, aws):
    group = Group(aws)
    rule = marked(group.open(443, "198.51.100.77/32"), "cidr_ipv4")
    sources = [
        job.save("network.tfstate", state(group.recorded())),
        job.save("app.tfstate", state(rule)),
    ]
    result = job.notify(*sources, "--format=json", expect=None)

    assert_hidden("198.51.100.77", job, result)
    assert (result.returncode, verdicts(result)) == (0, {"suppressed"})


def test_a_policy_that_the_ledger_knows_from_another_state_stays_hidden(job, aws):
    statement = {
        "Effect": "Allow",
        "Principal": "*",
        "Action": "sqs:SendMessage",
        "Resource": "*",
        "Condition": {"StringEquals": {"aws:PrincipalTag/pass": "planted-7f3a"}},
    }
    policy = json.dumps({"Version": "2012-10-17", "Statement": [statement]})
    queue = Queue(aws, Policy=policy)
    names = {"id": queue.url, "queue_url": queue.url, "region": REGION}
    owner = marked(resource("aws_sqs_queue_policy", "jobs", **names, policy=policy), "policy")

    job.check(job.save("policy.tfstate", state(owner)), expect=0)
    source = job.save("queue.tfstate", state(queue.recorded(policy="")))
    result = job.check(source, "--format=json", expect=None)

    assert_hidden("planted-7f3a", job, result)
    assert (result.returncode, verdicts(result)) == (0, {"suppressed"})


UNMARKED = {
    "jdbc": lambda x: {"target": f"jdbc:postgresql://db.example.com/shop?user=app&password={x}"},
    "query": lambda x: {"target": f"https://hooks.example.com/notify?token={x}"},
    "second-url": lambda x: {"target": f"https://a.example.com/ https://app:{x}@b.example.com/"},
    "list": lambda x: {"tokens": [x]},
    "name": lambda x: {"secret_key_base": x},
    "pair": lambda x: {"setting": [{"name": "DB_PASSWORD", "value": x}]},
}


@pytest.mark.parametrize("shape", UNMARKED)
def test_an_unmarked_secret_that_gives_a_sign_is_hidden(job, shape):
    sides = [UNMARKED[shape](f"planted-{age}") for age in ("old", "new")]
    source = job.save("plan.json", plan(Planned("example_service.app", *sides)))
    for form in ["text", "markdown", "json"]:
        assert_hidden("planted-", job, job.check(source, "--format", form, expect=2))
    assert job.kinds() == ["drift"]
