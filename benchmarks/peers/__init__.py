"""newsdb and the queues that it is compared with, behind one interface."""

import shutil
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from benchmarks.harness import scratch
from benchmarks.peers.base import Peer
from benchmarks.peers.embedded import Huey, LiteQueue, PersistQueue, SimpleBroker
from benchmarks.peers.ours import Floor, Newsdb
from benchmarks.peers.streams import RedisStreams
from newsdb.values.model import Durability

DURABILITIES: tuple[Durability, ...] = ("full", "process")
EMBEDDED = (SimpleBroker, LiteQueue, PersistQueue, Huey)
SERVERS = (RedisStreams,) if shutil.which("redis-server") else ()
ALL = (Newsdb, *EMBEDDED, *SERVERS, Floor)


@contextmanager
def opened(kinds: Iterable[type[Peer]], durability: Durability, subscribers: int) -> Iterator[list[Peer]]:
    """One of each kind, all open at once and each in a new folder."""
    names = [f"reader{n}" for n in range(subscribers)]
    with scratch() as folder, ExitStack() as stack:
        yield [
            stack.enter_context(kind(Path(tempfile.mkdtemp(dir=folder)), durability, names)) for kind in kinds
        ]
