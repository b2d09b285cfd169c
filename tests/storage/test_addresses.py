"""How a target is read as a PostgreSQL address. Only the last tests connect, and to a server of their own."""

import logging
import sys
import traceback
from pathlib import Path
from urllib.parse import quote

import pytest
from sqlalchemy import URL, make_url

from newsdb import InvalidInputError, NewsDB, NewsDBError, StorageError
from newsdb.cli import main
from newsdb.storage.backend import Settings
from newsdb.storage.targets import backend_for
from tests.postgresql_server import PASSWORD, running_server

SECRET = "s3cret"
SETTINGS = Settings(channel="default", durability="full", timeout_s=1, create=True)


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


def read(target):
    """A backend does not connect until it is asked to."""
    return backend_for(target, SETTINGS)


PLAIN = {"user": "me", "host": "h", "dbname": "d"}


@pytest.mark.parametrize(
    ("target", "options"),
    [
        ("postgresql://me@h/d", PLAIN),
        ("postgres://me@h/d", PLAIN),
        ("postgresql+psycopg2://me@h/d", PLAIN),
        ("postgresql+asyncpg://me@h/d", PLAIN),
        ("postgresql://", {}),
        ("host=h user = me dbname='d'", PLAIN),
        ("service=news", {"service": "news"}),
        ("host=/run/pg password='a://b c'", {"host": "/run/pg", "password": "a://b c"}),
        ("postgresql://a:1,[::1]:2/d", {"host": "a,::1", "port": "1,2", "dbname": "d"}),
        ("postgresql://me@%2Frun%2Fpg/d", PLAIN | {"host": "/run/pg"}),
        ("postgresql://me@/d?host=/run/pg", PLAIN | {"host": "/run/pg"}),
        ("postgresql://me@h/d?ssl=true", PLAIN | {"sslmode": "require"}),
        *(
            (spell(f"postgresql+asyncpg://me@h/d?ssl={mode}"), PLAIN | {"sslmode": mode})
            for mode in ["disable", "require", "verify-full"]
            for spell in (str, make_url)
        ),
        ("postgresql+asyncpg://me@h/d?prepared_statement_cache_size=0", PLAIN),
        ("postgresql://me@h/d?password=a+b", PLAIN | {"password": "a+b"}),
        ("postgresql://me@h/d?options=-c%20timezone%3DUTC+3", PLAIN | {"options": "-c timezone=UTC+3"}),
        ("postgresql://h/my@d", {"host": "h", "dbname": "my@d"}),
        ("postgresql://h?user=me@corp&password=a@b", {"host": "h", "user": "me@corp", "password": "a@b"}),
        ("postgresql://h:1/d?user=me@corp", PLAIN | {"port": "1", "user": "me@corp"}),
        *(
            (f"postgresql://me:{password}@h/d", PLAIN | {"password": password})
            for password in ["a/b+c=", "1/b", "a?b=c", "a#b", "100%", "a b", "a:b", "é"]
        ),
        ("postgresql://me:a%40b@h/d", PLAIN | {"password": "a@b"}),
        ("postgresql://me@h/my d%", PLAIN | {"dbname": "my d%"}),
        ("postgresql://me@h/d?sslmode=&", PLAIN),
        ("postgresql://me@h/d?options=-c a=b", PLAIN | {"options": "-c a=b"}),
        ("postgresql://me@h/d?options=-c+a%3Db+-c+c%3Dd", PLAIN | {"options": "-c a=b -c c=d"}),
        ("postgresql://me@/d?host=a:1&host=b:2", PLAIN | {"host": "a,b", "port": "1,2"}),
        ("postgresql://me@/d?host=h:1", PLAIN | {"port": "1"}),
        (URL.create("postgresql+pg8000", "me", "a@/ +%41", "h", None, "d"), PLAIN | {"password": "a@/ +%41"}),
        (URL.create("postgresql", host="/run/pg", port=1), {"host": "/run/pg", "port": "1"}),
        (make_url("postgresql://me@%2Frun/d?ssl=true"), PLAIN | {"host": "/run", "sslmode": "require"}),
        (make_url("postgresql://me@/d?host=a:1&host=b:2"), PLAIN | {"host": "a,b", "port": "1,2"}),
    ],
    ids=str,
)
def test_a_target_is_read_by_libpqs_rules_and_as_sqlalchemy_writes_it(target, options):
    assert read(target).address.options == options


@pytest.mark.parametrize(
    ("target", "label"),
    [
        ("postgresql://me:{}@h:1/d?sslpassword={}", "postgresql://me@h:1/d"),
        ("postgresql://h:1/d?user=me@corp&password={}", "postgresql://me%40corp@h:1/d"),
        ("postgresql://h?user=me@corp&password={}", "postgresql://me%40corp@h"),
        ("postgresql://me:1/{}@h/d", "postgresql://me@h/d"),
        ("host=a,::1,/run port=1,2,3 password={}", "postgresql://a:1,[::1]:2,%2Frun:3"),
        ("service=news password={}", "postgresql://?service=news"),
    ],
)
def test_the_name_in_messages_has_no_password(target, label):
    backend = read(target.replace("{}", SECRET))
    assert backend.label == label
    assert SECRET not in repr([backend.address, backend.identity])


@pytest.mark.parametrize(
    "target",
    [
        "postgresql://me:{}/d",
        "postgresql://me:{}%/d",
        "postgresql://me:1/{}@h",
        "postgresql://me:a@{}@h/d",
        "postgresql://me:{}@[::1/d",
        "postgresql://me:{}%00@h/d",
        "postgresql://me:{}%ff@h/d",
        "postgresql://me:{}\udcff@h/d",
        "postgresql://h/d?password=a&{}",
        "postgresql://h/d?password=a&{}=b",
        "postgresql://h/d&password={}",
        "postgresql://h/d?sslmode=require?password={}",
        "postgresql://h/d?user=me;password={}",
        "postgresql://h?typo=me@corp&password={}",
        "postgresql://a,b/d?port=1,2,3&password={}",
        "postgresql:/me:{}@h/d",
        "me:{}://h",
        "host=h password=a {}",
        "host=h password='{}",
        "host=h password={}\0",
        "host= password={}",
        "host=h dbname= password = {}",
        "hots=h password={}",
        "dbname=postgresql://me:{}@h/d",
        "Host=h;Password={}",
        "sqlite:///host=h password={}",
        Path("host=h password={}"),
        Path("postgresql://h/d?password={}"),
        make_url(f"postgresql://h:1/d?user=me@corp&password={SECRET}"),
        URL.create("postgresql", "me", SECRET, query={"typo": "1"}),
    ],
    ids=lambda target: ascii(str(target)),
)
def test_a_mistyped_target_is_refused_and_shows_no_password(target, folder):
    if not isinstance(target, URL):
        target = type(target)(str(target).replace("{}", SECRET))
    with pytest.raises(InvalidInputError, match="target") as refusal:
        read(target)
    assert SECRET not in "".join(traceback.format_exception(refusal.value)) + repr(refusal.value.__context__)
    assert not list(folder.iterdir())


def test_a_mistyped_option_is_named():
    with pytest.raises(InvalidInputError, match="'sslmod'"):
        read("postgresql://me:pw@h/d?sslmod=require")


def test_a_value_of_ssl_that_is_no_mode_is_refused_with_the_modes():
    with pytest.raises(InvalidInputError, match=r"sslmode.*require"):
        read("postgresql+asyncpg://me@h/d?ssl=on")


def test_an_aiosqlite_url_names_its_file(folder):
    NewsDB("sqlite+aiosqlite:///shop.db").close()
    assert (folder / "shop.db").exists()


def test_without_psycopg_keywords_do_not_become_a_file(folder, monkeypatch):
    monkeypatch.delitem(sys.modules, "newsdb.storage.postgresql.database", raising=False)
    monkeypatch.setitem(sys.modules, "psycopg", None)
    with pytest.raises(StorageError, match=r"newsdb\[postgresql\]"):
        read(f"host=h password={SECRET}")
    assert not list(folder.iterdir())


def test_a_backup_is_not_named_after_keywords(folder):
    with NewsDB(":memory:") as db, pytest.raises(InvalidInputError, match="path"):
        db.backup(f"host=h password={SECRET}")
    assert not list(folder.iterdir())


@pytest.mark.parametrize("name", ["a=b", "day=1 final.db", "user=42.db", "./host=h port=1", "postgres.db"])
def test_a_file_name_may_resemble_keywords(folder, name):
    NewsDB(name).close()
    assert (folder / name).exists()


def test_a_file_that_is_named_like_keywords_is_not_passed_over_in_silence():
    NewsDB("./host=h port=1").close()
    with pytest.raises(InvalidInputError, match=r"\./"):
        read("host=h port=1")


@pytest.fixture(scope="module")
def server():
    with running_server() as server:
        yield server


@pytest.mark.postgresql
def test_every_form_reaches_the_same_database(server):
    user, port = f"tester:{PASSWORD}", server.port
    added = []
    for target in (
        f"host=127.0.0.1 port={port} dbname=postgres user=tester password={PASSWORD}",
        f"postgresql+psycopg2://{user}@{quote(str(server.folder), safe='')}:{port}/postgres",
        f"postgresql://{user}@{quote(str(server.folder / 'none'), safe='')}:1,127.0.0.1:{port}/postgres",
        make_url(server.url),
    ):
        with NewsDB(target) as db:
            added.append(db.add("a", []))
    assert added == [True, False, False, False]


@pytest.mark.postgresql
@pytest.mark.parametrize(
    "form",
    [
        "host=127.0.0.1 port={port} user=tester password = {secret}",
        "postgresql://127.0.0.1:{port}/postgres?user=me@corp&password={secret}",
        "postgresql://127.0.0.1:{port}?user=me@corp&password={secret}",
        "postgresql://tester:{secret}@127.0.0.1:{port}/postgres?ssl=true",
    ],
)
def test_a_failed_login_shows_no_password_in_a_traceback_a_log_or_the_command(server, form, caplog, capsys):
    caplog.set_level(logging.DEBUG)
    target = form.format(port=server.port, secret=SECRET)
    with pytest.raises(NewsDBError, match=r"authentication failed|SSL") as refusal:
        NewsDB(target, timeout="0s")
    assert main(["--db", target, "status"]) == 1
    shown = [*traceback.format_exception(refusal.value), caplog.text, *capsys.readouterr()]
    assert SECRET not in "".join(shown)
