"""Creating and upgrading a database from many places at once, and being killed in the middle of it."""

import os
import shutil
import signal
import sqlite3
from contextlib import closing
from itertools import count
from pathlib import Path

import pytest
from sqlalchemy import Engine, event, inspect

from newsdb import NewsDB, NewsProvider, NewsSubscriptionEngine
from newsdb.storage import schema
from tests.safety.running import in_threads, release, sizes, wait_for_the_others
from tests.safety.script import Cast, dump, steps
from tests.support import plain_connection

FIRST_FORMAT = Path(__file__).parents[1] / "formats/1/news.sqlite"

# The next revision, as a later version might ship it.
UPGRADE = """
from alembic import op

revision, down_revision = "next", {previous!r}

def upgrade():
    op.execute("CREATE TABLE upgrades (n INTEGER)")
    op.execute("INSERT INTO upgrades VALUES (1)")
    op.execute("CREATE INDEX upgrades_by_n ON upgrades (n)")
"""


@pytest.fixture
def later_scripts(tmp_path):
    folder = shutil.copytree(schema.scripts_folder(), tmp_path / "migrations")
    Path(folder, "versions/next.py").write_text(UPGRADE.format(previous=schema.REVISION))
    return str(folder)


def become_the_later_version(scripts):
    if scripts:
        schema.REVISION, schema.scripts_folder = "next", lambda: scripts


def open_and_write(target, number):
    """Whether this contender was the first of its class."""
    match number % 3:
        case 0:
            with NewsDB(target, timeout="2m") as db:
                return db.add("first", [])
        case 1:
            with NewsProvider(target, timeout="2m") as provider:
                return provider.news_received(1, 0, 0, [])
    with NewsSubscriptionEngine(target, timeout="2m") as engine:
        engine.register_subscriber("new", "*", 0)
        return "new" in engine.publish_item("first", "FX", 1)


def open_with_the_others(target, number, scripts=None):
    become_the_later_version(scripts)
    wait_for_the_others()
    return open_and_write(target, number)


@pytest.mark.parametrize("rounds", sizes(1, soak=8))
def test_16_processes_create_one_database(start, new_blank, rounds):
    for _ in range(rounds):
        target = new_blank()
        children = release([start(open_with_the_others, target, number) for number in range(16)])
        assert sum(child.result() for child in children) == 3
        assert len(dump(target)["items"]) == 3
        for child in children:
            child.kill()
    print(f"{rounds} rounds")


def test_8_threads_create_2_databases(new_blank):
    targets = [new_blank() for _ in range(2)]
    assert sum(in_threads(8, lambda number: open_and_write(targets[number % 2], number))) == 2 * 3


def fill(target):
    with Cast.on(target) as cast:
        for step in steps(rounds=1):
            cast.play(step)
    return dump(target)


def test_8_processes_upgrade_one_database_once(start, target, later_scripts, sql):
    children = [start(open_with_the_others, target, number, later_scripts) for number in range(8)]
    assert sum(child.result() for child in release(children)) == 3
    assert sql("SELECT * FROM upgrades") == [(1,)]


def open_and_die_at(target, statement, scripts=None):
    become_the_later_version(scripts)
    statements = count(1)

    @event.listens_for(Engine, "after_cursor_execute")
    def die(*_):
        if next(statements) == statement:
            os.kill(os.getpid(), signal.SIGKILL)

    NewsDB(target).close()
    return True


def survives(child):
    try:
        return child.result()
    except EOFError:
        return False


def tables(target):
    with plain_connection(target) as connection:
        inspector = inspect(connection)
        return sorted(inspector.get_table_names() + inspector.get_view_names())


@pytest.mark.parametrize("stride", sizes(13, soak=1))
def test_a_first_open_that_is_killed_leaves_nothing(start, new_blank, stride):
    target = new_blank()
    for kills, statement in enumerate(count(1, stride)):
        if survives(start(open_and_die_at, target, statement)):
            print(f"{kills} kills")
            break
        assert tables(target) == []
    assert kills > 2
    assert open_and_write(target, 0) is True


@pytest.mark.parametrize("stride", sizes(97, soak=5))
def test_an_upgrade_from_the_first_format_that_is_killed_changes_nothing(start, tmp_path, stride):
    def everything():
        with closing(sqlite3.connect(path)) as connection:
            return list(connection.iterdump())

    path = shutil.copy(FIRST_FORMAT, tmp_path / "news.db")
    before = everything()
    for statement in count(1, stride):
        if survives(start(open_and_die_at, path, statement)):
            break
        assert everything() == before
    assert statement > stride
    assert everything() != before


def test_an_upgrade_that_is_killed_leaves_the_old_version_whole(start, target, later_scripts, sql):
    before = fill(target), tables(target)
    for statement in count(1):
        if survives(start(open_and_die_at, target, statement, later_scripts)):
            break
        assert (dump(target), tables(target)) == before
    assert statement > 4
    names = {*before[1], "upgrades", "newsdb_format_next"} - {f"newsdb_format_{schema.REVISION}"}
    assert (dump(target), tables(target)) == (before[0], sorted(names))
    assert sql("SELECT * FROM upgrades") == [(1,)]
