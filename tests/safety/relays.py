"""Things to put between a client and the PostgreSQL server, all on loopback."""

import os
import select
import shutil
import socket
import subprocess
import tempfile
import threading
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest
from sqlalchemy import make_url

from tests.postgresql_server import free_port, unprivileged
from tests.safety.running import DEADLINE_S, eventually


def with_parts(url, **parts):
    return make_url(url).set(**parts).render_as_string(hide_password=False)


class Proxy:
    """A network that can lose everything, even a close. Connections that it has cut off stay cut off."""

    def __init__(self, url):
        self._server = make_url(url).host, make_url(url).port
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.url = with_parts(url, port=self._listener.getsockname()[1])
        self._peers, self._sockets = {}, [self._listener]
        self._stall_at, self.stalled, self._closed = None, False, False
        self._lock = threading.Lock()
        self._thread = threading.Thread(target=self._relay, daemon=True)
        self._thread.start()

    def stall(self):
        with self._lock:
            self._cut_off()

    def stall_at(self, text):
        """Stall in place of passing on the next message with this text."""
        self._stall_at = text

    def resume(self):
        self.stalled = False

    def _cut_off(self):
        self._stall_at, self.stalled = None, True
        self._peers.clear()

    def _relay(self):
        while not self._closed:
            with self._lock:
                sources = [self._listener, *self._peers]
            for source in select.select(sources, [], [], 0.02)[0]:
                with self._lock:
                    if source is self._listener:
                        self._accept()
                    elif source in self._peers:
                        self._forward(source)

    def _accept(self):
        self._sockets.append(client := self._listener.accept()[0])
        if not self.stalled:
            self._sockets.append(server := socket.create_connection(self._server))
            self._peers |= {client: server, server: client}
            for end in client, server:
                end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)

    def _forward(self, source):
        with suppress(OSError):
            if data := source.recv(65536):
                if self._stall_at and self._stall_at in data:
                    return self._cut_off()
                return self._peers[source].sendall(data)
        for end in source, self._peers[source]:
            del self._peers[end]
            end.close()
        return None

    def close(self):
        self._closed = True
        self._thread.join(DEADLINE_S)
        for end in self._sockets:
            end.close()


class TripCounter(Proxy):
    """Counts round trips: the times that the server answers after a client has spoken."""

    trips, _asked = 0, False

    def _forward(self, source):
        with suppress(OSError):
            from_client = source.getpeername() != self._server
            self.trips += self._asked and not from_client
            self._asked = from_client
        return super()._forward(source)

    def count(self, call, *arguments, **options):
        """The round trips that a call makes, and its result."""
        before, result = self.trips, call(*arguments, **options)
        return self.trips - before, result


@contextmanager
def pgbouncer(url):
    """The URL of a pooler in transaction mode, with fewer server connections than a test has clients."""
    program = shutil.which("pgbouncer", path=f"{os.environ['PATH']}:/usr/sbin")
    if not program:
        pytest.skip("needs PgBouncer")
    server, port = make_url(url), free_port()
    with tempfile.TemporaryDirectory(prefix="newsdb-pgbouncer-") as folder:
        Path(folder, "users").write_text(f'"{server.username}" "{server.password or ""}"\n')
        Path(folder, "settings").write_text(
            f"[databases]\n* = host={server.host} port={server.port}\n"
            f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n"
            "auth_type = plain\nauth_file = users\npool_mode = transaction\ndefault_pool_size = 3\n"
            "server_round_robin = 1\n"
        )
        if user := unprivileged().get("user"):
            shutil.chown(folder, user)
        with subprocess.Popen([program, "--quiet", "settings"], cwd=folder, **unprivileged()) as process:
            try:
                eventually(lambda: process.poll() is not None or _listens(port))
                assert process.poll() is None, "PgBouncer did not start"
                yield with_parts(url, port=port)
            finally:
                process.kill()


def _listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
