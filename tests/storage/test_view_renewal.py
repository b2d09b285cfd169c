"""A database always has the views of the newsdb that opened it last."""

import hashlib

import pytest

from newsdb import NewsDB
from newsdb.repository.inspection.views import VIEWS
from newsdb.storage.backend import Settings
from newsdb.storage.targets import backend_for


def test_the_edition_changes_whenever_a_definition_does():
    backends = [
        backend_for(target, Settings("", "full", 1, True)) for target in (":memory:", "postgresql://")
    ]
    text = [
        (name, backend.render(build(), ordered_joins=False))
        for name, build in VIEWS.definitions.items()
        for backend in backends
    ]
    assert VIEWS.edition == hashlib.sha256(repr(text).encode()).hexdigest()[:12]


def test_views_of_another_edition_are_renewed(target, sql):
    with NewsDB(target) as db:
        db.add("a", [])
    for name, column in ("newsdb_views", "edition"), ("v_items", "channel"):
        sql(f"DROP VIEW {name}")
        sql(f"CREATE VIEW {name} AS SELECT CAST('old' AS text) AS {column}")
    NewsDB(target).close()
    assert sql("SELECT item FROM v_items") == [("a",)]


@pytest.mark.parametrize("view", ["v_why", "newsdb_views"])
def test_a_missing_view_comes_back(target, sql, view):
    before = sql(f"SELECT * FROM {view}")
    sql(f"DROP VIEW {view}")
    NewsDB(target, create=False).close()
    assert sql(f"SELECT * FROM {view}") == before
