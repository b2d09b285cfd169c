"""One transaction, from taking the lock to giving it back."""

import threading
import time
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager

from sqlalchemy import Connection, event

from newsdb.errors import BusyError, InvalidInputError, StorageError
from newsdb.storage.backend import Backend, Cursor, Session, forked_too_soon
from newsdb.storage.pool import Pool


class _ThisThread(threading.local):
    def __init__(self) -> None:
        self.writing: dict[Hashable, Transaction] = {}


#: The write transactions that this thread has open, by `Backend.identity`.
this_thread = _ThisThread()


def closed_error() -> InvalidInputError:
    return InvalidInputError("this handle is closed")


class Transaction:
    """What the repository works with: a cursor and the time."""

    session: Session
    cursor: Cursor
    #: Whether a query has changed a row.
    changed = False
    #: The application's view of this transaction, inside `transaction()`.
    connection: Connection | None = None
    #: The storage error that ended a shared transaction early.
    failure: StorageError | None = None
    _locked = False

    def __init__(
        self, backend: Backend, pool: Pool, clock: Callable[[], int] | None, deadline: float
    ) -> None:
        self.backend, self.pool, self._clock, self._deadline = backend, pool, clock, deadline

    def now(self) -> int:
        """The time. Ask after taking a lock, so that successive holders see it move forward."""
        return self._clock() if self._clock else self.session.now_ms()

    def begin(self, *, write: bool, shared: bool = False, migrate: bool = False) -> None:
        """Start. Whether or not this raises, `end` must follow."""
        if write or self.backend.in_memory:
            self._locked = True
            this_thread.writing[self.backend.identity] = self
            self.backend.write_lock.acquire(self._check_patience)
        self.session = self.pool.take(self, self._check_patience)
        self.cursor = self.session.cursor
        if shared:
            self.connection = self.session.engine().connect()
        self.session.begin(write=write, migrate=migrate)
        if self.connection:
            self.session.share(True)
            self.connection.begin()
            event.listen(self.connection, "before_cursor_execute", lambda *_: self.check_live())
            event.listen(self.connection, "commit", _refuse_commit)

    def _check_patience(self) -> None:
        if self.pool.closed:
            raise closed_error()
        if time.monotonic() >= self._deadline:
            raise BusyError(f"{self.backend.label} is busy: another writer held its lock past the timeout")

    def check_live(self) -> None:
        """Refuse to go on once the database has rolled back: later statements would commit one by one."""
        if self.pool.abandoned:
            raise forked_too_soon(self.backend.label)
        if self.failure:
            raise type(self.failure)(f"the transaction was rolled back: {self.failure}")
        if not self.session.is_open():
            raise StorageError("the transaction was rolled back by an earlier statement")

    @contextmanager
    def savepoint(self) -> Iterator[None]:
        """Make a part of a shared transaction all or nothing."""
        self.check_live()
        self._control("SAVEPOINT newsdb")
        try:
            yield
        except BaseException:
            if not self.pool.abandoned and self.session.is_open():
                self._control("ROLLBACK TO newsdb")
                self._control("RELEASE newsdb")
            raise
        self.check_live()
        self._control("RELEASE newsdb")

    def _control(self, sql: str) -> None:
        with self.guard():
            self.cursor.execute(sql)

    @contextmanager
    def guard(self) -> Iterator[None]:
        """Make a storage error end the whole of a shared transaction, even if the application catches it."""
        try:
            yield
        except self.backend.errors as error:
            self.failure = self.backend.translate(error)
            self.session.reset()
            raise self.failure from None

    def commit(self) -> None:
        if self.connection:
            self.check_live()
        self.session.commit(announce=self.changed)

    def end(self) -> None:
        """Roll back what is uncommitted and let go of everything. Safe to call twice."""
        if self.connection and not self.pool.abandoned:
            if self.session.reset():
                self.connection.close()
            else:
                self.connection.invalidate()
            self.connection = None
        self.pool.give_back(self)
        if self._locked:
            self.backend.write_lock.release()
            this_thread.writing.pop(self.backend.identity, None)
        if self.pool.closed:
            self.backend.write_lock.close()


def _refuse_commit(_: Connection) -> None:
    raise InvalidInputError("transaction() commits when its block ends; do not commit its connection")
