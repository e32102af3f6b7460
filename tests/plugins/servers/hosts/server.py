"""What the three servers have in common."""

import json
import socket
import ssl
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from subprocess import DEVNULL, Popen
from typing import Any
from urllib.request import HTTPSHandler, ProxyHandler, Request, build_opener

from support import TOOLS, environment, wait_for
from support.environment import process_group

PREFIX = TOOLS / "servers"


@dataclass(frozen=True)
class Access:
    """One way to a server, in both forms that a provider takes."""

    variables: dict[str, str]
    settings: dict[str, Any]


def program(name: str) -> Path:
    path = PREFIX / "bin" / name
    if not path.exists():
        raise FileNotFoundError(f"{name} is not installed: run scripts/install-tools test")
    return path


@contextmanager
def serve(
    command: Sequence[str | Path], home: Path, port: int | None, **options: Any
) -> Iterator[Popen[str]]:
    """Runs a server for the length of the block, which starts once it listens on `port`."""
    name = Path(command[0]).name
    log = home / f"{name}.log"
    env = environment() | {"HOME": str(home), "TMPDIR": str(home)}
    with (
        log.open("w") as output,
        process_group(
            command, env=env, cwd=home, stdin=DEVNULL, stdout=output, stderr=output, **options
        ) as server,
    ):

        def listening() -> bool:
            if server.poll() is not None:
                raise RuntimeError(f"{name} did not start:\n{log.read_text()[-8000:]}")
            with socket.socket() as probe:
                return port is None or probe.connect_ex(("127.0.0.1", port)) == 0

        wait_for(f"{name} to listen", listening)
        yield server


def request(method: str, url: str, headers: Mapping[str, str], body: Any = None) -> Any:
    # The API server signs its own certificate.
    trusting = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    trusting.check_hostname = False
    trusting.verify_mode = ssl.CERT_NONE
    opener = build_opener(ProxyHandler({}), HTTPSHandler(context=trusting))
    data = None if body is None else json.dumps(body).encode()
    with opener.open(Request(url, data, dict(headers), method=method), timeout=120) as reply:
        text = reply.read()
        return json.loads(text) if text.startswith(b"{") else text
