"""`receive()` without a subscriber serves all of them in turn."""

from collections import Counter

import pytest

from newsdb import NewsDB
from tests.behaviour.helpers import add, ids

RULES = {"a": {}, "b": {"limit": "99/h"}, "c": {}, "d": {"max_pending": 99, "max_age": "1h"}}


@pytest.fixture
def crowded(db):
    """Four subscribers of every kind, with 20 items due to each."""
    for name, rule in RULES.items():
        db.subscribe(name, ["*"], **rule)
    add(db, **{f"n{n}": 0 for n in range(20)})
    return db


def served(deliveries):
    return Counter(delivery.subscriber for delivery in deliveries)


def test_with_no_subscribers_there_is_nothing(db):
    assert db.receive() == []


def test_single_deliveries_go_round(crowded):
    for _ in range(3):
        assert served(crowded.receive(n=1)[0] for _ in RULES) == dict.fromkeys(RULES, 1)


def test_workers_that_start_afresh_each_time_go_round_too(crowded, opened):
    assert served(opened(NewsDB).receive(n=1)[0] for _ in RULES) == dict.fromkeys(RULES, 1)


def test_a_batch_is_shared_out(crowded):
    batch = crowded.receive(n=8)
    assert (len(batch), set(served(batch))) == (8, set(RULES))


def test_each_subscriber_gets_everything_in_its_own_order(crowded):
    deliveries = [delivery for _ in range(12) for delivery in crowded.receive(n=7)]
    for name in RULES:
        assert ids(d for d in deliveries if d.subscriber == name) == [f"n{n}" for n in range(20)]


def test_a_share_that_one_cannot_use_goes_to_the_others(db):
    db.subscribe("idle", ["sport"])
    db.subscribe("limited", ["*"], limit="1/h")
    db.subscribe("busy", ["*"])
    add(db, **{f"n{n}": 0 for n in range(20)})
    assert served(db.receive(n=10)) == {"limited": 1, "busy": 9}


def test_one_with_something_due_is_found_among_many_without(db):
    with db.transaction():
        for n in range(150):
            db.subscribe(f"idle {n}", ["news"], min_score=5, limit="1/h")
        db.subscribe("desk", ["news"], limit="1/h")
    add(db, a=1)
    assert served(db.receive(n=1)) == {"desk": 1}


def test_a_delivery_that_keeps_coming_back_starves_nobody(db):
    db.subscribe("broken", ["*"])
    db.subscribe("healthy", ["*"])
    add(db, a=0, b=0, c=0)
    handled = []
    for _ in range(6):
        [delivery] = db.receive(n=1)
        if delivery.subscriber == "broken":
            delivery.retry("0s")
        else:
            handled.append(delivery)
    assert ids(handled) == ["a", "b", "c"]


class TestASubscriberThatHadNothing:
    """It is served again after anything that gives it something, and not only after a new item."""

    @pytest.mark.parametrize("limit", [None, "9/h"])
    def test_after_a_revision(self, db, limit):
        db.subscribe("desk", ["*"], min_score=5, limit=limit)
        add(db, a=1)
        assert db.receive() == []
        db.revise("a", score=5)
        assert ids(db.receive()) == ["a"]

    @pytest.mark.parametrize("limit", [None, "9/h"])
    def test_after_a_requeue(self, db, limit):
        db.subscribe("desk", ["*"], limit=limit, max_attempts=1)
        add(db, a=1)
        db.receive()[0].retry()
        assert db.receive() == []
        db.requeue("desk")
        assert ids(db.receive()) == ["a"]

    def test_after_a_change_of_rule(self, db):
        db.subscribe("desk", ["sport"], limit="9/h")
        add(db, a=1)
        assert db.receive() == []
        db.subscribe("desk", ["news"], limit="9/h")
        assert ids(db.receive()) == ["a"]

    def test_after_its_window_ends(self, db, clock):
        db.subscribe("desk", ["*"], limit="1/h", max_pending=9)
        add(db, a=2, b=1)
        assert ids(db.receive(lease="1d")) == ["a"]
        clock.advance(hours=1)
        assert ids(db.receive()) == ["b"]

    def test_after_an_item_that_is_just_urgent(self, db):
        db.subscribe("desk", ["*"], limit="1/h", urgent_score=6)
        add(db, a=2, b=1)
        assert ids(db.receive()) == ["a"]
        add(db, urgent=6)
        assert ids(db.receive()) == ["urgent"]
