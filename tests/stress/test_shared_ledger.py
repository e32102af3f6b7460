"""Jobs and a deployment that share a ledger each hear what is theirs."""

import pytest

from support.function import Functions
from support.job import Job
from support.relay import to_object
from support.states import LogGroup, state


@pytest.fixture
def red(job):
    return job


@pytest.fixture
def blue(aws, wire, red, tmp_path):
    other = Job(aws, tmp_path / "blue", through=wire.url)
    other.ledger_bucket = red.ledger_bucket
    return other


def check(job, source, expect):
    job.check(source, "--notify", job.topic, expect=expect)


def test_a_summary_that_was_refused_waits_for_its_own_topic(red, blue, wire, aws):
    red.configure(max_sources_per_hour=1)
    for name in ["a", "b"]:
        group = LogGroup(aws)
        group.keep_for(1)
        red.upload(f"{name}.tfstate", state(group.recorded()))

    with wire.failing(lambda request: request.action == "Publish" and b"=summary" in request.body):
        check(red, red.prefix, expect=1)
    assert red.kinds() == ["drift"]

    check(blue, blue.save("clean.tfstate", state(LogGroup(aws).recorded())), expect=0)
    assert blue.kinds() == []

    check(red, red.prefix, expect=2)
    assert red.kinds() == ["summary"]


def test_an_ending_goes_to_the_topic_that_heard_the_drift_and_to_no_other(red, blue, drifted):
    source = red.upload("orders.tfstate", state(drifted.recorded()))
    check(red, source, expect=2)
    assert red.kinds() == ["drift"]

    drifted.keep_backups_for(7)
    check(blue, source, expect=0)
    check(red, source, expect=0)
    assert (red.kinds(), blue.kinds()) == (["resolved"], [])


def test_a_deployment_hears_later_what_a_job_found_while_its_topics_were_unknown(
    job, wire, drifted
):
    functions = Functions(job)
    functions.audit()
    source = job.upload("orders.tfstate", state(drifted.recorded()))

    with wire.failing(to_object("/deployment.json")):
        check(job, source, expect=1)
    for _ in range(2):
        check(job, source, expect=2)
    assert (job.kinds(), functions.kinds()) == (["drift"], ["drift"])
