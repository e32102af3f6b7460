"""Which programs run, who can reach them, what they may show, and when they end."""

import json
import signal
import socket
from pathlib import Path

import pytest

from support import wait_for

from .command import causes, changes
from .plugin import PLATFORM, SECRET


def assert_nobody_called(listener):
    listener.setblocking(False)
    with pytest.raises(BlockingIOError):
        listener.accept()


def test_a_handshake_that_names_a_port_is_not_followed(command, acme):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        acme.behave(handshake=f"1|6|tcp|127.0.0.1:{listener.getsockname()[1]}|grpc|")

        assert causes(command.check(acme.create("a"), expect=1)) == {"acme_thing.a": "failed"}
        assert_nobody_called(listener)


@pytest.mark.parametrize("path", ["OUTSIDE", "{folder}/../outside", "{folder}/link"])
def test_a_handshake_that_names_a_socket_elsewhere_is_not_followed(command, acme, path):
    outside = command.scratch / "outside"
    with socket.create_server(str(outside), family=socket.AF_UNIX) as listener:
        handshake = f"1|6|unix|{path.replace('OUTSIDE', str(outside))}|grpc|"
        acme.behave(handshake=handshake, link_to=str(outside))

        assert causes(command.check(acme.create("a"), expect=1)) == {"acme_thing.a": "failed"}
        assert_nobody_called(listener)
        assert outside.is_socket()
    assert Path(acme.diary("start")[0]["socket"]).parents[1] == command.scratch


@pytest.mark.parametrize(
    "address",
    [
        "../outside/acme",
        "example.com/../../outside/acme",
        "example.com/tests/../../../outside/acme",
        "{folder}/outside/acme",
        "example.com/tests/{folder}/outside/acme",
    ],
)
def test_a_state_cannot_name_a_program_outside_the_folder(command, acme, address):
    marker = command.folder / "it-ran"
    program = acme.install(command.folder / "outside/acme/1.0.0" / PLATFORM)
    program.write_text(f"#!/bin/sh\ntouch '{marker}'\n")
    provider = f'provider["{address.format(folder=command.folder)}"]'

    report = command.check(acme.create("out") | {"provider": provider}, acme.create("a"), expect=0)

    assert not marker.exists()
    assert (report["checked"], causes(report)) == (1, {"acme_thing.out": "unsupported"})


def test_nobody_else_can_reach_the_socket(command, acme):
    acme.fail("read", "hang")

    with command.running([acme.create("a")]):
        wait_for("the read", lambda: acme.diary("read"))

        (start,) = acme.diary("start")
        assert start["folder_mode"] == 0o700
        assert acme.running() and not Path(start["socket"]).exists()


def test_the_environment_is_inherited_but_for_what_makes_a_plugin_log(command, acme):
    levels = ["TF_LOG", "TF_LOG_SDK", "TF_LOG_SDK_PROTO", "TF_LOG_PROVIDER", "TF_LOG_PROVIDER_ACME"]
    places = ["TF_LOG_PATH", "TF_LOG_SDK_PROTO_DATA_DIR", "TF_ACC_LOG_PATH"]
    command.env |= dict.fromkeys([*levels, "TF_LOG_AWS_BASE"], "trace")
    command.env |= dict.fromkeys(places, str(command.home)) | {"ACME_TOKEN": SECRET}

    command.check(acme.create("a"), expect=0)

    given = acme.diary("start")[0]["environment"]
    assert given["ACME_TOKEN"] == SECRET
    assert not given.keys() & set(places)
    assert {value.lower() for name, value in given.items() if name.startswith("TF_LOG")} == {"off"}
    # Where these are unset, a plugin logs everything.
    assert {"TF_LOG_SDK", "TF_LOG_PROVIDER_ACME"} <= given.keys()


def test_what_the_schema_marks_is_reported_but_never_shown(command, either):
    def marked(secret):
        return {
            "motto": secret,
            "finish": {"colour": "red", "engraving": secret},
            "slot": [{"position": 1, "riddle": secret}],
        }

    recorded = [either.create(name, **marked(f"old {SECRET}")) for name in ["changed", "lost"]]
    recorded.append(either.create("added"))
    either.change("changed", **marked(f"new {SECRET}"))
    either.change("added", **marked(f"new {SECRET}"))
    either.delete("lost")

    found = changes(command.check(*recorded, expect=2))

    for address in ["acme_thing.changed", "acme_thing.added"]:
        attributes = {attribute[:4] for where, attribute, *_ in found if where == address}
        assert attributes == {"mott", "fini", "slot"}
    for format in ["text", "markdown"]:
        assert "motto" in command.print(recorded, "--all", f"--format={format}", expect=2)


def test_what_the_state_marks_is_never_shown(command, acme):
    marks = {"sensitive_attributes": [[{"type": "get_attr", "value": "labels"}]]}
    recorded = acme.create("a", instance=marks, labels={"team": f"old {SECRET}"})
    acme.change("a", labels={"team": f"new {SECRET}"})

    (finding,) = command.check(recorded, expect=2)["findings"]

    assert finding["sensitive"]


def test_a_write_only_value_that_comes_back_is_never_shown(command, either):
    recorded = either.create("a")
    either.change("a", once=SECRET)

    assert command.check(recorded, expect=(0, 2))["checked"] == 1


@pytest.mark.parametrize("is_stubborn", [False, True])
def test_a_plugin_has_ended_when_the_command_has(command, acme, is_stubborn):
    acme.behave(stubborn=is_stubborn)

    with command.running([acme.create("a")]) as process:
        assert process.wait(timeout=120) == 0
        assert acme.diary("read") and acme.running() == []
        assert list(command.scratch.iterdir()) == []


@pytest.mark.parametrize("step", ["start", "read"])
@pytest.mark.parametrize("name", ["SIGTERM", "SIGINT", "SIGKILL"])
def test_a_plugin_ends_with_a_command_that_gets_a_signal(command, acme, name, step):
    acme.behave(stubborn=True)
    acme.fail(step, "hang")

    with command.running([acme.create("a")]) as process:
        wait_for("the hang", lambda: acme.diary(step))
        assert acme.running()
        process.send_signal(signal.Signals[name])

        assert process.wait(timeout=30) not in (0, 2)
        wait_for("the plugin to end", lambda: not acme.running(), patience=30)
        assert name == "SIGKILL" or list(command.scratch.iterdir()) == []


@pytest.mark.parametrize("step", ["start", "read"])
def test_a_plugin_ends_at_the_time_limit(command, acme, step):
    acme.behave(stubborn=True)
    acme.fail(step, "hang")

    with command.running([acme.create("a")], "--time-limit=6") as process:
        assert process.wait(timeout=50) == 1
        assert acme.diary(step) and acme.running() == []
        (report,) = json.load(process.stdout)["reports"]
        assert causes(report) == {"acme_thing.a": "out-of-time"}
