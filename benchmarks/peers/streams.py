"""Redis Streams, on a server of its own."""

import shutil
import subprocess
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import redis

from benchmarks.peers.base import BATCH, Message, Peer, decode, encode
from benchmarks.report import UnavailableError
from newsdb.values.model import Durability
from tests.postgresql_server import free_port

_STREAM = "news"
_START_TIMEOUT_S = 10


class RedisStreams(Peer):
    name = "Redis Streams"
    usage = (
        "A server on loopback TCP, through redis-py with hiredis; one stream, a consumer group for each "
        "subscriber; `XADD` (pipelined in batches), `XREADGROUP`, `XACK`"
    )
    promise = "Acknowledgement; another reader must claim what a dead one held"

    def open(self, folder: Path, durability: Durability) -> None:
        self.client = self.resources.enter_context(redis_server(folder, durability))
        for subscriber in self.subscribers:
            self.client.xgroup_create(_STREAM, subscriber, mkstream=True)

    def settings(self) -> str:
        version, config = self.client.info()["redis_version"], self.client.config_get("append*")
        return f"{version}, appendonly={config['appendonly']}, appendfsync={config['appendfsync']}"

    def add(self, id: str, data: Any) -> None:
        self.client.xadd(_STREAM, {"message": encode(id, data)})

    def add_many(self, messages: Sequence[Message]) -> None:
        with self.client.pipeline() as pipeline:
            for message in messages:
                pipeline.xadd(_STREAM, {"message": encode(*message)})
            pipeline.execute()

    def consume(self, subscriber: str) -> list[Message]:
        entries = _read(self.client, subscriber, BATCH)
        messages = [decode(fields["message"]) for _, fields in entries]
        self.client.xack(_STREAM, subscriber, *[key for key, _ in entries])
        return messages

    def unacknowledged(self) -> int:
        return sum(group["pending"] + group["lag"] for group in self.client.xinfo_groups(_STREAM))

    def receipts(self, subscriber: str, n: int) -> list[str]:
        return [key for key, _ in _read(self.client, subscriber, n)]

    def ack_one(self, subscriber: str, receipt: str) -> None:
        self.client.xack(_STREAM, subscriber, receipt)


@contextmanager
def redis_server(folder: Path, durability: Durability) -> Iterator[redis.Redis]:
    """A client of a throwaway server on loopback."""
    if not shutil.which("redis-server"):
        raise UnavailableError("redis-server is not installed")
    port = free_port()
    command = [
        *("redis-server", "--bind", "127.0.0.1", "--port", str(port), "--save", ""),
        *("--appendonly", "yes", "--appendfsync", "always" if durability == "full" else "no"),
    ]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL) as server:
        try:
            with _connect(port) as client:
                yield client
        finally:
            server.kill()


def _connect(port: int) -> redis.Redis:
    deadline = time.monotonic() + _START_TIMEOUT_S
    while True:
        try:
            client = redis.Redis(
                "127.0.0.1", port, decode_responses=True, single_connection_client=True, socket_timeout=None
            )
            client.ping()
            return client
        except redis.ConnectionError:
            if time.monotonic() > deadline:
                raise
            time.sleep(0.02)


def _read(client: redis.Redis, group: str, n: int) -> list[tuple[str, Any]]:
    ((_, entries),) = client.xreadgroup(group, "reader", {_STREAM: ">"}, count=n)
    return entries
