"""infra/ as its users meet it."""

import json
import shutil

import pytest

from support import ROOT, Terraform, environment, run, tool, truedrift
from support.job import drift
from support.states import state

# The emulator drops an alarm's metric queries, and fills in a period and a statistic.
MANGLED = "module.truedrift.aws_cloudwatch_metric_alarm.audit_overdue"


def test_a_second_plan_is_empty(deployment):
    changes = json.loads(deployment.terraform.plan_json().read_text())["resource_changes"]

    planned = {one["address"] for one in changes if one["change"]["actions"] != ["no-op"]}
    assert planned <= {MANGLED}


def test_truedrift_finds_no_drift_in_its_own_deployment(deployment):
    own_state = deployment.terraform.folder / "terraform.tfstate"
    checked = truedrift("check", own_state, "--format", "json", aws=deployment.aws, expect=None)

    (report,) = json.loads(checked.stdout)["reports"]
    assert report["checked"] >= 20
    assert {finding["address"] for finding in drift(report)} <= {MANGLED}
    # The emulator answers GetBucketRequestPayment with a listing.
    failed = [entry for entry in report["unchecked"] if entry["cause"] != "unsupported"]
    assert [entry for entry in failed if entry.get("attribute") != "request_payer"] == []


def test_the_functions_cannot_read_beyond_the_watched_keys(fresh, cluster):
    fresh.configure('[watch]\ninclude = ["*"]')
    fresh.upload("payroll.json", state(cluster.recorded(days=14)))

    (alert,) = fresh.alerts("payroll.json")
    assert alert["kind"] == "problem" and "denied" in alert["problem"].lower()


def test_an_audit_emits_the_metric_that_its_alarm_watches(fresh):
    own_state = json.loads((fresh.terraform.folder / "terraform.tfstate").read_text())
    ((alarm,),) = (
        one["instances"] for one in own_state["resources"] if one["name"] == "audit_overdue"
    )
    queries = {query["id"]: query for query in alarm["attributes"]["metric_query"]}
    assert queries["filled"]["expression"] == "FILL(audits, 0)" and queries["filled"]["return_data"]
    (watched,) = queries["audits"]["metric"]
    fresh.audit()

    emitted = [json.loads(line) for line in fresh.logs("audit") if '"_aws"' in line][-1]
    (directive,) = emitted["_aws"]["CloudWatchMetrics"]
    (dimensions,) = directive["Dimensions"]
    assert directive["Namespace"] == watched["namespace"]
    assert {name: emitted[name] for name in dimensions} == watched["dimensions"]
    assert watched["metric_name"] in [metric["Name"] for metric in directive["Metrics"]]
    assert emitted[watched["metric_name"]] == 1


@pytest.fixture(scope="module")
def example(deployment, tmp_path_factory):
    """infra/example, in a checkout where the packages have been built."""
    checkout = tmp_path_factory.mktemp("checkout")
    own_files = shutil.ignore_patterns(".terraform*", "*.tfstate*", "*.tfvars")
    shutil.copytree(ROOT / "infra", checkout / "infra", ignore=own_files)
    shutil.copytree(deployment.terraform.folder / "packages", checkout / "dist/lambda/x86_64")
    terraform = Terraform(checkout / "infra/example", deployment.aws)
    (terraform.folder / "emulator.tf").rename(terraform.folder / "emulator_override.tf")
    return terraform.init()


def test_the_example_leaves_the_buckets_notifications_alone(deployment, example):
    example.set_variables(state_buckets=[deployment.bucket], email_addresses=["a@example.com"])
    plan = json.loads(example.plan_json().read_text())

    types = {change["type"] for change in plan["resource_changes"]}
    assert "aws_sns_topic_subscription" in types
    assert "aws_s3_bucket_notification" not in types


def test_a_bucket_in_another_region_is_refused(deployment, example):
    deployment.aws.client("s3", "eu-west-1").create_bucket(
        Bucket="far-away", CreateBucketConfiguration={"LocationConstraint": "eu-west-1"}
    )
    example.set_variables(state_buckets=["far-away"], email_addresses=[])

    assert "reading S3 Bucket (far-away)" in example("plan", expect=1).stderr


def pins(url="s3://drift/plugins/", architecture="x86_64", provider="a.example/b/c", **program):
    program = {"version": "6.46.0", "sha256": "a" * 64, "bytes": 1270 << 20} | program
    return {"url": url, "architecture": architecture, "programs": {provider: program}}


def test_memory_and_storage_follow_the_size_of_the_plugins(deployment, example):
    plugins = pins()
    plugins["programs"]["other.example/b/c"] = plugins["programs"]["a.example/b/c"]
    policy = "arn:aws:iam::aws:policy/SecurityAudit"
    example.set_variables(
        state_buckets=[deployment.bucket],
        email_addresses=[],
        provider_plugins=plugins,
        plugin_policy_arns=[policy],
    )
    changes = json.loads(example.plan_json().read_text())["resource_changes"]

    after = {(change["name"], change.get("index")): change["change"]["after"] for change in changes}
    reconcile, audit = after["this", "reconcile"], after["this", "audit"]
    assert (reconcile["memory_size"], reconcile["ephemeral_storage"]) == (2294, [{"size": 1782}])
    assert (audit["memory_size"], audit["ephemeral_storage"]) == (512, [{"size": 512}])
    assert after["plugins", 0]["policy_arn"] == policy


def test_plugins_are_kept_out_of_the_ledger_and_within_the_disk(deployment, example):
    wrong = pins(f"{deployment.outputs['ledger']}plugins/", bytes=11 << 30)
    example.set_variables(
        state_buckets=[deployment.bucket], email_addresses=[], provider_plugins=wrong
    )

    said = " ".join(example("plan", expect=1).stderr.split())

    assert "which is the ledger's" in said and "leaves no room" in said


@pytest.mark.parametrize(
    ("variables", "complaint"),
    [
        ({"provider_plugins": pins("s3://drift/*/")}, "Write the url"),
        ({"provider_plugins": pins("s3://drift/plugins")}, "Write the url"),
        ({"provider_plugins": pins(architecture="arm64")}, "--architecture x86_64"),
        ({"provider_plugins": pins(provider="hashicorp/aws")}, "HOST/NAMESPACE/TYPE"),
        ({"provider_plugins": pins(sha256="*")}, "Each program needs"),
        ({"provider_plugins": pins(bytes=0.5)}, "Each program needs"),
        ({"plugin_policy_arns": ["ReadOnlyAccess"]}, "the ARN of a managed policy"),
        ({"plugin_policy_arns": ["arn:aws:iam::aws:policy/SecurityAudit"]}, "names none"),
        ({"plugin_secret_access": ["ssm"]}, "names none"),
        ({"plugin_secret_access": ["kms"]}, "Choose from"),
        ({"plugin_environment_variables": {"AWS_REGION": "x"}}, "act on the function itself"),
        ({"reconcile_storage_mb": 20_000}, "512 to 10240"),
    ],
)
def test_a_mistake_in_the_variables_of_plugins_is_refused(tmp_path, variables, complaint):
    shutil.copy(ROOT / "infra/variables.tf", tmp_path)
    given = {"state_buckets": ["states"], **variables}
    (tmp_path / "terraform.tfvars.json").write_text(json.dumps(given))

    plan = run([tool("terraform", "tofu"), "plan"], env=environment(), cwd=tmp_path, expect=1)

    assert complaint in " ".join(plan.stderr.split())
