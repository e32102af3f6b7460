"""`truedrift accept`, from the alert's own command to its end."""

import json
import shlex

import pytest

from support.function import Functions
from support.job import drift
from support.plans import plan, retention
from support.states import Group, LogGroup, marked, state


def accept(job, *args, expect=0):
    return job.run("accept", *args, "--ledger", job.ledger, expect=expect)


def alerted(job, source):
    job.check(source, expect=2)
    ((finding,),) = (alert["findings"] for alert in job.news())
    return finding["id"]


@pytest.fixture
def source(job, drifted):
    return job.upload("orders.tfstate", state(drifted.recorded()))


def test_the_alerts_command_accepts_that_value_at_once_and_no_other(job, drifted, source):
    job.configure(format="text")
    job.check(source, expect=2)
    (command,) = (line for line in job.inbox.take()[0].body.splitlines() if " accept " in line)
    job.configure()

    assert "say why" in job.run(*shlex.split(command)[1:], expect=1).stderr
    job.run(*shlex.split(command.replace("WHY", "'a trial'"))[1:])

    ((ended,),) = (alert["resolved"] for alert in job.news())
    assert ended["resolution"] == "ignored" and ended["detail"].endswith(": a trial")
    (listed,) = json.loads(job.run("status", "--ledger", job.ledger, "--format=json").stdout)[
        "sources"
    ]
    (accepted,) = listed["accepted"]
    assert listed["open"] == [] and accepted["acceptance"]["accepted_by"].startswith("arn:aws:")
    assert "a trial" in job.run("status", "--ledger", job.ledger).stdout
    assert "a trial" in job.check(source, expect=0).stdout
    assert job.news() == []

    drifted.keep_backups_for(2)
    job.check(source, expect=2)
    assert job.kinds() == ["drift"]


def test_an_acceptance_ends_with_its_drift(job, drifted, source):
    accept(job, alerted(job, source), "--reason=a trial")
    drifted.keep_backups_for(7)
    job.check(source, expect=0)
    job.news()

    drifted.keep_backups_for(1)
    job.check(source, expect=2)
    assert job.kinds() == ["drift"]


def test_an_acceptance_expires(job, source):
    identity = alerted(job, source)
    assert "past" in accept(job, identity, "--reason=x", "--until=2020-01-01", expect=1).stderr
    accept(job, identity, "--reason=x", "--until=2999-01-01")
    job.check(source, expect=0)

    ((key, stored),) = job.ledger_objects("sources/").items()
    job.put_in_ledger(key, stored.replace("2999-01-01", "2020-01-01"))
    job.check(source, expect=2)
    assert job.kinds() == ["resolved", "drift"]


def test_what_a_refresh_has_recorded_alerts_again_when_it_is_taken_back(aws, job):
    group = Group(aws)
    group.open(22)
    identity = alerted(job, job.upload("web.tfstate", state(group.recorded())))
    accept(job, identity, "--reason=a trial")
    source = job.upload("web.tfstate", state(group.recorded(22), serial=2))
    job.check(source, expect=0)
    job.news()

    accept(job, identity, "--withdraw")

    assert alerted(job, source) == identity
    assert "is accepted" in accept(job, identity, "--withdraw", expect=1).stderr


def test_a_plans_drift_can_be_accepted_so_that_the_job_goes_on(job):
    def check(day, expect):
        job.save("plan.json", plan(retention(1), made=f"2027-01-0{day}T06:00:00Z"))
        job.check("plan.json", "--name=app", "--stop-on=high", expect=expect)

    check(1, expect=3)
    ((finding,),) = (alert["findings"] for alert in job.news())
    accept(job, finding["id"], "--reason=a trial")
    check(2, expect=0)
    assert job.news() == []


def test_nothing_is_accepted_if_one_id_is_unknown(job, source):
    refused = accept(job, alerted(job, source), "0123", "--reason=x", expect=1)

    assert "0123" in refused.stderr
    assert len(drift(job.report(source, "--ledger", job.ledger, expect=2))) == 1


def test_a_secret_is_accepted_only_for_a_while(aws, job):
    logs = LogGroup(aws)
    logs.keep_for(1)
    identity = alerted(
        job, job.upload("a.tfstate", state(marked(logs.recorded(), "retention_in_days")))
    )

    assert "--until" in accept(job, identity, "--reason=x", expect=1).stderr
    accept(job, identity, "--reason=x", "--until=2999-01-01")


def test_the_digest_lists_what_is_accepted(job, source):
    functions = Functions(job)
    accept(job, alerted(job, source), "--reason=a trial")

    functions.audit(digest=True)

    (digest,) = functions.inbox.read(kind="digest")
    assert "backup_retention_period: 7 -> 1, accepted by" in digest.body
