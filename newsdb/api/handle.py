"""What the three public classes share: opening, closing and transactions."""

import copy
from collections.abc import Callable, Generator
from typing import ClassVar, Self

from sqlalchemy import Connection

from newsdb.repository import channels
from newsdb.storage import schema
from newsdb.storage.backend import Settings
from newsdb.storage.blocks import block
from newsdb.storage.joined import JoinedStore
from newsdb.storage.store import Store
from newsdb.storage.targets import Target, backend_for
from newsdb.values import checks, times
from newsdb.values.model import Durability, Duration, Owner


def new_store(
    target: Target,
    channel: str,
    durability: Durability,
    timeout: Duration,
    *,
    create: bool = True,
    clock: Callable[[], int] | None = None,
) -> Store:
    """A store that has yet to connect. Before any call, `schema.admit` must have checked its database."""
    if durability not in ("full", "process"):
        raise checks.refusal("durability", '"full" or "process"', durability)
    timeout_s = times.duration_ms("timeout", timeout, zero=True) / 1000
    return Store(backend_for(target, Settings(channel, durability, timeout_s, create)), timeout_s, clock)


def _views() -> schema.Views:
    """They are imported only when they are needed, with all the queries that explain."""
    from newsdb.repository.inspection.views import VIEWS

    return VIEWS


class Handle:
    """One channel of one database. Safe to share between threads, and to keep across `fork`."""

    _owner: ClassVar[Owner]

    def __init__(
        self,
        target: Target,
        channel: str,
        durability: Durability,
        timeout: Duration,
        *,
        migrate: bool,
        create: bool = True,
        clock: Callable[[], int] | None = None,
    ) -> None:
        if not isinstance(migrate, bool):
            raise checks.refusal("migrate", "True or False", migrate)
        self._scope = channels.Scope(checks.identifier("channel", channel), self._owner)
        self._store = new_store(target, self._scope.name, durability, timeout, create=create, clock=clock)
        # Making the views is most of the cost of a new database. In memory, that waits until one can be read.
        self._lacks_views = self._store.backend.in_memory and create
        try:
            if self._lacks_views:
                self._store.write(schema.create_without_views)
            else:
                schema.admit(self._store, _views(), create=create, migrate=migrate)
            # NewsDB may inspect any channel. The other two have no use for one that is not theirs.
            self._store.read(channels.find, self._scope, any_owner=self._owner == "NewsDB")
        except BaseException:
            self.close()
            raise

    @block
    def transaction(self) -> Generator[Connection, None, None]:
        """Make the calls that its opener makes inside the block one atomic commit.

        Yields the SQLAlchemy connection, so that an application can write its own tables in the same commit.
        An exception that leaves the block rolls everything back. So does a `StorageError`, even if it is
        caught. Waiting inside the block, or writing through a second handle, raises `InvalidInputError`.

        Other threads, tasks and requests never join it, nor does the caller of a generator that yields inside
        it. Their writes wait, or raise `InvalidInputError` if waiting would keep the block from ending.
        """
        self._add_missing_views()
        with self._store.transaction() as tx:
            assert tx.connection
            yield tx.connection

    def _add_missing_views(self) -> None:
        if self._lacks_views:
            self._store.write(schema.define_views, _views())
            self._lacks_views = False

    def using(self, connection: object) -> Self:
        """The same calls, run in the application's transaction, so that both commit or neither does.

        `connection` is a SQLAlchemy `Session` or `Connection`, Django's `connection`, or one of sqlite3,
        psycopg or psycopg2. It is never committed or closed, its settings are left as they were, and a call
        that is refused leaves its transaction usable. The result needs no closing.

        With an `AsyncSession` or `AsyncConnection`, write `await session.run_sync(lambda s:
        db.using(s).add(...))`. The event loop goes on while the call waits. Cancelling it rolls the whole
        transaction back.

        A call raises `InvalidInputError` if the connection is to another database, has no transaction to
        join or has an isolation level that could break a limit, and if it would wait for a delivery.
        """
        joined = copy.copy(self)
        joined._adopt(JoinedStore(self._store, connection))
        return joined

    def _adopt(self, store: Store) -> None:
        self._store = store

    def close(self) -> None:
        """Release the database and end every wait. Later calls raise `InvalidInputError`."""
        self._store.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __repr__(self) -> str:
        return f"<{type(self).__name__} on {self._store.backend.label}, channel {self._scope.name!r}>"
