"""A handle's connections, and what happens to them at `close()` and `fork`.

SQLAlchemy's pools cannot hold a fork back until every connection is closed. SQLite needs that: a child that
inherits an open connection believes that it holds locks which it does not, and silently loses commits.
"""

import ctypes
import os
import threading
import time
import weakref
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from newsdb.storage.backend import Backend, Link, forked_too_soon
from newsdb.storage.locks import Line, Patience, no_fork

#: A fork waits this long for other threads' calls to end, or for the handle's timeout if that is longer.
FORK_WAIT_S = 10.0


@dataclass(eq=False)
class _Slot:
    link: Link | None = None
    # Lending and returning are each one assignment, so Ctrl-C cannot lose a connection between two steps.
    borrower: object = None
    thread: int = 0


class Pool:
    """Lends connections, opening them as needed. A single thread always gets the same one."""

    def __init__(self, backend: Backend, size: int, timeout_s: float) -> None:
        self.closed = False
        #: True in the child of a fork that caught a connection in use.
        self.abandoned = False
        self._backend, self._fork_wait_s = backend, max(timeout_s, FORK_WAIT_S)
        self._slots = [_Slot() for _ in range(size)]
        self._start()
        with no_fork:
            _pools.add(self)

    def _start(self) -> None:
        self._lock = threading.RLock()  # A signal handler may call close() at any point.
        self._line = Line(len(self._slots))

    def take(self, borrower: object, patience: Patience) -> Link:
        """Lend a connection until `give_back(borrower)`, which must follow even if this raises."""
        if self.abandoned:
            raise forked_too_soon(self._backend.label)
        self._line.enter(borrower, patience)
        while (slot := self._lend(borrower)) is None:
            patience()
            time.sleep(0.001)
        if slot.link is None:
            slot.link = self._backend.connect()
        return slot.link

    def _lend(self, borrower: object) -> _Slot | None:
        me = threading.get_ident()
        # A fork holds back new work, but not a thread whose transaction it is waiting for.
        awaited = bool(_forks) and any(me in pool._busy_threads() for pool in _all_pools())
        with self._lock:
            if not self.closed and (awaited or not _forks):
                for slot in self._slots:
                    if slot.borrower is None:
                        slot.thread, slot.borrower = me, borrower
                        return slot
        return None

    def give_back(self, borrower: object, *, interrupted: bool = False) -> None:
        """Roll back and take back whatever the borrower has, if anything."""
        for slot in self._slots:
            if slot.borrower is borrower:
                # Ctrl-C may have cut a talk with a server short, and a stalled server would hang a rollback.
                hang_up = interrupted and self._backend.locks_rows
                broken = slot.link is not None and (hang_up or not slot.link.reset())
                with self._lock:
                    if broken or self.closed:
                        self._disconnect(slot)
                        self.disconnect_idle()  # What broke one connection has likely broken all.
                    slot.borrower = None
                break
        self._line.leave(borrower)

    def is_connected(self) -> bool:
        return any(slot.link for slot in self._slots)

    def close(self) -> None:
        """Close idle connections now, and the others as they come back."""
        self.closed = True
        self.disconnect_idle()

    def disconnect_idle(self) -> None:
        with self._lock:
            for slot in self._slots:
                if slot.borrower is None:
                    self._disconnect(slot)

    def _disconnect(self, slot: _Slot) -> None:
        link, slot.link = slot.link, None
        if link:
            with suppress(*self._backend.errors):
                link.close()

    def _busy_threads(self) -> set[int]:
        with self._lock:
            return {slot.thread for slot in self._slots if slot.borrower is not None}

    def _after_fork_in_child(self) -> None:
        self._start()
        self._backend.write_lock.after_fork()
        for slot in self._slots:
            if slot.borrower is not None or (slot.link and not self._backend.in_memory):
                # Even closing the connection would undo the parent's work, so nothing may ever free it.
                ctypes.pythonapi.Py_IncRef(ctypes.py_object((slot.link, slot.borrower)))
                slot.link = slot.borrower = None
                self.abandoned = True
                self._backend.abandon()


_pools: weakref.WeakSet[Pool] = weakref.WeakSet()
_forks: list[None] = []  # An entry for each fork under way.


def _all_pools() -> list[Pool]:
    with no_fork:
        return list(_pools)


def _before_fork() -> None:
    me, started = {threading.get_ident()}, time.monotonic()
    while any(p._busy_threads() - me and time.monotonic() < started + p._fork_wait_s for p in _all_pools()):
        time.sleep(0.001)
    for pool in _all_pools():
        if not pool._backend.in_memory:
            pool.disconnect_idle()


def _after_fork_in_child() -> None:
    _forks.clear()
    for pool in _all_pools():
        pool._after_fork_in_child()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(before=_before_fork, after_in_child=_after_fork_in_child)
    # Registered last, so it runs first. Being built-in, these two cannot be cut short by Ctrl-C.
    os.register_at_fork(before=partial(_forks.append, None), after_in_parent=_forks.pop)
