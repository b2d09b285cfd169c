"""What the host program, or a person, does to a SQLite database's files while it is in use."""

import fcntl
import os
import shutil
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

import pytest

import newsdb
from newsdb import BusyError, InvalidInputError, NewsDB, StorageError
from newsdb.storage.sqlite import file_guard
from tests.safety.running import DEADLINE_S, wait_for_the_others
from tests.safety.test_fork import fork
from tests.safety.test_stuck_writer import is_locked

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's lasting locks")


@pytest.fixture
def path(path, tmp_path):
    """A database with a folder to itself."""
    return Path(shutil.copy(path, tmp_path / "news.db"))


@pytest.fixture
def without_lasting_locks(monkeypatch):
    monkeypatch.setattr(file_guard, "LASTING_LOCKS", False)


@pytest.fixture
def elsewhere(start):
    """Calls a function in another process."""
    return lambda *call: start(*call).result()


def stored(path):
    with NewsDB(path) as db:
        return sorted(item.id for item in db.items())


def read_the_file(path):
    path.read_bytes()


def read_the_folder(path):
    for file in path.parent.iterdir():
        file.read_bytes()


def index_is_in_use(path):
    """SQLite asks this as it opens, and empties a `-shm` that is not, under those who have it mapped."""
    with open(f"{path}-shm", "r+b") as index:
        try:
            fcntl.lockf(index, fcntl.LOCK_EX | fcntl.LOCK_NB, 1, 128)
        except BlockingIOError:
            return True
    return False


def logs(path):
    return [suffix for suffix in ("-wal", "-shm") if Path(f"{path}{suffix}").exists()]


@on_linux
@pytest.mark.parametrize("read", [read_the_file, read_the_folder])
@pytest.mark.parametrize("origin", ["existing", "new", "restored"])
def test_commits_survive_the_host_copying_the_files(path, elsewhere, read, origin):
    if origin == "restored":
        with NewsDB(path) as db:
            db.backup(path := path.with_name("restored.db"))
    elif origin == "new":
        path.unlink()
    with NewsDB(path, timeout="0s") as db:
        with NewsDB(path) as second:
            second.add("a", [])
        assert len(db.items()) == 1
        read(path)
        assert elsewhere(stored, path) == ["a"]
        assert elsewhere(index_is_in_use, path)
        with db.transaction():
            db.add("b", [])
            read(path)
            assert elsewhere(stored, path) == ["a"]
        db.add("c", [])
        assert elsewhere(stored, path) == ["a", "b", "c"]
    assert logs(path) == []


def copy_on_both_sides_of_a_fork(path, python):
    def copy_and_add(id):
        db.items()
        read_the_folder(path)
        subprocess.run([python, "-m", "newsdb", "--db", path, "status"], capture_output=True, check=True)
        return db.add(id, [])

    with NewsDB(path) as db:
        db.add("before", [])
        assert fork(lambda: copy_and_add("child"))()
        assert copy_and_add("parent")
        wait_for_the_others()
    return logs(path)


@on_linux
def test_commits_survive_copying_on_both_sides_of_a_fork(start, path, warm_python):
    parent = start(copy_on_both_sides_of_a_fork, path, warm_python)
    parent.hear()
    assert stored(path) == ["before", "child", "parent"]
    parent.tell()
    assert parent.result() == []


def test_a_program_that_never_closes_its_handle_leaves_one_file(path):
    program = "import sys, newsdb; db = newsdb.NewsDB(sys.argv[1]); db.add('a', [])"
    subprocess.run([sys.executable, "-c", program, path], check=True, timeout=DEADLINE_S)
    assert logs(path) == []


def own_rows(path, *statements):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        for statement in statements:
            connection.execute(statement)
        return connection.execute("SELECT * FROM own").fetchall()


def test_closing_a_handle_leaves_the_hosts_own_connection_its_locks(path, elsewhere):
    with closing(sqlite3.connect(path, isolation_level=None)) as own:
        own.execute("CREATE TABLE own (value)")
        for number in range(2):
            with NewsDB(path) as db:
                db.add(str(number), [])
            elsewhere(stored, path)
            own.execute("INSERT INTO own VALUES (?)", [number])
        assert elsewhere(own_rows, path) == [(0,), (1,)]
    assert logs(path) == []


def test_a_block_fails_if_another_program_wrote_while_its_lock_was_dropped(path, elsewhere):
    with NewsDB(path) as db:
        with pytest.raises(BusyError), db.transaction():  # noqa: PT012
            db.add("a", [])
            read_the_folder(path)
            elsewhere(own_rows, path, "CREATE TABLE own AS SELECT 1")
        assert db.add("a", []) is True
    assert own_rows(path) == [(1,)]


@on_linux
def test_a_call_whose_locks_were_dropped_runs_again(path, elsewhere):
    interruptions = []

    def clock():
        if interruptions:
            read_the_folder(path)
            elsewhere(own_rows, path, interruptions.pop())
        return datetime.now(UTC)

    with NewsDB(path, clock=clock) as db:
        interruptions.append("CREATE TABLE own AS SELECT 1")
        assert db.add("a", []) is True
        assert not interruptions
    assert (stored(path), own_rows(path)) == (["a"], [(1,)])


def test_without_lasting_locks_a_call_raises_before_its_commit_is_lost(
    path, elsewhere, without_lasting_locks
):
    with NewsDB(path) as db:
        db.add("a", [])
        read_the_folder(path)
        db.add("b", [])  # Takes the locks again.
        elsewhere(stored, path)
        db.add("c", [])
        read_the_folder(path)
        elsewhere(stored, path)
        with pytest.raises(StorageError, match="deleted or replaced"):
            db.add("d", [])
    assert stored(path) == ["a", "b", "c"]


def be_the_last_to_close(path):
    """Stops where SQLite has checkpointed under its exclusive lock, and is about to delete the log."""
    with open(path, "r+b") as file:
        fcntl.lockf(file, fcntl.LOCK_EX | fcntl.LOCK_NB, 510, 0x40000002)
        wait_for_the_others()


def test_without_lasting_locks_a_commit_that_races_the_logs_removal_raises(
    path, start, without_lasting_locks
):
    def before_statement(sql):
        if sql == "COMMIT":
            read_the_file(path)
            start(be_the_last_to_close, path).hear()

    with NewsDB(path) as db:
        refusal = pytest.raises(StorageError, match="deleted or replaced")
        with refusal, db.transaction() as connection:
            db.add("a", [])
            connection.connection.driver_connection.set_trace_callback(before_statement)


def add_and_stay(path, id):
    with NewsDB(path) as db:
        db.add(id, [])
        wait_for_the_others()


def crash(start, path, id):
    """Leaves a log with a commit in it."""
    writer = start(add_and_stay, path, id)
    writer.hear()
    writer.kill()


def lose_the_log_and_close(path):
    file_guard.LASTING_LOCKS = False
    with NewsDB(path) as db:
        db.add("a", [])
        read_the_folder(path)
        wait_for_the_others()


def test_a_handle_that_lost_its_log_does_not_delete_the_next_one(path, start):
    host = start(lose_the_log_and_close, path)
    host.hear()
    stored(path)
    crash(start, path, "b")
    host.tell()
    host.result()
    assert stored(path) == ["a", "b"]


def test_a_database_that_is_deleted_in_use_takes_no_more_commits_and_no_successor(path, elsewhere):
    with NewsDB(path) as db:
        db.add("a", [])
        path.unlink()
        time.sleep(0.11)
        with pytest.raises(StorageError, match="deleted or replaced"):
            db.add("b", [])
        with pytest.raises(AssertionError, match="still using a deleted database"):
            elsewhere(stored, path)
    assert stored(path) == []


def test_writers_take_turns_again_after_the_lock_files_are_deleted(path):
    with NewsDB(path) as db:
        db.add("a", [])
        for suffix in "-lock", "-gate":
            os.remove(f"{path}{suffix}")
        time.sleep(0.11)
        with db.transaction():
            assert is_locked(f"{path}-lock")


@pytest.mark.parametrize("suffix", ["-wal", "-journal"])
def test_a_backup_beside_a_stale_log_is_refused(path, suffix):
    path.with_name(f"backup.db{suffix}").write_bytes(b"left by a crash")
    with NewsDB(path) as db, pytest.raises(InvalidInputError, match=f"backup.db{suffix}"):
        db.backup(path.with_name("backup.db"))
    assert not path.with_name("backup.db").exists()


def test_a_backup_that_is_restored_beside_a_stale_log_opens_only_without_it(path, start):
    with NewsDB(path) as db:
        db.add("a", [])
        db.backup(backup := path.with_name("backup.db"))
        db.add("b", [])
    crash(start, path, "c")
    shutil.copy(backup, path)
    with pytest.raises(StorageError, match=r"news\.db-wal is the log of a database that it replaced"):
        NewsDB(path)
    os.remove(f"{path}-wal")
    assert stored(path) == ["a"]


def test_a_database_that_is_created_beside_a_stale_log_takes_nothing_from_it(path, start):
    with NewsDB(source := path.with_name("source.db")) as db:
        db.add("a", [])
    crash(start, path, "stale")
    path.unlink()
    newsdb.copy(source, path)
    assert stored(path) == ["a"]
    with closing(sqlite3.connect(path)) as connection:
        assert connection.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
