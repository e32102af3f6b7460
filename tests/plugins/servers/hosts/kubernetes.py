"""A control plane without nodes: etcd, the API server and some of the controllers."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from support import environment, run, wait_for
from support.emulator import _free_port

from .server import Access, program, request, serve

ADMIN, STRANGER = "planted-admin-token", "planted-stranger-token"

# Those that write into the objects that Terraform manages.
CONTROLLERS = (
    "clusterrole-aggregation,cronjob,daemonset,deployment,disruption,job,namespace,"
    "persistentvolume-binder,pv-protection,pvc-protection,replicaset,resourcequota,"
    "serviceaccount,serviceaccount-token,statefulset"
)


@dataclass(frozen=True)
class Kubernetes:
    url: str
    home: Path

    @property
    def admin(self) -> Access:
        return self._access(ADMIN)

    def stranger(self) -> Access:
        """A user with no role."""
        return self._access(STRANGER)

    def _access(self, token: str) -> Access:
        return Access(
            {"KUBE_HOST": self.url, "KUBE_TOKEN": token, "KUBE_INSECURE": "true"},
            {"host": self.url, "token": token, "insecure": True},
        )

    def __call__(self, method: str, path: str, body: Any = None) -> Any:
        """A PATCH is a JSON patch if its body is a list, and otherwise a merge patch."""
        patch = "json-patch+json" if isinstance(body, list) else "merge-patch+json"
        headers = {
            "Authorization": f"Bearer {ADMIN}",
            "Content-Type": f"application/{patch if method == 'PATCH' else 'json'}",
        }
        return request(method, self.url + path, headers, body)

    def has(self, path: str) -> bool:
        with suppress(OSError):
            return bool(self("GET", path))
        return False


@contextmanager
def empty() -> Iterator[Kubernetes]:
    with TemporaryDirectory(prefix="truedrift-kubernetes-") as folder:
        home = Path(folder)
        client, peer, port = _free_port(), _free_port(), _free_port()
        etcd = [
            program("etcd"),
            f"--listen-client-urls=http://127.0.0.1:{client}",
            f"--advertise-client-urls=http://127.0.0.1:{client}",
            f"--listen-peer-urls=http://127.0.0.1:{peer}",
            f"--initial-advertise-peer-urls=http://127.0.0.1:{peer}",
            f"--initial-cluster=default=http://127.0.0.1:{peer}",
            "--unsafe-no-fsync",
        ]
        (home / "tokens").write_text(f"{ADMIN},admin,1,system:masters\n{STRANGER},stranger,2\n")
        key = ["ecparam", "-genkey", "-noout", "-name", "prime256v1", "-out", home / "key"]
        run([program("openssl"), *key], env=environment())
        api_server = [
            program("kube-apiserver"),
            f"--etcd-servers=http://127.0.0.1:{client}",
            "--bind-address=127.0.0.1",
            "--advertise-address=127.0.0.1",
            f"--secure-port={port}",
            "--cert-dir=certificates",
            "--endpoint-reconciler-type=none",
            "--token-auth-file=tokens",
            "--authorization-mode=RBAC",
            "--allow-privileged",
            "--service-account-issuer=truedrift",
            "--service-account-key-file=key",
            "--service-account-signing-key-file=key",
            "--service-cluster-ip-range=10.96.0.0/24",
        ]
        cluster = Kubernetes(f"https://127.0.0.1:{port}", home)
        with serve(etcd, home, client), serve(api_server, home, port):
            wait_for("the API server to be ready", lambda: cluster.has("/readyz"))
            yield cluster


@contextmanager
def running() -> Iterator[Kubernetes]:
    with empty() as cluster:
        (cluster.home / "kubeconfig").write_text(f"""
            current-context: local
            contexts: [{{name: local, context: {{cluster: local, user: admin}}}}]
            users: [{{name: admin, user: {{token: {ADMIN}}}}}]
            clusters:
            - {{name: local, cluster: {{server: "{cluster.url}", insecure-skip-tls-verify: true}}}}
        """)
        controllers = [
            program("kube-controller-manager"),
            "--kubeconfig=kubeconfig",
            f"--controllers={CONTROLLERS}",
            "--service-account-private-key-file=key",
            "--flex-volume-plugin-dir=volume-plugins",
            "--leader-elect=false",
            "--secure-port=0",
        ]
        with serve(controllers, cluster.home, None):
            account = "/api/v1/namespaces/default/serviceaccounts/default"
            wait_for("the controllers to start", lambda: cluster.has(account))
            yield cluster
