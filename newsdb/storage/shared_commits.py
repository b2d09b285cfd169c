"""Lets threads that are waiting to write share one commit, and so one sync of the disk.

The first in line leads. It starts a transaction, runs its own work, and then that of those behind it, its
guests, each under a savepoint. Nobody learns an outcome, even a refusal, until the commit has succeeded,
since it may rest on another's changes. The commit is an ordinary one: no reader sees it before it is synced.

If the transaction fails with no effect, each call runs again alone, so that a fault reaches only its cause.

The main thread takes no part. Signal handlers run there, so Ctrl-C never strikes in other threads' work.
"""

import threading
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, TypeVar

from newsdb.errors import StorageError
from newsdb.storage import forks
from newsdb.storage.locks import Line, Patience, WriteLock
from newsdb.storage.transaction import Transaction

T = TypeVar("T")
Work = Callable[[Transaction], T]

#: A leader starts no more of others' work after this long, so that other writers get their turn.
LONGEST_GROUP_S = 0.02


@dataclass(eq=False)
class _Group:
    """Stands for the calls that one thread has undertaken to run."""

    has_guests: bool = False
    failure: str = "its thread was interrupted"


@dataclass(eq=False)
class _Call:
    work: Work[Any]
    #: The group that its own thread would lead.
    own_group: _Group = field(default_factory=_Group)
    #: The first to ask gets the call. Asking is one atomic step, so a leader and a timeout cannot both win.
    claims: list[_Group] = field(default_factory=list)
    #: The last transaction that the work ran in, and what came of it there.
    tx: Transaction | None = None
    result: Any = None
    refusal: Exception | None = None

    def claim_for(self, group: _Group) -> bool:
        self.claims.append(group)
        return self.claims[0] is group

    def keep_waiting(self, patience: Patience) -> None:
        """A call cannot give up once a leader has it, because it may yet be committed."""
        try:
            patience()
        except Exception:
            if self.claim_for(self.own_group):
                raise

    def run_as_guest(self, tx: Transaction) -> None:
        self.tx, self.refusal = tx, None
        tx.cursor.execute("SAVEPOINT guest")
        try:
            self.result = self.work(tx)
        except tx.backend.errors:
            raise
        except Exception as refusal:
            self.refusal = refusal
            tx.cursor.execute("ROLLBACK TO guest")
        tx.cursor.execute("RELEASE guest")


class SharedCommits(forks.Participant):
    """The threads of one handle that are waiting to write."""

    def __init__(self, write_lock: WriteLock) -> None:
        self._write_lock, self._line = write_lock, Line[_Call]()
        forks.enrol(self)

    def after_fork_in_child(self) -> None:
        self._line = Line()

    def suits_this_call(self) -> bool:
        """Whether this thread may take part, and would otherwise wait for another."""
        is_contended = self._line.members or self._write_lock.is_wanted()
        return bool(is_contended) and threading.current_thread() is not threading.main_thread()

    def write(self, work: Work[T], patience: Patience, transact: Callable[[Work[Any]], Any]) -> T:
        """Have `work` run and committed, perhaps by another thread. `transact` does so on this one."""
        call = _Call(work)
        try:
            self._line.enter(call, lambda: call.keep_waiting(patience))
            if call.claim_for(call.own_group):
                self._lead(call, transact)
            self._leave(call)
        except BaseException:
            self._leave(call)
            raise
        if not (call.tx and call.tx.may_have_committed):
            call.result = transact(work)
        elif not call.tx.committed:
            raise StorageError(f"the commit that this call shared failed: {call.claims[0].failure}")
        elif call.refusal:
            raise call.refusal
        result: T = call.result
        return result

    def _lead(self, leader: _Call, transact: Callable[[Work[Any]], Any]) -> None:
        group = leader.own_group

        def run_group(tx: Transaction) -> None:
            closes_at = time.monotonic() + LONGEST_GROUP_S
            leader.tx, leader.result = tx, leader.work(tx)
            while time.monotonic() < closes_at and (guest := self._next_guest(group, tx)):
                group.has_guests = True
                guest.run_as_guest(tx)

        try:
            transact(run_group)
        except StorageError as failure:
            group.failure = str(failure)
            if not group.has_guests:
                raise

    def _next_guest(self, group: _Group, tx: Transaction) -> _Call | None:
        return next((call for call in self._calls() if call.tx is not tx and call.claim_for(group)), None)

    def _leave(self, call: _Call) -> None:
        """Dismiss the call's guests, and let the next in line lead. A second call completes the first."""
        call.claim_for(call.own_group)
        if call.claims[0] is call.own_group:
            for other in self._calls():
                if other is not call and other.claims[:1] == [call.own_group]:
                    self._line.leave(other)
        self._line.leave(call)

    def _calls(self) -> list[_Call]:
        return self._line.members[:]
