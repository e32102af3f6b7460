"""The daily job, cut from the page that documents it, so that what is tested is what is read."""

import re
from collections.abc import Collection, Mapping
from subprocess import CompletedProcess

from .environment import ROOT, run
from .terraform import Terraform


def script() -> str:
    page = (ROOT / "docs/daily-job.md").read_text(encoding="utf-8")
    (found,) = re.findall(r"^```sh\n(#!.*?)^```", page, re.MULTILINE | re.DOTALL)
    return str(found)


def daily_job(
    terraform: Terraform,
    topic_arn: str,
    name: str,
    *args: str,
    env: Mapping[str, str] | None = None,
    expect: int | Collection[int] = 0,
) -> CompletedProcess[str]:
    path = terraform.folder / "daily-job.sh"
    path.write_text(script(), encoding="utf-8")
    path.chmod(0o755)
    settings = {"TF": terraform.program, "TOPIC_ARN": topic_arn, "STACK": name}
    return run(
        [path, *args],
        env=terraform.env | settings | dict(env or {}),
        cwd=terraform.folder,
        expect=expect,
    )
