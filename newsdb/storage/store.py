"""A handle's way into its database: every call is one transaction, run here."""

import sys
import time
import weakref
from collections.abc import Callable, Generator
from contextlib import closing
from functools import partial
from typing import Concatenate, NoReturn, ParamSpec, TypeVar

from newsdb.errors import BusyError, DisconnectedError, InvalidInputError
from newsdb.storage.backend import Backend, forked_too_soon
from newsdb.storage.blocks import block
from newsdb.storage.changes import Changes
from newsdb.storage.pool import Pool
from newsdb.storage.shared_commits import SharedCommits
from newsdb.storage.transaction import (
    Transaction,
    blocks_on,
    closed_error,
    open_blocks,
    raise_hidden_interrupt,
    refuse_to_hold_up,
    this_thread,
    timed_out,
)

P = ParamSpec("P")
T = TypeVar("T")
Work = Callable[Concatenate[Transaction, P], T]


class _Undo(Exception):
    """Carries a result out of a transaction, which is rolled back."""


class Store:
    """Runs functions in transactions, and turns the driver's errors into newsdb's."""

    def __init__(self, backend: Backend, timeout_s: float, clock: Callable[[], int] | None = None) -> None:
        self.backend, self._timeout_s, self._clock = backend, timeout_s, clock
        self._pool = Pool(backend, backend.max_connections, timeout_s)
        self.changes = Changes(backend, timeout_s)
        # An application's clock may block, or depend on the thread, so nobody runs it for another.
        self._shared = SharedCommits(backend.write_lock) if backend.shares_commits and not clock else None
        self._finalizer = weakref.finalize(self, _close, backend, self._pool, self.changes)
        self._finalizer.atexit = False  # The application's own exit handlers may still need the handle.

    def close(self) -> None:
        _close(self.backend, self._pool, self.changes)
        self._finalizer.detach()

    @property
    def closed(self) -> bool:
        return self._pool.closed

    def in_transaction(self) -> bool:
        """Whether the caller is inside its own `transaction()` on this database, through any handle."""
        return bool(open_blocks or this_thread.writing) and self._own_transaction() is not None

    def for_later(self) -> "Store":
        """The store for a result of this call, such as a `Delivery`, to make its own calls on."""
        return self

    def read(self, work: Work[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """Run `work` on one snapshot, without waiting for writers. It may be run more than once."""
        return self._run(False, lambda tx: work(tx, *args, **kwargs))

    def look(self, work: Work[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """`read` for one query that asks whether there is anything to write, such as a delivery to lease.

        On a server that is one round trip, even if the work then asks for the time. A read-only server raises
        `DisconnectedError`, since a standby that is behind would say for ever that there is nothing.
        """
        return self._run(False, lambda tx: work(tx, *args, **kwargs), poll=True)

    def write(self, work: Work[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """Run `work` and commit.

        It may be run more than once, and on another thread, in a transaction that other calls share. So it
        must change nothing but the database, and wait for nothing else.
        """
        return self._run(True, lambda tx: work(tx, *args, **kwargs))

    def write_without_savepoint(self, work: Work[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """`write` for work that never needs undoing when it raises a `NewsDBError`: it checks first.

        It is for the calls that a block may make by the thousand. On PostgreSQL each savepoint writes under
        an id of its own, and a row that many of those have locked and changed gets ever slower to find.
        """
        # An application's clock may raise at any point.
        return self._run(True, lambda tx: work(tx, *args, **kwargs), undoable=self._clock is not None)

    def write_and_undo(self, work: Work[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """`write`, but roll back what `work` did. Inside the caller's own transaction, the rest stays."""

        def undone(tx: Transaction) -> NoReturn:
            raise _Undo(work(tx, *args, **kwargs))

        try:
            self.write(undone)
        except _Undo as undo:
            result: T = undo.args[0]
            return result

    def write_even_if_closed(self, work: Work[P, object], /, *args: P.args, **kwargs: P.kwargs) -> None:
        """`write` for tidying up after a call that `close()` may have overtaken."""
        try:
            self.write(work, *args, **kwargs)
        except InvalidInputError:
            if not self.closed:
                raise
            if not self.backend.in_memory:  # There the data went with the connection.
                with closing(Store(self.backend, self._timeout_s, self._clock)) as reopened:
                    reopened.write(work, *args, **kwargs)

    def _run(
        self, write: bool, work: Callable[[Transaction], T], poll: bool = False, undoable: bool = True
    ) -> T:
        if outer := self._enclosing(write):
            with outer.part(write=write, undoable=write and undoable), outer.guard():
                outer.link.begin_call()
                return work(outer)
        deadline = time.monotonic() + self._timeout_s
        if write and self._shared and self._shared.suits_this_call():
            return self._share_a_commit(self._shared, deadline, work)
        return self._transact(write, deadline, work, poll)

    def _share_a_commit(self, shared: SharedCommits, deadline: float, work: Callable[[Transaction], T]) -> T:
        waiter = Transaction(self.backend, self._pool, self._clock, deadline)

        def patience() -> None:
            try:
                waiter.check_patience()
            except BusyError as error:
                raise _explained(error, self.backend) from None

        try:
            waiter.stand_in()
            result = shared.write(work, patience, partial(self._transact, True, deadline))
            waiter.end()
        except BaseException:
            waiter.end()
            raise
        return result

    def _transact(
        self, write: bool, deadline: float, work: Callable[[Transaction], T], poll: bool = False
    ) -> T:
        """Run `work` in a transaction of this thread's own, and again if it fails in a way that may pass."""
        handled_before, first = sys.exception(), True
        while True:
            tx = Transaction(self.backend, self._pool, self._clock, deadline)
            # Two layers, because Ctrl-C may strike inside the first one's `end`. It nearly always does when
            # it comes during a statement that then fails, such as a wait for a lock.
            try:
                try:
                    tx.begin(write=write, poll=poll)
                    result = work(tx)
                    tx.commit()
                    tx.end()
                    break
                except Exception as error:
                    raise_hidden_interrupt(error, handled_before)
                    tx.end()
                    self._raise_unless_repeatable(error, tx, deadline, first)
                    first = False
            except BaseException:
                tx.end(interrupted=True)
                raise
        if tx.changed:
            self.changes.announce()
        return result

    @block
    def transaction(self, *, migrate: bool = False) -> Generator[Transaction, None, None]:
        """A write transaction with a SQLAlchemy connection, which its opener's calls join."""
        if outer := self._enclosing(write=True):
            with outer.nested():
                yield outer
            return
        deadline, begun, first = time.monotonic() + self._timeout_s, False, True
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
                    self._raise_unless_repeatable(error, tx, deadline, first)
                    first = False
            except BaseException:
                tx.end(interrupted=True)
                raise
        self.changes.announce()

    def _enclosing(self, write: bool) -> Transaction | None:
        """The open transaction that a call joins, if any. Refuses a call that would wait for ever."""
        if self._pool.closed:
            raise closed_error()
        if self._pool.abandoned:
            raise forked_too_soon(self.backend.label)
        if not (open_blocks or this_thread.writing):
            return None
        own = self._own_transaction()
        if own and own.pool is self._pool and own.connection:
            return own
        if write or self.backend.in_memory:
            if own:
                raise InvalidInputError(
                    f"this thread is already writing to {self.backend.label} and would wait for itself; "
                    "inside transaction(), write through the handle that opened it"
                )
            self._stay_out_of_the_way()
        return None

    def _own_transaction(self) -> Transaction | None:
        if call := this_thread.writing.get(self.backend.identity):
            return call
        return next((tx for tx, opener in blocks_on(self.backend) if opener.is_calling()), None)

    def _stay_out_of_the_way(self) -> None:
        """Refuse a write that would wait for a block which needs this thread in order to end.

        A wait for a server's lock cannot be called off, so while that is undecided, the waiting is done here.
        """
        deadline, blocks = time.monotonic() + self._timeout_s, blocks_on(self.backend)
        while blocks:
            for _, opener in blocks:
                refuse_to_hold_up(opener, self.backend)
            if not any(opener.may_come_to_need_this_thread() for _, opener in blocks):
                return
            if time.monotonic() >= deadline:
                raise timed_out(self.backend)
            time.sleep(0.001)
            blocks = blocks_on(self.backend)

    def _raise_unless_repeatable(
        self, error: Exception, tx: Transaction, deadline: float, first: bool
    ) -> None:
        """Return if the transaction that failed, and has ended, should be run again."""
        if not isinstance(error, self.backend.errors):
            raise _explained(error, self.backend)
        failure = self.backend.translate(error)
        # The server may be up though a connection is gone. One new connection settles that.
        if first and isinstance(failure, DisconnectedError) and tx.connected and not tx.may_have_committed:
            self._pool.disconnect_idle()
        elif not (self.backend.is_transient(error) and (first or time.monotonic() < deadline)):
            raise _explained(failure, self.backend) from None
        if self.closed:
            raise closed_error() from None
        time.sleep(0.001)


def _explained(error: Exception, backend: Backend) -> Exception:
    """Name the likeliest cause of a long-held lock: a transaction that is itself waiting for this call."""
    if isinstance(error, BusyError) and " lock " in str(error):
        cause = (
            "this process has a transaction() open, which only its opener's calls join; others need"
            if blocks_on(backend)
            else "if that is the caller's own open transaction, join it with"
        )
        error.args = (f"{error}; {cause} using(connection)",)
    return error


def _close(backend: Backend, pool: Pool, changes: Changes) -> None:
    pool.close()
    changes.close()
    backend.write_lock.close()
