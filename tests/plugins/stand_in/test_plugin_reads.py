"""A plugin that behaves: what it is asked, and what its answers become."""

import base64

import pytest

from .command import causes, changes
from .plugin import PLATFORM, SECRET
from .schema import VERSION


def test_an_untouched_resource_is_clean(command, either):
    slots = [{"position": 1, "riddle": None}, {"position": 2, "riddle": None}]
    recorded = either.create("a", labels={"team": "web"}, slot=slots)
    either.change("a", slot=slots[::-1])

    report = command.check(recorded, expect=0)

    assert (report["checked"], changes(report), report["unchecked"]) == (1, [], [])


def test_a_change_is_drift(command, either):
    recorded = either.create("a", labels={"team": "web"})
    either.change("a", size=2.5, labels={"team": "data"})

    assert sorted(changes(command.check(recorded, expect=2))) == [
        ("acme_thing.a", "labels.team", "web", "data"),
        ("acme_thing.a", "size", 1, 2.5),
    ]


def test_what_is_gone_beside_one_that_is_found_was_deleted(command, either):
    recorded = [either.create("kept"), either.create("lost")]
    either.delete("lost")

    (finding,) = command.check(*recorded, expect=2)["findings"]

    assert finding["address"] == "acme_thing.lost"
    assert (finding["attribute"], finding["change"]) == (None, "removed")


def test_what_is_gone_with_nothing_found_may_have_been_sought_in_the_wrong_place(command, acme):
    recorded = [acme.create("lost"), command.install("other").create("kept")]
    acme.delete("lost")

    report = command.check(*recorded, expect=1)

    assert (report["findings"], causes(report)) == ([], {"acme_thing.lost": "unconfirmed"})


def test_an_older_state_is_compared_as_the_plugin_upgrades_it(command, either):
    attributes = {"id": "a", "name": "a", "old_size": 1}
    old = either.create("a", instance={"schema_version": VERSION - 1, "attributes": attributes})
    assert changes(command.check(old, expect=0)) == []

    either.change("a", size=2)
    assert changes(command.check(old, expect=2)) == [("acme_thing.a", "size", 1, 2)]


def test_a_state_newer_than_the_plugin_is_not_read(command, either):
    newer = either.create("new", "gadget", instance={"schema_version": VERSION + 1})

    report = command.check(newer, either.create("a"), expect=0)

    assert (report["checked"], causes(report)) == (1, {"acme_gadget.new": "unsupported"})
    assert [call["type"] for call in either.diary("read")] == ["acme_thing"]


def test_a_type_or_a_provider_that_no_plugin_knows_is_unsupported(command, acme):
    unknown = acme.create("a", "novelty")
    foreign = acme.create("b") | {"provider": 'provider["example.com/others/acme"]'}

    report = command.check(unknown, foreign, expect=0)

    assert causes(report) == {"acme_novelty.a": "unsupported", "acme_thing.b": "unsupported"}
    assert acme.diary("read") == []


def test_the_highest_version_is_the_one_that_runs(command, acme):
    releases = acme.program.parents[2]
    acme.install(releases / "1.10.0" / PLATFORM)
    for lower in [acme.program, acme.install(releases / "1.9.0" / PLATFORM)]:
        lower.write_text("#!/bin/sh\nexit 1\n")

    assert command.check(acme.create("a"), expect=0)["checked"] == 1


def test_only_calls_that_read_are_made(command, either):
    recorded = [either.create(name) for name in ["same", "changed", "lost"]]
    either.change("changed", size=2)
    either.delete("lost")

    command.check(*recorded, expect=2)

    assert either.diary("forbidden") == []
    assert [len(either.diary(step)) for step in ["start", "configure", "read"]] == [1, 1, 3]


def test_private_data_and_the_identity_are_passed_on(command, either):
    private = b"\x00\xff" + SECRET.encode()
    instance = {
        "private": base64.b64encode(private).decode(),
        "identity_schema_version": 3,
        "identity": {"serial": "a-1"},
    }

    command.check(either.create("a", instance=instance), expect=0)

    (given,) = either.diary("given")
    assert given["private"] == private.hex()
    assert given["identity"] == {"serial": "a-1", "from_version": 3}


def test_settings_reach_the_plugin_in_the_shape_of_its_schema(command, either):
    either.behave(required=["endpoint"])
    settings = f'{{ endpoint = "{SECRET}", features = {{}} }}'
    command.configure(f'[[provider]]\nname = "acme"\nsettings = {settings}\n')

    command.check(either.create("a"), expect=0)

    (given,) = either.diary("settings")
    features = [{"careful": None}]
    assert given["settings"] == {"endpoint": SECRET, "attempts": None, "features": features}


def test_a_missing_required_setting_is_named(command, either):
    either.behave(required=["endpoint"])

    (entry,) = command.check(either.create("a"), expect=1)["unchecked"]

    assert entry["cause"] == "failed" and "endpoint" in entry["detail"]
    assert either.diary("configure") == []


@pytest.mark.parametrize(("is_optional", "calls"), [(True, 1), (False, 2)])
def test_the_schema_is_asked_for_again_unless_that_is_optional(command, either, is_optional, calls):
    either.behave(schema_is_optional=is_optional)
    recorded = either.create("a", motto=SECRET)
    either.change("a", size=2, motto=f"new {SECRET}")

    first, second = (command.check(recorded, expect=2) for _ in range(2))

    assert len(either.diary("schema")) == calls
    assert first == second and len(changes(second)) == 2


def test_a_damaged_schema_in_the_cache_is_asked_for_again(command, acme):
    recorded = acme.create("a")
    command.check(recorded, expect=0)
    cached = [path for path in (command.home / ".cache/truedrift").rglob("*") if path.is_file()]
    for path in cached:
        path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])

    assert command.check(recorded, expect=0)["checked"] == 1
    assert cached and len(acme.diary("schema")) == 2


def test_a_program_that_was_replaced_is_asked_for_its_own_schema(command, acme):
    recorded = acme.create("a")
    command.check(recorded, expect=0)
    acme.program.write_text(acme.program.read_text() + "# another build\n")

    command.check(recorded, expect=0)

    assert len(acme.diary("schema")) == 2


STATE_ONLY = {
    "random_password": "registry.terraform.io/hashicorp/random",
    "null_resource": "registry.terraform.io/hashicorp/null",
    "terraform_data": "terraform.io/builtin/terraform",
    "time_sleep": "registry.opentofu.org/hashicorp/time",
    "tls_private_key": "registry.terraform.io/hashicorp/tls",
    "local_file": "registry.terraform.io/hashicorp/local",
}


@pytest.mark.parametrize("has_plugins", [True, False])
def test_what_exists_only_in_the_state_is_counted_apart(command, acme, has_plugins):
    recorded = [acme.create("a")] + [
        acme.create(name) | {"type": name, "provider": f'provider["{provider}"]'}
        for name, provider in STATE_ONLY.items()
    ]
    local = command.install("local")
    local.install(local.providers / STATE_ONLY["local_file"] / "1.0.0" / PLATFORM)
    if not has_plugins:
        command.providers = []

    report = command.check(*recorded, expect=0)

    assert report["state_only"] == len(STATE_ONLY)
    assert report["checked"] == (1 if has_plugins else 0)
    assert causes(report) == ({} if has_plugins else {"acme_thing.a": "unsupported"})
    assert local.diary() == []
