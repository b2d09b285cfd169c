"""A handle's connections, and what happens to them at `close()` and `fork`.

SQLAlchemy's pools cannot hold a fork back until every connection is closed, as `forks` requires.
"""

import ctypes
import threading
import time
from contextlib import suppress
from dataclasses import dataclass

from newsdb.storage import forks
from newsdb.storage.backend import Backend, Link, forked_too_soon
from newsdb.storage.locks import Line, Patience


@dataclass(eq=False)
class _Slot:
    link: Link | None = None
    # Lending and returning are each one assignment, so Ctrl-C cannot lose a connection between two steps.
    borrower: object = None
    thread: int = 0


class Pool(forks.Participant):
    """Lends connections, opening them as needed. A single thread always gets the same one."""

    def __init__(self, backend: Backend, size: int, timeout_s: float) -> None:
        self.closed = False
        #: True in the child of a fork that caught a connection in use.
        self.abandoned = False
        self._backend, self.timeout_s = backend, timeout_s
        self._slots = [_Slot() for _ in range(size)]
        self._start()
        forks.enrol(self)

    def _start(self) -> None:
        self._lock = threading.RLock()  # A signal handler may call close() at any point.
        self._line = Line[object](len(self._slots))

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
        # A fork holds back new work, but not a thread whose transaction it is waiting for.
        awaited = forks.under_way and forks.are_waiting_for_this_thread()
        with self._lock:
            if not self.closed and (awaited or not forks.under_way):
                for slot in self._slots:
                    if slot.borrower is None:
                        slot.thread, slot.borrower = threading.get_ident(), borrower
                        return slot
        return None

    def give_back(self, borrower: object, *, interrupted: bool = False) -> None:
        """Roll back and take back whatever the borrower has, if anything."""
        for slot in self._slots:
            if slot.borrower is borrower:
                # Ctrl-C may have cut a talk with a server short, and a stalled server would hang a rollback.
                hang_up = interrupted and self._backend.locks_rows
                if slot.link is not None and (hang_up or not slot.link.reset()):
                    self._disconnect(slot)
                    self.disconnect_idle()  # What broke one connection has likely broken all.
                slot.borrower = None
                break
        self._line.leave(borrower)
        if self.closed:
            self.disconnect_idle()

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

    def busy_threads(self) -> set[int]:
        with self._lock:
            return {slot.thread for slot in self._slots if slot.borrower is not None}

    def before_fork(self) -> None:
        if not self._backend.in_memory:
            self.disconnect_idle()

    def after_fork_in_child(self) -> None:
        self._start()
        self._backend.write_lock.after_fork()
        for slot in self._slots:
            if slot.borrower is not None or (slot.link and not self._backend.in_memory):
                # Even closing the connection would undo the parent's work, so nothing may ever free it.
                ctypes.pythonapi.Py_IncRef(ctypes.py_object((slot.link, slot.borrower)))
                slot.link = slot.borrower = None
                self.abandoned = True
                self._backend.abandon()
