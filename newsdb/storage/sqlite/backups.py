"""Copies one moment of a live database to a new file, whatever its tables are."""

import errno
import os
import sqlite3
import sys
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from newsdb.errors import InvalidInputError, StorageError
from newsdb.storage.sqlite.wiping import wipe_unused_space

if sys.platform != "win32":
    import fcntl


@contextmanager
def drafting(path: Path) -> Iterator[Path]:
    """Yield a name that only this user can reach, and then give its file `path`, which is whole or absent."""
    if os.path.lexists(path):
        raise InvalidInputError(f"path {str(path)!r} exists; a backup never overwrites a file")
    for stale in f"{path}-wal", f"{path}-journal":
        if os.path.lexists(stale):
            raise InvalidInputError(
                f"{stale!r} is the log of an earlier database, and would corrupt a backup beside it; "
                "remove it, or choose another name"
            )
    try:
        with tempfile.TemporaryDirectory(prefix=".newsdb-backup-", dir=path.parent) as folder:
            draft = Path(folder, "draft")
            yield draft
            draft.rename(path)
        if sys.platform != "win32":
            descriptor = os.open(path.parent, os.O_RDONLY)
            try:
                _sync(descriptor)
            finally:
                os.close(descriptor)
    except OSError as error:
        raise StorageError(f"cannot write the backup {str(path)!r}: {error.strerror}") from None


def copy_pages(source: sqlite3.Connection, draft: Path) -> None:
    with closing(sqlite3.connect(draft, isolation_level=None)) as copy:
        source.backup(copy)
        copy.execute("PRAGMA journal_mode = DELETE")  # One file, readable in any folder.


def finish(draft: Path, source: Path | None) -> None:
    """Clear what deleted rows have left, make the copy no more open than its source, and sync it."""
    with closing(sqlite3.connect(draft, isolation_level=None)) as copy:
        # ANALYZE keeps samples of each index's entries here, and they outlive their rows.
        if copy.execute("SELECT 1 FROM sqlite_master WHERE name = 'sqlite_stat4'").fetchall():
            copy.execute("DELETE FROM sqlite_stat4")
    wipe_unused_space(draft)
    with draft.open("r+b") as file:
        draft.chmod(_share_as(source, draft) if source else 0o600)
        _sync(file.fileno())


def _share_as(source: Path, draft: Path) -> int:
    """Give the draft its source's group if that is allowed, and return the mode that it may then have."""
    status = source.stat()
    if sys.platform != "win32" and draft.stat().st_gid != status.st_gid:
        try:
            os.chown(draft, -1, status.st_gid)
        except OSError:
            return status.st_mode & 0o600
    return status.st_mode & 0o660


def _sync(descriptor: int) -> None:
    os.fsync(descriptor)
    # On macOS that may leave the data in the drive's cache. Some file systems can do no better.
    if sys.platform == "darwin":
        try:
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
        except OSError as error:
            if error.errno not in (errno.ENOTSUP, errno.ENOTTY, errno.EINVAL):
                raise
