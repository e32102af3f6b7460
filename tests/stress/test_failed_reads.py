"""What could not be read proves nothing, and a failure is told."""

from support.relay import calls, to_object
from support.states import Group, state


def test_a_widened_rule_that_cannot_be_read_once_is_no_stray_and_is_not_adopted(job, wire, aws):
    group = Group(aws)
    rule = group.open(22, "10.0.0.0/8")
    source = job.save("web.tfstate", state(group.recorded(), rule))
    widened = {"IpProtocol": "tcp", "FromPort": 22, "ToPort": 22, "CidrIpv4": Group.ANYWHERE}
    rule_id = rule["instances"][0]["attributes"]["id"]
    group.ec2.modify_security_group_rules(
        GroupId=group.id,
        SecurityGroupRules=[{"SecurityGroupRuleId": rule_id, "SecurityGroupRule": widened}],
    )
    job.check(source, expect=2)
    assert job.kinds() == ["drift"]

    with wire.failing(calls("DescribeSecurityGroupRules")):
        job.check(source, expect=1)
    job.check(source, expect=2)
    assert job.kinds() == []


def test_a_rule_whose_owners_state_cannot_be_read_is_no_stray(job, wire, aws):
    group = Group(aws)
    job.upload("app.tfstate", state(group.open(443)))
    parent = job.upload("network.tfstate", state(group.recorded()))

    with wire.failing(to_object("/app.tfstate")) as failed:
        job.check(parent, expect=None)
    job.check(parent, expect=0)
    assert failed
    assert job.kinds() == []

    group.open(22)
    job.check(parent, expect=2)
    assert job.kinds() == ["drift"]


def test_the_first_look_stands_when_the_second_cannot_read_the_lock(job, wire, drifted):
    source = job.upload("orders.tfstate", state(drifted.recorded()))

    def lock_in_second_look(request):
        reads = sum(map(calls("DescribeDBClusters"), wire.requests))
        return reads > 1 and to_object(".tflock")(request)

    with wire.failing(lock_in_second_look) as failed:
        job.notify(source, expect=(1, 2))
    assert failed
    assert job.kinds().count("drift") == 1


def test_without_a_ledger_denied_reads_are_a_problem_at_once(job, wire, drifted):
    source = job.save("orders.tfstate", state(drifted.recorded()))
    with wire.refusing("DescribeDBClusters", 403, "AccessDenied"):
        job.notify(source, expect=1)
    assert [(alert["kind"], alert["source"]) for alert in job.news()] == [("problem", source)]
