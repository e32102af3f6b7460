"""What one command costs, and one line of the results."""

import statistics
import time
from collections.abc import Callable, Mapping, Sequence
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
    expect: int = 0,
    cwd: Path | None = None,
) -> Cost:
    """Of one run. GNU time keeps this process's own memory out of the peak."""
    with NamedTemporaryFile("r") as usage:
        timed = [tool("gtime", "time"), "--quiet", "-o", usage.name, "-f", "%U %S %M"]
        start = time.perf_counter()
        output = run([*timed, *command], env=env, cwd=cwd, expect=expect).stdout
        seconds = time.perf_counter() - start
        user, system, kibibytes = map(float, usage.read().split())
    return Cost(seconds, user + system, kibibytes * 1024, output)


def side_by_side(*contenders: Callable[[], Cost], rounds: int) -> list[Cost]:
    """The medians of each. They take turns, since a machine's speed changes within a minute."""
    results = [[contender() for contender in contenders] for _ in range(rounds)]
    return [
        Cost(
            statistics.median(one.seconds for one in runs),
            statistics.median(one.cpu_seconds for one in runs),
            statistics.median(one.peak_bytes for one in runs),
            runs[-1].output,
        )
        for runs in zip(*results, strict=True)
    ]


def require(holds: bool, what: str) -> None:
    """A fast run that gave the wrong answer is no result."""
    if not holds:
        raise AssertionError(f"expected {what}")
