"""The scripts in recipes/, each run as its tool would run it."""

import json

import pytest
import yaml

from support import ROOT, Terraform, environment, run
from support.plans import plan, retention
from support.relay import Reply
from support.states import unique

RECIPES = ROOT / "recipes"


class Stack:
    """An applied log group, whose retention has since been changed by hand."""

    def __init__(self, aws, folder):
        self.name, self.terraform = unique("recipe"), Terraform(folder, aws)
        (folder / "main.tf").write_text(f"""
            resource "aws_cloudwatch_log_group" "app" {{
              name              = "{self.name}"
              retention_in_days = 7
            }}
        """)
        self.terraform.init().apply()
        aws.client("logs").put_retention_policy(logGroupName=self.name, retentionInDays=1)


@pytest.fixture(scope="module")
def stack(aws, tmp_path_factory):
    return Stack(aws, tmp_path_factory.mktemp("live") / "orders")


def test_gitlab_tells_the_topic_and_marks_the_job(stack, job):
    recipe = yaml.safe_load((RECIPES / "gitlab-ci.yml").read_text())["drift"]
    env = job.env | {"TOPIC_ARN": job.topic, "CI_PROJECT_PATH": "acme/orders"}
    shell = ["bash", "-eo", "pipefail", "-c", "\n".join(recipe["script"])]

    run(shell, env=env, cwd=stack.terraform.folder, expect=recipe["allow_failure"]["exit_codes"])

    assert len(job.inbox.read(kind="drift", source="acme/orders")) == 1


def test_atlantis_comments_on_drift_and_fails_on_an_error(stack):
    workflow = yaml.safe_load((RECIPES / "atlantis.yaml").read_text())["workflows"]["default"]
    *_, show, step = workflow["plan"]["steps"]
    names = {"BASE_REPO_OWNER": "acme", "BASE_REPO_NAME": "live", "REPO_REL_DIR": "orders"}
    env = environment() | names | {"WORKSPACE": "default"}

    def comment(shown, expect):
        return run(["sh", "-c", step["run"]], env=env | {"SHOWFILE": str(shown)}, expect=expect)

    said = comment(stack.terraform.plan_json(), expect=0).stdout
    assert show == "show"
    assert "acme/live/orders/default" in said and "retention_in_days: 7 -> 1" in said
    comment(stack.terraform.folder / "main.tf", expect=1)


def test_terragrunt_tells_each_units_drift_even_if_another_unit_fails(stack, job):
    live = stack.terraform.folder.parent
    (live / "orders/terragrunt.hcl").touch()
    env = job.env | {"STACK": "acme/live", "TG_TF_PATH": stack.terraform.program}
    env |= {"TG_NO_AUTO_PROVIDER_CACHE_DIR": "true", "TG_NO_COLOR": "true"}

    def recipe(expect):
        return run(
            [RECIPES / "terragrunt.sh", "--notify", job.topic], env=env, cwd=live, expect=expect
        )

    recipe(expect=2)
    (live / "broken").mkdir()
    (live / "broken/terragrunt.hcl").touch()
    (live / "broken/main.tf").write_text('output "a" { value = var.undeclared }')
    assert "could not be planned" in recipe(expect=1).stderr
    assert len(job.inbox.read(kind="drift", source="acme/live/orders/tfplan.json")) == 2

    ignore = '[[ignore]]\nsource = "acme/live/orders/*"\naddress = "*"\nreason = "on purpose"'
    (live / "truedrift.toml").write_text(ignore)
    assert "1 ignored" in recipe(expect=1).stdout


def hcp(wire, body, token="right", expect=1):
    """The API answers with a redirect to another host, which must not get the token."""

    def answer(request):
        if request.path == "/archive":
            return Reply(400 if request.header("authorization") else 200, body.encode())
        if request.header("authorization") != "Bearer right":
            return Reply(404, b'{"errors": []}')
        assert request.path == "/api/v2/runs/run-1/plan/json-output"
        return Reply(307, headers={"location": f"http://localhost:{wire.server_port}/archive"})

    env = environment() | {"TFE_URL": wire.url, "TFE_TOKEN": token}
    with wire.answering(lambda _: True, answer):
        return run([RECIPES / "hcp.sh", "run-1", "--name", "orders"], env=env, expect=expect)


def test_hcp_terraforms_full_plan_is_checked(wire):
    assert "retention_in_days: 7 -> 1" in hcp(wire, plan(retention(1)), expect=2).stdout


def test_a_refused_token_is_never_a_clean_plan(wire):
    assert "404" in hcp(wire, plan(), token="wrong").stderr


def test_hcp_terraforms_redacted_plan_is_refused_by_name(wire):
    redacted = json.loads(plan(retention(1)))
    redacted["plan_format_version"] = redacted.pop("format_version")
    del redacted["planned_values"]

    refusal = hcp(wire, json.dumps(redacted))

    said = refusal.stdout + refusal.stderr
    assert "HCP Terraform's redacted plan" in said and "plan/json-output" in said
