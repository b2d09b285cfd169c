"""The write lock, which makes threads and processes take turns.

SQLite's own lock has no queue: a writer that has just finished takes it again before a sleeping one wakes,
and can starve it. So each lock here has a gate. A writer takes the gate, then the lock, then drops the gate.
Whoever waits for the lock holds the gate, and the last holder cannot pass it.
"""

import os
import random
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

if sys.platform == "win32":
    import msvcrt

    def _lock(descriptor: int) -> None:
        msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)

    def _unlock(descriptor: int) -> None:
        with suppress(PermissionError):  # It was not locked.
            msvcrt.locking(descriptor, msvcrt.LK_UNLCK, 1)

else:
    import fcntl

    def _lock(descriptor: int) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)

    def _unlock(descriptor: int) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_UN)


#: Called between tries. It raises to give up.
Patience = Callable[[], None]

_jitter = random.SystemRandom()  # Forked workers must not sleep in step.


class WriteLock:
    """No lock at all, for a database that queues its writers itself."""

    def acquire(self, patience: Patience) -> None:
        pass

    def release(self) -> None:
        """Let go of whatever this thread holds. Safe at any point, so Ctrl-C cannot leak a lock."""

    def close(self) -> None:
        pass

    def after_fork(self) -> None:
        pass


class ThreadLock(WriteLock):
    """Turns among the threads of one handle."""

    def __init__(self) -> None:
        # These are never entered twice. Unlike plain locks, they know their owner.
        self._gate, self._lock = threading.RLock(), threading.RLock()

    def acquire(self, patience: Patience) -> None:
        for lock in self._gate, self._lock:
            while not lock.acquire(timeout=0.05):
                patience()
        self._gate.release()

    def is_mine(self) -> bool:
        return self._lock._is_owned()  # type: ignore[attr-defined, no-any-return]

    def release(self) -> None:
        if self._gate._is_owned():  # type: ignore[attr-defined]
            self._gate.release()
        if self.is_mine():
            self._lock.release()

    def after_fork(self) -> None:
        ThreadLock.__init__(self)


class FileLock(ThreadLock):
    """Turns among threads, and then among processes. The system frees the lock of a process that dies.

    The locks are on two empty files beside the database: opening and closing the database itself would drop
    SQLite's locks. The files stay, since deleting a lock file lets two processes hold "the" lock.
    """

    def __init__(self, database: Path) -> None:
        super().__init__()
        self._database = database
        self._descriptors: list[int] = []
        self._in_gate = False

    def acquire(self, patience: Patience) -> None:
        super().acquire(patience)
        while len(self._descriptors) < 2:
            self._descriptors.append(self._open(("-gate", "-lock")[len(self._descriptors)]))
        gate, lock = self._descriptors
        self._in_gate = True
        _poll(gate, patience, pause_s=0.001)
        _poll(lock, patience, pause_s=0.00002)
        _unlock(gate)
        self._in_gate = False

    def _open(self, suffix: str) -> int:
        # Whoever may use the database must be able to lock it, and locking needs no write access.
        mode = self._database.stat().st_mode & 0o666 if self._database.exists() else 0o644
        return os.open(f"{self._database}{suffix}", os.O_RDONLY | os.O_CREAT, mode)

    def release(self) -> None:
        if self.is_mine():
            for descriptor in self._descriptors[0 if self._in_gate else 1 :]:
                _unlock(descriptor)
        super().release()

    def close(self) -> None:
        """Close the files, unless a thread is using them: that one calls this again."""
        if not self.is_mine() and self._lock.acquire(blocking=False):
            try:
                self._close_files()
            finally:
                self._lock.release()

    def after_fork(self) -> None:
        # An inherited descriptor shares the parent's lock, and would keep it alive if the parent died.
        self._close_files()
        super().after_fork()

    def _close_files(self) -> None:
        while self._descriptors:
            with suppress(OSError):
                os.close(self._descriptors.pop())


def _poll(descriptor: int, patience: Patience, pause_s: float) -> None:
    """Take a file lock. A blocking call could not time out."""
    while True:
        try:
            return _lock(descriptor)
        except (BlockingIOError, PermissionError):
            patience()
            time.sleep(pause_s * _jitter.uniform(0.5, 1.5))
            pause_s = min(pause_s * 1.5, 0.001)
