"""A full disk or a failed sync raises `StorageError`, changes nothing, and leaves the handle working."""

import errno
import sqlite3
from collections import Counter
from contextlib import suppress
from itertools import count

import pytest
from sqlalchemy import text
from sqlalchemy.exc import DBAPIError

from newsdb import Item, NewsDB, StorageError
from newsdb.storage.postgresql.database import PostgreSQL
from newsdb.storage.sqlite.database import SQLite
from tests.safety.disk import watching
from tests.safety.running import sizes
from tests.safety.script import Cast, onlooker, steps

DISK_FULL = "DO $$ BEGIN RAISE disk_full; END $$"


class Fault:
    """Strikes at the n-th opportunity."""

    left = -1

    def is_due(self):
        self.left -= 1
        return self.left == 0

    @property
    def struck(self):
        return self.left <= 0


class FailingCursor:
    def __init__(self, cursor, fault):
        self._cursor, self._fault = cursor, fault

    def __getattr__(self, name):
        if name.startswith("execute") and self._fault.is_due():
            if isinstance(self._cursor, sqlite3.Cursor):
                # SQLite undoes the statement or the whole transaction, as it finds convenient.
                if self._fault.rolls_back:
                    self._cursor.connection.rollback()
                raise sqlite3.OperationalError("database or disk is full")
            self._cursor.execute(DISK_FULL)
        return getattr(self._cursor, name)


def failing_send(send, fault):
    return lambda sql, values: send(DISK_FULL, {}) if fault.is_due() else send(sql, values)


@pytest.fixture
def fault(monkeypatch):
    """Fails a statement of any handle that is opened from now on."""
    fault = Fault()
    for backend in SQLite, PostgreSQL:

        def connect(self, connect=backend.connect):
            link = connect(self)
            link.cursor = FailingCursor(link.cursor, fault)
            if isinstance(self, PostgreSQL):  # On SQLite, what is sent goes through the cursor.
                link.send = failing_send(link.send, fault)
            return link

        monkeypatch.setattr(backend, "connect", connect)
    return fault


def alone(cast, step):
    return cast.play(step)


def caught_inside_a_transaction(cast, step):
    with getattr(cast, step.handle).transaction(), suppress(StorageError):
        return cast.play(step)


@pytest.mark.parametrize("play", [alone, caught_inside_a_transaction])
def test_a_failure_at_each_statement_of_each_call_changes_nothing(target, fault, play):
    model = Cast.of_models()
    with Cast.on(target) as cast, onlooker(target) as look:
        for step in steps(rounds=1):
            before = look()
            for n in count(1):
                fault.left, fault.rolls_back = n, (n + step.number) % 2
                try:
                    result = play(cast, step)
                except StorageError:
                    assert fault.struck
                else:
                    assert not fault.struck, f"{step.name} hid the failure of statement {n}"
                    break
                assert step.name == "prune" or look() == before, f"statement {n} of {step.name}"
            fault.left = -1
            expected = model.play(step)
            assert step.name == "prune" or result == expected
        assert cast.observe() == model.observe()


def fail_each_operation(path, kind, error, rounds):
    fault, model, failures = Fault(), Cast.of_models(), Counter()

    def observe(operation):
        return error if operation.kind == kind and fault.is_due() else 0

    with Cast.on(path) as cast, onlooker(path) as look, watching(path.parent, observe):
        for step in steps(rounds):
            before = look()
            for n in count(1):
                fault.left = n
                try:
                    cast.play(step)
                    break
                except StorageError:
                    assert fault.struck
                    failures[step.name] += 1
                fault.left = -1
                assert step.name == "prune" or look() == before, f"{kind} {n} of {step.name}"
            fault.left = -1
            model.play(step)
        assert cast.observe() == model.observe()
    return failures


def fail_writes_then_syncs(folder, rounds):
    return {
        kind: fail_each_operation(folder / f"{kind}.db", kind, error, rounds)
        for kind, error in [("write", errno.ENOSPC), ("sync", errno.EIO)]
    }


@pytest.mark.parametrize("rounds", sizes(1, soak=5))
def test_a_failure_at_each_write_and_sync_raises_and_the_handle_works_again(
    with_watched_disk, tmp_path, rounds
):
    for kind, failures in with_watched_disk(fail_writes_then_syncs, tmp_path.resolve(), rounds).items():
        print(f"{failures.total()} failed {kind}s")
        assert failures.keys() >= {step.name for step in steps(rounds=1)} - {"prune"}


def add_too_much(db, connection):
    with pytest.raises(StorageError, match="full"):
        db.add_many(Item(f"big{n}", [], data="x" * 100_000) for n in range(5))


def insert_too_much(db, connection):
    with pytest.raises(DBAPIError, match="full"):
        connection.execute(text("INSERT INTO own VALUES (zeroblob(500000))"))


@pytest.mark.parametrize("overflow", [add_too_much, insert_too_much])
@pytest.mark.parametrize("in_memory", [False, True])
def test_nothing_commits_by_itself_after_sqlite_rolls_a_full_transaction_back(path, in_memory, overflow):
    with NewsDB(":memory:" if in_memory else path) as db:
        with db.transaction() as connection:
            connection.execute(text("CREATE TABLE own (value)"))
            pages = connection.scalar(text("PRAGMA page_count"))
            connection.scalar(text(f"PRAGMA max_page_count = {pages + 20}"))
        with pytest.raises(StorageError, match="rolled back"), db.transaction() as connection:  # noqa: PT012
            db.add("before", [])
            overflow(db, connection)
            with pytest.raises(StorageError, match="rolled back"):
                db.add("after", [])
            with pytest.raises(StorageError, match="rolled back"):
                connection.execute(text("INSERT INTO own VALUES (1)"))
        assert db.add("later", []) is True
        assert [item.id for item in db.items()] == ["later"]
        with db.transaction() as connection:
            assert connection.scalar(text("SELECT count(*) FROM own")) == 0


@pytest.mark.parametrize("end", ["rollback", "close"])
def test_nothing_commits_after_the_application_ends_the_transaction_itself(db, end):
    with pytest.raises(StorageError, match="rolled back"), db.transaction() as connection:  # noqa: PT012
        db.add("before", [])
        getattr(connection, end)()
        with pytest.raises(StorageError, match="rolled back"):
            db.add("after", [])
    assert db.items() == []
