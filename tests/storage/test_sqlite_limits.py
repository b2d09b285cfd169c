"""Every statement and view leaves room under SQLite's limits, for the options that are still to come.

The limits are lowered in SQLite 3.54, which `apsw` carries, because that version has all three of them:

- Before 3.46 the parser's stack has 100 places. 3.54 can be given as few, and fills them alike.
- An expression may be 1,000 deep.
- 3.54 holds the number of tables that it has met to the same limit, whenever it comes to a CTE.
"""

import gc
import re

import apsw
import pytest

from newsdb.repository.inspection.views import VIEWS
from newsdb.repository.provider import publish
from newsdb.storage.backend import Settings
from newsdb.storage.given import Given, QueryForEach
from newsdb.storage.query import Query
from newsdb.storage.targets import backend_for

#: Another subquery takes about nine places.
MOST_PARSER_PLACES = 85
MOST_DEPTH_AND_TABLES = 600
BACKEND = backend_for(":memory:", Settings("", "full", 0, True))


@pytest.fixture(scope="module")
def statements():
    """By name. One that takes rows of arguments is built for a crowd, which is its longer form."""
    found = {name: f"SELECT * FROM {name}" for name in VIEWS.definitions}
    for name, build in VIEWS.definitions.items():
        found[f"creating {name}"] = f"CREATE VIEW copy AS {BACKEND.render(build(), ordered_joins=False)}"
    everywhere = (each for each in gc.get_objects() if type(each) in (Query, QueryForEach))
    queries = [each for each in everywhere if each.build.__module__.startswith("newsdb.")]
    for number, query in enumerate(queries):
        name = repr(query.build)
        is_one_form_of_another = "QueryForEach" in name or "RowInserter" in name
        if not is_one_form_of_another and query is not publish._deliver:  # That is only for PostgreSQL.
            given = [Given(query.fields, tuple(query.fields))] if type(query) is QueryForEach else []
            found[f"{number} {name}"] = re.sub(
                r"(?<![\w%]):[a-z_]+", "NULL", BACKEND.render(query.build(*given))
            )
    return found


@pytest.fixture
def refused(statements, sqlite_databases):
    def under(limit, most):
        connection, errors = apsw.Connection(sqlite_databases.new()), {}
        connection.execute("SELECT * FROM items").fetchall()  # The schema is read under the usual limits.
        connection.limit(limit, most)
        for name, sql in statements.items():
            try:
                connection.execute(f"EXPLAIN QUERY PLAN {sql}").fetchall()
            except apsw.SQLError as error:
                errors[name] = str(error)
        connection.close()
        return errors

    return under


def test_the_parser_of_an_old_sqlite_has_places_to_spare(refused):
    assert refused(apsw.SQLITE_LIMIT_PARSER_DEPTH, MOST_PARSER_PLACES) == {}


def test_three_fifths_of_the_limit_on_depth_and_tables_will_do(refused):
    assert refused(apsw.SQLITE_LIMIT_EXPR_DEPTH, MOST_DEPTH_AND_TABLES) == {}


def test_both_checks_bite(refused):
    assert "creating newsdb_rivals" in refused(apsw.SQLITE_LIMIT_PARSER_DEPTH, 50)
    assert refused(apsw.SQLITE_LIMIT_EXPR_DEPTH, 200)["v_why"] == "VIEWs and/or subqueries nested too deep"
