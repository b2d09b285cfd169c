"""`preview` says what `reach` would, and stores nothing."""

from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest

from newsdb import InvalidInputError, Item
from newsdb.api import previewing
from newsdb.repository.inspection import drafts
from newsdb.storage.tables import metadata
from tests.behaviour.helpers import take

DRAFT = Item("draft", ["news/local"], 5, data={"title": "Bridge reopens"}, story="bridge")


@pytest.fixture
def crowd(db):
    rules = {
        "instant": {"topics": ["*"]},
        "told": {"topics": ["news/*"], "distinct": True},
        "free": {"topics": ["news/local"], "limit": "5/h"},
        "spent": {"topics": ["news/*"], "limit": "1/h"},
        "muting": {"topics": ["news/*"], "mute": ["bridge"]},
        "other": {"topics": ["sport"]},
    }
    db.subscribe_many(rules)
    db.add("first", ["news"], story="bridge")
    take(db, "spent")
    return dict.fromkeys(["pending", "repeat", "not_received", "limit", "excluded", "topic_mismatch"], 1)


def test_it_changes_no_table_and_agrees_with_reach(db, sql, crowd):
    before = {name: sql(f"SELECT * FROM {name}") for name in metadata.tables}
    assert db.preview(DRAFT) == crowd
    assert {name: sql(f"SELECT * FROM {name}") for name in metadata.tables} == before
    assert db.add_many([DRAFT]) == 1
    assert db.reach("draft") == crowd


@pytest.mark.parametrize("days", [-30, 1])
def test_a_draft_may_be_old_or_embargoed(db, clock, crowd, days):
    draft = Item("draft", ["news/local"], time=clock() + timedelta(days=days))
    foreseen = db.preview(draft)
    db.add_many([draft])
    assert foreseen == db.reach("draft")


def test_a_duplicate_has_the_reach_of_the_item_that_is_there(db, crowd):
    for draft in Item("first", ["sport"]), Item("second", ["sport"], aliases=["first"]):
        assert db.preview(draft) == db.reach("first")
    assert db.add("second", [])


def test_inside_a_transaction_it_undoes_only_itself(db, crowd):
    with db.transaction() as connection:
        db.subscribe("late", ["*"])
        assert db.preview(DRAFT) == db.using(connection).preview(DRAFT) == crowd | {"pending": 2}
        db.add("kept", [])
    assert sorted(item.id for item in db.items()) == ["first", "kept"]
    assert db.status("late")[0].pending == 1


def test_previews_and_writes_of_several_threads_do_not_disturb_each_other(db, crowd):
    def work(n):
        return db.preview(DRAFT) if n % 2 else db.add(f"item{n}", ["weather"])

    with ThreadPoolExecutor(6) as pool:
        assert list(pool.map(work, range(24))) == [True, crowd] * 12
    assert len(db.items()) == 13


def test_a_sample_is_scaled_up_and_a_small_audience_is_counted_whole(db, monkeypatch):
    monkeypatch.setattr(drafts, "SAMPLE_SIZE", 30)
    db.subscribe_many({f"far{n}": {"topics": ["sport"], "min_score": 9 * (n % 2)} for n in range(200)})
    db.subscribe_many({f"near{n}": {"topics": ["news/*"]} for n in range(3)})
    assert db.preview(DRAFT) == {"topic_mismatch": 200, "pending": 3}
    sampled = db.preview(Item("draft", ["sport"]))
    assert sampled.pop("topic_mismatch") == 3
    assert sum(sampled.values()) == 200
    assert 60 < sampled["pending"] < 140


def test_writers_wait_for_a_step_at_most(db, monkeypatch, crowd):
    judge, sizes = drafts.judge, []

    def counting(tx, scope, draft, keys):
        sizes.append(len(keys))
        if tx.backend.locks_rows:  # There nobody waits at all.
            with ThreadPoolExecutor(1) as pool:
                outcomes = judge(tx, scope, draft, keys)
                assert pool.submit(db.add, f"beside{len(sizes)}", ["weather"], story="bridge").result(10)
                return outcomes
        assert len(keys) == 1
        return judge(tx, scope, draft, keys)

    monkeypatch.setattr(drafts, "judge", counting)
    monkeypatch.setattr(previewing, "STEP_S", 0)
    assert db.preview(DRAFT) == crowd
    assert sum(sizes) == 6


def test_an_empty_channel_is_left_uncreated_and_a_bad_draft_is_refused(db):
    assert db.preview(DRAFT) == {}
    assert db.channels() == []
    for bad in {"id": "draft"}, Item("draft", "news"), Item("", []):
        with pytest.raises(InvalidInputError):
            db.preview(bad)
