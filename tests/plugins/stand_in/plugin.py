"""The stand-in as a test sees it."""

import fcntl
import json
import os
import platform
import shlex
import signal
import sys
from pathlib import Path

from . import schema

SECRET = "planted-secret-51c9"
MACHINE = {"x86_64": "amd64", "aarch64": "arm64"}.get(platform.machine(), platform.machine())
PLATFORM = f"{sys.platform}_{MACHINE}"


class StandIn:
    """The provider example.com/tests/NAME, installed under `providers`."""

    def __init__(self, folder, name="acme", protocol=6):
        self.name, self.address = name, f"example.com/tests/{name}"
        self.providers, self._folder = folder / "providers", folder / name
        self._folder.mkdir(parents=True)
        self._script = {"name": name, "protocol": protocol, "secret": SECRET, "live": {}}
        self.behave(faults={}, schema_is_optional=True)
        self.program = self.install(self.providers / self.address / "1.0.0" / PLATFORM)

    def install(self, folder):
        folder.mkdir(parents=True, exist_ok=True)
        program = folder / f"terraform-provider-{self.name}_v1.0.0"
        path = f"PYTHONPATH={Path(__file__).parents[1]}"
        command = ["env", path, sys.executable, "-m", "stand_in.server", str(self._folder)]
        program.write_text(f"#!/bin/sh\nexec {shlex.join(command)}\n")
        program.chmod(0o755)
        return program

    def behave(self, **script):
        """Takes effect at its next start. `server.py` knows the words."""
        self._script |= script
        (self._folder / "script.json").write_text(json.dumps(self._script))

    def fail(self, step, fault, kind=None):
        """At one step, such as "configure" or "read", and there perhaps for one kind of type."""
        place = f"{step} {self.name}_{kind}" if kind else step
        self.behave(faults=self._script["faults"] | {place: fault})

    def create(self, name, kind="thing", instance=None, **attributes):
        """Makes it exist, and gives the resource that records it."""
        attributes = schema.BLANK | {"id": name, "name": name, "size": 1} | attributes
        self.behave(live=self._script["live"] | {name: attributes})
        recorded = {"schema_version": schema.VERSION, "attributes": attributes}
        return {
            "mode": "managed",
            "type": f"{self.name}_{kind}",
            "name": name,
            "provider": f'provider["{self.address}"]',
            "instances": [recorded | (instance or {})],
        }

    def change(self, name, **attributes):
        live = self._script["live"]
        self.behave(live=live | {name: live[name] | attributes})

    def delete(self, name):
        self.behave(live=self._script["live"] | {name: None})

    def diary(self, step=None):
        """What it has noted so far, of one step or of all."""
        path = self._folder / "diary"
        lines = path.read_text().split("\n")[:-1] if path.exists() else []
        return [entry for entry in map(json.loads, lines) if step in (None, entry["step"])]

    def running(self):
        """The ids of its processes. One that has ended holds no lock, even as a zombie."""
        return [int(path.stem) for path in self._folder.glob("*.alive") if _is_locked(path)]

    def kill(self):
        for pid in self.running():
            os.kill(pid, signal.SIGKILL)


def _is_locked(path):
    with path.open() as file:
        try:
            fcntl.flock(file, fcntl.LOCK_SH | fcntl.LOCK_NB)
        except BlockingIOError:
            return True
        return False
