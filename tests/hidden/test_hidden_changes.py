"""One apply, a state check and a plan; then every change at once, and both again."""

import json
import shutil
from pathlib import Path
from types import SimpleNamespace
from zipfile import ZipFile

import pytest

from oracle.estate import values_by_address
from support import Terraform, moto, truedrift
from support.job import drift

from .changes import CHANGES, HARMLESS

REWRITTEN = 'aws_ssm_parameter.url["rewritten"]'


@pytest.fixture(scope="module")
def reports(tmp_path_factory):
    folder = tmp_path_factory.mktemp("hidden")
    shutil.copy(Path(__file__).with_name("estate.tf"), folder)
    with ZipFile(folder / "signer.zip", "w") as archive:
        archive.writestr("index.py", "")
    (folder / "reading.toml").write_text("[read]\nstring_parameters = true\n")

    with moto() as aws:
        terraform = Terraform(folder, aws).init().apply()
        recorded = values_by_address(json.loads(terraform("show", "-json").stdout))

        def check(*args):
            return truedrift("check", *args, "--format=json", aws=aws, cwd=folder, expect=None)

        def look():
            return {
                "state": check("terraform.tfstate"),
                "reading": check("terraform.tfstate", "--config", "reading.toml"),
                "plan": check(terraform.plan_json()),
            }

        before = look()
        for make in [change.make for change in CHANGES.values()] + HARMLESS:
            make(aws.client, recorded)
        return SimpleNamespace(before=before, after=look())


def report(result):
    assert result.returncode in (0, 2), result.stderr + result.stdout[-4000:]
    (only,) = json.loads(result.stdout)["reports"]
    return only


def drift_on(address, result):
    return [finding for finding in drift(report(result)) if finding["address"] == address]


@pytest.mark.parametrize("check", ["state", "reading", "plan"])
def test_nothing_has_drifted_after_the_apply(reports, check):
    assert drift(report(reports.before[check])) == []


@pytest.mark.parametrize("name", CHANGES)
def test_the_state_check_finds_drift_or_says_that_it_cannot_tell(reports, name):
    change = CHANGES[name]
    needs_value = change.address.startswith("aws_ssm_parameter.")
    checked = report(reports.after["reading" if needs_value else "state"])

    is_drift = any(map(change.is_shown_by, drift(checked)))
    is_unchecked = any(map(change.is_at, checked["unchecked"]))
    there = list(filter(change.is_at, checked["findings"]))
    assert is_drift or (is_unchecked and not needs_value), there
    if not is_drift:
        assert [finding for finding in there if finding["verdict"] == "suppressed"] == []


@pytest.mark.parametrize(
    ("name", "address"),
    [
        ("acceleration_suspended_beside_an_unread_owner", "aws_s3_bucket.private"),
        ("access_key_deactivated", "aws_iam_access_key.admin"),
        ("bucket_acl_made_public", "aws_s3_bucket_acl.private"),
        ("replication_redirected", "aws_s3_bucket_replication_configuration.replicated"),
        ("secret_value_replaced", "aws_secretsmanager_secret_version.api"),
        ("user_added_to_admins", "aws_iam_group_membership.admins"),
    ],
)
def test_a_change_to_buckets_users_or_secrets_is_one_drift_in_the_state(reports, name, address):
    found = filter(CHANGES[name].is_shown_by, drift(report(reports.after["state"])))
    assert [finding["address"] for finding in found] == [address]


@pytest.mark.parametrize("name", CHANGES)
def test_the_plan_finds_drift(reports, name):
    change, checked = CHANGES[name], report(reports.after["plan"])
    there = list(filter(change.is_shown_by, checked["findings"]))
    assert "drift" in [finding["verdict"] for finding in there], there


@pytest.mark.parametrize(
    "name",
    [
        "acl_rule_opened",
        "address_moved_to_another_instance",
        "default_group_opened",
        "endpoint_policy_reset_to_full_access",
        "key_pair_replaced",
        "trail_stopped",
    ],
)
def test_a_change_to_networks_keys_or_trails_is_high_drift_in_the_state(reports, name):
    found = filter(CHANGES[name].is_shown_by, drift(report(reports.after["state"])))
    assert {finding["severity"] for finding in found} == {"high"}


def test_a_parameter_whose_value_is_not_read_is_said_to_be_rewritten(reports):
    (finding,) = drift_on(REWRITTEN, reports.after["state"])
    assert finding["attribute"] == "version"
    assert "rewritten" in finding.get("reason", "")


@pytest.mark.parametrize("check", ["reading", "plan"])
def test_a_rewrite_of_the_same_value_is_silent_where_the_value_is_known(reports, check):
    assert drift_on(REWRITTEN, reports.after[check]) == []


@pytest.mark.parametrize("check", ["state", "plan"])
def test_an_empty_list_of_principals_that_iam_drops_is_silent(reports, check):
    assert drift_on("aws_iam_role.no_accounts", reports.after[check]) == []


@pytest.mark.parametrize("check", ["state", "plan"])
def test_what_log_delivery_appends_to_a_policy_is_suppressed_with_a_warning(reports, check):
    findings = report(reports.after[check])["findings"]
    there = [finding for finding in findings if finding["address"].endswith(".flows")]
    assert {finding["verdict"] for finding in there} == {"suppressed"}
    assert any("warning" in finding for finding in there)
