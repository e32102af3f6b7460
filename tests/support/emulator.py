"""Local stand-ins for AWS, each on a free loopback port for the length of a `with` block."""

import random
import socket
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from subprocess import DEVNULL
from tempfile import TemporaryDirectory
from typing import Any

import boto3
from botocore.config import Config

from .environment import REGION, environment, process_group, tool, wait_for
from .relay import relay


@dataclass(frozen=True)
class Emulator:
    url: str
    account: str
    # Terraform's way in. It reads bucket tags at ACCOUNT.127.0.0.1, which only a proxy can reach,
    # and needs each reply in one piece, which only the relay gives.
    proxy_url: str
    access_key: str = "test"

    @property
    def env(self) -> dict[str, str]:
        return environment(self.url)

    def client(self, service: str, region: str = REGION) -> Any:
        return _client(self.url, service, region, self.access_key)

    def in_account(self, account: str) -> "Emulator":
        """Its clients, but not its `env`, act in another account of the same emulator."""
        role = {"RoleArn": f"arn:aws:iam::{account}:role/admin", "RoleSessionName": "test"}
        key = self.client("sts").assume_role(**role)["Credentials"]["AccessKeyId"]
        return replace(self, account=account, access_key=key)


@cache
def _client(url: str, service: str, region: str, access_key: str) -> Any:
    return boto3.client(
        service,
        region_name=region,
        endpoint_url=url,
        aws_access_key_id=access_key,
        aws_secret_access_key="test",
        config=Config(proxies={}, retries={"max_attempts": 0}, read_timeout=300),
    )


@contextmanager
def ministack(enforce_iam: bool = False) -> Iterator[Emulator]:
    """The emulator that runs the deployed functions, and can hold them to their roles."""
    port = _free_port()
    settings = {
        "AUTH": str(enforce_iam).lower(),
        "BIND_HOST": "127.0.0.1",
        "GATEWAY_PORT": str(port),
        "LAMBDA_EXECUTOR": "local",
        "SFTP_ENABLED": "0",
        "IOT_MTLS_ENABLED": "0",
    }
    with _serve([tool("ministack")], port, settings) as url, relay(url) as proxy:
        yield Emulator(url, "000000000000", proxy.url)


@contextmanager
def moto() -> Iterator[Emulator]:
    """The emulator that covers the most services."""
    port = _free_port()
    command = [tool("moto_server"), "-H", "127.0.0.1", "-p", str(port)]
    with _serve(command, port, {}) as url, relay(url) as proxy:
        yield Emulator(url, "123456789012", proxy.url)


def _free_port() -> int:
    """Below those that the system hands out, so that none takes it while the emulator starts."""
    for port in random.sample(range(20_000, 32_000), 100):
        with suppress(OSError), socket.create_server(("127.0.0.1", port)):
            return port
    raise OSError("no loopback port is free")


@contextmanager
def _serve(command: list[str], port: int, settings: dict[str, str]) -> Iterator[str]:
    url = f"http://127.0.0.1:{port}"
    with TemporaryDirectory(prefix="truedrift-emulator-") as home:
        log = Path(home, "log")
        # Where they find a container engine, the emulators start and remove containers.
        isolation = {"HOME": home, "TMPDIR": home, "DOCKER_HOST": f"unix://{home}/no-engine"}
        env = environment(url) | isolation | settings
        with (
            log.open("w") as output,
            process_group(command, env=env, stdin=DEVNULL, stdout=output, stderr=output) as server,
        ):

            def listening() -> bool:
                if server.poll() is not None:
                    raise RuntimeError(f"{command[0]} did not start:\n{log.read_text()}")
                with socket.socket() as probe:
                    return probe.connect_ex(("127.0.0.1", port)) == 0

            wait_for(f"{command[0]} to listen", listening)
            yield url
