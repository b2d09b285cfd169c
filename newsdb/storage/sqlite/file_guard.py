"""Keeps a SQLite file safe from the rest of this process.

SQLite's locks are POSIX locks, and a process loses all of those on a file when it closes any descriptor of
that file, as it does to copy or checksum it. Another process then believes that it is alone: it resets the
`-shm` as it opens, and deletes the `-wal` as it closes. What is committed here after that goes nowhere.

Linux has locks that belong to one descriptor and outlast other closes. With those the guard doubles the two
locks that say "in use". Elsewhere it takes SQLite's own again around each transaction, and raises if the
files have gone meanwhile. The byte positions are SQLite's: see sqlite.org/walformat.html.
"""

import atexit
import os
import secrets
import sqlite3
import struct
import sys
import time
import weakref
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from newsdb.errors import StorageError
from newsdb.storage.forks import in_child, no_fork

if sys.platform != "win32":
    import fcntl

#: Whether to try Linux's open file description locks.
LASTING_LOCKS = sys.platform == "linux"
_CHECK_EVERY_S = 0.1
_FORMAT_AT, _ROLLBACK_FORMAT = 18, b"\x01"
_COMMIT_COUNTER_AT = 8


class _Range(NamedTuple):
    start: int
    length: int

    def request(self, kind: int) -> bytes:
        """A `struct flock`."""
        return struct.pack("hhqqi0q", kind, os.SEEK_SET, self.start, self.length, 0)


_DATABASE_IN_USE, _INDEX_IN_USE, _WRITING = _Range(0x40000002, 510), _Range(128, 1), _Range(120, 1)


class Guard:
    """What this process holds on one database file, for all its connections. Windows needs nothing held."""

    def __init__(self, path: Path, label: str) -> None:
        self._path, self._label = path, label
        self._users: weakref.WeakSet[object] = weakref.WeakSet()
        #: The users that have the log open. While there is one, SQLite itself deletes no file.
        self._watched: weakref.WeakSet[object] = weakref.WeakSet()
        self._database = os.open(path, os.O_RDONLY)
        #: The `-shm` and then the `-wal`, once they are held.
        self._side_files: list[int] = []
        self._watching = False
        #: Whether the locks that outlast a close are held.
        self.lasting = False
        self._next_check = 0.0
        # A lock of SQLite's kind on a byte that nobody uses. When it has gone, SQLite's have gone too.
        self._canary, self._canary_query = _Range(2**20 + secrets.randbits(30), 1), b""
        #: How often the locks on the `-shm` have been found dropped.
        self.drops = 0

    def refuse_foreign_log(self) -> None:
        """SQLite would apply any log to any file. A backup is in the format that never has one."""
        if _size(f"{self._path}-wal"):
            with no_fork:
                os.lseek(self._database, _FORMAT_AT, os.SEEK_SET)
                is_foreign = os.read(self._database, 1) == _ROLLBACK_FORMAT
            if is_foreign:
                raise StorageError(
                    f"cannot open {self._label}: {self._path.name}-wal is the log of a database that it "
                    "replaced, and would corrupt it; stop every program that uses it, and remove that log"
                )

    def watch(self, user: object) -> None:
        """Start guarding. The user must have the log open, since the locks would bar a switch to WAL mode."""
        with no_fork:
            self._watched.add(user)
            if self._watching or sys.platform == "win32":
                return
            self._open_side_files()
            if LASTING_LOCKS:
                with suppress(OSError, AttributeError):  # An old kernel, or a file system without them.
                    self._set_lasting_locks(fcntl.F_RDLCK)
                    _lock(self._side_files[0], self._canary)
                    self._canary_query, self.lasting = self._canary.request(fcntl.F_WRLCK), True
            self._watching = True

    def _set_lasting_locks(self, kind: int) -> None:
        fcntl.fcntl(self._database, fcntl.F_OFD_SETLK, _DATABASE_IN_USE.request(kind))
        fcntl.fcntl(self._side_files[0], fcntl.F_OFD_SETLK, _INDEX_IN_USE.request(kind))

    def _retake_sqlites_locks(self) -> None:
        _lock(self._database, _DATABASE_IN_USE)
        _lock(self._side_files[0], _INDEX_IN_USE)

    def check(self) -> None:
        """Raise if a commit would go to a file that has been deleted."""
        now = time.monotonic()
        # Under lasting locks no SQLite can delete one, so this only has to notice, soon, that a person did.
        if not self._watching or (self.lasting and now < self._next_check):
            return
        self._retake_sqlites_locks()
        if self._lost_a_file():
            raise self._loss()
        self._next_check = now + _CHECK_EVERY_S

    def check_after_commit(self) -> None:
        """Like `check`, but never "busy", which would make the call run twice."""
        try:
            self.check()
        except sqlite3.OperationalError:  # Whoever has the lock is about to delete the log, or to reset it.
            raise self._loss() from None

    def _lost_a_file(self) -> bool:
        return any(map(_is_deleted, [self._database, *self._side_files]))

    def _loss(self) -> StorageError:
        return StorageError(
            f"cannot use {self._label}: it or its log was deleted or replaced while in use, as can happen "
            "after this process opens it by other means; restart the program"
        )

    def check_undisturbed(self, drops_at_start: int | None) -> None:
        """Raise "busy" if a transaction lost its locks, so that others were free to change its pages.

        `drops_at_start` is `drops` as the transaction began, or None if it has nothing left to lose.
        """
        if self.lasting and drops_at_start is not None:
            index = self._side_files[0]
            if fcntl.fcntl(index, fcntl.F_OFD_GETLK, self._canary_query).startswith(_UNLOCKED):
                self.drops += 1
                _lock(index, self._canary)
            if self.drops != drops_at_start:
                raise _busy()

    def commit_counter(self) -> bytes:
        """A value that every commit changes, whichever program makes it."""
        return os.pread(self._side_files[0], 4, _COMMIT_COUNTER_AT) if self._watching else b""

    def log_size(self) -> int:
        return os.lseek(self._side_files[1], 0, os.SEEK_END) if self._watching else _size(f"{self._path}-wal")

    def check_still_writer(self, counter_at_start: bytes) -> None:
        """Take SQLite's write lock again, and raise "busy" if another program wrote while it was dropped."""
        if self._watching:
            _lock(self._side_files[0], _WRITING, exclusive=True)
            if self.commit_counter() != counter_at_start:
                raise _busy()

    def closing_would_harm(self) -> bool:
        """SQLite deletes the log by name as it closes, even if by now that is another log, with commits."""
        return self._watching and _is_deleted(self._side_files[1]) and _size(f"{self._path}-wal") > 0

    def leave(self, user: object) -> None:
        """Call this before closing a connection: the last one must be free to checkpoint."""
        with no_fork:
            self._users.discard(user)
            self._watched.discard(user)
            # A connection that is just opening shares the others' `-shm`, and so inherits any loss.
            if not (self._watched or (self._users and self._watching and self._lost_a_file())):
                self._drop_lasting_locks()
                self._watching = False

    def _drop_lasting_locks(self) -> None:
        if self.lasting:
            with suppress(sqlite3.OperationalError):
                self._retake_sqlites_locks()
            self.lasting = False
            self._set_lasting_locks(fcntl.F_UNLCK)

    def _open_side_files(self) -> None:
        """Those of an earlier use are kept if they still exist, since closing them would drop locks."""
        if any(map(_is_deleted, self._side_files)):
            while self._side_files:
                os.close(self._side_files.pop())
        for suffix in ("-shm", "-wal")[len(self._side_files) :]:
            path = f"{self._path}{suffix}"
            self._side_files.append(os.open(path, os.O_RDWR if os.access(path, os.W_OK) else os.O_RDONLY))

    def _close(self) -> None:
        for descriptor in self._database, *self._side_files:
            with suppress(OSError):
                os.close(descriptor)


_guards: dict[tuple[int, int], Guard] = {}


def guard_for(path: Path, label: str, user: object) -> Guard:
    """The guard of a file that exists. `user` counts as one of its connections until it leaves."""
    with no_fork:
        file = _identity(os.stat(path))
        if file not in _guards:
            _guards[file] = Guard(path, label)
        guard = _guards[file]
        if not guard._users:
            guard._path, guard._label = path, label  # The file may have been renamed since.
        guard._users.add(user)
        return guard


def close_unused_guards() -> None:
    """A guard stays while the application has the file open, since closing it would drop that one's locks."""
    with no_fork:
        for file, guard in list(_guards.items()):
            if not (guard._users or _is_open_elsewhere(guard._database)):
                _guards.pop(file, None)
                guard._drop_lasting_locks()
                guard._close()


def _is_open_elsewhere(descriptor: int) -> bool:
    if sys.platform == "win32":
        return False
    descriptors, file = set(), _identity(os.fstat(descriptor))
    with suppress(OSError):
        for name in os.listdir("/dev/fd"):
            with suppress(OSError):
                if _identity(os.fstat(int(name))) == file:
                    descriptors.add(int(name))
    return descriptors != {descriptor}  # Where they cannot be listed, it might be.


def refuse_live_index(path: Path, label: str) -> None:
    """A new database would share its `-shm` with the programs that still use a deleted one of that name."""
    if sys.platform == "win32" or not os.path.exists(f"{path}-shm") or _size(path):
        return
    with suppress(FileNotFoundError), open(f"{path}-shm", "r+b") as index:
        try:
            _lock(index.fileno(), _INDEX_IN_USE, exclusive=True)
        except sqlite3.OperationalError:
            if not _size(path):  # Otherwise it was another program that has just created it.
                raise StorageError(
                    f"cannot create {label}: a program is still using a deleted database of that name"
                ) from None


def _lock(descriptor: int, span: _Range, *, exclusive: bool = False) -> None:
    """Take a lock of SQLite's kind. It merges with SQLite's own, since both are this process's."""
    kind = fcntl.LOCK_EX if exclusive else fcntl.LOCK_SH
    try:
        fcntl.lockf(descriptor, kind | fcntl.LOCK_NB, span.length, span.start)
    except (BlockingIOError, PermissionError):
        raise _busy() from None


def _busy() -> sqlite3.OperationalError:
    error = sqlite3.OperationalError("database is locked")
    error.sqlite_errorcode = sqlite3.SQLITE_BUSY
    return error


def _identity(status: os.stat_result) -> tuple[int, int]:
    return status.st_dev, status.st_ino


def _is_deleted(descriptor: int) -> bool:
    return os.fstat(descriptor).st_nlink == 0


def _size(path: str | Path) -> int:
    try:
        return os.stat(path).st_size
    except FileNotFoundError:
        return 0


@atexit.register
def _let_the_last_close_checkpoint() -> None:
    """Connections that are still open are closed by the interpreter, which does not call `leave`."""
    with no_fork:
        for guard in list(_guards.values()):
            guard._drop_lasting_locks()


@in_child
def _disown_guards() -> None:
    """Inherited descriptors share the parent's locks, so they are closed and never unlocked."""
    while _guards:
        guard = _guards.popitem()[1]
        guard._watching = guard.lasting = False
        guard._close()


if sys.platform != "win32":
    _UNLOCKED = struct.pack("h", fcntl.F_UNLCK)
