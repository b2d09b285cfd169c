"""What someone with only the database's shell finds, in a new database and in an upgraded one."""

import re
import sqlite3
from contextlib import closing

import pytest
from sqlalchemy import inspect

from newsdb import NewsDB, SchemaError, StorageError
from newsdb.feeds import Feeds
from newsdb.storage.sqlite import column_comments
from newsdb.storage.tables import metadata
from tests.formats.test_released_formats import HERE
from tests.formats.test_released_formats import released as released
from tests.support import is_postgresql, plain_connection, sqlite_only

FIVE = "deliveries", "items", "pending", "subscription_topics", "subscriptions"


@pytest.fixture
def folder():
    return HERE / "3"


def stored_comments(target, table):
    with plain_connection(target) as connection:
        if is_postgresql(target):
            return {each["name"]: each["comment"] for each in inspect(connection).get_columns(table)}
        text = connection.exec_driver_sql("SELECT sql FROM sqlite_master WHERE name = ?", (table,)).scalar()
        return dict(re.findall(r'^\t"?(\w+).* /\* (.*) \*/', text, re.MULTILINE))


def check_names_and_comments(target):
    with plain_connection(target) as connection:
        found = inspect(connection)
        names = [*found.get_table_names(), *found.get_view_names()]
    assert sorted(name for name in names if not name.startswith(("newsdb_", "v_"))) == list(FIVE)
    for table in FIVE:
        assert stored_comments(target, table) == {
            each.name: each.comment for each in metadata.tables[table].c
        }


def test_every_column_of_the_five_tables_has_a_comment_of_one_line():
    columns = [column for table in FIVE for column in metadata.tables[table].c]
    assert [str(each) for each in columns if not each.comment or re.search(r"\*/|\n", each.comment)] == []


def test_a_new_database_has_five_plain_names_and_explains_their_columns(target):
    NewsDB(target).close()
    check_names_and_comments(target)


@pytest.mark.parametrize("folder", [HERE / name for name in "123"], ids=list("123"))
def test_so_does_an_upgraded_one(released, sql):
    NewsDB(released).close()
    check_names_and_comments(released)
    if not is_postgresql(released):
        assert (sql("PRAGMA integrity_check"), sql("PRAGMA foreign_key_check")) == ([("ok",)], [])


@sqlite_only
def test_what_an_application_built_on_our_tables_survives_the_upgrade(released):
    its_column = "\"my, (note\" TEXT DEFAULT 'a, -- b) /* c' /* mine, all mine */ CHECK (1 IN (1, 2))"
    with closing(sqlite3.connect(released, isolation_level=None)) as theirs:
        theirs.executescript(f"""
            ALTER TABLE items ADD COLUMN {its_column};
            CREATE TABLE log (name TEXT, channel INTEGER REFERENCES channels (id));
            CREATE VIEW my_channels AS SELECT name FROM channels;
            CREATE VIEW broken AS SELECT * FROM nowhere;
            CREATE INDEX my_index ON channels (owner);
            CREATE TRIGGER on_channel AFTER INSERT ON channels
                BEGIN INSERT INTO log VALUES (new.name, new.id); END;
            CREATE TRIGGER on_item AFTER INSERT ON items
                BEGIN INSERT INTO log SELECT new.name, id FROM channels WHERE id = new.channel_id; END;
        """)
        if sqlite3.sqlite_version_info < (3, 38):
            theirs.execute("DROP VIEW broken")
        with NewsDB(released, channel="fresh") as db:
            db.add("story", [])
        assert theirs.execute("SELECT name FROM log").fetchall() == [("fresh",), ("story",)]
        assert ("fresh",) in theirs.execute("SELECT * FROM my_channels").fetchall()
        assert theirs.execute("SELECT owner FROM newsdb_channels INDEXED BY my_index").fetchall()
        assert theirs.execute("PRAGMA foreign_key_check").fetchall() == []
        assert (
            its_column in theirs.execute("SELECT sql FROM sqlite_master WHERE name = 'items'").fetchone()[0]
        )


@sqlite_only
def test_a_trigger_too_broken_to_follow_its_table_is_named_and_nothing_changes(released, sql):
    sql("CREATE TRIGGER my_trigger AFTER DELETE ON channels BEGIN DELETE FROM nowhere; END")
    before = sql("SELECT * FROM sqlite_master")
    with pytest.raises(StorageError, match="my_trigger"):
        NewsDB(released)
    assert sql("SELECT * FROM sqlite_master") == before


def test_an_upgrade_does_not_replace_an_applications_view_named_v_feeds(released, sql):
    sql("CREATE VIEW v_feeds AS SELECT 7 AS mine")
    with pytest.raises(SchemaError, match="v_feeds"):
        NewsDB(released)
    assert sql("SELECT * FROM v_feeds") == [(7,)]


@sqlite_only
def test_a_definition_that_does_not_parse_is_never_committed(released, sql, monkeypatch):
    before = sql("SELECT * FROM sqlite_master")
    monkeypatch.setattr(column_comments, "added_to", lambda definition, _: definition[:-30] + "((")
    with pytest.raises(StorageError, match="malformed"):
        NewsDB(released)
    assert sql("SELECT * FROM sqlite_master") == before


@sqlite_only
def test_a_later_revision_can_drop_and_add_columns_beside_the_comments(target, sql):
    NewsDB(target).close()
    expected = stored_comments(target, "subscriptions")
    with closing(sqlite3.connect(target)) as connection:
        for (view,) in sql("SELECT name FROM sqlite_master WHERE type = 'view'"):
            connection.execute(f"DROP VIEW {view}")
        for column in "secret", "wakes_for":
            connection.execute(f"ALTER TABLE subscriptions DROP COLUMN {column}")
            del expected[column]
        connection.execute("ALTER TABLE subscriptions ADD COLUMN later TEXT")
    assert stored_comments(target, "subscriptions") == expected


def test_v_feeds_shows_no_password_or_token(db, sql):
    for address in (
        "https://ann:hunter@2@example.com:8443/private/hunter3?key=hunter4@x",
        "http://example.org",
    ):
        Feeds(db).follow(address, title="Mine")
    assert sql("SELECT feed, host, failures, gone FROM v_feeds ORDER BY host") == [
        ("Mine", "example.com:8443", 0, False),
        ("Mine", "example.org", 0, False),
    ]
    assert not re.search("hunter|ann", repr(sql("SELECT * FROM v_feeds")))


@pytest.mark.parametrize(
    ("data", "shown"),
    [
        (
            {"url": "https://a.example/é", "link": "other", "feed": 'The "A"'},
            ("https://a.example/é", 'The "A"'),
        ),
        ({"link": "https://b.example", "body": "a\0b"}, ("https://b.example", None)),
        ({"url": 7, "feed": {"url": "inner"}}, (None, None)),
        (["url"], (None, None)),
        ("url", (None, None)),
        (None, (None, None)),
    ],
)
def test_v_items_shows_the_link_and_the_feed_of_any_data(db, sql, data, shown):
    db.add("a", [], data=data)
    assert sql("SELECT url, feed FROM v_items") == [shown]
