"""`make deploy` from a release, in a checkout that cannot compile, with an organisation's parts."""

import json
import shutil
from pathlib import Path

import pytest

from support import TOOLS, Terraform, environment, ministack, run, truedrift, wait_for
from support.deployment import create_backend
from support.inbox import Inbox
from support.release import VERSION, checkout, release
from support.states import Cluster, state
from support.website import website


@pytest.fixture(scope="module")
def published(tmp_path_factory):
    with website(release(tmp_path_factory.mktemp("release"), with_functions=True)) as url:
        yield url


@pytest.fixture(scope="module")
def aws():
    with ministack(enforce_iam=True) as emulator:
        create_backend(emulator)
        emulator.client("s3").create_bucket(Bucket="far-states")
        yield emulator


@pytest.fixture(scope="module")
def outputs(aws, published, tmp_path_factory):
    folder = checkout(tmp_path_factory.mktemp("checkout"))
    terraform = Terraform(folder / "ours", aws)
    shutil.copy(Path(__file__).with_name("organisation.tf"), terraform.folder)
    unattended = {"TF_CLI_ARGS_apply": "-auto-approve -parallelism=100"}
    settings = [f"RELEASE_URL={published}", "DEPLOYMENT=ours", f"TRUEDRIFT_TOOLS={TOOLS}"]
    run(["make", "deploy", *settings], env=terraform.env | unattended, cwd=folder)
    return terraform.outputs()["truedrift"]


def test_a_write_to_a_foreign_bucket_alerts(aws, outputs):
    inbox, cluster = Inbox(aws, outputs["topic_arn"]), Cluster(aws)

    body = state(cluster.recorded(days=14))
    aws.client("s3").put_object(Bucket="far-states", Key="orders.tfstate", Body=body)

    wait_for("an alert", lambda: inbox.read(kind="drift", source="s3://far-states/orders.tfstate"))


@pytest.mark.parametrize(
    ("key", "invokes"),
    [("a/b c.tfstate", True), ("plans/1.json", True), ("a.tfstate.tflock", False), ("1.gz", False)],
)
def test_only_what_may_be_a_source_costs_an_invocation(aws, outputs, key, invokes):
    events = aws.client("events")
    detail = {"bucket": {"name": "states"}, "object": {"key": key}}
    event = {"id": "1", "account": aws.account, "time": "2027-01-04T06:00:00Z", "resources": []}
    event |= {"source": "aws.s3", "detail-type": "Object Created", "detail": detail}
    pattern = events.describe_rule(Name="truedrift-objects")["EventPattern"]

    tried = events.test_event_pattern(
        EventPattern=pattern, Event=json.dumps(event | {"region": "us-east-1"})
    )

    assert tried["Result"] == invokes


def test_a_failed_audit_is_not_run_again(aws, outputs):
    name = outputs["function_names"]["audit"]
    settings = aws.client("lambda").get_function_event_invoke_config(FunctionName=name)

    assert settings["MaximumRetryAttempts"] == 0


def test_roles_and_lock_tables_reach_the_configuration(aws, outputs, tmp_path):
    bucket = outputs["ledger"].split("/")[2]
    aws.client("s3").download_file(bucket, "truedrift.toml", tmp_path / "truedrift.toml")

    needed = truedrift("policy", "--bucket", "far-states", cwd=tmp_path).stdout

    assert "arn:aws:iam::444455556666:role/truedrift-read" in needed and "table/locks" in needed


def test_the_role_and_its_template_admit_only_reconcile_with_the_external_id(aws, outputs):
    made = aws.client("iam").get_role(RoleName="truedrift-read")["Role"]
    template = json.loads(outputs["template"])["Resources"]["Role"]["Properties"]

    for role in (made, template):
        (trust,) = role["AssumeRolePolicyDocument"]["Statement"]
        assert trust["Condition"] == {
            "ArnEquals": {"aws:PrincipalArn": [outputs["reconcile_role_arn"]]},
            "StringEquals": {"sts:ExternalId": "acme-drift"},
        }
    (policy,) = template["Policies"]
    effects = {one["Sid"]: one["Effect"] for one in policy["PolicyDocument"]["Statement"]}
    assert effects.items() >= {"ReadResources": "Allow", "NeverReadSecrets": "Deny"}.items()


def test_a_sweep_knows_the_submodules_parts_but_not_a_role_that_others_may_assume(
    aws, outputs, tmp_path
):
    (tmp_path / "empty.tfstate").write_text(state())

    # ministack lacks Application Auto Scaling.
    swept = truedrift(
        "unmanaged", "empty.tfstate", "--format=json", aws=aws, cwd=tmp_path, expect=1
    )

    report = json.loads(swept.stdout)
    unmanaged = {one["import_id"] for one in report["unmanaged"]}
    assert "truedrift-read" in unmanaged
    assert [name for name in unmanaged if "-bucket-" in name or "-reads-" in name] == []
    assert "truedrift-bucket-" in json.dumps(report["silenced"])


def test_the_template_is_sound_cloudformation(outputs, tmp_path):
    (tmp_path / "role.json").write_text(outputs["template"])

    run([TOOLS / "venv/bin/cfn-lint", tmp_path / "role.json"], env=environment())


def test_a_foreign_buckets_policy_lets_both_roles_list_and_only_reconcile_read(outputs):
    listing, reading = json.loads(outputs["bucket_policy"])["Statement"]

    roles = [outputs["reconcile_role_arn"], outputs["audit_role_arn"]]
    assert listing["Principal"]["AWS"] == roles and "Condition" not in listing
    assert reading["Principal"]["AWS"] == roles[:1]
    assert "arn:aws:s3:::far-states/*.tfstate.tflock" in reading["Resource"]


def test_the_released_module_brings_its_packages_and_has_room_for_fifty_buckets(
    aws, published, tmp_path
):
    buckets = {f"acme-terraform-state-{number:02}": "444455556666" for number in range(50)}
    terraform = Terraform(tmp_path, aws)
    (tmp_path / "main.tf").write_text(f"""
        module "truedrift" {{
          source                = "{published}/truedrift-{VERSION}-module.tar.gz//infra"
          name                  = "many"
          foreign_state_buckets = {json.dumps(buckets)}
        }}
    """)

    terraform.init()("plan")
    terraform.apply("-target=module.truedrift.aws_iam_role_policy.function")

    inline = {"RoleName": "many-reconcile-us-east-1", "PolicyName": "reconcile"}
    policy = aws.client("iam").get_role_policy(**inline)["PolicyDocument"]
    assert "state-49" in str(policy) and len(json.dumps(policy, separators=(",", ":"))) < 10_240
