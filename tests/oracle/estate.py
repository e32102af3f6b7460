"""The estate: applied once, then changed by hand and checked."""

import importlib
import json
import os
import shutil
from collections.abc import Iterable, Iterator
from dataclasses import asdict, replace
from functools import cached_property
from pathlib import Path
from subprocess import CompletedProcess
from types import ModuleType
from typing import Any, Self

from support import BIN, TOOLS, Emulator, Terraform, run
from support.relay import Request, relay

from .changes import Change

PROVIDERS = TOOLS / "conda/plugins"
DEFAULT_TAGS = 'default_tags {\n tags = { Estate = "oracle" }\n }'


class Catalogue:
    """A package of services. `providers` declares the aliases that they name as `PROVIDER`."""

    def __init__(self, package: str, providers: str = "") -> None:
        self._package = package
        self.providers = providers
        self.folder = Path(importlib.import_module(package).__path__[0])
        self.services = sorted(path.stem for path in self.folder.glob("*.tf"))

    def module(self, service: str) -> ModuleType:
        return importlib.import_module(f"{self._package}.{service}")

    def changes(self, services: Iterable[str]) -> list[Change]:
        members = (member for name in services for member in vars(self.module(name)).values())
        return [member for member in members if isinstance(member, Change)]

    def module_block(self, service: str) -> dict[str, Any]:
        alias = getattr(self.module(service), "PROVIDER", None)
        return {"source": f"./{service}"} | ({"providers": {"aws": alias}} if alias else {})


ORACLE = Catalogue(f"{__package__}.services")
SERVICES = ORACLE.services


def selected_services() -> list[str]:
    if kept := os.environ.get("ORACLE_ESTATE"):
        return Estate(Path(kept)).services
    return names.split(",") if (names := os.environ.get("ORACLE_SERVICES")) else SERVICES


def values_by_address(state: dict[str, Any]) -> dict[str, dict[str, Any]]:
    """Of a state in the form of `terraform show -json`."""

    def resources(parent: dict[str, Any]) -> Iterator[dict[str, Any]]:
        yield from parent.get("resources", [])
        for child in parent.get("child_modules", []):
            yield from resources(child)

    managed = (r for r in resources(state["values"]["root_module"]) if r["mode"] == "managed")
    return {resource["address"]: resource["values"] for resource in managed}


def plugin_environment(proxy: str, cache: Path) -> dict[str, str]:
    """The plugin reads bucket tags at ACCOUNT.127.0.0.1, which only a proxy can reach."""
    proxies = {"HTTP_PROXY": proxy, "HTTPS_PROXY": proxy, "NO_PROXY": "127.0.0.1"}
    return proxies | {"XDG_CACHE_HOME": str(cache)}


def report_in(result: CompletedProcess[str]) -> dict[str, Any]:
    (report,) = json.loads(result.stdout)["reports"]
    return dict(report)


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
    catalogue = ORACLE

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.state = folder / "terraform.tfstate"
        self.cache = folder / "cache"
        self._journal = folder / "changes-made"
        settings = json.loads((folder / "estate.json").read_text())
        self.services: list[str] = settings["services"]
        self.emulator = Emulator(**settings["emulator"])
        self.terraform = Terraform(folder, self.emulator, provider=DEFAULT_TAGS)
        self.requests: list[Request] = []
        self.plugin_requests: list[Request] = []
        self.sweep_requests: list[Request] = []

    @classmethod
    def apply(cls, folder: Path, emulator: Emulator, services: list[str]) -> Self:
        settings = {"services": services, "emulator": asdict(emulator)}
        (folder / "estate.json").write_text(json.dumps(settings))
        modules = {service: cls.catalogue.module_block(service) for service in services}
        (folder / "main.tf.json").write_text(json.dumps({"module": modules}))
        (folder / "providers.tf").write_text(cls.catalogue.providers)
        for service in services:
            (folder / service).mkdir()
            # A service may keep other files, such as a function's code, under its own name.
            for path in cls.catalogue.folder.glob(f"{service}.*"):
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
            if function := getattr(self.catalogue.module(service), hook, None):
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

    def run(self, *args: str | Path) -> tuple[CompletedProcess[str], list[Request]]:
        """Runs truedrift, and gives the requests that it and its plugins made."""
        with relay(self.emulator.url) as recorder:
            env = replace(self.emulator, url=recorder.url).env
            env |= plugin_environment(recorder.url, self.cache)
            result = run([BIN / "truedrift", *args], env=env, expect=None)
        assert result.stdout, result.stderr
        return result, recorder.requests

    def check(self, state: Path | None = None) -> dict[str, Any]:
        """truedrift's report. Its requests are added to `requests`."""
        result, requests = self.run("check", state or self.state, "--format=json")
        self.requests += requests
        return report_in(result)

    def check_with_plugin(self, *options: str | Path) -> dict[str, Any]:
        """The same with the provider's plugin, whose requests are added to `plugin_requests`."""
        command = ["check", self.state, "--format=json", "--providers", PROVIDERS, *options]
        result, requests = self.run(*command)
        self.plugin_requests += requests
        return report_in(result)

    def sweep(self, *args: str | Path) -> CompletedProcess[str]:
        """`truedrift unmanaged`. Its requests are added to `sweep_requests`."""
        result, requests = self.run("unmanaged", *args)
        self.sweep_requests += requests
        return result

    def refresh(self) -> Path:
        """The state as Terraform's own refresh reads it now. The stored state stays as it is."""
        plan = json.loads(self.terraform.plan_json("-refresh-only").read_text())
        path = self.folder / "refreshed.json"
        path.write_text(json.dumps(plan["prior_state"]))
        return path
