"""A Vault server in development mode."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from support import wait_for
from support.emulator import _free_port

from .server import Access, program, request, serve

ADMIN, STRANGER = "planted-root-token", "planted-stranger-token"


@dataclass(frozen=True)
class Vault:
    url: str

    @property
    def admin(self) -> Access:
        return self._access(ADMIN)

    def stranger(self) -> Access:
        """A token that may read the mounts, so that some resources are found, and no more."""
        policy = 'path "sys/mounts/*" { capabilities = ["read"] }'
        self("PUT", "sys/policies/acl/stranger", policy=policy)
        self("POST", "auth/token/create", id=STRANGER, policies=["stranger"])
        return self._access(STRANGER)

    def _access(self, token: str) -> Access:
        variables = {"VAULT_ADDR": self.url, "VAULT_TOKEN": token}
        return Access(variables, {"address": self.url, "token": token})

    def __call__(self, method: str, path: str, /, **body: Any) -> Any:
        kind = "merge-patch+json" if method == "PATCH" else "json"
        headers = {"X-Vault-Token": ADMIN, "Content-Type": f"application/{kind}"}
        return request(method, f"{self.url}/v1/{path}", headers, body or None)

    def tokens(self) -> set[str]:
        return set(self("LIST", "auth/token/accessors")["data"]["keys"])

    def is_ready(self) -> bool:
        # The last thing that development mode sets up.
        with suppress(OSError):
            return bool(self("GET", "secret/config"))
        return False


@contextmanager
def running() -> Iterator[Vault]:
    with TemporaryDirectory(prefix="truedrift-vault-") as home:
        port = _free_port()
        command = [program("vault"), "server", "-dev", "-dev-no-store-token"]
        command += [f"-dev-root-token-id={ADMIN}", f"-dev-listen-address=127.0.0.1:{port}"]
        # It would otherwise take the next port too, which may be another server's.
        Path(home, "vault.hcl").write_text("disable_clustering = true\n")
        with serve([*command, "-config=vault.hcl"], Path(home), port):
            server = Vault(f"http://127.0.0.1:{port}")
            wait_for("Vault to be ready", server.is_ready)
            yield server


empty = running
