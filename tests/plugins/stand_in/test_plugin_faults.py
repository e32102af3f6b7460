"""A plugin that crashes, hangs or talks nonsense: what it was to read is unchecked, and no more."""

import msgpack
import pytest

from .command import causes, changes
from .plugin import SECRET
from .schema import BLANK

# Long enough for a plugin that does answer, on a busy machine.
SHORT_TIMEOUT = "[read]\nplugin_timeout_seconds = 8\n"

LIVE = BLANK | {"id": "bad", "name": "bad", "size": 1}


def packed(value):
    return {"state": msgpack.packb(value).hex()}


def assert_only_the_provider_fails(command, broken):
    sound = command.install("sound")
    recorded = [broken.create("a"), broken.create("b", "gadget"), sound.create("c")]
    sound.change("c", size=2)

    report = command.check(*recorded, expect=1)

    assert causes(report) == {"acme_thing.a": "failed", "acme_gadget.b": "failed"}
    assert all(entry["detail"] for entry in report["unchecked"])
    assert (report["checked"], changes(report)) == (1, [("sound_thing.c", "size", 1, 2)])


def assert_only_the_gadget_is_unchecked(command, plugin, cause="failed"):
    """The others are found, so that a reply which is taken for "gone" would be a deletion."""
    recorded = [plugin.create("a"), plugin.create("bad", "gadget"), plugin.create("z", "widget")]
    plugin.change("z", size=2)

    report = command.check(*recorded, expect=(1, 2))

    assert causes(report) == {"acme_gadget.bad": cause}
    assert (report["checked"], changes(report)) == (2, [("acme_widget.z", "size", 1, 2)])


@pytest.mark.parametrize(
    ("step", "fault"),
    [
        ("start", "crash"),
        ("start", "endless line"),
        ("schema", "crash"),
        ("schema", "no protobuf"),
        ("schema", "empty reply"),
        ("schema", {"error": SECRET}),
        ("validate", {"error": SECRET}),
        ("configure", "crash"),
        ("configure", "status"),
        ("configure", {"error": SECRET}),
    ],
    ids=str,
)
def test_a_plugin_that_cannot_be_set_up_fails_alone(command, acme, step, fault):
    acme.fail(step, fault)

    assert_only_the_provider_fails(command, acme)
    assert acme.diary(step) and acme.diary("read") == []


@pytest.mark.parametrize("program", [b"\x7fELF of another machine", b"#!/no/such/shell\n"])
def test_a_program_that_cannot_run_fails_alone(command, acme, program):
    acme.program.write_bytes(program)

    assert_only_the_provider_fails(command, acme)


def test_a_plugin_that_never_starts_is_not_started_for_every_resource(command, acme):
    acme.fail("start", "crash")

    report = command.check(*(acme.create(f"r{number}") for number in range(40)), expect=1)

    assert len(report["unchecked"]) == 40 and len(acme.diary("start")) <= 3


@pytest.mark.parametrize(
    "handshake",
    [
        f"starting with {SECRET}",
        "\xff\xfe\x00|||||",
        "1|6",
        "1|4|unix|{socket}|grpc|",
        "1|7|unix|{socket}|grpc|",
        "2|6|unix|{socket}|grpc|",
        "1|6|unix|{socket}|netrpc|",
        "1|6|unix|{folder}/nobody|grpc|",
    ],
    ids=ascii,
)
def test_a_handshake_that_is_garbage_or_of_another_protocol_is_refused(command, acme, handshake):
    acme.behave(handshake=handshake)

    assert_only_the_provider_fails(command, acme)
    assert {entry["step"] for entry in acme.diary()} == {"start"}


def test_a_plugin_that_speaks_another_protocol_than_it_names_fails_alone(command, acme):
    acme.behave(handshake="1|5|unix|{socket}|grpc|")

    assert_only_the_provider_fails(command, acme)


@pytest.mark.parametrize("step", ["upgrade", "read"])
def test_a_crash_on_one_type_leaves_the_others_checked(command, either, step):
    either.fail(step, "crash", "gadget")
    kinds = ["thing", "gadget", "widget"] * 5
    recorded = [either.create(f"r{number}", kind) for number, kind in enumerate(kinds)]
    either.change("r14", size=2)

    report = command.check(*recorded, command.install("sound").create("a"), expect=1)

    assert causes(report) == {f"acme_gadget.r{number}": "failed" for number in range(1, 15, 3)}
    assert (report["checked"], changes(report)) == (11, [("acme_widget.r14", "size", 1, 2)])


def test_a_hang_in_the_handshake_fails_that_provider_alone(command, acme):
    command.configure(SHORT_TIMEOUT)
    acme.fail("start", "hang")

    assert_only_the_provider_fails(command, acme)
    assert len(acme.diary("start")) == 1


def test_a_hang_in_a_read_costs_its_type_one_wait(command, acme):
    command.configure(SHORT_TIMEOUT)
    acme.fail("read", "hang", "gadget")
    gadgets = [acme.create(f"r{number}", "gadget") for number in range(40)]

    report = command.check(*gadgets, acme.create("a"), acme.create("z", "widget"), expect=1)

    assert causes(report) == {f"acme_gadget.r{number}": "failed" for number in range(40)}
    assert report["checked"] == 2
    assert 0 < sum(call["type"] == "acme_gadget" for call in acme.diary("read")) < 40


NONSENSE = {
    "no protobuf": "no protobuf",
    "an empty reply": "empty reply",
    "an error status": "status",
    "an empty state": {"state": ""},
    "no MessagePack": {"state": "c1" + SECRET.encode().hex()},
    "cut short": {"state": packed(LIVE)["state"][:-8]},
    "a nil and more": {"state": "c0" + packed(LIVE)["state"]},
    "a length that lies": {"state": "dfffffffff"},
    "nested without end": {"state": "91" * 100_000 + "c0"},
    "no object": packed(SECRET),
    "an empty object": packed({}),
    "an attribute missing": packed({name: LIVE[name] for name in LIVE if name != "size"}),
    "a value of another type": packed(LIVE | {"labels": SECRET}),
    "an unknown state": packed(msgpack.ExtType(0, b"\0")),
    "an unknown value": packed(LIVE | {"size": msgpack.ExtType(0, b"\0")}),
    "an error beside a state": {"error": SECRET},
}


@pytest.mark.parametrize("fault", NONSENSE)
def test_nonsense_from_a_read_is_neither_clean_nor_deleted(command, acme, fault):
    acme.fail("read", NONSENSE[fault], "gadget")

    assert_only_the_gadget_is_unchecked(command, acme)


@pytest.mark.parametrize("fault", ["empty reply", packed(None), {"error": SECRET}], ids=str)
def test_nonsense_from_an_upgrade_is_not_read(command, acme, fault):
    acme.fail("upgrade", fault, "gadget")

    assert_only_the_gadget_is_unchecked(command, acme)
    assert "acme_gadget" not in [call["type"] for call in acme.diary("read")]


def test_an_error_beside_no_state_is_no_deletion(command, either):
    either.fail("read", {"error": SECRET}, "gadget")
    recorded = [either.create("kept"), either.create("bad", "gadget")]
    either.delete("bad")

    report = command.check(*recorded, expect=1)

    assert (report["findings"], causes(report)) == ([], {"acme_gadget.bad": "failed"})


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f"StatusCode: 403, AccessDenied: {SECRET} is not authorized", "denied"),
        (f"StatusCode: 429, ThrottlingException: Rate exceeded for {SECRET}", "throttled"),
    ],
    ids=["denied", "throttled"],
)
def test_a_refusal_is_told_by_its_kind_and_not_in_its_words(command, acme, text, cause):
    acme.fail("read", {"error": text}, "gadget")

    assert_only_the_gadget_is_unchecked(command, acme, cause)


def test_a_deferred_read_is_unchecked(command, either):
    either.fail("read", "deferred", "gadget")

    assert_only_the_gadget_is_unchecked(command, either, "busy")


def test_a_warning_is_no_failure(command, either):
    for step in ["schema", "validate", "configure", "upgrade", "read"]:
        either.fail(step, {"warning": SECRET})

    assert command.check(either.create("a"), expect=0)["checked"] == 1


def test_a_plugin_that_floods_its_outputs_is_not_left_to_block(command, acme):
    acme.fail("read", "flood")

    assert command.check(acme.create("a"), expect=0)["checked"] == 1
