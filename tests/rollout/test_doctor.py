"""`truedrift doctor`, with a stand-in for IAM's simulator."""

import json
from urllib.parse import parse_qs

import pytest

from support.function import Functions
from support.relay import Reply, calls, lists, to_object, to_service
from support.states import PASSWORD, Cluster, state, unique

READS = ("Describe", "Get", "List", "Scan", "Simulate", "AssumeRole")


@pytest.fixture
def denied(wire):
    """The actions that the simulator refuses. It allows all others."""
    refused = set()

    def simulate(request):
        asked = parse_qs(request.body.decode())
        results = "".join(
            f"<member><EvalActionName>{action}</EvalActionName><EvalDecision>"
            f"{'implicitDeny' if action in refused else 'allowed'}</EvalDecision></member>"
            for name, (action,) in asked.items()
            if name.startswith("ActionNames.")
        )
        result = f"<IsTruncated>false</IsTruncated><EvaluationResults>{results}</EvaluationResults>"
        name = "SimulatePrincipalPolicy"
        text = f"<{name}Response><{name}Result>{result}</{name}Result></{name}Response>"
        return Reply(200, text.encode())

    with wire.answering(calls("SimulatePrincipalPolicy"), simulate):
        yield refused


@pytest.fixture
def doctor(aws, wire, job, denied):
    """Gives the items in one state, having seen that the command wrote nothing."""
    job.upload("orders.tfstate", state(Cluster(aws).recorded()))

    def diagnose(*args, expect, found="missing"):
        wire.requests.clear()
        printed = job.run("doctor", "--ledger", job.ledger, "--format=json", *args, expect=expect)
        for request in wire.requests:
            assert request.method in ("GET", "HEAD") or request.action.startswith(READS), request
        assert PASSWORD not in printed.stdout + printed.stderr
        return [item for item in json.loads(printed.stdout)["items"] if item["state"] == found]

    return diagnose


def test_a_job_that_lacks_nothing_is_told_what_was_tried(job, doctor):
    tried = doctor("--bucket", job.bucket, expect=0, found="ok")

    assert {item["subject"] for item in tried} >= {"bucket", "state", "lock", "topic", "grant"}
    assert job.ledger_objects() == {} and job.news() == []


@pytest.mark.parametrize(
    ("refused", "subject", "cure"),
    [
        (lambda job: lists(job.bucket), "bucket", "truedrift policy --for ci --bucket"),
        (lambda job: to_object(".tfstate"), "state", "truedrift policy --for ci --bucket"),
        (lambda job: to_object(".tflock"), "lock", "without a condition on the prefix"),
        (lambda job: to_object("deployment.json"), "ledger", "--ledger URL"),
    ],
)
def test_a_denied_read_is_named_with_its_cure(wire, job, doctor, refused, subject, cure):
    with wire.failing(refused(job), 403, "AccessDenied"):
        (item,) = doctor("--bucket", job.bucket, expect=2)

    assert item["subject"] == subject and cure in item["cure"]


def test_a_write_is_never_tried_but_simulated(job, doctor, denied):
    denied |= {"sns:Publish", "s3:PutObject", "rds:DescribeDBClusters"}

    missing = doctor("--bucket", job.bucket, expect=2)

    assert {item["detail"].split(" lacks ")[1].split()[0] for item in missing} == denied


def test_what_cannot_be_tried_is_unknown_and_never_ok(wire, job):
    with wire.failing(to_service("iam"), 403, "AccessDenied"):
        printed = job.run("doctor", "--topic", job.topic).stdout

    assert "unknown  grant    cannot simulate" in printed and "ok       grant" not in printed


def test_missing_tables_topics_and_roles_are_all_named_at_once(aws, job, doctor):
    job.upload("far.tfstate", state(Cluster(aws.in_account("777788889999")).recorded()))
    unheard = aws.client("sns").create_topic(Name=unique("unheard"))["TopicArn"]
    job.configure('[watch]\nlock_table = "no-such-table"')

    missing = doctor(
        "--bucket", job.bucket, "--topic", unheard, "--topic", f"{unheard}-2", expect=2
    )

    assert sorted(item["subject"] for item in missing) == ["lock", "role", "topic", "topic"]
    assert all(item["cure"] for item in missing)


def test_a_deployment_is_examined_from_its_ledger_alone(aws, job, doctor, denied):
    key = aws.client("kms").create_key()["KeyMetadata"]["Arn"]
    aws.client("sns").set_topic_attributes(
        TopicArn=job.topic, AttributeName="KmsMasterKeyId", AttributeValue=key
    )
    functions = Functions(job, TRUEDRIFT_EVENTS="true")
    functions.configure(f'[[topic]]\narn = "{job.topic}"')
    functions.audit()
    functions.work()
    denied.add("kms:GenerateDataKey")

    missing = doctor(expect=2)

    assert [item["subject"] for item in missing] == ["events", "grant", "grant", "trail"]
    assert "overwrite_bucket_notifications" in missing[0]["cure"]
    for item, function in zip(missing[1:3], ["reconcile", "audit"], strict=True):
        assert f"role/{functions.name}-{function}-us-east-1 lacks" in item["detail"]
        assert key in item["detail"] and "extra_topic_kms_key_arns" in item["cure"]


def test_a_deployment_without_an_audit_is_told_to_run_one(doctor):
    (item,) = doctor("--for", "functions", expect=2)

    assert "truedrift-audit" in item["cure"]
