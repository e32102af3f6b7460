"""The ignore that an alert suggests covers that one change in that one source."""

import json
import tomllib

from support.plans import Planned, plan, retention
from support.states import LogGroup, resource, state, unique


def accept(job, *check):
    """Pastes the ignore for the only drift, sees it silenced, and gives the ignore's fields."""
    job.notify(*check, expect=2)
    (alert,) = job.news()
    (finding,) = alert["findings"]
    job.accept(finding["ignore"])
    job.notify(*check, expect=0)
    assert job.news() == []
    (ignore,) = tomllib.loads(finding["ignore"])["ignore"]
    return ignore


def alerted(job, *check):
    job.notify(*check, expect=2)
    return [finding for alert in job.news() for finding in alert["findings"]]


def document(**statement):
    return json.dumps({"Version": "2012-10-17", "Statement": [{"Effect": "Allow", **statement}]})


def test_accepting_one_policy_on_a_role_does_not_accept_another(job, aws):
    iam, name = aws.client("iam"), unique("ci")
    trust = document(Action="sts:AssumeRole", Principal={"Service": "ec2.amazonaws.com"})
    arn = iam.create_role(RoleName=name, AssumeRolePolicyDocument=trust)["Role"]["Arn"]
    role = resource("aws_iam_role", "ci", id=name, name=name, arn=arn, managed_policy_arns=[])
    source = job.save("roles.tfstate", state(role))

    def attach(action):
        allowed = document(Action=action, Resource="*")
        policy = iam.create_policy(PolicyName=unique("access"), PolicyDocument=allowed)["Policy"]
        iam.attach_role_policy(RoleName=name, PolicyArn=policy["Arn"])
        return policy["Arn"]

    read_only = attach("s3:Get*")
    ignore = accept(job, source)
    administrator = attach("*")
    assert [finding["actual"] for finding in alerted(job, source)] == [administrator]
    assert ignore["value"] == read_only


def test_accepting_one_value_does_not_accept_the_next(job, drifted):
    source = job.save("orders.tfstate", state(drifted.recorded()))
    accept(job, source)
    drifted.keep_backups_for(2)
    assert [finding["actual"] for finding in alerted(job, source)] == [2]


def test_a_star_in_an_address_stands_for_itself(job):
    def record(name):
        return Planned(f'aws_route53_record.this["{name}"]', {"ttl": 300}, {"ttl": 60})

    wildcard, api = record("*.example.com"), record("api.example.com")
    accept(job, job.save("plan.json", plan(wildcard)))
    findings = alerted(job, job.save("plan.json", plan(wildcard, api)))
    assert [finding["address"] for finding in findings] == [api.address]


def test_accepting_a_deletion_does_not_accept_later_changes(job, aws):
    group = LogGroup(aws)
    source = job.save("app.tfstate", state(group.recorded()))
    group.delete()
    ignore = accept(job, source)

    LogGroup(aws, group.name).keep_for(1)
    assert [finding["attribute"] for finding in alerted(job, source)] == ["retention_in_days"]
    assert ignore["change"] == "deleted"


def test_accepting_a_removed_tag_does_not_accept_another_value_for_it(job, aws):
    group = LogGroup(aws)
    source = job.save("app.tfstate", state(group.recorded(Team="shop")))
    ignore = accept(job, source)

    group.tag(Team="stranger")
    assert [finding["actual"] for finding in alerted(job, source)] == ["stranger"]
    assert ignore["change"] == "removed"


def test_accepting_a_change_in_one_plan_does_not_accept_it_in_another(job):
    source = job.save("plan.json", plan(retention(1)))
    ignore = accept(job, source, "--name", "dev")
    assert [finding["actual"] for finding in alerted(job, source, "--name", "prod")] == [1]
    assert ignore["source"] == "dev"
