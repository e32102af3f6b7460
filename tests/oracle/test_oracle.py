"""The phases run in the order of this file, each on what the one before left behind."""

import json
import os
import re
from base64 import b64encode
from fnmatch import fnmatch
from pathlib import Path

import pytest

from support import Terraform, moto, truedrift

from . import parity, permissions, values
from .additions import Adder, Addition, prerequisites
from .estate import ORACLE, SERVICES, Estate, selected_services, values_by_address

SELECTED = selected_services()
HARMLESS = [change for change in ORACLE.changes(SELECTED) if not change.expectations]
GENUINE = [change for change in ORACLE.changes(SELECTED) if change.expectations]
EXPECTED = [expectation for change in GENUINE for expectation in change.expectations]

whole_estate = pytest.mark.skipif(SELECTED != SERVICES, reason="it takes the whole estate")
each_service = pytest.mark.parametrize("service", SELECTED)
each_expectation = pytest.mark.parametrize(
    "expected", EXPECTED, ids=lambda e: f"{e.address.removeprefix('module.')}:{e.attribute}"
)


@pytest.fixture(scope="module")
def estate(tmp_path_factory):
    if kept := os.environ.get("ORACLE_ESTATE"):
        yield Estate(Path(kept))
        return
    with moto() as emulator:
        yield Estate.apply(tmp_path_factory.mktemp("estate"), emulator, SELECTED)


def skip_after(estate, later_changes):
    if any(map(estate.has_made, later_changes)):
        pytest.skip("the kept estate is past this phase")


@pytest.fixture(scope="module")
def untouched(estate):
    skip_after(estate, HARMLESS + GENUINE)
    return estate.check()


def check_through_plugin(estate):
    config = estate.folder / "through-plugin.toml"
    config.write_text(parity.THROUGH_THE_PLUGIN)
    report = estate.check_with_plugin("--config", config)
    assert (report["checked"], report["unchecked"]) == (len(estate.recorded), [])
    return report


@pytest.fixture(scope="module")
def untouched_through_plugin(estate, untouched):
    return check_through_plugin(estate)


@pytest.fixture(scope="module")
def after_harmless_changes(estate):
    skip_after(estate, GENUINE)
    estate.make(HARMLESS)
    return estate.check()


@pytest.fixture(scope="module")
def changed(estate):
    estate.make(HARMLESS + GENUINE)
    return estate.check()


@pytest.fixture(scope="module")
def changed_through_plugin(estate, changed):
    return check_through_plugin(estate)


@pytest.fixture(scope="module")
def refreshed_state(estate, changed):
    return estate.refresh()


@pytest.fixture(scope="module")
def refreshed(refreshed_state):
    return values_by_address(json.loads(refreshed_state.read_text()))


@pytest.fixture(scope="module")
def after_refresh(estate, refreshed_state):
    return estate.check(refreshed_state)


@pytest.fixture(scope="module")
def beside(estate):
    path = estate.folder / "prerequisites.tfstate"
    path.write_text(prerequisites(estate.emulator.account))
    return path


def unmanaged(estate, *sources):
    result = estate.sweep(*sources, "--format=json")
    report = json.loads(result.stdout)
    assert report["unlisted"] == [] and result.returncode == (2 if report["unmanaged"] else 0)
    assert "canary-" not in result.stdout
    return [Addition(*(one[name] for name in Addition._fields)) for one in report["unmanaged"]]


@pytest.fixture(scope="module")
def added(estate, after_refresh, beside):
    """What the earlier changes have left unmanaged, and what is added to that."""
    before, adder = unmanaged(estate, estate.state, beside), Adder(estate)
    adder.decoys()
    return before, adder.all()


def drifted(report):
    return [finding for finding in report["findings"] if finding["verdict"] == "drift"]


def assert_silent(report, service, but=()):
    complaints = [
        finding for finding in drifted(report) if not any(e.covers(finding) for e in but)
    ] + report["unchecked"]
    own = [json.dumps(c) for c in complaints if c["address"].startswith(f"module.{service}.")]
    assert not own, "\n".join(own)


@each_service
def test_untouched_estate_is_clean(untouched, service):
    assert_silent(untouched, service)


def test_untouched_estate_is_checked_in_full(estate, untouched):
    assert untouched["checked"] == len(estate.recorded)


@whole_estate
def test_nothing_is_unmanaged_after_the_apply(estate, untouched, beside):
    assert unmanaged(estate, estate.state, beside) == []


@each_service
def test_plugin_agrees_on_the_untouched_estate(untouched, untouched_through_plugin, service):
    reports = {"native": untouched, "plugin": untouched_through_plugin}
    parity.assert_same_drift(service, "untouched", reports)


@each_service
def test_harmless_changes_stay_silent(after_harmless_changes, service):
    assert_silent(after_harmless_changes, service)


@each_expectation
def test_change_is_reported_once_with_terraforms_value(estate, changed, refreshed, expected):
    findings = list(filter(expected.covers, drifted(changed)))
    nearby = [finding for finding in changed["findings"] if finding["address"] == expected.address]
    assert len(findings) == expected.findings, json.dumps(nearby, indent=1)
    if expected.terraform_misses:
        return
    if expected.attribute is None:
        assert expected.address not in refreshed
        return
    before, after = estate.recorded[expected.address], refreshed[expected.address]
    name = values.steps(expected.attribute)[0]
    names = [name, "tags_all"] if name == "tags" else [name]
    assert any(before.get(n) != after.get(n) for n in names), "Terraform sees no change"
    for finding in findings:
        assert values.agrees(finding, after), f"Terraform reads {after[name]}"


@each_service
def test_nothing_else_is_reported(changed, service):
    assert_silent(changed, service, but=EXPECTED)


@each_service
def test_plugin_finds_the_same_drift(changed, changed_through_plugin, service):
    reports = {"native": changed, "plugin": changed_through_plugin}
    parity.assert_same_drift(service, "changed", reports)


def test_no_secret_is_reported(changed, changed_through_plugin):
    # The services start their secrets with this.
    secrets = ["canary-", b64encode(b"canary").decode()]
    findings = changed["findings"] + changed_through_plugin["findings"]
    assert [f for f in findings if any(s in json.dumps(f) for s in secrets)] == []


@each_service
def test_readers_agree_with_the_refreshed_state(after_refresh, service):
    assert_silent(after_refresh, service, but=[e for e in EXPECTED if e.terraform_misses])


@whole_estate
def test_each_addition_is_listed_once_and_no_decoy_is(estate, added, beside):
    before, additions = added
    assert len(additions) >= 25
    assert sorted(unmanaged(estate, estate.state, beside), key=str) == sorted(
        before + additions, key=str
    )


@whole_estate
def test_what_a_refresh_copied_beside_separate_resources_is_still_listed(estate, added, beside):
    copied = {"aws_vpc_security_group_ingress_rule", "aws_route", "aws_network_acl_rule"}
    copied |= {"aws_iam_role_policy", "aws_iam_role_policy_attachment"}
    strays = {addition for addition in added[1] if addition.type in copied}
    assert {stray.type for stray in strays} == copied

    assert strays <= set(unmanaged(estate, estate.refresh(), beside))


@whole_estate
def test_terraform_imports_every_block(estate, added, beside, tmp_path):
    # moto cannot give a scaling target's tags, which the provider asks for.
    config, left_out = tmp_path / "truedrift.toml", "aws_appautoscaling_target"
    config.write_text(f'[[unmanaged.ignore]]\ntype = "{left_out}"\nreason = "moto"')
    blocks = estate.sweep(estate.state, beside, "--format=import", "--config", config).stdout
    terraform = Terraform(tmp_path, estate.emulator, provider="max_retries = 3")
    (tmp_path / "imports.tf").write_text(blocks)

    # For some types the generated arguments conflict, which fails the plan after the import.
    result = terraform.init()("plan", "-generate-config-out=made.tf", "-no-color", expect=(0, 1))

    generated = tmp_path / "made.tf"
    assert generated.exists(), result.stderr
    made = re.findall(r'^resource "(.+)" "(.+)"', generated.read_text(), re.M)
    wanted = re.findall(r"to = (\w+)\.(.+)", blocks)
    assert len(wanted) == sum(one.type != left_out for one in added[0] + added[1])
    assert sorted(made) == sorted(wanted), result.stderr


def assert_granted(estate, requests, *options):
    statements = json.loads(truedrift("policy", estate.state, *options, aws=estate.emulator).stdout)
    granted = values.leaves(
        [s["Action"] for s in statements["Statement"] if s["Effect"] == "Allow"]
    )
    needed = {permissions.action(*request) for request in requests}
    needed -= permissions.NEEDS_NO_PERMISSION
    assert needed
    assert {name for name in needed if not any(fnmatch(name.lower(), g) for g in granted)} == set()


def test_every_request_is_granted_by_the_policy(estate, changed):
    assert_granted(estate, estate.requests)


@whole_estate
def test_every_listing_is_granted_by_the_policy_for_it(estate, added):
    assert_granted(estate, estate.sweep_requests, "--unmanaged")


def test_every_supported_type_is_changed_or_excused():
    # The aws_alb names are other names for the aws_lb types.
    listed = truedrift("types").stdout.replace("aws_alb", "aws_lb")
    supported = set(re.findall(r"\baws_\w+", listed))
    expectations = [e for change in ORACLE.changes(SERVICES) for e in change.expectations]
    tested = {e.address.split(".")[2].replace("aws_alb", "aws_lb") for e in expectations}
    excused = {name for s in SERVICES for name in getattr(ORACLE.module(s), "NOT_ON_MOTO", {})}
    assert supported - tested == excused
