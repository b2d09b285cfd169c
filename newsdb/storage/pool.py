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

from newsdb.storage.backend import Backend, Session, forked_too_soon
from newsdb.storage.locks import Patience


@dataclass(eq=False)
class _Slot:
    session: Session | None = None
    # Lending and returning are each one assignment, so Ctrl-C cannot lose a connection between two steps.
    borrower: object = None
    thread: int = 0


class Pool:
    """Lends connections, opening them as needed. A single thread always gets the same one."""

    def __init__(self, backend: Backend, size: int, timeout_s: float) -> None:
        self.closed = False
        self._backend, self._timeout_s = backend, timeout_s
        self._slots = [_Slot() for _ in range(size)]
        #: True in the child of a fork that caught a connection in use.
        self.abandoned = False
        self._start()
        with _fork_lock:
            _pools.add(self)

    def _start(self) -> None:
        self._lock = threading.RLock()  # A signal handler may call close() at any point.
        self._returned = threading.Condition(self._lock)
        self._waiting = 0
        self._forking = False

    def take(self, borrower: object, patience: Patience) -> Session:
        """Lend a connection until `give_back(borrower)`, which must follow even if this raises."""
        if self.abandoned:
            raise forked_too_soon(self._backend.label)
        with self._lock:
            while (slot := self._free_slot()) is None:
                patience()
                self._wait()
            slot.thread = threading.get_ident()
            slot.borrower = borrower
        if slot.session is None:
            slot.session = self._backend.connect()
        return slot.session

    def _free_slot(self) -> _Slot | None:
        if not (self._forking or self.closed):
            for slot in self._slots:
                if slot.borrower is None:
                    return slot
        return None

    def _wait(self) -> None:
        self._waiting += 1
        try:
            self._returned.wait(0.05)
        finally:
            self._waiting -= 1

    def give_back(self, borrower: object) -> None:
        """Roll back and take back whatever the borrower has, if anything."""
        for slot in self._slots:
            if slot.borrower is borrower:
                broken = slot.session is not None and not slot.session.reset()
                with self._lock:
                    slot.borrower = None
                    if broken or self.closed:
                        self._disconnect_idle()  # What broke one connection has likely broken all.
                    if self._waiting:
                        self._returned.notify_all()
                return

    def is_connected(self) -> bool:
        return any(slot.session for slot in self._slots)

    def close(self) -> None:
        """Close idle connections now, and the others as they come back."""
        with self._lock:
            self.closed = True
            self._disconnect_idle()

    def _disconnect_idle(self) -> None:
        for slot in self._slots:
            if slot.borrower is None and (session := slot.session) is not None:
                slot.session = None
                with suppress(*self._backend.errors):
                    session.close()

    def _before_fork(self) -> None:
        me, deadline = threading.get_ident(), time.monotonic() + self._timeout_s
        with self._lock:
            self._forking = True
            while time.monotonic() < deadline and any(s.borrower and s.thread != me for s in self._slots):
                self._wait()
            if not self._backend.in_memory:
                self._disconnect_idle()

    def _after_fork_in_parent(self) -> None:
        with self._lock:
            self._forking = False
            self._returned.notify_all()

    def _after_fork_in_child(self) -> None:
        self._start()
        self._backend.write_lock.after_fork()
        for slot in self._slots:
            if slot.borrower is not None or (slot.session and not self._backend.in_memory):
                # Even closing the connection would undo the parent's work, so nothing may ever free it.
                ctypes.pythonapi.Py_IncRef(ctypes.py_object((slot.session, slot.borrower)))
                slot.session = slot.borrower = None
                self.abandoned = True
                self._backend.abandon()


_pools: weakref.WeakSet[Pool] = weakref.WeakSet()
_fork_lock = threading.RLock()


def _before_fork() -> None:
    _fork_lock.acquire()
    for pool in list(_pools):
        pool._before_fork()


def _after_fork_in_parent() -> None:
    for pool in list(_pools):
        pool._after_fork_in_parent()
    _fork_lock.release()


def _after_fork_in_child() -> None:
    global _fork_lock
    _fork_lock = threading.RLock()
    for pool in list(_pools):
        pool._after_fork_in_child()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(
        before=_before_fork, after_in_parent=_after_fork_in_parent, after_in_child=_after_fork_in_child
    )
