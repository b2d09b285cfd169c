import pytest

import newsdb
from newsdb import (
    InvalidInputError,
    NewsDB,
    NewsProvider,
    NewsSubscriptionEngine,
    NotFoundError,
    StorageError,
)
from tests.storage.helpers import contents, fill
from tests.support import plain_connection


def test_a_round_trip_keeps_every_row(tmp_path, target, clock):
    fill(tmp_path / "first.db", clock)
    original = contents(tmp_path / "first.db")
    counts = newsdb.copy(tmp_path / "first.db", target)
    newsdb.copy(target, tmp_path / "second.db")
    assert contents(tmp_path / "second.db") == original
    assert counts == {name: len(rows) for name, rows in original.items()}


def test_work_carries_on_in_the_copy_with_its_queues_history_and_allowance(tmp_path, target, clock, opened):
    fill(tmp_path / "first.db", clock)
    newsdb.copy(tmp_path / "first.db", target)
    db = opened(NewsDB)
    assert not db.add("pruned", [])
    assert db.receive("ranked") == []
    clock.advance(hours=1)
    assert [(d.item.id, d.attempt) for d in db.receive("ranked")] == [("é2", 2), ("é1", 1)]
    assert opened(NewsSubscriptionEngine).get_pending("desk") == ["N1"]
    provider = opened(NewsProvider)
    assert [provider.publish(now, 10_000) for now in (999, 1000)] == [{}, {1: [1]}]
    assert opened(NewsDB, channel="new").add("a", [])


def test_a_target_that_holds_data_is_refused(tmp_path, target, db, clock):
    fill(tmp_path / "first.db", clock)
    db.add("mine", [])
    before = contents(target)
    for source in tmp_path / "first.db", target:
        with pytest.raises(InvalidInputError, match="already holds newsdb data"):
            newsdb.copy(source, target)
    assert contents(target) == before


def test_a_missing_source_creates_nothing(tmp_path):
    with pytest.raises(NotFoundError):
        newsdb.copy(tmp_path / "missing.db", tmp_path / "new.db")
    assert not list(tmp_path.iterdir())


def test_a_copy_that_fails_midway_leaves_the_target_empty(tmp_path, target, clock):
    fill(tmp_path / "first.db", clock)
    with plain_connection(tmp_path / "first.db") as source:
        source.exec_driver_sql("DROP TABLE newsdb_used_ids")
    with pytest.raises(StorageError, match=r"used_ids.*first\.db"):
        newsdb.copy(tmp_path / "first.db", target)
    assert not any(contents(target).values())
