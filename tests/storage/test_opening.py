import sqlite3
import sys
import traceback
from contextlib import closing

import pytest
from sqlalchemy import URL

from newsdb import (
    InvalidInputError,
    NewsDB,
    NewsDBError,
    NewsProvider,
    NewsSubscriptionEngine,
    NotFoundError,
    SchemaError,
    StorageError,
)

every_class = pytest.mark.parametrize("cls", [NewsDB, NewsProvider, NewsSubscriptionEngine])


def folder_contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def run_sql(path, script):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)


@every_class
@pytest.mark.parametrize("target", [None, "", " ", "sqlite://", "sqlite:///", 7, b"news.db", "a\0b"])
def test_an_unset_or_mistyped_target_does_not_become_a_volatile_store(cls, target):
    with pytest.raises(InvalidInputError, match="target"):
        cls(target)


@pytest.mark.parametrize("name", ["a?b.db", "100%.db", "new s#1.db", "новости.db", "file:x.db", "a@b@c.db"])
def test_a_file_name_is_taken_literally(tmp_path, name):
    NewsDB(tmp_path / name).close()
    assert (tmp_path / name).stat().st_size > 0


def test_a_path_a_url_and_a_link_all_reach_the_same_database(tmp_path):
    path = tmp_path / "news.db"
    (tmp_path / "link.db").symlink_to(path)
    added = []
    for target in (
        path,
        str(path),
        f"sqlite:///{path}",
        URL.create("sqlite", database=str(path)),
        tmp_path / "link.db",
    ):
        with NewsDB(target) as db:
            added.append(db.add("a", []))
    assert added == [True, False, False, False, False]


def test_a_relative_path_stays_put_when_the_program_changes_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with NewsDB("news.db") as db:
        monkeypatch.chdir(tmp_path.parent)
        db.add("a", [])
        assert db.receive(wait="5ms") == []
    assert not list(tmp_path.parent.glob("news.db*"))


def test_in_memory_databases_are_private_and_leave_no_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with NewsDB(":memory:") as one, NewsDB("sqlite:///:memory:") as other:
        assert one.add("a", [])
        assert other.add("a", [])
    assert not folder_contents(tmp_path)


@every_class
def test_a_missing_folder_is_named_as_the_cause(cls, tmp_path):
    with pytest.raises(StorageError, match="folder does not exist"):
        cls(tmp_path / "missing/news.db")
    assert not folder_contents(tmp_path)


def test_a_folder_in_place_of_the_file_is_named_as_the_cause(tmp_path):
    with pytest.raises(StorageError, match="it is a folder"):
        NewsDB(tmp_path)


@pytest.mark.parametrize("content", [b"x", b"id,title\n", b"id,title\n1,Yen jumps\n" * 500])
def test_a_file_that_is_no_database_is_refused_and_left_alone(tmp_path, content):
    (tmp_path / "news.csv").write_bytes(content)
    with pytest.raises(SchemaError, match="not a SQLite database"):
        NewsDB(tmp_path / "news.csv")
    assert folder_contents(tmp_path) == {"news.csv": content}


@pytest.mark.parametrize("name", ["items", "Items", "pending", "v_why"])
def test_another_programs_table_of_the_same_name_is_refused_and_left_alone(tmp_path, name):
    run_sql(tmp_path / "shop.db", f"CREATE TABLE {name} (sku); INSERT INTO {name} VALUES (1)")
    before = folder_contents(tmp_path)
    with pytest.raises(SchemaError, match=f"another program's table '{name.lower()}'"):
        NewsDB(tmp_path / "shop.db")
    assert folder_contents(tmp_path) == before


def test_another_programs_other_tables_are_welcome(tmp_path):
    run_sql(tmp_path / "shop.db", "CREATE TABLE customers (name); INSERT INTO customers VALUES ('kept')")
    with NewsDB(tmp_path / "shop.db") as db, db.transaction() as connection:
        assert connection.exec_driver_sql("SELECT name FROM customers").all() == [("kept",)]


def test_a_database_from_a_newer_newsdb_is_refused_and_left_alone(target, sql):
    sql("UPDATE newsdb_version SET version_num = '9999'")
    with pytest.raises(SchemaError, match=r"newer newsdb.*9999"):
        NewsDB(target)
    assert sql("SELECT version_num FROM newsdb_version") == [("9999",)]
    assert sql("SELECT count(*) FROM v_items") == [(0,)]


@pytest.mark.parametrize("existing", [{}, {"news.db": b""}])
def test_create_false_makes_no_database(tmp_path, existing):
    for name, content in existing.items():
        (tmp_path / name).write_bytes(content)
    with pytest.raises(NotFoundError, match=r"news\.db"):
        NewsDB(tmp_path / "news.db", create=False)
    assert folder_contents(tmp_path) == existing


def test_a_sqlite_that_is_too_old_is_named_as_the_cause(monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 35, 4))
    with pytest.raises(StorageError, match=r"SQLite 3\.35\.5 or later"):
        NewsProvider()


def test_without_psycopg_the_error_says_what_to_install(monkeypatch):
    monkeypatch.delitem(sys.modules, "newsdb.storage.postgresql.database", raising=False)
    monkeypatch.setitem(sys.modules, "psycopg", None)
    with pytest.raises(StorageError, match=r"newsdb\[postgresql\]"):
        NewsDB("postgresql://127.0.0.1/news")


SECRET = "s3cret"


@pytest.mark.parametrize(
    "url",
    [
        "mysql://user:{}@127.0.0.1/news",
        "postgresql://user:a@{}@127.0.0.1/news",
        "postgresql://user:{}/news",
        "postgresql:/user:{}@127.0.0.1/news",
        "sqlite://user:{}@127.0.0.1/news",
        "://user:{}@127.0.0.1",
    ],
)
def test_a_malformed_url_is_refused_without_showing_its_password(url):
    with pytest.raises(NewsDBError) as refusal:
        NewsDB(url.format(SECRET))
    assert SECRET not in "".join(traceback.format_exception(refusal.value))
