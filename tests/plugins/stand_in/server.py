"""The plugin: `python -m stand_in.server FOLDER`.

It does what FOLDER/script.json says, and notes in FOLDER/diary what it was given and asked. Like
a real one it refuses calls out of order, ignores SIGINT, and does not notice its parent's death.
"""

import fcntl
import json
import os
import queue
import signal
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import grpc
import msgpack

from . import schema
from .protobuf import encode, field

COOKIE = "d602bf8f470bc67ca7faa0386276bbdd4330efaf76d1a219cb4d6991ca9872b2"
ERROR, WARNING = 1, 2

# Far more than a pipe or a stream's window holds.
FLOOD_CHUNKS, CHUNK = 256, 64 * 1024

STEPS = {
    "/tfplugin5.Provider/GetSchema": "schema",
    "/tfplugin6.Provider/GetProviderSchema": "schema",
    "/tfplugin5.Provider/PrepareProviderConfig": "validate",
    "/tfplugin6.Provider/ValidateProviderConfig": "validate",
    "/tfplugin5.Provider/Configure": "configure",
    "/tfplugin6.Provider/ConfigureProvider": "configure",
    "/tfplugin5.Provider/UpgradeResourceState": "upgrade",
    "/tfplugin6.Provider/UpgradeResourceState": "upgrade",
    "/tfplugin5.Provider/UpgradeResourceIdentity": "identity",
    "/tfplugin6.Provider/UpgradeResourceIdentity": "identity",
    "/tfplugin5.Provider/ReadResource": "read",
    "/tfplugin6.Provider/ReadResource": "read",
    "/tfplugin5.Provider/Stop": "stop",
    "/tfplugin6.Provider/StopProvider": "stop",
    "/plugin.GRPCController/Shutdown": "shutdown",
    "/plugin.GRPCStdio/StreamStdio": "stdio",
}

# The field of each reply that holds its diagnostics.
DIAGNOSTICS = {"schema": 4, "validate": 2, "configure": 1, "upgrade": 2, "identity": 2, "read": 2}


class Plugin(grpc.GenericRpcHandler):
    def __init__(self, folder):
        self.folder = folder
        self.script = json.loads((folder / "script.json").read_text())
        self.protocol = self.script["protocol"]
        self.done = set()
        self.prints = queue.Queue(maxsize=1)
        self.ended = threading.Event()

    def note(self, step, **facts):
        with (self.folder / "diary").open("a") as diary:
            diary.write(json.dumps({"step": step, "pid": os.getpid(), **facts}) + "\n")

    def run(self):
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        if self.script.get("stubborn"):
            signal.signal(signal.SIGTERM, signal.SIG_IGN)
        # Held until the process ends, however it does.
        fcntl.flock(os.open(self.folder / f"{os.getpid()}.alive", os.O_CREAT), fcntl.LOCK_EX)
        private = Path(os.environ.get("PLUGIN_UNIX_SOCKET_DIR") or os.environ["TMPDIR"])
        socket = private / f"plugin{os.getpid()}"
        mode = private.stat().st_mode & 0o777
        self.note("start", environment=dict(os.environ), socket=str(socket), folder_mode=mode)

        offered = os.environ["PLUGIN_PROTOCOL_VERSIONS"].split(",")
        if os.environ["TF_PLUGIN_MAGIC_COOKIE"] != COOKIE or str(self.protocol) not in offered:
            sys.exit("This program is a plugin, and is not meant to be run directly.")
        self.misbehave(self.script["faults"].get("start"))

        server = grpc.server(ThreadPoolExecutor(64), handlers=[self])
        server.add_insecure_port(f"unix:{socket}")
        server.start()
        if target := self.script.get("link_to"):
            (private / "link").symlink_to(target)
        handshake = self.script.get("handshake", "1|{protocol}|unix|{socket}|grpc|")
        line = handshake.format(protocol=self.protocol, socket=socket, folder=private)
        os.write(1, line.encode("latin-1") + b"\n")
        self.ended.wait()
        server.stop(grace=1).wait()
        os._exit(0)

    def misbehave(self, fault):
        """The faults that need no call to answer."""
        secret = self.script["secret"].encode()
        if fault == "crash":
            os.write(2, b"panic: cannot use " + secret + b"\n")
            os._exit(2)
        if fault == "hang":
            threading.Event().wait()
        while fault == "endless line":
            os.write(1, b"x" * CHUNK)
        if fault == "flood":
            chunk = (secret * CHUNK)[:CHUNK]
            for _ in range(FLOOD_CHUNKS):
                sys.stdout.buffer.write(chunk)
                sys.stderr.buffer.write(chunk)
                self.prints.put(chunk)

    def service(self, details):
        method = details.method
        step = STEPS.get(method)
        if step is None or method.startswith(f"/tfplugin{11 - self.protocol}"):
            self.note("forbidden", method=method)
            return None
        if step == "stdio":
            return grpc.unary_stream_rpc_method_handler(self.stream_prints)
        return grpc.unary_unary_rpc_method_handler(lambda *call: self.answer(step, *call))

    def stream_prints(self, _request, _context):
        while not self.ended.is_set():
            try:
                yield encode({1: 1, 2: self.prints.get(timeout=0.1)})
            except queue.Empty:
                continue

    def answer(self, step, request, context):
        is_of_type = step in ("upgrade", "identity", "read")
        type_name = field(request, 1).decode() if is_of_type else None
        faults, secret = self.script["faults"], self.script["secret"]
        fault = faults.get(f"{step} {type_name}", faults.get(step))
        self.note(step, type=type_name)
        os.write(2, f'{{"@level": "error", "@message": "{step} with {secret}"}}\n'.encode())
        self.misbehave(fault)

        if is_of_type and "configure" not in self.done:
            context.abort(grpc.StatusCode.FAILED_PRECONDITION, "not configured")
        if is_of_type and "schema" not in self.done and not self.script["schema_is_optional"]:
            context.abort(grpc.StatusCode.FAILED_PRECONDITION, "the schema was not asked for")
        reply = getattr(self, step)(request)
        self.done.add(step)

        match fault:
            case "status":
                context.abort(grpc.StatusCode.UNKNOWN, f"cannot use {secret}")
            case "no protobuf":
                return b"\xff\xff\xff" + secret.encode()
            case "empty reply":
                return b""
            case "deferred":
                reply[4] = {1: 3}
            case {"error": text}:
                reply[DIAGNOSTICS[step]] = {1: ERROR, 2: text, 3: text}
            case {"warning": text}:
                reply[DIAGNOSTICS[step]] = {1: WARNING, 2: text, 3: text}
            case {"state": packed}:
                reply[1] = {1: bytes.fromhex(packed)}
        return encode(reply)

    def schema(self, _request):
        name, is_optional = self.script["name"], self.script["schema_is_optional"]
        return schema.reply(name, self.protocol, is_optional, self.script.get("required", []))

    def validate(self, request):
        return {1: field(request, 1)} if self.protocol == 5 else {}

    def configure(self, request):
        settings = _value(field(request, 2))
        self.note("settings", settings=settings)
        if set(settings) != schema.SETTINGS or not field(request, 1):
            return {1: {1: ERROR, 2: "the configuration does not fit the schema"}}
        return {}

    def upgrade(self, request):
        recorded = json.loads(field(request, 3, 1))
        if (field(request, 2) or 0) < schema.VERSION:
            recorded["size"] = recorded.pop("old_size", None)
        upgraded = {name: recorded.get(name, blank) for name, blank in schema.BLANK.items()}
        return {1: {1: msgpack.packb(upgraded)}}

    def identity(self, request):
        upgraded = json.loads(field(request, 3, 1)) | {"from_version": field(request, 2) or 0}
        return {1: {1: {1: msgpack.packb(upgraded)}}}

    def read(self, request):
        current, identity = _value(field(request, 2)), field(request, 6, 1)
        private = field(request, 3).hex()
        self.note("given", private=private, identity=_value(identity) if identity else None)
        return {1: {1: msgpack.packb(self.script["live"].get(current["id"]))}}

    def stop(self, _request):
        return {}

    def shutdown(self, _request):
        if not self.script.get("stubborn"):
            self.ended.set()
        return {}


def _value(dynamic):
    packed = field(dynamic, 1)
    return msgpack.unpackb(packed) if packed else json.loads(field(dynamic, 2))


if __name__ == "__main__":
    Plugin(Path(sys.argv[1])).run()
