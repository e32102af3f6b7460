"""An estate on its server: applied by Terraform, changed by hand and checked."""

import json
import shutil
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from types import ModuleType
from typing import Any

from oracle.changes import Change
from support import BIN, environment, run, tool

from .hosts.server import PREFIX, Access

PLUGINS = PREFIX / "plugins"


@dataclass(frozen=True)
class Check:
    status: int
    stdout: str
    stderr: str
    # What it left in its home, temporary, working and log folders.
    files: dict[str, bytes]

    @property
    def report(self) -> dict[str, Any]:
        assert self.stdout.startswith("{"), self.stderr
        (report,) = json.loads(self.stdout)["reports"]
        return report

    @property
    def drift(self) -> list[dict[str, Any]]:
        return [finding for finding in self.report["findings"] if finding["verdict"] == "drift"]


def listed_in(changes: ModuleType) -> list[Change]:
    return [member for member in vars(changes).values() if isinstance(member, Change)]


class Estate:
    def __init__(self, changes: ModuleType, server: Any, folder: Path) -> None:
        self.changes, self.server, self.folder = changes, server, folder
        self.provider = changes.__name__.rpartition(".")[2]
        self.state = folder / "terraform.tfstate"

    def apply(self) -> None:
        module = self.folder / self.provider
        module.mkdir()
        shutil.copy(Path(self.changes.__file__).with_suffix(".tf"), module)
        (self.folder / "main.tf").write_text(
            f'module "{self.provider}" {{ source = "./{self.provider}" }}'
        )
        mirror = self.folder / "terraformrc"
        mirror.write_text(
            f'provider_installation {{\n filesystem_mirror {{ path = "{PLUGINS}" }}\n}}'
        )
        env = environment() | self.server.admin.variables
        env |= {"HOME": str(self.folder), "TF_CLI_CONFIG_FILE": str(mirror)}
        self._hook("before_apply")
        run([tool("terraform"), "init"], env=env, cwd=self.folder)
        # PostgreSQL fails grants that update one row of its catalogue at the same time.
        at_once = getattr(self.changes, "PARALLELISM", 100)
        apply = [tool("terraform"), "apply", "-auto-approve", f"-parallelism={at_once}"]
        run(apply, env=env, cwd=self.folder)
        self._hook("after_apply")

    def _hook(self, name: str) -> None:
        if hook := getattr(self.changes, name, None):
            hook(self.server)

    def recorded(self) -> dict[str, dict[str, Any]]:
        """The attributes of each instance, by its address within the module."""
        recorded = {}
        for resource in json.loads(self.state.read_text())["resources"]:
            for instance in resource["instances"]:
                key = f'["{instance["index_key"]}"]' if "index_key" in instance else ""
                recorded[f"{resource['type']}.{resource['name']}{key}"] = instance["attributes"]
        return recorded

    def change(self, harmless: bool) -> None:
        recorded = self.recorded()
        for change in listed_in(self.changes):
            if harmless == (not change.expectations):
                change.make(self.server, recorded[change.subject])

    def check(
        self,
        access: Access,
        format: str = "json",
        settings: dict[str, Any] | None = None,
        traced: bool = False,
    ) -> Check:
        """With `settings`, those and the access go in `[[provider]]`, and no variable is set."""
        command = [BIN / "truedrift", "check", self.state, "--providers", PLUGINS]
        command += ["--all", "--format", format]
        env = environment()
        if settings is None:
            env |= access.variables
        else:
            config = self.folder / "settings.toml"
            table = _toml(access.settings | settings)
            config.write_text(f'[[provider]]\nname = "{self.provider}"\nsettings = {table}\n')
            command += ["--config", config]
        with TemporaryDirectory() as home:
            env |= {"HOME": home, "TMPDIR": home}
            if traced:
                levels = ["TF_LOG", "TF_LOG_PROVIDER", "TF_LOG_SDK", "TF_LOG_SDK_PROTO"]
                levels += [f"TF_LOG_PROVIDER_{self.provider.upper()}", "TRUEDRIFT_LOG"]
                env |= dict.fromkeys(levels, "trace") | {"TERRAFORM_VAULT_LOG_BODY": "true"}
                env |= {"TF_LOG_SDK_PROTO_DATA_DIR": home, "TF_LOG_PATH": f"{home}/log"}
            result = run(command, env=env, cwd=Path(home), expect=(0, 1, 2))
            paths = (path for path in Path(home).rglob("*") if path.is_file())
            files = {str(path.relative_to(home)): path.read_bytes() for path in paths}
        return Check(result.returncode, result.stdout, result.stderr, files)


def _toml(value: Any) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{name} = {_toml(field)}" for name, field in value.items()) + "}"
    return json.dumps(value)
