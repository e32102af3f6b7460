"""The built `truedrift` command."""

from collections.abc import Collection
from pathlib import Path
from subprocess import CompletedProcess

from .emulator import Emulator
from .environment import BIN, environment, run


def truedrift(
    *args: str | Path,
    aws: Emulator | None = None,
    cwd: Path | None = None,
    stdin: str = "",
    expect: int | Collection[int] | None = 0,
) -> CompletedProcess[str]:
    """Without `aws` it runs with no credentials at all."""
    env = aws.env if aws else environment()
    return run([BIN / "truedrift", *args], env=env, cwd=cwd, stdin=stdin, expect=expect)
