"""An HTTP 200 whose body is missing or breaks off is a failed read."""

import pytest

from support.job import drift
from support.relay import calls, lists
from support.states import Group, LogGroup, Queue, state


def nothing(body):
    return b""


def cut_before(text):
    return lambda body: body[: body.index(text)]


def cut_after(text):
    return lambda body: body[: body.index(text) + len(text)]


@pytest.mark.parametrize(
    ("kind", "action", "damage"),
    [
        (LogGroup, "DescribeLogGroups", nothing),
        (Queue, "GetQueueAttributes", nothing),
        (Group, "DescribeSecurityGroups", cut_before(b"<item>")),
    ],
    ids=["log-group", "queue", "security-group"],
)
def test_a_broken_reply_leaves_its_resource_unchecked(job, wire, aws, kind, action, damage):
    source = job.save("app.tfstate", state(kind(aws).recorded()))
    assert job.report(source, expect=0)["checked"] == 1

    with wire.editing(calls(action), damage):
        report = job.report(source, expect=None)
        assert drift(report) == []
        assert [entry["cause"] for entry in report["unchecked"]] == ["failed"]
        job.run("check", source, expect=1)


def test_an_empty_reply_ends_no_drift_on_a_tag(job, wire, aws):
    group = LogGroup(aws)
    group.tag(Owner="stranger")
    source = job.save("app.tfstate", state(group.recorded()))
    job.check(source, expect=2)
    assert job.kinds() == ["drift"]

    with wire.editing(calls("ListTagsForResource"), nothing):
        status = job.check(source, expect=None).returncode
    job.check(source, expect=2)
    assert (job.kinds(), status) == ([], 1)


def test_a_listing_that_breaks_off_is_not_clean(job, wire, aws, drifted):
    job.upload("a.tfstate", state(LogGroup(aws).recorded()))
    job.upload("b.tfstate", state(drifted.recorded()))
    job.run("check", job.prefix, expect=2)

    with wire.editing(lists(job.bucket), cut_after(b"</Contents>")):
        job.run("check", job.prefix, expect=1)
