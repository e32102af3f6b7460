"""Real Terraform or OpenTofu, in one folder, against an emulator."""

import json
from collections.abc import Collection
from pathlib import Path
from subprocess import CompletedProcess
from typing import Any, Self

from .emulator import Emulator
from .environment import REGION, environment, run, tool


class Terraform:
    """Writes the provider's settings into the folder; the caller supplies the resources."""

    def __init__(
        self, folder: Path, emulator: Emulator, engine: str | None = None, provider: str = ""
    ) -> None:
        """`engine` is "terraform" or "tofu", by default whichever is installed.

        `provider` is more text for the provider's block, such as `default_tags`.
        """
        self.folder = folder
        self.program = tool(engine) if engine else tool("terraform", "tofu")
        self.env = environment(emulator.proxy_url)
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "emulator.tf").write_text(f"""
            provider "aws" {{
              region                  = "{REGION}"
              skip_metadata_api_check = true
              s3_use_path_style       = true
              http_proxy              = "{emulator.proxy_url}"
              https_proxy             = "{emulator.proxy_url}"
              {provider}
            }}
        """)

    def __call__(self, *args: str, expect: int | Collection[int] = 0) -> CompletedProcess[str]:
        return run([self.program, *args], env=self.env, cwd=self.folder, expect=expect)

    def keep_state_in(self, bucket: str, key: str) -> Self:
        (self.folder / "backend.tf").write_text(f"""
            terraform {{
              backend "s3" {{
                bucket                  = "{bucket}"
                key                     = "{key}"
                use_lockfile            = true
                use_path_style          = true
                skip_metadata_api_check = true
              }}
            }}
        """)
        return self

    def set_variables(self, **variables: Any) -> Self:
        (self.folder / "terraform.tfvars.json").write_text(json.dumps(variables))
        return self

    def init(self) -> Self:
        self("init")
        return self

    def apply(self, *args: str) -> Self:
        # The provider spends its time in fixed waits, so the more at once the better.
        self("apply", "-auto-approve", "-parallelism=100", *args)
        return self

    def plan_json(self, *args: str) -> Path:
        self("plan", "-parallelism=100", "-out=tfplan", *args)
        path = self.folder / "plan.json"
        path.write_text(self("show", "-json", "tfplan").stdout, encoding="utf-8")
        return path

    def outputs(self) -> dict[str, Any]:
        outputs = json.loads(self("output", "-json").stdout)
        return {name: output["value"] for name, output in outputs.items()}
