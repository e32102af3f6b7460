"""awscc resources against Cloud Control, through the CLI and the deployed function."""

import json

import pytest

from support import REGION, truedrift
from support.states import resource, state

TYPE = "AWS::AutoScaling::AutoScalingGroup"
KEY = "web.tfstate"
ADDRESS = "awscc_autoscaling_auto_scaling_group.web"


class Group:
    """An Auto Scaling group, whose subnets Cloud Control lists in another order than the state."""

    def __init__(self, aws):
        self.aws = aws
        self.cloud_control = aws.client("cloudcontrol")
        properties = {"MinSize": "1", "MaxSize": "4", "VPCZoneIdentifier": ["subnet-b", "subnet-a"]}
        created = self.cloud_control.create_resource(
            TypeName=TYPE, DesiredState=json.dumps(properties)
        )
        identifier = created["ProgressEvent"]["Identifier"]
        self.where = {"TypeName": TYPE, "Identifier": identifier}
        arn = f"arn:aws:autoscaling:{REGION}:{aws.account}:autoScalingGroup:1:name/{identifier}"
        recorded = resource(
            *ADDRESS.split("."),
            id=identifier,
            auto_scaling_group_arn=arn,
            min_size="1",
            max_size="4",
            vpc_zone_identifier=["subnet-a", "subnet-b"],
        )
        self.state = state(
            recorded | {"provider": 'provider["registry.terraform.io/hashicorp/awscc"]'}
        )

    def swap_a_subnet(self):
        patch = [{"op": "replace", "path": "/VPCZoneIdentifier", "value": ["subnet-c", "subnet-a"]}]
        self.cloud_control.update_resource(**self.where, PatchDocument=json.dumps(patch))

    def check(self, expect):
        result = truedrift(
            "check", "-", "--format", "json", aws=self.aws, stdin=self.state, expect=expect
        )
        (report,) = json.loads(result.stdout)["reports"]
        return report


@pytest.fixture
def group(deployment):
    return Group(deployment.aws)


def assert_names_the_swap(findings):
    assert {(f["address"], f["attribute"], f["verdict"]) for f in findings} == {
        (ADDRESS, "vpc_zone_identifier", "drift")
    }
    assert "subnet-b" in json.dumps([finding["expected"] for finding in findings])
    assert "subnet-c" in json.dumps([finding["actual"] for finding in findings])


def test_reordered_subnets_are_silent_and_explained(group):
    report = group.check(expect=0)

    assert (report["checked"], report["unchecked"]) == (1, [])
    (finding,) = report["findings"]
    assert (finding["attribute"], finding["verdict"]) == ("vpc_zone_identifier", "suppressed")


def test_a_swapped_subnet_is_drift(group):
    group.swap_a_subnet()

    assert_names_the_swap(group.check(expect=2)["findings"])


def test_a_deleted_group_is_drift(group):
    group.cloud_control.delete_resource(**group.where)

    (finding,) = group.check(expect=2)["findings"]
    assert (finding["address"], finding["attribute"]) == (ADDRESS, None)


def test_the_policy_of_a_source_has_its_reads_and_no_secret():
    secret = resource("awscc_secretsmanager_secret", "key", id="key")
    policy = json.loads(truedrift("policy", "-", stdin=state(secret)).stdout)

    actions = {action for statement in policy["Statement"] for action in statement["Action"]}
    assert {"cloudformation:GetResource", "secretsmanager:DescribeSecret"} <= actions
    assert "secretsmanager:GetSecretValue" not in actions


def test_the_function_reads_the_group_with_the_policy_printed_for_its_state(fresh, group):
    policy = truedrift("policy", "--only-sources", "-", stdin=group.state).stdout
    override = {"module": {"truedrift": {"extra_read_policies": [policy]}}}
    (fresh.terraform.folder / "awscc_override.tf.json").write_text(json.dumps(override))
    fresh.terraform.apply("-target=module.truedrift.aws_iam_role_policy_attachment.extra_read")

    fresh.upload(KEY, group.state)
    assert fresh.entry(KEY)["checked"] == 1
    assert fresh.emails.read() == []

    group.swap_a_subnet()
    assert fresh.audit() == 1

    (alert,) = fresh.alerts(KEY)
    assert_names_the_swap(alert["findings"])
