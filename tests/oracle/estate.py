"""The estate: applied once, then changed by hand and checked."""

import importlib
import json
import os
import shutil
from collections.abc import Iterable, Iterator
from dataclasses import asdict, replace
from functools import cached_property
from pathlib import Path
from types import ModuleType
from typing import Any, Self

from support import Emulator, Terraform, truedrift
from support.relay import relay

from .changes import Change

_FOLDER = Path(__file__).parent / "services"
SERVICES = sorted(path.stem for path in _FOLDER.glob("*.tf"))
DEFAULT_TAGS = 'default_tags {\n tags = { Estate = "oracle" }\n }'


def selected_services() -> list[str]:
    if kept := os.environ.get("ORACLE_ESTATE"):
        return Estate(Path(kept)).services
    return names.split(",") if (names := os.environ.get("ORACLE_SERVICES")) else SERVICES


def module(service: str) -> ModuleType:
    return importlib.import_module(f"{__package__}.services.{service}")


def changes(services: Iterable[str]) -> list[Change]:
    members = (member for service in services for member in vars(module(service)).values())
    return [member for member in members if isinstance(member, Change)]


def values_by_address(state: dict[str, Any]) -> dict[str, dict[str, Any]]:
    """Of a state in the form of `terraform show -json`."""

    def resources(parent: dict[str, Any]) -> Iterator[dict[str, Any]]:
        yield from parent.get("resources", [])
        for child in parent.get("child_modules", []):
            yield from resources(child)

    managed = (r for r in resources(state["values"]["root_module"]) if r["mode"] == "managed")
    return {resource["address"]: resource["values"] for resource in managed}


class Hands:
    """What a change works with: `aws.ec2` is a client, and `aws[ADDRESS]` a recorded resource."""

    def __init__(self, estate: "Estate", service: str) -> None:
        self._estate = estate
        self._prefix = f"module.{service}."
        self.client = estate.emulator.client
        self.account = estate.emulator.account

    def __getattr__(self, service: str) -> Any:
        # `aws.lambda_` and `aws.application_autoscaling`
        client = self.client(service.rstrip("_").replace("_", "-"))
        setattr(self, service, client)
        return client

    def __getitem__(self, address: str) -> dict[str, Any]:
        return self._estate.recorded[self._prefix + address]


class Estate:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.state = folder / "terraform.tfstate"
        self._journal = folder / "changes-made"
        settings = json.loads((folder / "estate.json").read_text())
        self.services: list[str] = settings["services"]
        self.emulator = Emulator(**settings["emulator"])
        self.terraform = Terraform(folder, self.emulator, provider=DEFAULT_TAGS)
        self.requests: list[Any] = []

    @classmethod
    def apply(cls, folder: Path, emulator: Emulator, services: list[str]) -> Self:
        settings = {"services": services, "emulator": asdict(emulator)}
        (folder / "estate.json").write_text(json.dumps(settings))
        modules = {service: {"source": f"./{service}"} for service in services}
        (folder / "main.tf.json").write_text(json.dumps({"module": modules}))
        for service in services:
            (folder / service).mkdir()
            # A service may keep other files, such as a function's code, under its own name.
            for path in _FOLDER.glob(f"{service}.*"):
                shutil.copy(path, folder / service)
        estate = cls(folder)
        estate._call("before_apply")
        estate.terraform.init().apply()
        (folder / "applied.json").write_text(estate.terraform("show", "-json").stdout)
        estate._call("after_apply")
        estate._journal.touch()
        return estate

    def _call(self, hook: str) -> None:
        for service in self.services:
            if function := getattr(module(service), hook, None):
                function(Hands(self, service))

    @cached_property
    def recorded(self) -> dict[str, dict[str, Any]]:
        return values_by_address(json.loads((self.folder / "applied.json").read_text()))

    def has_made(self, change: Change) -> bool:
        return change.name in self._journal.read_text().split()

    def make(self, wanted: Iterable[Change]) -> None:
        hands = {service: Hands(self, service) for service in self.services}
        for change in wanted:
            if not self.has_made(change):
                aws = hands[change.service]
                change.make(aws, aws[change.subject])
                with self._journal.open("a") as journal:
                    print(change.name, file=journal)

    def check(self, state: Path | None = None) -> dict[str, Any]:
        """truedrift's report. Its requests are added to `requests`."""
        with relay(self.emulator.url) as recorder:
            aws = replace(self.emulator, url=recorder.url)
            result = truedrift("check", state or self.state, "--format=json", aws=aws, expect=None)
        self.requests += recorder.requests
        assert result.stdout, result.stderr
        (report,) = json.loads(result.stdout)["reports"]
        return dict(report)

    def refresh(self) -> Path:
        """The state as Terraform's own refresh reads it now. The stored state stays as it is."""
        plan = json.loads(self.terraform.plan_json("-refresh-only").read_text())
        path = self.folder / "refreshed.json"
        path.write_text(json.dumps(plan["prior_state"]))
        return path
