"""The write lock, which makes threads and processes take turns.

SQLite's own lock has no queue: a writer that has just finished takes it again before a sleeping one wakes,
and can starve it. Here threads stand in a line, and processes pass a gate: a writer takes the gate, then the
lock, then drops the gate. Whoever waits for the lock holds the gate, and the last holder cannot pass it.

Every lock is taken on behalf of a holder, and releasing it is safe at any point and from any thread. So a
caller that Ctrl-C has interrupted can let go without knowing how far it got.
"""

import os
import random
import sys
import time
import weakref
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import Generic, TypeVar

from newsdb.storage.forks import no_fork

if sys.platform == "win32":
    import msvcrt

    def _try_lock(descriptor: int) -> bool:
        try:
            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        except PermissionError:
            return False
        return True

    def _unlock(descriptor: int) -> None:
        with suppress(PermissionError):  # It was not locked.
            msvcrt.locking(descriptor, msvcrt.LK_UNLCK, 1)

    def _copy_access(descriptor: int, source: Path) -> None:
        pass

else:
    import fcntl

    def _try_lock(descriptor: int) -> bool:
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except (BlockingIOError, PermissionError):
            return False
        return True

    def _unlock(descriptor: int) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_UN)

    def _copy_access(descriptor: int, source: Path) -> None:
        with suppress(OSError):  # Only root may give a file away, and some file systems have no modes.
            status = source.stat()
            os.fchmod(descriptor, status.st_mode & 0o666)
            os.fchown(descriptor, status.st_uid if os.geteuid() == 0 else -1, status.st_gid)


#: Called between tries. It raises to give up.
Patience = Callable[[], None]

Member = TypeVar("Member")

#: Others get nothing: a database holds passwords, and whoever can read a lock file can stop the writers.
NEW_FILE_MODE = 0o640
_CHECK_EVERY_S = 0.1
_jitter = random.SystemRandom()  # Forked workers must not sleep in step.


class Line(Generic[Member]):
    """Admits `width` members at a time, first come, first served. Each step is one atomic list operation."""

    def __init__(self, width: int = 1) -> None:
        self.members: list[Member] = []
        self._width = width
        self._bells: dict[Member, SimpleQueue[None]] = {}

    def enter(self, member: Member, patience: Patience) -> None:
        """Wait for a turn, or until taken out by another thread. `leave` must follow even if this raises."""
        self.members.append(member)
        if len(self.members) > self._width:
            bell = self._bells[member] = SimpleQueue()
            while member in self.members[self._width :]:
                patience()
                with suppress(Empty):
                    bell.get(timeout=0.05)

    def is_first(self, member: Member) -> bool:
        return self.members[:1] == [member]

    def leave(self, member: Member) -> None:
        try:  # noqa: SIM105  # Every call passes here, and `suppress` is slow.
            self.members.remove(member)
        except ValueError:
            pass
        if self._bells:
            for woken in member, *self.members[: self._width]:
                if bell := self._bells.pop(woken, None):
                    bell.put(None)


class WriteLock:
    """No lock at all, for the databases that need none.

    A server queues its writers itself. A database in memory has one connection, which the pool lends to one
    thread at a time.
    """

    def is_wanted(self) -> bool:
        """Whether a thread of this handle holds the lock or waits for it."""
        return False

    def acquire(self, holder: object, patience: Patience) -> None:
        """Wait for the lock. `release` must follow even if this raises."""

    def release(self, holder: object) -> None:
        """Let go of whatever the holder has, if anything."""

    def close(self) -> None:
        pass

    def after_fork(self) -> None:
        pass


# A line for each database, in which the handles of this process stand. If they all polled the gate, a few
# hundred would leave the holder no time to finish.
_handles_in_line: weakref.WeakValueDictionary[Path, Line[object]] = weakref.WeakValueDictionary()


class FileLock(WriteLock):
    """Turns among threads, handles and processes. The system frees the lock of a process that dies.

    The locks are on two empty files beside the database: opening and closing the database itself would drop
    SQLite's locks. The files stay, since deleting a lock file lets two processes hold "the" lock. If someone
    deletes them, everybody soon moves to new ones, and until then SQLite's own lock keeps writers apart.
    """

    def __init__(self, database: Path) -> None:
        self._database = database
        self._line = Line[object]()
        self._handles = _handles_in_line.setdefault(database, Line())
        self._descriptors: list[int] = []
        self._in_gate = False
        self._next_check = 0.0

    def is_wanted(self) -> bool:
        return bool(self._line.members)

    def acquire(self, holder: object, patience: Patience) -> None:
        self._line.enter(holder, patience)
        self._handles.enter(holder, patience)
        with no_fork:
            if (now := time.monotonic()) >= self._next_check:
                self._next_check = now + _CHECK_EVERY_S
                if any(os.fstat(descriptor).st_nlink == 0 for descriptor in self._descriptors):
                    self._close_files()
            while len(self._descriptors) < 2:
                self._descriptors.append(self._open(("-gate", "-lock")[len(self._descriptors)]))
        gate, lock = self._descriptors
        self._in_gate = True
        if not _try_lock(gate):
            _poll(gate, patience, pause_s=0.001)
        if not _try_lock(lock):
            _poll(lock, patience, pause_s=0.00002)
        _unlock(gate)
        self._in_gate = False

    def _open(self, suffix: str) -> int:
        """Whoever may use the database can open this too, whatever its creator's user and umask."""
        path = f"{self._database}{suffix}"
        try:
            descriptor = os.open(path, os.O_RDONLY | os.O_CREAT | os.O_EXCL, NEW_FILE_MODE)
        except FileExistsError:
            return os.open(path, os.O_RDONLY)  # Locking needs no write access.
        _copy_access(descriptor, self._database)
        return descriptor

    def release(self, holder: object) -> None:
        if self._line.is_first(holder) and len(self._descriptors) == 2:
            if self._in_gate:
                _unlock(self._descriptors[0])
            _unlock(self._descriptors[1])
        self._handles.leave(holder)
        self._line.leave(holder)

    def close(self) -> None:
        """Close the files, unless a thread is using them: that one calls this again."""
        with no_fork:
            if not self._line.members:
                self._close_files()

    def _close_files(self) -> None:
        while self._descriptors:
            with suppress(OSError):
                os.close(self._descriptors.pop())

    def after_fork(self) -> None:
        # An inherited descriptor shares the parent's lock, and would keep it alive if the parent died.
        self._line = Line()
        self._handles.members.clear()
        self.close()


def _poll(descriptor: int, patience: Patience, pause_s: float) -> None:
    """Take a file lock. A blocking call could not time out."""
    while not _try_lock(descriptor):
        patience()
        time.sleep(pause_s * _jitter.uniform(0.5, 1.5))
        pause_s = min(pause_s * 1.5, 0.001)
