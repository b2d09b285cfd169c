"""Inside `transaction()`, the commonest calls take no savepoint, and keep every promise without one."""

import pytest

from newsdb import InvalidInputError, NewsDB, NewsProvider, NotFoundError, StorageError
from newsdb.repository import subscriptions
from newsdb.repository.delivery import instant
from newsdb.storage.transaction import Transaction
from tests.behaviour.helpers import ids
from tests.storage.helpers import contents


@pytest.fixture
def db(opened):
    """A handle with a clock of the application's takes savepoints."""
    return opened(NewsDB, clock=None)


@pytest.mark.postgresql
@pytest.mark.parametrize("new_target", ["postgresql"], indirect=True)
def test_they_all_write_under_the_blocks_own_id(db, sql):
    with db.transaction():
        for name in "abc":
            db.subscribe(name, ["*"], limit="5/h")
            db.add(name, [])
            assert db.receive(name, n=1)[0].ack()
    tables = "newsdb_channels", "items", "subscriptions", "deliveries"
    assert len({row for table in tables for row in sql(f"SELECT CAST(xmin AS text) FROM {table}")}) == 1


def test_one_that_is_refused_changes_nothing_and_the_block_goes_on(db, opened, target):
    db.subscribe("desk", ["*"])
    opened(NewsProvider).news_received(1, 1, 1, ["a"])
    stranger, before = opened(NewsDB, channel="provider", clock=None), contents(target)
    with db.transaction():
        for call in lambda: db.receive("nobody"), lambda: db.update("nobody", limit="1/h"):
            with pytest.raises(NotFoundError):
                call()
        with pytest.raises(InvalidInputError, match="ranked"):
            db.update("desk", quiet="22:00-07:00 UTC")
    with stranger.transaction():
        for call in lambda: stranger.add("a", []), lambda: stranger.subscribe("a", ["*"], limit="1/h"):
            with pytest.raises(InvalidInputError, match="belongs to"):
                call()
    assert contents(target) == before


def test_one_that_breaks_midway_lets_nothing_commit(db, monkeypatch):
    def carry_on_regardless():
        with db.transaction(), pytest.raises(TypeError):
            db.add("a", [])

    monkeypatch.setattr(instant, "fan_out_one", None)
    with pytest.raises(StorageError, match="a call inside it failed"):
        carry_on_regardless()
    assert db.items() == []


def test_a_receive_that_must_first_fill_a_ranking_loses_nothing(db, clock, monkeypatch):
    monkeypatch.setattr(Transaction, "now", lambda _: int(clock().timestamp() * 1000))
    db.add("old", ["a"], score=1)
    clock.advance(days=30)
    db.subscribe("phone", ["*"], limit="5/h", max_age="1h")
    db.add("leased", ["a"], score=2)
    assert ids(db.receive("phone")) == ["leased"]
    clock.advance(days=-30)
    fills, fill = [], subscriptions.fill
    monkeypatch.setattr(subscriptions, "fill", lambda *arguments: fills.append(1) or fill(*arguments))
    with db.transaction():
        assert ids(db.receive("phone")) == ["old"]
    assert fills
    assert db.status("phone")[0].pending == 2
