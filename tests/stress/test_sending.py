"""An alert goes out whole and once, whatever becomes of the ledger."""

from support.plans import plan, retention
from support.relay import REFUSAL, to_service
from support.states import LogGroup, state


def test_a_plans_alert_is_sent_although_the_ledger_is_down(job, wire):
    with wire.failing(to_service("s3")):
        job.check(job.save("plan.json", plan(retention(1))), "--notify", job.topic, expect=1)
    assert job.kinds().count("drift") == 1


def test_a_plans_alert_is_sent_although_the_ledgers_bucket_is_missing(job):
    source = job.save("plan.json", plan(retention(1)))
    job.notify(source, "--ledger", "s3://no-such-bucket/", expect=1)
    assert job.kinds().count("drift") == 1


def test_without_a_ledger_every_change_of_a_storm_is_sent(job, aws):
    changed = []
    for number in range(12):
        groups = {f"g{index}": LogGroup(aws) for index in range(5)}
        for group in groups.values():
            group.keep_for(1)
        recorded = state(*(group.recorded(label) for label, group in groups.items()))
        source = job.upload(f"{number}.tfstate", recorded)
        changed += [(source, f"aws_cloudwatch_log_group.{label}") for label in groups]

    job.notify(job.prefix, expect=2)
    told = [(alert["source"], f["address"]) for alert in job.news() for f in alert["findings"]]
    assert sorted(told) == sorted(changed)


def test_a_damaged_dispatch_object_holds_up_no_alert(job, drifted):
    job.put_in_ledger("dispatch.json", '{"format_version": 1, "pla')
    source = job.save("orders.tfstate", state(drifted.recorded()))
    for _ in range(2):
        job.check(source, expect=(1, 2))
    assert job.kinds().count("drift") == 1


def test_a_failed_publish_is_printed_once(job, wire, drifted):
    with wire.refusing("Publish", 403, "AuthorizationError"):
        result = job.notify(job.save("orders.tfstate", state(drifted.recorded())), expect=1)
    assert result.stderr.count(REFUSAL) == 1, result.stderr
