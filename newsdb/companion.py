"""`Companion`: how a package that is built on newsdb keeps a table of its own among newsdb's."""

from datetime import datetime
from functools import lru_cache
from typing import Any

from sqlalchemy import ClauseElement

from newsdb import times
from newsdb.db import NewsDB
from newsdb.repository import channels
from newsdb.storage.query import Query


class Companion:
    """Runs a package's statements as a handle runs its own calls.

    So a read waits for no writer, a failure is a `StorageError`, and inside `db.transaction()` a statement
    joins that. Build each statement once, with a required `bindparam` for each value.
    """

    def __init__(self, db: NewsDB) -> None:
        self._store, self._scope = db._store, db._scope
        #: The name of the handle's channel.
        self.channel = self._scope.name

    def now(self) -> datetime:
        """The time by the handle's clock."""
        return times.to_datetime(self._store.read(lambda tx: tx.now()))

    def in_transaction(self) -> bool:
        return self._store.in_transaction()

    def lock_channel(self) -> None:
        """Keep others from adding items until `db.transaction()` ends. Refuses another class's channel."""
        self._store.write(channels.claim, self._scope)

    def rows(self, statement: ClauseElement, /, **values: Any) -> list[tuple[Any, ...]]:
        return self._store.read(_query(statement).rows, **values)

    def change(self, statement: ClauseElement, /, **values: Any) -> int:
        """Insert, update or delete rows, and return how many."""
        return self._store.write(_query(statement).run, **values)


@lru_cache(maxsize=64)
def _query(statement: ClauseElement) -> Query:
    return Query(lambda: statement)
