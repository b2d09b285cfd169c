"""The embedded queues, each used in the fastest way that it offers without losing a message to a crash."""

import time
from collections.abc import Sequence
from contextlib import closing
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any

import litequeue
import persistqueue
import simplebroker
from huey.storage import SqliteStorage

from benchmarks.peers.base import BATCH, SYNCHRONOUS, Message, Peer, decode, encode, sqlite_settings
from newsdb.values.model import Durability


class SimpleBroker(Peer):
    name = "simplebroker"
    usage = (
        "One file and persistent connections; `broadcast` to many and `write` to one, `insert_messages`, "
        "`peek_many` then `delete_many`, `delete`. Durability by `BROKER_SYNC_MODE`"
    )
    promise = "Acknowledgement by deleting; no lease"

    def open(self, folder: Path, durability: Durability) -> None:
        self.path, self.durability = str(folder / "broker.db"), durability
        session = self.resources.enter_context(
            simplebroker.BrokerSession.connect(self.path, config=_broker_config(durability))
        )
        self.queues = {subscriber: session.queue(subscriber) for subscriber in self.subscribers}
        self.first = self.queues[self.subscribers[0]]

    def settings(self) -> str:
        with self.first.sidecar() as sidecar:
            return sqlite_settings(partial(sidecar.run, fetch=True))

    def add(self, id: str, data: Any) -> None:
        if len(self.queues) == 1:
            self.first.write(encode(id, data))
        else:
            with self.first.get_connection() as broker:
                broker.broadcast(encode(id, data), queue_names=self.subscribers, create_missing=True)

    def add_many(self, messages: Sequence[Message]) -> None:
        # Its bulk write wants ids, which are nanoseconds. Asking it for them would cost a commit each.
        for queue in self.queues.values():
            queue.insert_messages([(encode(*each), key) for key, each in enumerate(messages, time.time_ns())])

    def consume(self, subscriber: str) -> list[Message]:
        queue = self.queues[subscriber]
        rows = queue.peek_many(BATCH, with_timestamps=True)
        messages = [decode(text) for text, _ in rows]
        queue.delete_many([key for _, key in rows])
        return messages

    def unacknowledged(self) -> int:
        return sum(queue.stats().pending for queue in self.queues.values())

    def receipts(self, subscriber: str, n: int) -> list[int]:
        return [key for _, key in self.queues[subscriber].peek_many(n, with_timestamps=True)]

    def ack_one(self, subscriber: str, receipt: int) -> None:
        self.queues[subscriber].delete(message_id=receipt)


def _broker_config(durability: Durability) -> simplebroker.Config:
    return simplebroker.resolve_config(override={"BROKER_SYNC_MODE": SYNCHRONOUS[durability]})


class LiteQueue(Peer):
    name = "litequeue"
    usage = (
        "A file for each subscriber, as it advises; `put`, `pop`, `done`, with batches of `put` and `done` "
        "in `transaction()`. It fixes `synchronous=NORMAL`, so the pragma is set on its `conn`"
    )
    promise = "Lock and acknowledgement; a lock never ends by itself"

    def open(self, folder: Path, durability: Durability) -> None:
        self.queues = {}
        for subscriber in self.subscribers:
            queue = self.resources.enter_context(closing(litequeue.LiteQueue(folder / f"{subscriber}.db")))
            queue.conn.execute(f"PRAGMA synchronous = {SYNCHRONOUS[durability]}")
            self.queues[subscriber] = queue

    def settings(self) -> str:
        return sqlite_settings(self.queues[self.subscribers[0]].conn.execute)

    def add(self, id: str, data: Any) -> None:
        text = encode(id, data)
        for queue in self.queues.values():
            queue.put(text)

    def add_many(self, messages: Sequence[Message]) -> None:
        for queue in self.queues.values():
            with queue.transaction():
                for message in messages:
                    queue.put(encode(*message))

    def consume(self, subscriber: str) -> list[Message]:
        queue = self.queues[subscriber]
        popped = list(islice(iter(queue.pop, None), BATCH))  # Each `pop` begins its own transaction.
        messages = [decode(each.data) for each in popped]
        with queue.transaction():
            for each in popped:
                queue.done(each.message_id)
        return messages

    def unacknowledged(self) -> int:
        return sum(queue.qsize() for queue in self.queues.values())

    def receipts(self, subscriber: str, n: int) -> list[str]:
        return [self.queues[subscriber].pop().message_id for _ in range(n)]

    def ack_one(self, subscriber: str, receipt: str) -> None:
        self.queues[subscriber].done(receipt)


def _file_name(subscriber: str, durability: Durability) -> str:
    """The faster layout. Syncing many growing logs is slow, and so is sharing a file among connections."""
    return "all.db" if durability == "full" else f"{subscriber}.db"


class PersistQueue(Peer):
    name = "persist-queue"
    usage = (
        "A `SQLiteQueue` for each subscriber (one file at `full`, a file each at `process`) with "
        "`auto_commit=False`, its advice for batches; `put` (which commits regardless), `get`, one "
        "`task_done` a batch. It has no durability option, so the pragma is set on its private connection"
    )
    promise = "Acknowledgement of all that was read; no lease. Its single ack includes the `get`"

    def open(self, folder: Path, durability: Durability) -> None:
        self.queues = {}
        for subscriber in self.subscribers:
            file = _file_name(subscriber, durability)
            queue = persistqueue.SQLiteQueue(str(folder), subscriber, auto_commit=False, db_file_name=file)
            self.resources.callback(queue.close)
            queue._putter.execute(f"PRAGMA synchronous = {SYNCHRONOUS[durability]}")
            self.queues[subscriber] = queue

    def settings(self) -> str:
        return sqlite_settings(self.queues[self.subscribers[0]]._putter.execute)

    def add(self, id: str, data: Any) -> None:
        for queue in self.queues.values():
            queue.put((id, data))

    def consume(self, subscriber: str) -> list[Message]:
        queue = self.queues[subscriber]
        messages = [queue.get(block=False) for _ in range(min(BATCH, queue.size))]
        queue.task_done()
        return messages

    def unacknowledged(self) -> int:
        return sum(queue._count() for queue in self.queues.values())  # `size` is only a counter in memory.

    def receipts(self, subscriber: str, n: int) -> range:
        return range(n)

    def ack_one(self, subscriber: str, receipt: int) -> None:
        queue = self.queues[subscriber]
        queue.get(block=False)
        queue.task_done()


class Huey(Peer):
    name = "huey"
    usage = (
        "A `SqliteStorage` for each subscriber (one file at `full`, a file each at `process`); `enqueue` "
        "and `dequeue`, which have no batch form. `fsync=True` for `full`; `fsync=False` would mean `OFF`, "
        "so `NORMAL` is set on its `conn`"
    )
    promise = "No acknowledgement and no lease: reading deletes. Its single ack is a `dequeue`"

    def open(self, folder: Path, durability: Durability) -> None:
        self.queues = {}
        for subscriber in self.subscribers:
            queue = SqliteStorage(subscriber, str(folder / _file_name(subscriber, durability)), fsync=True)
            self.resources.callback(queue.close)
            queue.conn.execute(f"PRAGMA synchronous = {SYNCHRONOUS[durability]}")
            self.queues[subscriber] = queue

    def settings(self) -> str:
        return sqlite_settings(self.queues[self.subscribers[0]].conn.execute)

    def add(self, id: str, data: Any) -> None:
        blob = encode(id, data).encode()
        for queue in self.queues.values():
            queue.enqueue(blob)

    def consume(self, subscriber: str) -> list[Message]:
        return [decode(blob.decode()) for blob in islice(iter(self.queues[subscriber].dequeue, None), BATCH)]

    def unacknowledged(self) -> int:
        return sum(queue.queue_size() for queue in self.queues.values())

    def receipts(self, subscriber: str, n: int) -> range:
        return range(n)

    def ack_one(self, subscriber: str, receipt: int) -> None:
        self.queues[subscriber].dequeue()
