"""What one command costs, and one line of the results."""

import statistics
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from tempfile import NamedTemporaryFile

from support import run, tool

MB = 1_000_000


@dataclass(frozen=True)
class Row:
    work: str
    measured: str
    target: str = ""
    is_met: bool | None = None


@dataclass(frozen=True)
class Cost:
    seconds: float
    cpu_seconds: float
    # Of the largest single process.
    peak_bytes: float
    output: str


def cost(
    command: Sequence[str | Path],
    env: Mapping[str, str],
    *,
    runs: int,
    expect: int = 0,
    cwd: Path | None = None,
) -> Cost:
    """The medians of several runs. GNU time keeps this process's own memory out of the peak."""
    samples = []
    for _ in range(runs):
        with NamedTemporaryFile("r") as usage:
            timed = [tool("gtime", "time"), "--quiet", "-o", usage.name, "-f", "%U %S %M"]
            start = time.perf_counter()
            output = run([*timed, *command], env=env, cwd=cwd, expect=expect).stdout
            seconds = time.perf_counter() - start
            user, system, kibibytes = map(float, usage.read().split())
        samples.append((seconds, user + system, kibibytes * 1024))
    seconds, cpu_seconds, peak_bytes = map(statistics.median, zip(*samples, strict=True))
    return Cost(seconds, cpu_seconds, peak_bytes, output)


def require(holds: bool, what: str) -> None:
    """A fast run that gave the wrong answer is no result."""
    if not holds:
        raise AssertionError(f"expected {what}")
