"""The AWS provider's plugin, asked for plans and nothing else. It reaches no cloud."""

import socket
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Self

import grpc
import msgpack

REGION = "us-east-1"

_COOKIE = "d602bf8f470bc67ca7faa0386276bbdd4330efaf76d1a219cb4d6991ca9872b2"
_SETTINGS = {
    "region": REGION,
    "access_key": "dummy",
    "secret_key": "dummy",
    "max_retries": 1,
    "skip_credentials_validation": True,
    "skip_requesting_account_id": True,
}

Block = dict[str, Any]
Names = tuple[str, ...]


def blank(block: Block) -> dict[str, Any]:
    """The value of a block in which nothing is written."""
    nested = block.get("block_types", {})
    return dict.fromkeys(block.get("attributes", {})) | {
        name: [] if schema["nesting_mode"] in ("list", "set") else None
        for name, schema in nested.items()
    }


class Planner:
    def __init__(self, program: Path, provider: Block) -> None:
        self._program, self._settings = program, blank(provider) | _SETTINGS
        self._crashed: set[str] = set()

    def __enter__(self) -> Self:
        # A port on which nobody listens, for the few plans that call AWS.
        self._nowhere = socket.socket()
        self._nowhere.bind(("127.0.0.1", 0))
        self._folder = TemporaryDirectory()
        self._start()
        return self

    def __exit__(self, *_: object) -> None:
        self._stop()
        self._folder.cleanup()
        self._nowhere.close()

    def forcing(self, type_name: str, before: Block, after: Block) -> list[Names]:
        """The paths that force a replacement. A plan that fails has none."""
        if type_name in self._crashed:
            return []
        sides = {2: before, 3: after, 4: after | {"id": None} if "id" in after else after}
        request = _field(1, type_name.encode()) + b"".join(
            _field(number, _dynamic(side)) for number, side in sides.items()
        )
        try:
            reply = self._call("PlanResourceChange", request)
        except grpc.RpcError:
            # Some plans panic on values that validation would have refused.
            print(f"{type_name} has crashed the provider, and is left out", file=sys.stderr)
            self._crashed.add(type_name)
            self._stop()
            self._start()
            return []
        return [
            tuple(name.decode() for step in _fields(path, 1) for name in _fields(step, 1))
            for path in _fields(reply, 2)
        ]

    def _start(self) -> None:
        environment = {
            "TF_PLUGIN_MAGIC_COOKIE": _COOKIE,
            "PLUGIN_PROTOCOL_VERSIONS": "5",
            "TMPDIR": self._folder.name,
            "AWS_EC2_METADATA_DISABLED": "true",
            "AWS_ENDPOINT_URL": f"http://127.0.0.1:{self._nowhere.getsockname()[1]}",
            "TF_LOG": "off",
            "TF_LOG_SDK": "off",
            "TF_LOG_PROVIDER": "off",
        }
        self._process = subprocess.Popen(
            [self._program], env=environment, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
        )
        assert self._process.stdout
        address = self._process.stdout.readline().decode().split("|")[3]
        unlimited = [("grpc.max_receive_message_length", -1)]
        self._channel = grpc.insecure_channel(f"unix:{address}", unlimited)
        self._call("GetSchema", b"")
        settings = _field(1, b"1.15.0") + _field(2, _dynamic(self._settings))
        if complaints := self._call("Configure", settings):
            # Each diagnostic starts with its severity, and 1 is an error.
            errors = [one for one in _fields(complaints, 1) if one.startswith(b"\x08\x01")]
            if errors:
                raise ValueError(f"the provider refuses its settings: {errors}")

    def _stop(self) -> None:
        self._channel.close()
        self._process.kill()
        self._process.wait()

    def _call(self, method: str, request: bytes) -> bytes:
        call = self._channel.unary_unary(f"/tfplugin5.Provider/{method}")
        reply: bytes = call(request, timeout=120)
        return reply


def _dynamic(value: Block) -> bytes:
    return _field(1, msgpack.packb(value))


def _field(number: int, body: bytes) -> bytes:
    head, size = bytearray([number << 3 | 2]), len(body)
    while size > 127:
        head.append(size & 127 | 128)
        size >>= 7
    return bytes(head) + bytes([size]) + body


def _fields(message: bytes, wanted: int) -> Iterator[bytes]:
    """These replies hold only varints and fields with a length."""
    position = 0

    def varint() -> int:
        nonlocal position
        value = shift = 0
        while True:
            byte, position = message[position], position + 1
            value, shift = value | (byte & 127) << shift, shift + 7
            if byte < 128:
                return value

    while position < len(message):
        tag, size = varint(), varint()
        if tag & 7 == 2:
            position += size
            if tag >> 3 == wanted:
                yield message[position - size : position]
