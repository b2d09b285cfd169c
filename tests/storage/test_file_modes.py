"""A database holds feeds' passwords, so the files that newsdb creates give nothing to others."""

import os

import pytest
from alembic import command

import newsdb
from newsdb import NewsDB, NewsProvider, StorageError
from newsdb.storage import schema


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    """The current folder, under a umask that hides nothing."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("NEWSDB_URL", "news.db")
    before = os.umask(0)
    yield
    os.umask(before)


def mode(name):
    return os.stat(name).st_mode & 0o777


def copy_from_another():
    NewsDB("source.db").close()
    os.chmod("source.db", 0o666)
    newsdb.copy("source.db", "news.db")


@pytest.mark.parametrize(
    "create",
    [
        lambda: NewsProvider("news.db").close(),
        lambda: newsdb.migrate("news.db"),
        lambda: command.upgrade(schema._config(), "head"),
        copy_from_another,
    ],
    ids=["open", "migrate", "alembic", "copy"],
)
def test_a_new_database_and_the_files_beside_it_give_nothing_to_others(create):
    create()
    with NewsDB("news.db") as db:
        db.add("a", [])
        assert {mode(f"news.db{suffix}") for suffix in ("", "-wal", "-shm", "-lock", "-gate")} == {0o640}


def test_a_stricter_umask_is_obeyed():
    os.umask(0o077)
    NewsDB("news.db").close()
    assert mode("news.db") == 0o600


def test_a_file_that_exists_keeps_its_mode():
    open("news.db", "x").close()
    NewsDB("news.db").close()
    assert mode("news.db") == 0o666


@pytest.mark.parametrize(("source", "backup"), [(0o644, 0o640), (0o666, 0o660), (0o600, 0o600)])
def test_a_backup_is_no_more_open_than_its_source_and_gives_nothing_to_others(source, backup):
    NewsDB("news.db").close()
    os.chmod("news.db", source)
    newsdb.backup("news.db", "backup.db")
    assert mode("backup.db") == backup


def test_a_backup_from_memory_is_its_owners_alone():
    with NewsDB(":memory:") as db:
        db.backup("backup.db")
    assert mode("backup.db") == 0o600


def test_a_backup_has_its_sources_group_or_gives_nothing_to_a_group(monkeypatch):
    def refuse(*_):
        raise PermissionError

    others = [65534] if os.geteuid() == 0 else [each for each in os.getgroups() if each != os.getegid()]
    if not others:
        pytest.skip("needs a second group")
    NewsDB("news.db").close()
    os.chown("news.db", -1, others[0])
    newsdb.backup("news.db", "shared.db")
    assert (os.stat("shared.db").st_gid, mode("shared.db")) == (others[0], 0o640)
    monkeypatch.setattr(os, "chown", refuse)
    newsdb.backup("news.db", "private.db")
    assert mode("private.db") == 0o600


def test_a_lock_file_that_cannot_be_opened_is_named():
    NewsDB("news.db").close()
    os.remove("news.db-lock")
    os.symlink("news.db-lock", "news.db-lock")  # No mode would keep root out.
    with NewsDB("news.db") as db, pytest.raises(StorageError, match=r"news\.db-lock"):
        db.add("a", [])
