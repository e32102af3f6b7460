"""`truedrift check` with plugins, and with folders of its own for whatever it writes."""

import json
from contextlib import contextmanager
from subprocess import DEVNULL, PIPE

from support import BIN, environment, run
from support.environment import process_group
from support.states import state

from .plugin import SECRET, StandIn


class Command:
    """It has no AWS credentials. Every run is held to showing and leaving no planted secret."""

    def __init__(self, folder, scratch):
        self.folder, self.scratch, self.home = folder, scratch, folder / "home"
        self.home.mkdir()
        self.env = environment() | {
            "HOME": str(self.home),
            "TMPDIR": str(scratch),
            "TRUEDRIFT_LOG": "trace",
        }
        self.providers = ["--providers", folder / "providers"]
        self.plugins = []

    def install(self, name, protocol=6):
        self.plugins.append(StandIn(self.folder, name, protocol))
        return self.plugins[-1]

    def configure(self, text):
        (self.folder / "truedrift.toml").write_text(text)

    def print(self, resources, *args, expect):
        # The timeout only bounds a failure.
        command = self._command(resources, args)
        result = run(command, env=self.env, cwd=self.folder, expect=expect, timeout=300)
        assert SECRET not in result.stdout + result.stderr
        for path in [*self.home.rglob("*"), *self.scratch.rglob("*")]:
            assert not path.is_file() or SECRET.encode() not in path.read_bytes(), path
        return result.stdout

    def check(self, *resources, expect):
        (report,) = json.loads(self.print(resources, "--format=json", expect=expect))["reports"]
        return report

    @contextmanager
    def running(self, resources, *args):
        """Nothing but the command ends its plugins before the block does."""
        pipes = {"stdin": DEVNULL, "stdout": PIPE, "stderr": DEVNULL}
        command = self._command(resources, [*args, "--format=json"])
        with process_group(command, env=self.env, cwd=self.folder, **pipes) as process:
            yield process

    def _command(self, resources, args):
        (self.folder / "app.tfstate").write_text(state(*resources))
        return [BIN / "truedrift", "check", "app.tfstate", *self.providers, *args]


def causes(report):
    return {entry["address"]: entry["cause"] for entry in report["unchecked"]}


def changes(report):
    drift = [finding for finding in report["findings"] if finding["verdict"] == "drift"]
    return [(f["address"], f["attribute"], f["expected"], f["actual"]) for f in drift]
