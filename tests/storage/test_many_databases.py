"""A program may create databases without end, as a test suite does."""

from newsdb import NewsDB
from newsdb.storage import schema


def test_creating_another_database_renders_and_keeps_nothing_more():
    NewsDB(":memory:").close()
    kept = set(schema._renderings)
    NewsDB(":memory:").close()
    assert set(schema._renderings) == kept
