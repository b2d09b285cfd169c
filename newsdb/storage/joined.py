"""The store behind `using`, whose calls run in a transaction that the application owns."""

import sys
import time
from asyncio import CancelledError
from collections.abc import Callable
from contextlib import AbstractContextManager
from functools import partial
from typing import TypeVar

from newsdb.errors import InvalidInputError, StorageError
from newsdb.storage import event_loops, hosts
from newsdb.storage.backend import Borrowed
from newsdb.storage.store import Store
from newsdb.storage.transaction import (
    Transaction,
    blocks_on,
    closed_error,
    open_blocks,
    raise_hidden_interrupt,
    refuse_to_hold_up,
)

T = TypeVar("T")

# The call that is running on each connection, by its `id`. Two calls' savepoints must not interleave.
_running: dict[int, Transaction] = {}


class JoinedStore(Store):
    """Runs each call under a savepoint of the application's connection, and never runs one twice.

    With `is_open`, it does so only while that returns True, and afterwards leaves calls to `plain`.
    """

    def __init__(self, plain: Store, connection: object, is_open: Callable[[], bool] | None = None) -> None:
        self._plain: Store = plain._plain if isinstance(plain, JoinedStore) else plain
        self._lend, self._connection, self._is_open = hosts.lending(connection), connection, is_open
        self.backend, self.changes, self._pool = plain.backend, plain.changes, plain._pool
        self._timeout_s, self._clock = plain._timeout_s, plain._clock

    def close(self) -> None:
        """It owns nothing."""

    def in_transaction(self) -> bool:
        return True

    def transaction(self, *, migrate: bool = False) -> AbstractContextManager[Transaction]:
        raise InvalidInputError(
            "with using, calls are already in the application's transaction; "
            "to undo a part of it, use its own savepoints"
        )

    def for_later(self) -> Store:
        loan = self._lend(self._connection)
        is_open = loan.watch()
        if not is_open():  # sqlite3 begins no transaction for a read.
            self.write(lambda tx: None)
        return JoinedStore(self._plain, loan.lender, is_open)

    def _run(
        self, write: bool, work: Callable[[Transaction], T], poll: bool = False, undoable: bool = True
    ) -> T:
        if self._is_open and not self._is_open():
            alone = partial(self._plain._run, write, work, poll)
            return alone() if self._plain.in_transaction() else event_loops.off_the_loop(alone)
        if self.closed:
            raise closed_error()
        loan = self._lend(self._connection)
        tx = Transaction(self.backend, self._pool, self._clock, time.monotonic() + self._timeout_s)
        borrowed = tx.executor = self._borrow(loan, write)
        was_open = hosts.has_transaction(loan.driver)
        try:
            result: T = loan.run(partial(self._call, tx, borrowed, loan, write, work))
        except CancelledError:
            _cancel(tx, loan)
            raise
        except self.backend.errors as error:
            raise self._translated(error, loan, was_open) from None
        return result

    def _call(
        self,
        tx: Transaction,
        borrowed: Borrowed,
        loan: hosts.Loan,
        write: bool,
        work: Callable[[Transaction], T],
    ) -> T:
        handled_before = sys.exception()
        patience = tx.check_deadline if loan.is_asynchronous else tx.check_patience
        # Two layers, because Ctrl-C may strike inside the first one's tidying up.
        try:
            try:
                while _running.setdefault(id(loan.driver), tx) is not tx:
                    patience()
                    event_loops.sleep(0.001)
                borrowed.begin(write=write, patience=patience, marker=self.backend.marker)
                tx.cursor = borrowed.cursor
                result = work(tx)
                borrowed.keep(announce=tx.changed)
                self._end(tx, borrowed, loan)
            except Exception as error:
                raise_hidden_interrupt(error, handled_before)
                self._end(tx, borrowed, loan)
                raise
            except CancelledError:
                _cancel(tx, loan)  # First, since tidying up would wait for a server that may have stalled.
                raise
        except BaseException:
            self._end(tx, borrowed, loan)
            raise
        return result

    def _borrow(self, loan: hosts.Loan, write: bool) -> Borrowed:
        """Refuses a write that would wait for a `transaction()` block which is waiting for it."""
        if theirs := _block_of(loan):
            theirs.check_live()
            return self.backend.borrow(loan.driver, is_own=theirs.backend is self.backend)
        for block, opener in blocks_on(self.backend) if write else ():
            if block.connection and opener.is_calling():
                raise InvalidInputError(
                    f"this thread has a transaction() open on {self.backend.label}, and another connection "
                    "would wait for it; give using the connection that the block yields"
                )
            if block.connection and not loan.is_asynchronous:
                refuse_to_hold_up(opener, self.backend)
        return self.backend.borrow(loan.driver, is_own=False)

    def _end(self, tx: Transaction, borrowed: Borrowed, loan: hosts.Loan) -> None:
        """A second call completes the first."""
        borrowed.give_back()
        if _running.get(id(loan.driver)) is tx:
            del _running[id(loan.driver)]
        if self.closed:
            self.backend.write_lock.close()

    def _translated(self, error: Exception, loan: hosts.Loan, was_open: bool) -> StorageError:
        failure = self.backend.translate(error)
        if was_open and not hosts.has_transaction(loan.driver):
            if not _block_of(loan):  # A block notices for itself.
                loan.doom()
            failure.args = (f"{failure}; the application's whole transaction was rolled back",)
        return failure


def _cancel(tx: Transaction, loan: hosts.Loan) -> None:
    """End the application's transaction, as SQLAlchemy does when one of its own statements is cancelled.

    Otherwise it could commit a part of the call, or the leases of deliveries that nobody has seen.
    """
    tx.give_up_waiting()
    loan.doom()


def _block_of(loan: hosts.Loan) -> Transaction | None:
    """The open `transaction()` block that yielded this connection, if one did."""
    return next((tx for tx in open_blocks.copy() if tx.connection and tx.connection is loan.connection), None)
