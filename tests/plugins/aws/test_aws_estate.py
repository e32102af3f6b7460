"""The phases run in the order of this file, each on what the one before left behind."""

import json
import os
import re
from base64 import b64encode
from pathlib import Path

import pytest

from oracle import permissions
from oracle.estate import PROVIDERS
from support import moto
from support.job import drift

from .estate import PluginEstate

SERVICES = PluginEstate.catalogue.services
CHANGES = PluginEstate.catalogue.changes(SERVICES)
HARMLESS = [change for change in CHANGES if not change.expectations]
GENUINE = [change for change in CHANGES if change.expectations]
EXPECTED = [expectation for change in GENUINE for expectation in change.expectations]


@pytest.fixture(scope="module")
def estate(tmp_path_factory):
    if kept := os.environ.get("PLUGIN_ESTATE"):
        yield PluginEstate(Path(kept))
        return
    with moto() as emulator:
        yield PluginEstate.apply(tmp_path_factory.mktemp("estate"), emulator, SERVICES)


@pytest.fixture(scope="module")
def untouched(estate):
    if any(map(estate.has_made, CHANGES)):
        pytest.skip("the kept estate is past this phase")
    return estate.check_with_plugin()


@pytest.fixture(scope="module")
def after_harmless_changes(estate):
    if any(map(estate.has_made, GENUINE)):
        pytest.skip("the kept estate is past this phase")
    estate.make(HARMLESS)
    return estate.check_with_plugin()


@pytest.fixture(scope="module")
def changed(estate):
    estate.make(HARMLESS + GENUINE)
    return estate.check_with_plugin()


def type_of(address):
    return address.split(".")[2]


def assert_silent(report, but=()):
    strays = [finding for finding in drift(report) if not any(e.covers(finding) for e in but)]
    assert not strays + report["unchecked"], "\n".join(
        map(json.dumps, strays + report["unchecked"])
    )


def test_each_type_that_only_the_plugin_reads_is_changed_or_excused(estate):
    unread = {type_of(entry["address"]) for entry in estate.check()["unchecked"]}
    tested = {type_of(expected.address) for expected in EXPECTED}
    services = map(estate.catalogue.module, SERVICES)
    excused = {name for service in services for name in getattr(service, "NOT_ON_MOTO", {})}
    assert unread - tested == excused
    assert len(unread & tested) >= 45


def test_untouched_estate_is_clean_and_checked_in_full(estate, untouched):
    assert_silent(untouched)
    assert untouched["checked"] == len(estate.recorded)


def test_a_resource_without_a_region_is_not_called_deleted(estate, tmp_path):
    """Before version 6 of the provider, only an ARN tells the region, and not all have one."""
    state = json.loads(estate.state.read_text())
    paths = []
    for type_name in "aws_scheduler_schedule_group", "aws_cloudwatch_log_resource_policy":
        wanted = ("module.second_region", type_name)
        (resource,) = (r for r in state["resources"] if (r["module"], r["type"]) == wanted)
        (instance,) = resource["instances"]
        del instance["attributes"]["region"]
        instance.pop("identity", None)
        paths.append(tmp_path / f"{type_name}.tfstate")
        paths[-1].write_text(json.dumps(state | {"resources": [resource]}))

    result, _ = estate.run("check", *paths, "--format=json", "--providers", PROVIDERS)

    with_arn, without = json.loads(result.stdout)["reports"]
    assert (with_arn["checked"], with_arn["unchecked"], drift(with_arn)) == (1, [], [])
    assert (without["checked"], without["findings"]) == (0, [])
    assert [entry["cause"] for entry in without["unchecked"]] == ["unconfirmed"]


def test_harmless_changes_stay_silent(after_harmless_changes):
    assert_silent(after_harmless_changes)


@pytest.mark.parametrize(
    "expected", EXPECTED, ids=lambda e: f"{e.address.removeprefix('module.')}:{e.attribute}"
)
def test_change_is_reported_once(changed, expected):
    nearby = [finding for finding in changed["findings"] if finding["address"] == expected.address]
    found = list(filter(expected.covers, drift(changed)))
    assert len(found) == expected.findings, json.dumps(nearby, indent=1)


def test_nothing_else_is_reported(changed):
    assert_silent(changed, but=EXPECTED)


def test_no_secret_is_shown_or_cached(estate, changed):
    # The services start their secrets with this, and AWS makes up the last two.
    secrets = [
        "canary-",
        b64encode(b"canary").decode(),
        estate.recorded["module.identity.aws_cognito_user_pool_client.web"]["client_secret"],
        estate.recorded["module.identity.aws_iam_user_login_profile.operator"]["password"],
    ]
    places = {"json": json.dumps(changed)}
    for form in "text", "markdown":
        options = [f"--format={form}", "--all", "--providers", PROVIDERS]
        result, _ = estate.run("check", estate.state, *options)
        assert "aws_api_gateway_stage.live" in result.stdout
        places[form] = result.stdout + result.stderr
    cached = [path for path in estate.cache.rglob("*") if path.is_file()]
    assert cached
    places |= {path.name: path.read_text("latin-1") for path in cached}

    assert [(place, s) for place, text in places.items() for s in secrets if s in text] == []


def test_only_reads_reach_aws(estate, changed):
    assert estate.plugin_requests
    sent = [request for request in estate.plugin_requests if request.method not in ("GET", "HEAD")]
    actions = {permissions.action(*request) for request in sent}
    assert {
        name for name in actions if not re.search(":(Batch)?(Get|List|Describe)", name)
    } == set()
