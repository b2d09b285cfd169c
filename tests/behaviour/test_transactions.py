"""`transaction()` makes its opener's calls, and the application's own SQL, one commit."""

from contextlib import contextmanager, suppress

import pytest
from sqlalchemy import text

from newsdb import InvalidInputError, NewsDB, NotFoundError
from tests.behaviour.helpers import add, ids, one, snapshot, take


class Abandoned(Exception):
    pass


@contextmanager
def rolled_back(handle):
    """A transaction that ends in an error, which must reach the caller as it is."""
    with pytest.raises(Abandoned), handle.transaction() as connection:  # noqa: PT012
        yield connection
        raise Abandoned


def test_calls_inside_see_each_other_and_others_see_nothing_until_the_end(db, sql):
    with db.transaction():
        db.subscribe("desk", ["*"])
        add(db, a=1)
        assert ids(db.history("desk")) == ["a"]
        assert sql("SELECT item FROM v_pending") == []
    assert sql("SELECT item FROM v_pending") == [("a",)]


def test_an_error_undoes_every_newsdb_call(db, sql):
    db.subscribe("desk", ["*"], limit="2/h")
    add(db, a=3, b=2, c=1)
    before = snapshot(sql)
    with rolled_back(db):
        add(db, d=9)
        assert take(db) == ["d", "a"]
        db.revise("c", score=9)
        db.retract("b")
        db.subscribe("phone", ["*"])
    assert snapshot(sql) == before
    assert take(db) == ["a", "b"]
    assert db.add("d", []) is True


def test_an_error_undoes_a_publish_with_its_time_and_allowance(provider):
    provider.add_subscription(1, 0, 1, ["tech"])
    provider.news_received(100, 0, 1, ["tech"])
    with rolled_back(provider):
        provider.news_received(101, 0, 9, ["tech"])
        assert provider.publish(0, 0) == {101: [1]}
    assert provider.last_publish is None
    assert provider.publish(0, 0) == {100: [1]}


def test_an_error_undoes_an_engines_first_calls(engine):
    with rolled_back(engine):
        engine.register_subscriber("gone", "*", 1)
        engine.publish_item("N1", "FX", 1)
    engine.register_subscriber("s", "*", 1)
    assert engine.publish_item("N1", "FX", 1) == ["s"]


def test_the_applications_own_rows_share_the_fate_of_the_ack(db):
    db.subscribe("desk", ["*"])
    add(db, a=1)
    delivery = one(db)
    with db.transaction() as connection:
        connection.execute(text("CREATE TABLE handled (id TEXT)"))
    for transaction in (rolled_back(db), db.transaction()):
        with transaction as connection:
            connection.execute(text("INSERT INTO handled VALUES (:id)"), {"id": delivery.item.id})
            assert delivery.ack() is True
    with db.transaction() as connection:
        assert connection.execute(text("SELECT id FROM handled")).all() == [("a",)]
    assert delivery.ack() is False


def test_a_refused_call_inside_changes_nothing_and_spoils_nothing(db):
    with db.transaction():
        add(db, before=1)
        with pytest.raises(InvalidInputError):
            add(db, good=1, bad="high")
        with pytest.raises(NotFoundError):
            db.receive("nobody")
        add(db, after=1)
    assert [item.id for item in db.items()] == ["after", "before"]


def test_an_inner_transaction_commits_only_with_the_outer(db):
    with rolled_back(db), db.transaction():
        add(db, a=1)
    assert db.items() == []


def test_an_inner_transaction_that_fails_undoes_only_its_own_calls(db):
    with db.transaction():
        add(db, before=1)
        with rolled_back(db):
            add(db, inner=1)
        add(db, after=1)
    assert [item.id for item in db.items()] == ["after", "before"]


@pytest.mark.parametrize("statement", [None, "COMMIT", " end;", "-- Done.\n/* All\nof it. */ commit work"])
def test_the_connection_cannot_commit_half_of_the_block(db, statement):
    with rolled_back(db) as connection:
        add(db, a=1)
        with pytest.raises(InvalidInputError, match="cannot commit"):
            connection.exec_driver_sql(statement) if statement else connection.commit()
    assert db.items() == []


def test_waiting_inside_is_refused(db):
    db.subscribe("desk", ["*"])
    with db.transaction():
        with pytest.raises(InvalidInputError, match="transaction"):
            db.receive("desk", wait="20s")
        with pytest.raises(InvalidInputError, match="transaction"):
            next(db.listen("desk"))


def test_writing_through_a_second_handle_inside_is_refused_rather_than_deadlocked(db, opened):
    other = opened(NewsDB)
    with db.transaction():
        add(db, a=1)
        with pytest.raises(InvalidInputError, match="transaction"):
            add(other, b=1)
    assert [item.id for item in other.items()] == ["a"]


def test_a_delivery_that_was_rolled_back_cannot_acknowledge_what_takes_its_place(db):
    db.subscribe("desk", ["*"])
    with suppress(KeyError), db.transaction():
        db.add("undone", [])
        [undone] = db.receive("desk")
        raise KeyError
    db.add("next", [])
    assert not undone.ack()
    assert [delivery.item.id for delivery in db.receive("desk")] == ["next"]
