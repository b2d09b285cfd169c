"""What newsdb needs from a database."""

import itertools
from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, ClassVar, Protocol, Self

from sqlalchemy import Engine, ExceptionContext, StaticPool, create_engine, event
from sqlalchemy.sql.expression import ClauseElement

from newsdb.errors import SchemaError, StorageError
from newsdb.storage.locks import Patience, WriteLock
from newsdb.storage.sql import Row
from newsdb.values.model import Durability


class Cursor(Protocol):
    @property
    def rowcount(self) -> int: ...
    def execute(self, sql: str, values: Mapping[str, Any] = ..., /) -> Self: ...
    def executemany(self, sql: str, values: Iterable[Row], /) -> object: ...
    def fetchall(self) -> list[Row]: ...


@dataclass(frozen=True)
class Settings:
    channel: str
    durability: Durability
    timeout_s: float
    create: bool


class Executor(ABC):
    """What the repository's queries need of a connection. Its methods raise the driver's errors."""

    cursor: Cursor

    def send(self, sql: str, values: Mapping[str, Any]) -> None:
        """Run a statement whose result is not wanted. It may wait, and fail, with the next or the commit."""
        self.cursor.execute(sql, values)

    @abstractmethod
    def now_ms(self) -> int: ...


class Borrowed(Executor):
    """An application's connection, for the length of one call in its transaction."""

    _numbers = itertools.count()

    def __init__(self) -> None:
        #: No other has this name, so rolling back to it can never undo the application's work.
        self.savepoint = f"newsdb_{next(self._numbers)}"

    @abstractmethod
    def begin(self, *, write: bool, patience: Patience, marker: str | None) -> None:
        """Set the savepoint and read the marker, or refuse. `give_back` must follow even if this raises."""

    @abstractmethod
    def keep(self, *, announce: bool) -> None:
        """Make the call a part of the transaction. With `announce`, waiters wake when that commits."""

    @abstractmethod
    def give_back(self) -> None:
        """Undo what was not kept, and restore the settings. A second call completes the first."""


class Link(Executor):
    """One of newsdb's own connections."""

    @abstractmethod
    def begin(self, *, write: bool, migrate: bool, poll: bool, marker: str | None) -> None:
        """Start a transaction, and read the marker.

        A read sees one snapshot, and a migration excludes every other migration. A `poll` is a read that may
        give each query a snapshot of its own. Like a write, it fails on a read-only server.
        """

    @abstractmethod
    def commit(self, *, announce: bool) -> None:
        """Commit. With `announce`, other processes' `wait_for_change` returns."""

    def after_write(self) -> None:
        """Upkeep after a write has committed, while the write lock is still held. It raises no errors."""

    def commit_missed(self, error: BaseException) -> bool:
        """Whether the `commit` that has just raised this error is known to have had no effect."""
        return False

    @abstractmethod
    def reset(self) -> bool:
        """Roll back what is left, and say whether the connection can be used again."""

    @abstractmethod
    def is_open(self) -> bool:
        """Whether a transaction is open."""

    @abstractmethod
    def close(self) -> None: ...

    @abstractmethod
    def engine(self) -> Engine:
        """A SQLAlchemy engine whose one connection is this one."""

    def share(self) -> None:
        """Make the open transaction ready for the application's statements: run all that has been sent."""

    def begin_call(self) -> None:
        """Take a shared transaction back for one call, until the next `share`."""

    @abstractmethod
    def table_names(self) -> set[str]:
        """The tables, views and indexes in the place where newsdb keeps its own."""

    @abstractmethod
    def stream(self, sql: str, batch: int) -> Iterator[list[Row]]:
        """A query's rows in batches, for results too large to hold."""

    def resume_keys(self) -> None:
        """Make generated keys carry on after rows that were inserted with their own."""

    @abstractmethod
    def wait_for_change(self, timeout_s: float) -> bool:
        """Return True as soon as another connection may have committed since the last call."""

    def stop_waiting(self) -> None:
        """Stop collecting what `wait_for_change` reports."""

    def check_alterable(self) -> None:
        """Before an upgrade, raise a `SchemaError` that names any object of the application's in its way."""

    @abstractmethod
    def backup(self, path: Path) -> None: ...


class Backend(ABC):
    """One database, as one handle sees it."""

    name: ClassVar[str]
    #: The exceptions that `translate` takes.
    errors: ClassVar[tuple[type[Exception], ...]]

    #: The database in messages. Never holds a password.
    label: str
    #: Equal for two handles whose writes would wait for each other.
    identity: Hashable
    write_lock: WriteLock
    max_connections: int
    #: The data lives in the one connection, and is gone when that closes.
    in_memory = False
    #: Writers run side by side under row locks, instead of one at a time.
    locks_rows = False
    #: Each commit waits for the disk while it keeps other writers out, so threads gain by sharing one.
    shares_commits = False
    #: The LIMIT in a `JoinEach` may depend on the outer row.
    limits_by_row = False
    #: The view that every call reads first, and that an upgrade drops: see `schema`. None while opening.
    marker: str | None = None

    @abstractmethod
    def connect(self) -> Link: ...

    @abstractmethod
    def borrow(self, connection: Any, *, is_own: bool) -> Borrowed:
        """Wrap a driver's connection. One to another database is refused, now or when it begins.

        `is_own` says that the connection is the handle's, lent out by `transaction()`.
        """

    @abstractmethod
    def render(
        self, statement: ClauseElement, *, ordered_joins: bool = True, positional: bool = False
    ) -> str:
        """The statement as text for the driver."""

    @abstractmethod
    def define_view(self, cursor: Cursor, name: str, columns: Sequence[str], query: str) -> None:
        """Create or replace a view whose query gives these columns. The application's views on it survive."""

    @abstractmethod
    def empty_view(self, cursor: Cursor, name: str, columns: Sequence[str]) -> None:
        """Make a view depend on no table, so that tables can change, while others can still name it."""

    @abstractmethod
    def store_comments(self, cursor: Cursor, table: str, comments: Mapping[str, str]) -> None:
        """Give columns of a table the comments that the database's shell shows."""

    @abstractmethod
    def is_transient(self, error: Exception) -> bool:
        """Whether to run the transaction again, if there is time."""

    @abstractmethod
    def translate(self, error: Exception) -> StorageError: ...

    def _upgraded(self) -> SchemaError:
        return SchemaError(
            f"{self.label} has been upgraded by a newer newsdb since this handle was opened, or has lost "
            "newsdb's tables; restart this program with the newsdb that upgraded it"
        )

    def abandon(self) -> None:  # noqa: B027
        """Called in the child of a fork that caught a connection in use."""


def forked_too_soon(label: str) -> StorageError:
    return StorageError(
        f"this process was forked while a transaction on {label} was open, so it cannot use that database; "
        "fork outside transaction(), or start the process with spawn"
    )


def engine_around(url: str, connection: object, **options: Any) -> Engine:
    """An engine that lends out one existing driver connection, and never closes it or rolls it back."""
    engine = create_engine(url, creator=lambda: connection, poolclass=StaticPool, **options)
    # After Ctrl-C the pool would do these when it is collected, perhaps in the middle of another transaction.
    for action in "do_rollback", "do_close", "do_terminate":
        setattr(engine.dialect, action, lambda _: None)

    @event.listens_for(engine, "handle_error")
    def keep_connection(context: ExceptionContext) -> None:
        # After Ctrl-C SQLAlchemy would close the connection, and an in-memory database with it.
        context.is_disconnect = False

    return engine
