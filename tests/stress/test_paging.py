"""An empty token is the end of a listing, and a token that comes again is a failed read."""

import json
from itertools import cycle, islice

import pytest

from support import REGION
from support.job import drift
from support.relay import Reply, calls, error, lists
from support.states import LogGroup, resource, state, unique

# A client that is still asking after this many pages would never stop.
ENDLESS = 30

LOOPS = pytest.mark.parametrize("tokens", [["a"], ["a", "b"]], ids=["repeated", "alternating"])


def pages(tokens, page):
    """Answers with each token in turn, and at last with an error, so that the test ends."""
    bodies = map(page, islice(cycle(tokens), ENDLESS))

    def answer(request):
        body = next(bodies, None)
        return Reply(200, body.encode()) if body else error(request, 400, "ValidationException")

    return answer


def assert_failed_read(job, source, asked):
    result = job.run("check", source, "--format=json", expect=None)
    (report,) = json.loads(result.stdout)["reports"]
    assert 0 < len(asked) < ENDLESS
    assert drift(report) == []
    assert ([entry["cause"] for entry in report["unchecked"]], result.returncode) == (["failed"], 1)


@pytest.fixture
def target(job, aws):
    rule, arn = unique("nightly"), f"arn:aws:sqs:{REGION}:{aws.account}:jobs"
    names = {"id": f"{rule}-jobs", "rule": rule, "target_id": "jobs", "event_bus_name": "default"}
    recorded = resource("aws_cloudwatch_event_target", "jobs", **names, arn=arn, region=REGION)
    return job.save("app.tfstate", state(recorded)), {"Id": "jobs", "Arn": arn}


def test_an_empty_token_ends_a_rules_targets(job, wire, target):
    source, live = target
    answer = pages([""], lambda token: json.dumps({"Targets": [live], "NextToken": token}))
    with wire.answering(calls("ListTargetsByRule"), answer) as asked:
        report = job.report(source, expect=None)
    assert (len(asked), report["checked"], report["findings"]) == (1, 1, [])


@LOOPS
def test_targets_that_loop_are_a_failed_read(job, wire, target, tokens):
    answer = pages(tokens, lambda token: json.dumps({"Targets": [], "NextToken": token}))
    with wire.answering(calls("ListTargetsByRule"), answer) as asked:
        assert_failed_read(job, target[0], asked)


@LOOPS
def test_log_groups_that_loop_are_a_failed_read(job, wire, aws, tokens):
    source = job.save("app.tfstate", state(LogGroup(aws).recorded()))
    answer = pages(tokens, lambda token: json.dumps({"logGroups": [], "nextToken": token}))
    with wire.answering(calls("DescribeLogGroups"), answer) as asked:
        assert_failed_read(job, source, asked)


@LOOPS
def test_a_bucket_listing_that_loops_is_a_failed_read(job, wire, aws, tokens):
    job.upload("a.tfstate", state(LogGroup(aws).recorded()))

    def page(token):
        return (
            "<ListBucketResult><KeyCount>1</KeyCount><IsTruncated>true</IsTruncated>"
            "<Contents><Key>a.tfstate</Key></Contents>"
            f"<NextContinuationToken>{token}</NextContinuationToken></ListBucketResult>"
        )

    with wire.answering(lists(job.bucket), pages(tokens, page)) as asked:
        job.run("check", job.prefix, expect=1)
    assert 0 < len(asked) < ENDLESS
