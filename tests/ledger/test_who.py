"""`check --who`, with a stand-in for CloudTrail's history."""

import json
import time
from itertools import pairwise

import pytest

from support import wait_for
from support.job import Job, drift
from support.relay import Reply, calls
from support.states import PASSWORD, Cluster, resource, state
from support.trail import actor, record

LOOKUPS = calls("LookupEvents")


@pytest.fixture
def job(aws, wire, tmp_path):
    return Job(aws, tmp_path, through=wire.url)


def page(*records, **more):
    events = [
        {"ReadOnly": json.dumps(one["readOnly"]), "CloudTrailEvent": json.dumps(one)}
        for one in records
    ]
    return Reply(200, json.dumps({"Events": events, **more}).encode())


def call_on(aws, cluster, action="rds:ModifyDBCluster", **more):
    parameters = {"dBClusterIdentifier": cluster.identifier, "masterUserPassword": PASSWORD}
    return record(aws, action, parameters, **more)


def test_only_writes_that_succeeded_on_the_resource_are_listed_newest_first(
    aws, job, wire, drifted
):
    reads = page(call_on(aws, drifted, "rds:DescribeDBClusters", readOnly=True), NextToken="2")
    writes = page(
        call_on(aws, drifted, eventTime="2026-01-01T00:00:00Z", userAgent="aws-cli/2.31"),
        call_on(aws, drifted, errorCode="AccessDenied"),
        record(aws, "iam:TagRole", {"roleName": drifted.identifier}),
        call_on(aws, drifted),
    )
    source = job.save("a.tfstate", state(drifted.recorded()))

    with wire.answering(LOOKUPS, lambda sent: writes if b"NextToken" in sent.body else reads):
        report = job.report(source, "--who", expect=2)
        printed = job.run("check", source, "--who", expect=2).stdout

    assert [call["via"] for call in drift(report)[0]["changed_by"]] == ["console", "cli"]
    assert "touched by rds:ModifyDBCluster on the command line" in printed
    assert PASSWORD not in printed + json.dumps(report)


def test_only_new_drift_is_looked_up_and_only_since_it_was_seen_clean(aws, job, wire):
    cluster = Cluster(aws)
    source = job.upload("a.tfstate", state(cluster.recorded()))
    old = call_on(aws, cluster, role="Earlier", eventTime="2026-01-01T00:00:00Z")

    with wire.answering(LOOKUPS, lambda _: page(call_on(aws, cluster), old)) as asked:
        job.check(source, "--who", expect=0)
        cluster.keep_backups_for(1)
        job.check(source, "--who", expect=2)
        again = job.report(source, "--who", "--ledger", job.ledger, expect=2)

    (request,) = asked
    assert json.loads(request.body)["StartTime"] > 0
    ((finding,),) = (alert["findings"] for alert in job.news())
    assert [call["actor"] for call in finding["changed_by"]] == [actor(aws)]
    assert drift(again)[0]["changed_by"] == finding["changed_by"]


def test_lookups_keep_to_two_a_second(aws, job, wire):
    clusters = [Cluster(aws) for _ in range(3)]
    recorded = (resource("aws_rds_cluster", c.identifier, **c.attributes(14)) for c in clusters)
    times = []

    with wire.answering(LOOKUPS, lambda _: times.append(time.monotonic()) or page()):
        job.report(job.save("a.tfstate", state(*recorded)), "--who", expect=2)

    # A busy machine can hold one request up, and so bring the next nearer.
    gaps = sorted(later - earlier for earlier, later in pairwise(times))
    assert len(gaps) == 5 and gaps[2] > 0.4


def test_a_denied_lookup_is_a_note_and_no_failure(job, wire, drifted):
    with wire.refusing("LookupEvents", 400, "AccessDeniedException"):
        job.notify(job.save("a.tfstate", state(drifted.recorded())), "--who", expect=2)

    (alert,) = job.news()
    assert alert["kind"] == "drift" and "who touched 1 resource is not known" in alert["notes"][0]


def test_the_alert_goes_out_while_a_lookup_hangs(job, wire, drifted):
    def answer_after_the_alert(_):
        wait_for("the alert", job.inbox.read)
        return page()

    with wire.answering(LOOKUPS, answer_after_the_alert):
        job.notify(job.save("a.tfstate", state(drifted.recorded())), "--who", expect=2)

    (alert,) = job.news()
    assert alert["kind"] == "drift" and "no time to ask CloudTrail" in alert["notes"][0]
