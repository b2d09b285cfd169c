"""One transaction, from taking the lock to giving it back."""

import math
import re
import sys
import threading
import time
import weakref
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

from sqlalchemy import Connection, event
from sqlalchemy.exc import DBAPIError

from newsdb.errors import BusyError, InvalidInputError, NewsDBError, StorageError
from newsdb.storage.backend import Backend, Cursor, Executor, Link, forked_too_soon
from newsdb.storage.openers import Opener
from newsdb.storage.pool import Pool


class _ThisThread(threading.local):
    def __init__(self) -> None:
        self.writing: dict[Hashable, Transaction] = {}


#: The single calls that are writing on this thread, by `Backend.identity`. A signal handler can meet one.
this_thread = _ThisThread()

#: The `transaction()` blocks that are open in this process, each with its opener and then those of the blocks
#: nested in it. Only the last may make calls, since those would be undone with its savepoint.
open_blocks: dict["Transaction", list[Opener]] = {}

_COMMIT_STATEMENT = re.compile(r"(?:\s|;|--.*|/\*(?s:.*?)\*/)*+(?:COMMIT|END)\b", re.IGNORECASE)


def closed_error() -> InvalidInputError:
    return InvalidInputError("this handle is closed")


def timed_out(backend: Backend) -> BusyError:
    return BusyError(f"{backend.label} is busy: another writer held its lock past the timeout")


def blocks_on(backend: Backend) -> list[tuple["Transaction", Opener]]:
    """The open blocks that a write to this database could wait for, each with its innermost opener."""
    blocks = open_blocks.copy().items()
    return [(tx, openers[-1]) for tx, openers in blocks if tx.backend.identity == backend.identity]


def refuse_to_hold_up(opener: Opener, backend: Backend) -> None:
    if opener.needs_this_thread():
        raise InvalidInputError(
            f"another task, request or generator has a transaction() open on {backend.label}, and could "
            "not end it while this thread waited; end that block first, join it with using(connection), or "
            "make this call on another thread, as with asyncio.to_thread"
        )


def raise_hidden_interrupt(error: BaseException, handled_before: BaseException | None) -> None:
    """A driver that Ctrl-C strikes can fail as it tidies up. Reporting that would make `listen` carry on."""
    cause = error.__context__
    while cause is not None and cause is not handled_before:
        if isinstance(cause, KeyboardInterrupt | SystemExit):
            raise cause from None
        cause = cause.__context__


class Transaction:
    """What the repository works with: a cursor and the time."""

    link: Link
    #: The link or, under `using`, the application's connection.
    executor: Executor
    cursor: Cursor

    def __init__(
        self, backend: Backend, pool: Pool, clock: Callable[[], int] | None, deadline: float
    ) -> None:
        self.backend = backend
        self.pool = pool
        #: Whether a query has changed a row.
        self.changed = False
        #: The application's view of this transaction, inside `transaction()`.
        self.connection: Connection | None = None
        #: The storage error that ended a shared transaction early.
        self.failure: StorageError | None = None
        #: Whether a write has been committed, or may have been.
        self.may_have_committed = False
        #: Whether the database has confirmed the commit.
        self.committed = False
        self._clock = clock
        self._deadline = deadline
        self._writes = self._locked = False
        self._open_parts = 0

    @property
    def connected(self) -> bool:
        """Whether it got as far as having a connection."""
        return hasattr(self, "link")

    def now(self) -> int:
        """The time. Ask after taking a lock, so that successive holders see it move forward."""
        return self._clock() if self._clock else self.executor.now_ms()

    def begin(self, *, write: bool, shared: bool = False, migrate: bool = False, poll: bool = False) -> None:
        """Start. Whether or not this raises, `end` must follow."""
        self._writes = write
        if write or self.backend.in_memory:
            self._locked = True
            if shared:
                open_blocks[self] = [Opener()]
            else:
                this_thread.writing[self.backend.identity] = self
            self.backend.write_lock.acquire(self, self.check_patience)
        self.link = self.executor = self.pool.take(self, self.check_patience)
        self.cursor = self.link.cursor
        if shared:
            self._connect()
        self.link.begin(write=write, migrate=migrate, poll=poll, marker=self.backend.marker)
        if self.connection:
            self.link.share()

    def stand_in(self) -> None:
        """Count as this thread's write while it waits for a shared commit. `end` must follow."""
        self._locked = True
        this_thread.writing[self.backend.identity] = self

    def _connect(self) -> None:
        self._results: weakref.WeakSet[Any] = weakref.WeakSet()
        try:
            self.connection = self.link.engine().connect()
        except DBAPIError as error:
            raise error.orig or error from None
        self.connection.begin()
        event.listen(self.connection, "before_cursor_execute", self._before_statement)
        event.listen(self.connection, "commit", _refuse_commit)
        event.listen(self.connection, "rollback", self._on_rollback)

    def _before_statement(self, _: Connection, cursor: Any, statement: str, *__: object) -> None:
        self.check_live()
        if _COMMIT_STATEMENT.match(statement):
            _refuse_commit()
        self._results.add(cursor)

    def _on_rollback(self, _: Connection) -> None:
        self.failure = self.failure or StorageError("the application rolled its connection back")

    def _close_results(self) -> None:
        """A half-read result would pin this snapshot on the connection, and later calls would see no news."""
        for cursor in self._results:
            with suppress(*self.backend.errors):
                cursor.close()

    def check_patience(self) -> None:
        """Raise if this thread should wait no longer."""
        for tx, opener in () if self.pool.closed else blocks_on(self.backend):
            if tx is not self and tx.connection and (self._locked or tx.pool is self.pool):
                refuse_to_hold_up(opener, self.backend)
        self.check_deadline()

    def check_deadline(self) -> None:
        """The same for a wait that holds nobody up."""
        if self.pool.closed:
            raise closed_error()
        if time.monotonic() >= self._deadline:
            raise timed_out(self.backend)

    def give_up_waiting(self) -> None:
        """Make the next of those checks raise. Any thread may call this."""
        self._deadline = -math.inf

    def check_live(self) -> None:
        """Refuse to go on once the database has rolled back: later statements would commit one by one."""
        if self.pool.abandoned:
            raise forked_too_soon(self.backend.label)
        if self.failure:
            raise type(self.failure)(f"the transaction was rolled back: {self.failure}")
        if not (self.connection and self.link.is_open()):
            raise StorageError("the transaction was rolled back by an earlier statement")

    @contextmanager
    def part(self, *, write: bool, undoable: bool) -> Iterator[None]:
        """A call or a nested block in a shared transaction. An `undoable` one is all or nothing.

        Its savepoint travels with its first query, and the release with its last writes. After Ctrl-C there
        is no telling how far the part got, so it stays open and `commit` refuses. So it does if a
        write that is not undoable fails in a way that newsdb did not foresee.
        """
        self.check_live()
        self._open_parts += 1
        if undoable:
            with self.guard():
                self.link.send("SAVEPOINT newsdb", {})
        try:
            yield
        except Exception as error:
            if write and not undoable and not isinstance(error, NewsDBError):
                self.failure = self.failure or StorageError(f"a call inside it failed: {error!r}")
            if not (self.failure or self.pool.abandoned) and self.link.is_open():
                self._end_part(["ROLLBACK TO newsdb", "RELEASE newsdb"] if undoable else [])
            raise
        self.check_live()
        self._end_part(["RELEASE newsdb"] if undoable else [])

    def _end_part(self, statements: list[str]) -> None:
        with self.guard():
            for statement in statements:
                self.link.send(statement, {})
            self.link.share()
        self._open_parts -= 1

    @contextmanager
    def nested(self) -> Iterator[None]:
        """A block inside this one."""
        openers, opener = open_blocks[self], Opener()
        try:
            openers.append(opener)
            with self.part(write=True, undoable=True):
                with self.guard():
                    self.link.share()
                yield
        finally:
            with suppress(ValueError):
                openers.remove(opener)

    @contextmanager
    def guard(self) -> Iterator[None]:
        """Make a storage error end the whole of a shared transaction, even if the application catches it."""
        handled_before = sys.exception()
        try:
            try:
                yield
            except Exception as error:
                raise_hidden_interrupt(error, handled_before)
                raise
        except self.backend.errors as error:
            self.failure = self.backend.translate(error)
            self.link.reset()
            raise self.failure from None
        except (KeyboardInterrupt, SystemExit):
            self.failure = _interrupted()
            raise

    def commit(self) -> None:
        if self.connection:
            if self._open_parts:
                self.failure = self.failure or _interrupted()
            self.check_live()
            self._close_results()
        self.may_have_committed = self._writes
        try:
            self.link.commit(announce=self.changed)
        except BaseException as error:
            if self.link.commit_missed(error):
                self.may_have_committed = False
            raise
        self.committed = True
        if self._writes:
            self.link.after_write()

    def end(self, *, interrupted: bool = False) -> None:
        """Roll back what is uncommitted and let go of everything. A second call completes the first."""
        if self.connection and not self.pool.abandoned:
            self._close_results()
            connection, self.connection = self.connection, None
            handled_before = sys.exception()
            try:
                connection.close()
            except AssertionError as error:  # SQLAlchemy's own state is not proof against Ctrl-C.
                raise_hidden_interrupt(error, handled_before)
        self.pool.give_back(self, interrupted=interrupted or self._open_parts > 0)
        if self._locked:
            self.backend.write_lock.release(self)
            if this_thread.writing.get(self.backend.identity) is self:
                del this_thread.writing[self.backend.identity]
            elif self in open_blocks:
                del open_blocks[self]
        if self.pool.closed:
            self.backend.write_lock.close()


def _interrupted() -> StorageError:
    return StorageError("a call inside it was interrupted")


def _refuse_commit(*_: object) -> None:
    raise InvalidInputError("transaction() commits when its block ends, so its connection cannot commit")
