"""The write-ahead log beside readers."""

import os
import sqlite3
import threading
import time
from contextlib import closing

import pytest

from newsdb import NewsDB
from newsdb.storage.sqlite import log
from tests.safety.running import in_background, is_told, tell
from tests.safety.test_stuck_writer import is_locked

MIB = 2**20


def write_megabytes(db, path, count, prefix=""):
    """Returns the longest that the log was."""
    longest = 0
    for n in range(2 * count):
        db.add(f"{prefix}{n}", [], data="x" * (MIB // 2))
        longest = max(longest, os.path.getsize(f"{path}-wal"))
    return longest


def read_without_pause(db, is_over):
    def slow_read(tx):
        tx.link.table_names()
        time.sleep(0.1)

    while not is_over():
        db._store.read(slow_read)


def read_in_threads(path, threads):
    over = threading.Event()
    with NewsDB(path) as db:
        readers = [in_background(read_without_pause, db, over.is_set) for _ in range(threads - 1)]
        tell()
        read_without_pause(db, is_told)
        over.set()
        for wait in readers:
            wait()


@pytest.mark.parametrize(("processes", "threads"), [(1, 1), (3, 4)])
def test_the_log_stays_short_beside_readers_that_never_pause(start, path, processes, threads, monkeypatch):
    monkeypatch.setattr(log, "PATIENCE_S", 30)  # The machine may be slow.
    with NewsDB(path, durability="process") as db:
        for reader in [start(read_in_threads, path, threads) for _ in range(processes)]:
            reader.hear()
        assert write_megabytes(db, path, 70) < 32 * MIB


@pytest.fixture
def stuck_reader(path):
    with closing(sqlite3.connect(path, isolation_level=None)) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM items").fetchall()
        yield reader


def test_a_stuck_reader_makes_writers_pause_once_and_the_log_shrinks_when_it_ends(
    path, stuck_reader, monkeypatch
):
    paused_at = set()
    monkeypatch.setattr(log, "PATIENCE_S", 0.1)
    monkeypatch.setattr(time, "sleep", lambda _: paused_at.add(os.path.getsize(f"{path}-wal") // MIB))
    for prefix in "abcde":  # Like commands, these handles share nothing but the files.
        with NewsDB(path, durability="process") as db:
            longest = write_megabytes(db, path, 10, prefix)
    assert longest > 50 * MIB
    assert paused_at == {16}
    stuck_reader.execute("COMMIT")
    with NewsDB(path, durability="process") as db:
        write_megabytes(db, path, 2)
        assert os.path.getsize(f"{path}-wal") <= 16 * MIB


def test_the_log_is_emptied_under_the_write_lock(path, stuck_reader, monkeypatch):
    locked = []

    def end_the_read(_):
        stuck_reader.rollback()

    def trace(statement):
        if "wal_checkpoint" in statement:
            locked.append(is_locked(f"{path}-lock"))

    monkeypatch.setattr(time, "sleep", end_the_read)
    with NewsDB(path, durability="process") as db:
        with db.transaction() as connection:
            connection.connection.driver_connection.set_trace_callback(trace)
        write_megabytes(db, path, 17)
        assert os.path.getsize(f"{path}-wal") < 8 * MIB
    assert set(locked) == {True}
