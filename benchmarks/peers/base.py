"""What the benchmarks ask of a queue."""

import json
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Any, ClassVar, Self

from newsdb.values.model import Durability

BATCH = 100
#: What SQLite needs in WAL mode for each level.
SYNCHRONOUS = {"full": "FULL", "process": "NORMAL"}

#: An id and its data.
Message = tuple[str, Any]


class Peer(ABC):
    """A queue for each subscriber, in an empty folder. Every message is for all of them."""

    name: ClassVar[str]
    #: How it is used, and what it promises a reader, for the report.
    usage: ClassVar[str]
    promise: ClassVar[str]

    def __init__(self, folder: Path, durability: Durability, subscribers: Sequence[str]) -> None:
        self.subscribers = subscribers
        with ExitStack() as self.resources:
            self.open(folder, durability)
            self.resources = self.resources.pop_all()

    @abstractmethod
    def open(self, folder: Path, durability: Durability) -> None:
        """Create the queues, and leave whatever needs closing in `resources`."""

    @abstractmethod
    def settings(self) -> str:
        """The durability in force, read back from the live connection."""

    @abstractmethod
    def add(self, id: str, data: Any) -> None: ...

    def add_many(self, messages: Sequence[Message]) -> None:
        for message in messages:
            self.add(*message)

    @abstractmethod
    def consume(self, subscriber: str) -> list[Message]:
        """Receive up to `BATCH` messages, decode each, and acknowledge them."""

    @abstractmethod
    def unacknowledged(self) -> int:
        """How many deliveries the store still holds as waiting or handed out."""

    def publish_one(self, id: str) -> None:
        """The smallest write: an id with no data."""
        self.add(id, None)

    @abstractmethod
    def receipts(self, subscriber: str, n: int) -> Sequence[Any]:
        """Do all that must come before `ack_one` for the next `n` messages, and return its arguments."""

    @abstractmethod
    def ack_one(self, subscriber: str, receipt: Any) -> None: ...

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.resources.close()


def encode(id: str, data: Any) -> str:
    return json.dumps([id, data])


def decode(text: str) -> Message:
    id, data = json.loads(text)
    return id, data


def sqlite_settings(execute: Callable[[str], Any]) -> str:
    ((journal_mode,),) = execute("PRAGMA journal_mode")
    ((level,),) = execute("PRAGMA synchronous")
    return f"{journal_mode.upper()}, synchronous={('OFF', 'NORMAL', 'FULL', 'EXTRA')[level]}"
