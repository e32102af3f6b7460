"""Where things are, and an environment from which no process can reach a real AWS account."""

import os
import shutil
import signal
import time
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from subprocess import PIPE, CompletedProcess, Popen
from typing import Any, TypeVar

ROOT = Path(__file__).resolve().parents[2]
TOOLS = Path(os.environ.get("TRUEDRIFT_TOOLS", ROOT / ".tools")).resolve()
BIN = Path(os.environ.get("TRUEDRIFT_BIN", ROOT / "target/debug")).resolve()
REGION = "us-east-1"

_PATH = os.pathsep.join(
    map(str, [BIN, TOOLS / "conda/bin", TOOLS / "venv/bin", os.environ["PATH"]])
)

T = TypeVar("T")

_running: set[int] = set()


def environment(endpoint: str | None = None) -> dict[str, str]:
    """Built from nothing, so the caller's credentials, profiles and proxies are left behind.

    Without an endpoint there are no credentials either, so no AWS call can be made at all.
    """
    inherited = {name: os.environ[name] for name in ("HOME", "TMPDIR") if name in os.environ}
    offline = inherited | {
        "PATH": _PATH,
        "AWS_CONFIG_FILE": os.devnull,
        "AWS_SHARED_CREDENTIALS_FILE": os.devnull,
        "AWS_EC2_METADATA_DISABLED": "true",
        "CHECKPOINT_DISABLE": "1",
        "TF_CLI_ARGS": "-no-color",
        "TF_CLI_CONFIG_FILE": str(TOOLS / "terraformrc"),
        "TF_IN_AUTOMATION": "1",
        "TF_INPUT": "0",
    }
    if endpoint is None:
        return offline
    return offline | {
        "AWS_ENDPOINT_URL": endpoint,
        "AWS_ACCESS_KEY_ID": "test",
        "AWS_SECRET_ACCESS_KEY": "test",
        "AWS_REGION": REGION,
    }


def tool(*names: str) -> str:
    """The path of the first of these programs that is installed."""
    for name in names:
        if path := shutil.which(name, path=_PATH):
            return path
    raise FileNotFoundError(f"{' or '.join(names)} is not installed: run scripts/install-tools")


@contextmanager
def process_group(command: Sequence[str | Path], **options: Any) -> Iterator[Popen[str]]:
    """A process that ends with the block, as do its children: providers and functions."""
    with Popen(command, start_new_session=True, **options) as process:
        _running.add(process.pid)
        try:
            yield process
        finally:
            _kill_group(process.pid)


def kill_process_groups() -> None:
    """Ends those of every thread, for when the main one is interrupted."""
    for group in list(_running):
        _kill_group(group)


def _kill_group(group: int) -> None:
    _running.discard(group)
    with suppress(ProcessLookupError, PermissionError):  # macOS gives the latter for an empty group
        os.killpg(group, signal.SIGKILL)


def run(
    command: Sequence[str | Path],
    *,
    env: Mapping[str, str],
    cwd: Path | None = None,
    stdin: str = "",
    expect: int | Collection[int] | None = 0,
    timeout: float = 1800,
) -> CompletedProcess[str]:
    """Runs a command, and fails with its output on an exit status other than those expected."""
    pipes = {"stdin": PIPE, "stdout": PIPE, "stderr": PIPE}
    with process_group(command, env=env, cwd=cwd, encoding="utf-8", **pipes) as process:
        stdout, stderr = process.communicate(stdin, timeout=timeout)
    result = CompletedProcess(command, process.returncode, stdout, stderr)
    expected = [expect] if isinstance(expect, int) else expect
    if expected is not None and result.returncode not in expected:
        raise AssertionError(
            f"`{' '.join(map(str, command))}` exited with {result.returncode}, not {expect}\n"
            f"{result.stdout[-8000:]}{result.stderr[-8000:]}"
        )
    return result


def wait_for(what: str, probe: Callable[[], T | None], patience: float = 180) -> T:
    """Polls until the probe gives something true. The patience only bounds a failure."""
    deadline = time.monotonic() + patience
    while not (found := probe()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"gave up waiting for {what}")
        time.sleep(0.2)
    return found
