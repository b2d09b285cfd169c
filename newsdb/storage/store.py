"""A handle's way into its database: every call is one transaction, run here."""

import time
import weakref
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Concatenate, ParamSpec, TypeVar

from newsdb.errors import InvalidInputError
from newsdb.storage.backend import Backend
from newsdb.storage.pool import Pool
from newsdb.storage.transaction import Transaction, closed_error, this_thread
from newsdb.storage.waiting import Changes

P = ParamSpec("P")
T = TypeVar("T")
Work = Callable[Concatenate[Transaction, P], T]


class Store:
    """Runs functions in transactions, and turns the driver's errors into newsdb's."""

    def __init__(self, backend: Backend, timeout_s: float, clock: Callable[[], int] | None = None) -> None:
        self.backend, self._timeout_s, self._clock = backend, timeout_s, clock
        self._pool = Pool(backend, backend.max_connections, timeout_s)
        self.changes = Changes(backend, timeout_s)
        self.close = weakref.finalize(self, _close, backend, self._pool, self.changes)
        self.close.atexit = False  # The application's own exit handlers may still need the handle.

    @property
    def closed(self) -> bool:
        return self._pool.closed

    def in_transaction(self) -> bool:
        """Whether this thread is inside `transaction()` on this database, through any handle."""
        return self.backend.identity in this_thread.writing

    def read(self, work: Work[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """Run `work` on one snapshot, without waiting for writers."""
        return self._run(False, lambda tx: work(tx, *args, **kwargs))

    def write(self, work: Work[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """Run `work` and commit. It may be run more than once, so it must change nothing but the database."""
        return self._run(True, lambda tx: work(tx, *args, **kwargs))

    def _run(self, write: bool, work: Callable[[Transaction], T]) -> T:
        if outer := self._enclosing(write):
            with outer.savepoint(), outer.guard():
                outer.session.share(False)
                result = work(outer)
                outer.session.share(True)
                return result
        deadline = time.monotonic() + self._timeout_s
        while True:
            tx = Transaction(self.backend, self._pool, self._clock, deadline)
            # Not `finally`: Ctrl-C may strike inside the first `end`, and the second then completes it.
            try:
                tx.begin(write=write)
                result = work(tx)
                tx.commit()
                tx.end()
            except BaseException as error:
                tx.end()
                self._raise_unless_transient(error, deadline)
            else:
                if tx.changed:
                    self.changes.announce()
                return result

    @contextmanager
    def transaction(self, *, migrate: bool = False) -> Iterator[Transaction]:
        """A write transaction with a SQLAlchemy connection, which this thread's calls join."""
        if outer := self._enclosing(write=True):
            with outer.savepoint():
                yield outer
            return
        deadline, begun = time.monotonic() + self._timeout_s, False
        while not begun:
            tx = Transaction(self.backend, self._pool, self._clock, deadline)
            try:
                tx.begin(write=True, shared=True, migrate=migrate)
                begun = True
                yield tx
                with tx.guard():
                    tx.commit()
                tx.end()
            except BaseException as error:
                tx.end()
                if begun:  # The block's own errors are the application's.
                    raise
                self._raise_unless_transient(error, deadline)
        self.changes.announce()

    def _enclosing(self, write: bool) -> Transaction | None:
        """The open transaction that a call joins, if any."""
        if self._pool.closed:
            raise closed_error()
        outer = this_thread.writing.get(self.backend.identity)
        if outer is None or (outer.pool is self._pool and outer.connection):
            return outer
        if write or self.backend.in_memory:
            raise InvalidInputError(
                f"this thread is already writing to {self.backend.label} and would wait for itself; "
                "inside transaction(), write through the handle that opened it"
            )
        return None

    def _raise_unless_transient(self, error: BaseException, deadline: float) -> None:
        if not isinstance(error, self.backend.errors):
            raise error
        if not (self.backend.is_transient(error) and time.monotonic() < deadline):
            raise self.backend.translate(error) from None
        if self.closed:
            raise closed_error() from None
        time.sleep(0.001)


def _close(backend: Backend, pool: Pool, changes: Changes) -> None:
    pool.close()
    changes.close()
    backend.write_lock.close()
