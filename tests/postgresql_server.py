"""A throwaway PostgreSQL cluster on a free loopback port, from the local binaries.

`python -m tests.postgresql_server COMMAND...` runs a command with NEWSDB_TEST_POSTGRESQL pointing at one.
"""

import os
import shutil
import socket
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

PASSWORD = "correct-horse-battery"


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def unprivileged():
    """Arguments for `subprocess`: PostgreSQL and PgBouncer refuse to run as root."""
    return {"user": "nobody", "group": "nogroup", "extra_groups": []} if os.geteuid() == 0 else {}


def _binaries():
    installed = sorted(
        Path("/usr/lib/postgresql").glob("*/bin/initdb"), key=lambda path: float(path.parts[-3])
    )
    initdb = shutil.which("initdb") or (installed and installed[-1])
    if not initdb:
        sys.exit(
            "PostgreSQL 15 or later is not installed: initdb is neither on PATH nor in /usr/lib/postgresql"
        )
    return Path(initdb).resolve().parent


class Server:
    """It sorts text by ICU's English rules, so that a missing COLLATE "C" shows.

    Its Unix socket is in its own folder.
    """

    def __init__(self, folder):
        self.folder, self.port = folder, free_port()
        self.url = f"postgresql://tester:{PASSWORD}@127.0.0.1:{self.port}/postgres"
        (folder / "password").write_text(PASSWORD)
        if user := unprivileged().get("user"):
            shutil.chown(folder, user)
        self._run(
            *("initdb", "--no-sync", "--username=tester", "--pwfile=password", "--auth=scram-sha-256"),
            *("--encoding=UTF8", "--locale=C", "--locale-provider=icu", "--icu-locale=en-US"),
        )
        self.configure(port=self.port, listen_addresses="127.0.0.1", unix_socket_directories=folder)

    def configure(self, **settings):
        """These apply from the next start."""
        with (self.folder / "data/postgresql.conf").open("a") as file:
            file.writelines(f"{name} = '{value}'\n" for name, value in settings.items())

    def _run(self, program, *arguments):
        command = [_binaries() / program, "--pgdata=data", *arguments]
        subprocess.run(command, cwd=self.folder, check=True, stdout=subprocess.DEVNULL, **unprivileged())

    def start(self):
        self._run("pg_ctl", "start", "--log=log")

    def stop(self, mode="fast"):
        if (self.folder / "data/postmaster.pid").exists():
            self._run("pg_ctl", "stop", f"--mode={mode}")


@contextmanager
def running_server(**settings):
    with tempfile.TemporaryDirectory(prefix="newsdb-postgresql-") as folder:
        server = Server(Path(folder))
        server.configure(**settings)
        try:
            server.start()
            yield server
        finally:
            server.stop("immediate")


if __name__ == "__main__":
    with running_server() as cluster:
        sys.exit(subprocess.call(sys.argv[1:], env=os.environ | {"NEWSDB_TEST_POSTGRESQL": cluster.url}))
