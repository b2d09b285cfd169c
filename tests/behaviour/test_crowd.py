"""Many subscribers at once: `subscribe_many`, `receive()` for everyone, and `ack_many`."""

from collections import Counter

import pytest

from newsdb import InvalidInputError, Item, NewsDB, NotFoundError
from newsdb.repository.delivery import round_robin
from tests.behaviour.helpers import add, ids, snapshot, status


@pytest.fixture
def small_crowds(monkeypatch):
    """Makes a few subscribers count as a crowd, which is read in pages."""
    monkeypatch.setattr(round_robin, "FEW", 3)
    monkeypatch.setattr(round_robin, "MOST_PASSED_OVER", 2)


def crowd(size, **rule):
    return {f"reader-{n:03}": {"topics": ["news"], **rule} for n in range(size)}


def drain(handles, n):
    """The workers take turns until each has found nothing."""
    batches, handles = [], list(handles)
    while handles:
        handle = handles.pop(0)
        if batch := handle.receive(n=n):
            assert handle.ack_many(batch) == len(batch)
            batches.append(batch)
            handles.append(handle)
    return batches


class TestSubscribeMany:
    def test_it_creates_and_replaces_as_subscribe_does(self, db):
        db.subscribe("kept", ["a"], limit="1/h")
        db.subscribe("changed", ["a"], min_score=0.1)
        rules = {
            "kept": {"topics": ["a"], "limit": "1/h"},
            "changed": {"topics": ["b", "c/*"], "limit": "2/h", "urgent_score": 0.1 + 0.2},
            'new "é\\': {"topics": iter(["a"]), "mute": ["x"], "min_score": 2**62 + 1},
        }
        db.subscribe_many(rules)
        shown = {row.subscriber: row.rule for row in db.status()}
        assert shown["changed"]["urgent_score"] == 0.1 + 0.2
        assert (shown["changed"]["topics"], shown["changed"]["min_score"]) == (["b", "c/*"], None)
        assert (shown['new "é\\']["min_score"], shown['new "é\\']["mute"]) == (2**62 + 1, ["x"])
        db.add("item", ["c/d", "a"], score=2**62 + 1)
        assert {delivery.subscriber for delivery in db.receive()} == set(rules)

    @pytest.mark.parametrize(
        "rule",
        [
            {"topics": ["a"], "limit": "often"},
            {"limit": "5/h"},
            {"topics": "a"},
            {"topics": [], "odd": 1},
            None,
        ],
    )
    def test_a_bad_rule_is_named_and_nothing_changes(self, db, sql, rule):
        db.subscribe("first", ["a"])
        before = snapshot(sql)
        with pytest.raises(InvalidInputError, match="subscriber 'second'"):
            db.subscribe_many({"first": {"topics": ["b"]}, "second": rule})
        assert snapshot(sql) == before

    def test_it_takes_only_a_mapping_which_may_be_empty(self, db):
        db.subscribe_many({})
        with pytest.raises(InvalidInputError, match="mapping"):
            db.subscribe_many([("phone", {"topics": ["a"]})])
        assert db.status() == []


class TestAckMany:
    @pytest.fixture
    def batch(self, db):
        db.subscribe_many(
            {"desk": {"topics": ["*"], "notices": True}, "phone": {"topics": ["*"], "limit": "9/h"}}
        )
        add(db, a=1, b=2)
        batch = db.receive()
        db.revise("a", data={"title": "corrected"})
        return batch + db.receive()

    def test_it_takes_deliveries_and_receipts_of_any_kind_and_counts_each_once(self, db, batch):
        assert Counter(delivery.kind for delivery in batch) == {"item": 4, "correction": 1}
        assert db.ack_many([*batch[:3], *(delivery.receipt for delivery in batch[2:])]) == 5
        assert (db.ack_many(batch), db.ack_many([])) == (0, 0)
        assert [(row.pending, row.delivered) for row in db.status()] == [(0, 2), (0, 2)]

    def test_what_has_expired_or_gone_takes_no_effect_and_hinders_nothing(self, db, batch, clock):
        clock.advance(days=2)
        assert db.ack_many(batch) == 3
        assert status(db, "phone").expired == 2
        db.unsubscribe("desk")
        assert db.ack_many(delivery.receipt for delivery in batch) == 0

    def test_bad_input_acknowledges_nothing(self, db, batch):
        receipt = batch[0].receipt
        altered = receipt[:-5] + ("A" if receipt[-5] != "A" else "B") + receipt[-4:]
        for bad, error in (altered, NotFoundError), ("a", InvalidInputError), (7, InvalidInputError):
            with pytest.raises(error):
                db.ack_many([*batch, bad])
        with pytest.raises(InvalidInputError):
            db.ack_many(receipt)
        assert db.ack_many(batch) == 5

    def test_another_databases_deliveries_acknowledge_nothing_here(self, db, batch):
        with NewsDB(":memory:") as other:
            other.subscribe("desk", ["*"])
            add(other, a=1, b=2)
            assert db.ack_many(other.receive()) == 0


@pytest.mark.usefixtures("small_crowds")
class TestServingACrowd:
    @pytest.mark.parametrize("workers", [1, 3])
    @pytest.mark.parametrize("limit", [None, "9/h"])
    def test_everyone_has_a_turn_before_anyone_has_a_second(self, db, opened, workers, limit):
        db.subscribe_many(crowd(40, limit=limit))
        add(db, a=2, b=1)
        batches = drain([opened(NewsDB) for _ in range(workers)], n=7)
        assert [id for batch in batches for id in ids(batch)] == ["a"] * 40 + ["b"] * 40
        assert [len(batch) for batch in batches] == [7] * 11 + [3]

    def test_one_with_something_is_found_behind_many_that_have_nothing(self, db):
        db.subscribe_many(
            crowd(40, limit="9/h", mute=["oil"]) | {"last": {"topics": ["news"], "limit": "9/h"}}
        )
        db.add("a", ["news"], data={"title": "Oil"})
        assert [delivery.subscriber for delivery in db.receive(n=1)] == ["last"]
        assert db.receive(n=1) == []

    def test_news_for_one_that_has_had_its_turn_is_not_starved_by_a_busy_crowd(self, db):
        db.subscribe("early", ["alerts"])
        db.subscribe_many(crowd(20))
        add(db, **{f"n{n}": 0 for n in range(20)})
        db.receive(n=5)
        db.add("fire", ["alerts"])
        assert "fire" in [id for _ in range(6) for id in ids(db.receive(n=5))]


@pytest.mark.parametrize("others", [0, 1])
def test_a_slow_call_may_give_several_turns_to_a_subscriber_whose_limit_is_spent(opened, clock, others):
    def creeping():
        clock.advance(seconds=1)
        return clock.now

    db = opened(NewsDB, clock=creeping)
    db.subscribe_many(
        {"busy": {"topics": ["a"], "limit": "1/h", "urgent_score": 0}, "calm": {"topics": ["b"]}}
    )
    db.subscribe_many({"other": {"topics": ["b"], "limit": "1/h"}} if others else {})
    db.add_many([Item("b", ["b"]), *(Item(f"a{n}", ["a"]) for n in range(9))])
    assert Counter(each.subscriber for each in db.receive(n=5 + others))["busy"] == 4
