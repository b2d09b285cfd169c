"""Throwaway PostgreSQL servers on free loopback ports, from the local binaries.

`python -m tests.postgresql_server COMMAND...` runs a command with NEWSDB_TEST_POSTGRESQL pointing at one.
"""

import os
import re
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import NamedTuple

import psycopg

from tests.memory import memory_folder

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
            "PostgreSQL 14 or later is not installed: initdb is neither on PATH nor in /usr/lib/postgresql"
        )
    return Path(initdb).resolve().parent


@cache
def major_version():
    """That of the servers which this module starts. The first `initdb` on PATH decides."""
    return int(
        re.search(r"\d+", subprocess.check_output([_binaries() / "initdb", "--version"], text=True))[0]
    )


class Server:
    """From version 15 it sorts text by ICU's English rules, so that a missing COLLATE "C" shows.

    Its Unix socket is in its own folder. Given a `primary`, it is an asynchronous standby of that.
    """

    def __init__(self, folder, primary=None):
        self.folder, self.port = folder, free_port()
        self.url = f"postgresql://tester:{PASSWORD}@127.0.0.1:{self.port}/postgres"
        (folder / "password").write_text(PASSWORD)
        if user := unprivileged().get("user"):
            shutil.chown(folder, user)
        if primary:
            self._run(
                *("pg_basebackup", "--no-sync", "--checkpoint=fast", "--write-recovery-conf"),
                f"--dbname={primary.url}",
            )
        else:
            self._run(
                *("initdb", "--no-sync", "--username=tester", "--pwfile=password", "--auth=scram-sha-256"),
                *("--encoding=UTF8", "--locale=C"),
                *(("--locale-provider=icu", "--icu-locale=en-US") if major_version() >= 15 else ()),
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

    def ask(self, statement):
        """Run a statement, and return its first value if it has one."""
        with psycopg.connect(self.url, autocommit=True) as connection:
            cursor = connection.execute(statement)
            return cursor.description and cursor.fetchone()[0]

    def wait_until(self, condition):
        deadline = time.monotonic() + 60
        while not self.ask(f"SELECT {condition}"):
            assert time.monotonic() < deadline, condition
            time.sleep(0.02)


@contextmanager
def running_server(primary=None, *, inside=None, **settings):
    with tempfile.TemporaryDirectory(prefix="newsdb-postgresql-", dir=inside) as folder:
        server = Server(Path(folder), primary)
        server.configure(**settings)
        try:
            server.start()
            yield server
        finally:
            server.stop("immediate")


class Pair(NamedTuple):
    """A primary and its standby."""

    primary: Server
    standby: Server

    @property
    def url(self):
        """An address that names both."""
        return f"{self.primary.url.removesuffix('/postgres')},127.0.0.1:{self.standby.port}/postgres"

    def cut_replication(self):
        """The standby gets every commit until now, and no later one."""
        position = self.primary.ask("SELECT pg_current_wal_lsn()")
        self.standby.wait_until(f"pg_last_wal_replay_lsn() >= '{position}'")
        self.standby.ask("ALTER SYSTEM SET primary_conninfo = ''")
        self.standby.ask("SELECT pg_reload_conf()")
        self.standby.wait_until("NOT EXISTS (SELECT FROM pg_stat_wal_receiver)")

    def fail_over(self):
        """The primary crashes, and the standby takes its place."""
        self.primary.stop("immediate")
        assert self.standby.ask("SELECT pg_promote()")


@contextmanager
def running_pair():
    with running_server(fsync="off") as primary, running_server(primary) as standby:
        yield Pair(primary, standby)


if __name__ == "__main__":
    with running_server(inside=memory_folder(), fsync="off", full_page_writes="off") as cluster:
        sys.exit(subprocess.call(sys.argv[1:], env=os.environ | {"NEWSDB_TEST_POSTGRESQL": cluster.url}))
