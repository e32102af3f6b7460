"""A PostgreSQL server that takes passwords."""

import os
import pwd
import re
import shutil
import signal
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from subprocess import PIPE, STDOUT
from tempfile import TemporaryDirectory
from typing import Any

from support import environment, run, wait_for
from support.emulator import _free_port
from support.environment import process_group

from .server import PREFIX, Access, program, serve

ADMIN, STRANGER = "planted-admin-password", "planted-stranger-password"


@dataclass(frozen=True)
class PostgreSQL:
    port: int

    @property
    def admin(self) -> Access:
        return self._access("postgres", ADMIN)

    def stranger(self) -> Access:
        """A role that may log in, and no more."""
        self(f"CREATE ROLE stranger LOGIN PASSWORD '{STRANGER}'", "postgres")
        return self._access("stranger", STRANGER)

    def _access(self, user: str, password: str) -> Access:
        settings = {"host": "127.0.0.1", "port": self.port, "password": password}
        settings |= {"sslmode": "disable"}
        variables = {f"PG{name.upper()}": str(value) for name, value in settings.items()}
        return Access(variables | {"PGUSER": user}, settings | {"username": user})

    def __call__(self, sql: str, database: str = "shop") -> str:
        command = [program("psql"), "--no-psqlrc", "-At", "-d", database, "-c", sql]
        return run(command, env=environment() | self.admin.variables).stdout

    def is_ready(self) -> bool:
        env = environment() | self.admin.variables
        return run([program("pg_isready")], env=env, expect=None).returncode == 0


@contextmanager
def running() -> Iterator[PostgreSQL]:
    # It refuses to run as root, and `nobody` may be unable to reach the tools and TMPDIR.
    is_root = os.geteuid() == 0
    with TemporaryDirectory(prefix="truedrift-postgresql-", dir="/tmp" if is_root else None) as at:
        home, port = Path(at), _free_port()
        programs = program("postgres").parent
        user: dict[str, Any] = {}
        (home / "password").write_text(ADMIN)
        if is_root:
            nobody = pwd.getpwnam("nobody")
            user = {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}
            programs = _copy_programs(home)
            for path in [home, *home.rglob("*")]:
                os.lchown(path, nobody.pw_uid, nobody.pw_gid)
        initdb = [programs / "initdb", "--pgdata=data", "--username=postgres", "--pwfile=password"]
        initdb += ["--auth=scram-sha-256", "--encoding=UTF8", "--no-locale", "--no-sync"]
        output = {"stdout": PIPE, "stderr": STDOUT, "text": True}
        with process_group(initdb, env={"TZ": "GMT"}, cwd=home, **output, **user) as process:
            log, _ = process.communicate()
        assert process.returncode == 0, log
        command = [programs / "postgres", "-D", "data", "-h", "127.0.0.1", "-p", str(port)]
        command += ["--unix_socket_directories=", "--fsync=off", "--wal_level=logical"]
        with serve(command, home, port, **user) as process:
            try:
                server = PostgreSQL(port)
                wait_for("PostgreSQL to be ready", server.is_ready)
                yield server
            finally:
                # If it were killed, it would leave its shared memory behind.
                process.send_signal(signal.SIGQUIT)
                process.wait()


empty = running


def _copy_programs(home: Path) -> Path:
    """conda writes the installed folders into them, padded with zeros, so these are rewritten."""
    for folder in ("lib", "share"):
        shutil.copytree(PREFIX / folder, home / folder, symlinks=True)
    (home / "bin").mkdir()
    installed = re.compile(re.escape(bytes(PREFIX)) + rb"(/[\w/]+\0)\0{64}")
    for name in ("initdb", "postgres"):
        copy = Path(shutil.copy(program(name), home / "bin"))
        copy.write_bytes(
            installed.sub(
                lambda path: (bytes(home) + path[1]).ljust(len(path[0]), b"\0"), copy.read_bytes()
            )
        )
    return home / "bin"
