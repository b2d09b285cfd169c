"""A handle's way into its database: every call is one transaction, run here."""

import sys
import time
import weakref
from collections.abc import Callable, Generator
from typing import Concatenate, ParamSpec, TypeVar

from newsdb.errors import InvalidInputError
from newsdb.storage.backend import Backend, forked_too_soon
from newsdb.storage.blocks import block
from newsdb.storage.pool import Pool
from newsdb.storage.transaction import Transaction, closed_error, raise_hidden_interrupt, this_thread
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
        self._finalizer = weakref.finalize(self, _close, backend, self._pool, self.changes)
        self._finalizer.atexit = False  # The application's own exit handlers may still need the handle.

    def close(self) -> None:
        _close(self.backend, self._pool, self.changes)
        self._finalizer.detach()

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
                return work(outer)
        deadline, handled_before = time.monotonic() + self._timeout_s, sys.exception()
        while True:
            tx = Transaction(self.backend, self._pool, self._clock, deadline)
            # Two layers, because Ctrl-C may strike inside the first one's `end`. It nearly always does when
            # it comes during a statement that then fails, such as a wait for a lock.
            try:
                try:
                    tx.begin(write=write)
                    result = work(tx)
                    tx.commit()
                    tx.end()
                    break
                except Exception as error:
                    raise_hidden_interrupt(error, handled_before)
                    tx.end()
                    self._raise_unless_transient(error, deadline)
            except BaseException:
                tx.end(interrupted=True)
                raise
        if tx.changed:
            self.changes.announce()
        return result

    @block
    def transaction(self, *, migrate: bool = False) -> Generator[Transaction, None, None]:
        """A write transaction with a SQLAlchemy connection, which this thread's calls join."""
        if outer := self._enclosing(write=True):
            with outer.savepoint():
                yield outer
            return
        deadline, begun = time.monotonic() + self._timeout_s, False
        while not begun:
            tx = Transaction(self.backend, self._pool, self._clock, deadline)
            try:
                try:
                    tx.begin(write=True, shared=True, migrate=migrate)
                    begun = True
                    yield tx
                    with tx.guard():
                        tx.commit()
                    tx.end()
                except Exception as error:
                    tx.end()
                    if begun:  # The block's own errors are the application's.
                        raise
                    self._raise_unless_transient(error, deadline)
            except BaseException:
                tx.end(interrupted=True)
                raise
        self.changes.announce()

    def _enclosing(self, write: bool) -> Transaction | None:
        """The open transaction that a call joins, if any."""
        if self._pool.closed:
            raise closed_error()
        if self._pool.abandoned:
            raise forked_too_soon(self.backend.label)
        outer = this_thread.writing.get(self.backend.identity)
        if outer is None or (outer.pool is self._pool and outer.connection):
            return outer
        if write or self.backend.in_memory:
            raise InvalidInputError(
                f"this thread is already writing to {self.backend.label} and would wait for itself; "
                "inside transaction(), write through the handle that opened it"
            )
        return None

    def _raise_unless_transient(self, error: Exception, deadline: float) -> None:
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
