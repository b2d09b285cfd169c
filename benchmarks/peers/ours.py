"""newsdb, through its public API, and the floor beneath it."""

import json
import sqlite3
import time
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from typing import Any

from benchmarks.peers.base import BATCH, SYNCHRONOUS, Message, Peer, sqlite_settings
from newsdb import Item, NewsDB, NewsSubscriptionEngine
from newsdb.values.model import Durability


class Newsdb(Peer):
    name = "newsdb"
    usage = (
        "`NewsDB.add`, `add_many`, `receive` and `ack`; the single calls are "
        "`NewsSubscriptionEngine.publish_item` and `ack_delivery`"
    )
    promise = "Lease and acknowledgement; also refuses repeated ids and keeps a history"

    def location(self, folder: Path) -> str:
        return str(folder / "news.db")

    def open(self, folder: Path, durability: Durability) -> None:
        self.target, self.durability = self.location(folder), durability
        self.db = self.resources.enter_context(NewsDB(self.target, durability=durability))
        self.engine = self.resources.enter_context(NewsSubscriptionEngine(self.target, durability=durability))
        for subscriber in self.subscribers:
            self.db.subscribe(subscriber, ["news"])
            self.engine.register_subscriber(subscriber, "news", 1)

    def settings(self) -> str:
        with self.db.transaction() as connection:
            return sqlite_settings(connection.exec_driver_sql)

    def add(self, id: str, data: Any) -> None:
        self.db.add(id, ["news"], data=data)

    def add_many(self, messages: Sequence[Message]) -> None:
        self.db.add_many([Item(id, ["news"], data=data) for id, data in messages])

    def consume(self, subscriber: str) -> list[Message]:
        messages = [(each.item.id, each.item.data) for each in self.db.receive(subscriber, n=BATCH)]
        self.db.ack(subscriber, [id for id, _ in messages])
        return messages

    def unacknowledged(self) -> int:
        in_engine = sum(len(self.engine.get_pending(subscriber)) for subscriber in self.subscribers)
        return in_engine + sum(status.pending for status in self.db.status())

    def publish_one(self, id: str) -> None:
        self.engine.publish_item(id, "news", 5)

    def receipts(self, subscriber: str, n: int) -> list[str]:
        return self.engine.get_pending(subscriber)[:n]

    def ack_one(self, subscriber: str, receipt: str) -> None:
        self.engine.ack_delivery(subscriber, receipt)


class Floor(Peer):
    name = "bare sqlite3"
    usage = (
        "The floor: an item row, a history row and a pending row for each delivery, an update for the lease "
        "and a delete for the acknowledgement"
    )
    promise = "None: no matching, no argument checks, and no lease ever ends"

    def open(self, folder: Path, durability: Durability) -> None:
        self.db = self.resources.enter_context(closing(sqlite3.connect(folder / "floor.db")))
        self.db.executescript(f"""
            PRAGMA journal_mode = WAL;
            PRAGMA synchronous = {SYNCHRONOUS[durability]};
            CREATE TABLE subscribers (id INTEGER PRIMARY KEY);
            CREATE TABLE items (id INTEGER PRIMARY KEY, name TEXT UNIQUE, data TEXT);
            CREATE TABLE history (item, subscriber, time, PRIMARY KEY (item, subscriber)) WITHOUT ROWID;
            CREATE TABLE pending (
                subscriber INTEGER, item INTEGER, due, PRIMARY KEY (subscriber, item)
            ) WITHOUT ROWID;
        """)
        self.keys = {subscriber: key for key, subscriber in enumerate(self.subscribers)}
        with self.db:
            self.db.executemany("INSERT INTO subscribers VALUES (?)", zip(self.keys.values()))

    def settings(self) -> str:
        return sqlite_settings(self.db.execute)

    def add(self, id: str, data: Any) -> None:
        self.add_many([(id, data)])

    def add_many(self, messages: Sequence[Message]) -> None:
        new = "FROM items CROSS JOIN subscribers WHERE items.id > (SELECT max(id) FROM items) - ?"
        with self.db as db:
            db.executemany(
                "INSERT INTO items VALUES (NULL, ?, ?)", [(id, json.dumps(data)) for id, data in messages]
            )
            db.execute(
                f"INSERT INTO history SELECT items.id, subscribers.id, ? {new}", (time.time(), len(messages))
            )
            db.execute(f"INSERT INTO pending SELECT subscribers.id, items.id, NULL {new}", (len(messages),))

    def _head(self, subscriber: str, n: int) -> list[tuple[int, str, str]]:
        return self.db.execute(
            "SELECT item, name, data FROM pending JOIN items ON id = item"
            " WHERE subscriber = ? ORDER BY item LIMIT ?",
            (self.keys[subscriber], n),
        ).fetchall()

    def consume(self, subscriber: str) -> list[Message]:
        rows = self._head(subscriber, BATCH)
        batch, bounds = "WHERE subscriber = ? AND item <= ?", (self.keys[subscriber], rows[-1][0])
        with self.db as db:
            db.execute(f"UPDATE pending SET due = ? {batch}", (time.time() + 30, *bounds))
        messages = [(id, json.loads(data)) for _, id, data in rows]
        with self.db as db:
            db.execute(f"DELETE FROM pending {batch}", bounds)
        return messages

    def unacknowledged(self) -> int:
        return self.db.execute("SELECT count(*) FROM pending").fetchone()[0]

    def receipts(self, subscriber: str, n: int) -> list[int]:
        return [key for key, _, _ in self._head(subscriber, n)]

    def ack_one(self, subscriber: str, receipt: int) -> None:
        with self.db as db:
            db.execute(
                "DELETE FROM pending WHERE subscriber = ? AND item = ?", (self.keys[subscriber], receipt)
            )
