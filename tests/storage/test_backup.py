"""A backup holds every row that is in the database, and no trace of one that was deleted."""

import errno
import os
import re
import shutil
import sqlite3
from contextlib import closing
from random import Random
from types import SimpleNamespace

import pytest

import newsdb
from newsdb import InvalidInputError, NewsDB, NotFoundError, StorageError
from newsdb.cli import main
from newsdb.storage.sqlite import backups
from tests.formats.test_released_formats import FORMATS, HERE


def application(path):
    """A connection with a collation and a function that newsdb does not have, and that wipes nothing."""
    connection = sqlite3.connect(path, isolation_level=None)
    connection.create_collation("backwards", lambda a, b: (a < b) - (a > b))
    connection.create_function("initial", 1, lambda text: text[:1], deterministic=True)
    connection.executescript("PRAGMA secure_delete = OFF; PRAGMA synchronous = OFF")
    return connection


def rows(path):
    with closing(application(path)) as connection:
        assert connection.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        return [
            connection.execute(f"SELECT {each}").fetchall() for each in ("rowid, * FROM notes", "* FROM tags")
        ]


def churn(connection, random):
    """Only the rows that end up deleted have a tilde, and they are made of nothing else."""
    connection.executescript(
        """
        BEGIN;
        CREATE TABLE notes (body TEXT COLLATE backwards CHECK (initial(body) != ''));
        CREATE INDEX notes_by_body ON notes (initial(body), body DESC);
        CREATE TABLE tags (name TEXT PRIMARY KEY) WITHOUT ROWID;
        """
    )
    for step in range(600):
        body = random.choice("~k") * random.choice([5, 9, 40, 130, 470, 1100, 4090, 4200, 9000, 70_000])
        rowid = random.choice([step, -step - 1, 2**62 + step])
        connection.execute("INSERT INTO notes (rowid, body) VALUES (?, ?)", (rowid, body))
        connection.execute("INSERT INTO tags VALUES (?)", (f"{body[:5000]}{step}",))
        if step % 100 == 99:
            connection.execute("DELETE FROM notes WHERE initial(body) = '~'")
            connection.execute("DELETE FROM tags WHERE initial(name) = '~'")
    connection.execute("COMMIT")


@pytest.mark.parametrize(
    ("page_size", "auto_vacuum"), [(512, "NONE"), (4096, "NONE"), (4096, "INCREMENTAL"), (65536, "FULL")]
)
def test_an_applications_tables_come_through_whole_and_without_their_deleted_rows(
    tmp_path, page_size, auto_vacuum
):
    live, backup = tmp_path / "live.db", tmp_path / "backup.db"
    with closing(application(live)) as connection:
        connection.executescript(f"PRAGMA page_size = {page_size}; PRAGMA auto_vacuum = {auto_vacuum}")
        churn(connection, Random(page_size))
    with NewsDB(live) as db:
        db.backup(backup)
    assert b"~~~" in live.read_bytes()
    assert b"~~~" not in backup.read_bytes()
    assert rows(backup) == rows(live)


def test_what_newsdb_deleted_without_secure_delete_is_not_in_a_backup(tmp_path):
    live, backup = tmp_path / "live.db", tmp_path / "backup.db"
    with NewsDB(live) as db:
        with db.transaction() as connection:
            connection.exec_driver_sql("PRAGMA secure_delete = OFF").close()
            for n in range(200):
                db.subscribe(f"reader-{n}@example.org", ["news"])
        for n in range(1, 200):
            db.unsubscribe(f"reader-{n}@example.org")
        db.backup(backup)
    assert len(set(re.findall(rb"reader-\d+@", live.read_bytes()))) > 1
    assert set(re.findall(rb"reader-\d+@", backup.read_bytes())) == {b"reader-0@"}
    with NewsDB(backup) as db:
        assert [status.subscriber for status in db.status()] == ["reader-0@example.org"]


def test_a_damaged_database_gives_an_error_and_no_backup(tmp_path):
    live = tmp_path / "live.db"
    with closing(application(live)) as connection:
        connection.executescript("PRAGMA page_size = 4096; CREATE TABLE notes (body)")
    NewsDB(live).close()
    with live.open("r+b") as file:
        file.seek(4096)
        file.write(b"\xff" * 4096)
    with NewsDB(live) as db, pytest.raises(StorageError, match="malformed"):
        db.backup(tmp_path / "backup.db")
    assert not list(tmp_path.glob("*backup*"))


def test_the_samples_that_analyze_took_are_not_in_a_backup(tmp_path):
    live, backup = tmp_path / "live.db", tmp_path / "backup.db"
    with NewsDB(live) as db, closing(application(live)) as connection:
        db.subscribe("reader@example.org", ["news"])
        # Only some builds of SQLite take samples, so one is put there by hand as well.
        connection.executescript(
            """
            ANALYZE;
            PRAGMA writable_schema = ON;
            CREATE TABLE IF NOT EXISTS sqlite_stat4 (tbl, idx, neq, nlt, ndlt, sample);
            INSERT INTO sqlite_stat4 (tbl, sample) VALUES ('subscriptions', 'reader@example.org');
            """
        )
        db.unsubscribe("reader@example.org")
        db.backup(backup)
        assert connection.execute("SELECT 1 FROM sqlite_stat4").fetchall()
    assert b"reader@example.org" not in backup.read_bytes()


def dump(path):
    with closing(sqlite3.connect(path)) as connection:
        return list(connection.iterdump())


@pytest.mark.parametrize("number", FORMATS)
def test_the_command_copies_a_released_format_as_it_is(tmp_path, number):
    live, backup = shutil.copy(HERE / number / "news.sqlite", tmp_path), tmp_path / "backup.db"
    before = dump(live)
    assert main(["--db", live, "backup", str(backup)]) == 0
    assert dump(backup) == dump(live) == before


def test_a_later_format_is_copied_too(tmp_path):
    NewsDB(live := tmp_path / "live.db").close()
    with closing(application(live)) as connection:
        connection.executescript(
            "UPDATE newsdb_version SET version_num = 'later'; DROP TABLE newsdb_spending"
        )
    newsdb.backup(live, tmp_path / "backup.db")
    assert dump(tmp_path / "backup.db") == dump(live)


def test_only_a_newsdb_database_is_backed_up(tmp_path):
    with closing(application(tmp_path / "theirs.db")) as connection:
        connection.execute("CREATE TABLE notes (body)")
    for source in "theirs.db", "missing.db":
        with pytest.raises(NotFoundError, match=source):
            newsdb.backup(tmp_path / source, tmp_path / "backup.db")
    assert [path.name for path in tmp_path.iterdir()] == ["theirs.db"]


@pytest.mark.postgresql
@pytest.mark.parametrize("new_target", ["postgresql"], indirect=True)
def test_on_a_server_the_refusal_names_the_other_ways(target, tmp_path):
    with pytest.raises(InvalidInputError, match="pg_dump"):
        newsdb.backup(target, tmp_path / "backup.db")


def as_on_macos(monkeypatch, full_sync):
    monkeypatch.setattr(backups, "sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setattr(backups, "fcntl", SimpleNamespace(F_FULLFSYNC="full", fcntl=full_sync))


def test_on_macos_the_file_is_fully_synced_before_it_is_named_and_then_its_folder(tmp_path, monkeypatch):
    backup, synced = tmp_path / "backup.db", []
    as_on_macos(monkeypatch, lambda file, how: synced.append((how, os.fstat(file).st_ino, backup.exists())))
    with NewsDB(":memory:") as db:
        db.backup(backup)
    assert synced == [("full", backup.stat().st_ino, False), ("full", tmp_path.stat().st_ino, True)]


def test_on_macos_a_full_sync_may_be_unsupported_but_may_not_fail(tmp_path, monkeypatch):
    def refuse(*_):
        raise OSError(code, os.strerror(code))

    as_on_macos(monkeypatch, refuse)
    with NewsDB(":memory:") as db:
        code = errno.ENOTSUP
        db.backup(tmp_path / "first.db")
        code = errno.EIO
        with pytest.raises(StorageError, match="cannot write the backup"):
            db.backup(tmp_path / "second.db")
    assert [path.name for path in tmp_path.iterdir()] == ["first.db"]
