"""A plain rule, and a class that has only such rules, must not pay for what the others can do."""

import re
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from newsdb import NewsDB, NewsProvider, NewsSubscriptionEngine
from tests.storage.test_work import driver_of, recording


def statements_of(handle, call, *arguments, **options):
    """The statements between a call's BEGIN and its COMMIT."""
    driver, traced = driver_of(handle), []
    driver.set_trace_callback(traced.append)
    call(*arguments, **options)
    driver.set_trace_callback(None)
    return traced[1:-1]


@pytest.fixture
def engine():
    with NewsSubscriptionEngine() as engine:
        engine.register_subscriber("desk", "fx", 1)
        engine.publish_item("N1", "fx", 5)
        engine.publish_item("N1", "fx", 5)  # A repeat must not make later ids cost more.
        yield engine


@pytest.mark.parametrize(
    ("method", "arguments", "count"),
    [
        ("register_subscriber", ("new", "fx", 1), 6),
        ("register_subscriber", ("desk", "oil", 2), 7),
        ("register_subscriber", ("desk", "fx", 1), 3),
        ("unregister_subscriber", ("desk",), 12),
        ("publish_item", ("N2", "fx", 5), 6),
        ("ack_delivery", ("desk", "N1"), 2),
        ("ack_delivery", ("desk", "N2"), 2),
        ("get_pending", ("desk",), 1),
    ],
)
def test_a_call_of_the_engine_takes_few_statements(engine, method, arguments, count):
    statements = statements_of(engine, getattr(engine, method), *arguments)
    assert len(statements) == count, statements


def test_a_providers_subscription_takes_as_few():
    with NewsProvider() as provider:
        provider.add_subscription(1, 0, 1, ["a"])
        assert len(statements_of(provider, provider.add_subscription, 2, 0, 1, ["a", "b"])) == 6
        assert len(statements_of(provider, provider.add_subscription, 2, 5, 3, ["b", "c"])) == 7


def test_a_plain_rule_of_a_newsdb_writes_nothing_for_other_options():
    with NewsDB(":memory:") as db:
        statements = statements_of(db, db.subscribe, "desk", ["fx"])
        statements += statements_of(db, db.subscribe, "desk", ["oil"], min_score=3)
    writes = " ".join(each for each in statements if not each.startswith("SELECT"))
    assert set(re.findall(r"(?:INTO|UPDATE OR FAIL|DELETE FROM) (\w+)", writes)) == {
        *("subscriptions", "subscription_topics"),
        *("newsdb_channels", "newsdb_topic_shapes", "newsdb_past_rules"),
    }
    assert "max_attempts" not in writes


def test_a_publish_does_not_read_the_subscribers_that_have_spent_their_rate():
    work = {}
    for size in 10, 300:
        with NewsProvider() as provider:
            for sub_id in range(size):
                provider.add_subscription(sub_id, 0, 1, ["a"])
            provider.news_received(1, 1000, 1, ["a"])
            assert len(provider.publish(1000, 5000)[1]) == size
            with recording(provider, work, size):
                provider.publish(1001, 5000)
    assert work[300] == work[10]


def test_a_small_program_imports_neither_the_explanations_nor_another_database():
    program = """
import sys
from newsdb import NewsProvider, NewsSubscriptionEngine
NewsProvider().publish(1, 1)
NewsSubscriptionEngine().get_pending("desk")
print(*sys.modules)
"""
    modules = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    unwanted = "newsdb.repository.inspection", "newsdb.receiving", "sqlalchemy.dialects.postgresql", "alembic"
    assert "newsdb.api.news_provider" in modules
    assert [name for name in modules if name.startswith(unwanted)] == []


def test_in_memory_the_views_are_there_for_every_block_though_the_first_is_undone():
    with NewsSubscriptionEngine() as engine:
        engine.register_subscriber("desk", "fx", 1)
        with pytest.raises(ZeroDivisionError), engine.transaction():
            _ = 1 / 0
        with engine.transaction() as connection:
            assert connection.exec_driver_sql("SELECT subscriber FROM v_status").all() == [("desk",)]


def test_a_backup_of_a_database_in_memory_has_the_views(tmp_path):
    with NewsDB(":memory:") as db:
        db.add("a", ["fx"])
        db.backup(tmp_path / "copy.db")
    with closing(sqlite3.connect(tmp_path / "copy.db")) as copy:
        assert copy.execute("SELECT item FROM v_items").fetchall() == [("a",)]
