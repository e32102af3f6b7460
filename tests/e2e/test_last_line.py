"""The report's last line counts resources and differences apart."""

from support.plans import Planned, plan, retention
from support.states import LogGroup, resource, state


def last_line(job, source):
    return job.run("check", source, expect=2).stdout.splitlines()[-1]


def test_a_resource_with_three_changes_has_drifted_once(job, aws):
    changed, untouched = LogGroup(aws), LogGroup(aws)
    changed.keep_for(1)
    changed.tag(Owner="stranger", Team="other")
    unread = resource("example_thing", "unread", id="unread")
    source = job.save("app.tfstate", state(changed.recorded("a"), untouched.recorded("b"), unread))

    assert last_line(job, source) == (
        "Checked 2 resources: 1 drifted, 1 unchecked. Differences: 3 drift, 0 suppressed."
    )


def test_pending_and_ignored_differences_are_counted_where_there_are_any(job):
    week, month = {"retention_in_days": 7}, {"retention_in_days": 30}
    edited = Planned("aws_cloudwatch_log_group.edited", week, week, desired=month)
    accepted = retention(1, "aws_cloudwatch_log_group.accepted")
    job.configure(f'[[ignore]]\naddress = "{accepted.address}"\nreason = "a trial"')
    source = job.save("plan.json", plan(retention(1), edited, accepted))

    assert last_line(job, source) == (
        "Checked 3 resources: 1 drifted, 0 unchecked. "
        "Differences: 1 drift, 1 pending, 0 suppressed, 1 ignored."
    )
