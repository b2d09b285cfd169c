"""Keeps the write-ahead log from growing without bound beside readers that never pause.

SQLite starts its log afresh only at a moment when nobody is reading from it. Readers that follow each other
closely leave no such moment, unless the writers stop until the reads that are under way have ended.

So the commit that takes the log past a mark pauses, still holding the write lock. The marks and the log are
all the state there is, so any number of processes, however short-lived, pause only once between them.
"""

import time

from newsdb.storage.backend import Cursor

#: The first mark, and the size to which SQLite cuts the file back when it starts the log afresh.
USUAL_LIMIT = 16 * 2**20
#: The distance between later marks.
STEP = 8 * 2**20
#: How long to wait for a reader at the first mark. It grows with the log, so that slow readers are outlasted.
PATIENCE_S = 1.0


def empty_if_long(cursor: Cursor, size_before: int, size: int, timeout_s: float) -> None:
    """Call this after a commit, under the write lock: a checkpoint that races a commit can lose pages."""
    last_mark = _mark_below(size_before)
    if _mark_below(size) <= last_mark:
        return
    patience_s = min(PATIENCE_S * max(1, (last_mark + STEP) / USUAL_LIMIT), timeout_s / 4)
    # A checkpoint copies the log into the database as far as the oldest snapshot that is being read.
    [(_, frames, copied)] = cursor.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchall()
    if size * copied < last_mark * frames:  # That reader has sat through the last pause, and may never end.
        return
    # First the readers of older snapshots must end, and then those that began before all was copied.
    deadline = time.monotonic() + patience_s
    while copied < frames and time.monotonic() < deadline:
        time.sleep(0.001)
        [(_, frames, copied)] = cursor.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchall()
    deadline = time.monotonic() + patience_s
    while copied == frames and not _try_to_empty(cursor) and time.monotonic() < deadline:
        time.sleep(0.001)


def _try_to_empty(cursor: Cursor) -> bool:
    """Returns False if somebody is still reading from it."""
    [(busy, _, _)] = cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()
    return not busy


def _mark_below(size: int) -> int:
    return 0 if size <= USUAL_LIMIT else (size - 1) // STEP * STEP
