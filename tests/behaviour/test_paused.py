"""`paused`: nothing is handed out, the rule is kept, and what arrives meanwhile is never sent."""

from datetime import timedelta

import pytest

from tests.behaviour.helpers import add, one, status, take, verdict

either_kind = pytest.mark.parametrize(
    "kind", [{}, {"limit": "9/h", "urgent_score": 5}], ids=["instant", "ranked"]
)


@either_kind
def test_what_came_before_waits_and_what_arrives_meanwhile_is_never_sent(db, kind):
    db.subscribe("desk", ["news"], **kind)
    add(db, before=9)
    for number in range(2):
        db.update("desk", paused=True)
        add(db, **{f"during{number}": 9})
        assert db.receive("desk") == db.receive() == []
        assert verdict(db, f"during{number}") == "paused"
        db.update("desk", paused=False)
        add(db, **{f"after{number}": 1})
    assert take(db) == ["before", "after0", "after1"]
    assert [(each.item.id, each.verdict) for each in db.missed("desk")] == [
        ("during0", "paused"),
        ("during1", "paused"),
    ]
    assert db.reach("during0") == {"paused": 1}


@either_kind
def test_neither_a_revision_nor_a_new_rule_nor_pruning_brings_such_an_item_back(db, clock, kind):
    db.subscribe("desk", ["news"], min_score=2, paused=True, **kind)
    db.add("during", ["news"], score=1, time=clock.now + timedelta(hours=3))
    db.subscribe("desk", ["*"], min_score=2, paused=False, **kind)
    clock.advance(hours=2)
    db.prune("1h")
    db.revise("during", score=9)
    clock.advance(hours=2)
    assert take(db) == []
    db.subscribe("desk", ["*"], limit="5/h")
    assert (take(db), verdict(db, "during")) == ([], "paused")


def test_queued_deliveries_and_notices_wait(db, clock):
    db.subscribe("desk", ["news"], notices=True)
    add(db, read=1)
    take(db)
    add(db, unanswered=1)
    one(db)
    db.update("desk", paused=True)
    db.revise("read", data={"title": "Corrected"})
    clock.advance(days=1)
    assert db.receive() == db.receive("desk", wait="10ms") == []
    db.update("desk", paused=None)
    assert [(each.item.id, each.kind) for each in db.receive()] == [
        ("unanswered", "item"),
        ("read", "correction"),
    ]


def test_a_pause_survives_a_subscribe_that_does_not_give_it(db):
    db.subscribe("desk", ["news"], paused=True)
    db.subscribe("desk", ["news"], min_score=1)
    db.subscribe_many({"desk": {"topics": ["news"]}, "new": {"topics": ["news"]}})
    assert [each.rule["paused"] for each in db.status()] == [True, False]
    db.subscribe("desk", ["news"], paused=False)
    assert status(db).held_by is None


def test_a_pause_is_the_cause_for_an_earlier_candidate(db, clock):
    db.subscribe("desk", ["news"], limit="5/h", max_age="2h")
    add(db, a=1)
    db.update("desk", paused=True)
    assert (status(db).held_by, status(db).allowance) == ("paused", 0)
    assert (verdict(db, "a"), db.why("desk", "a").cause) == ("waiting", "paused")
    clock.advance(hours=3)
    db.update("desk", paused=False)
    assert (verdict(db, "a"), db.why("desk", "a").cause) == ("aged_out", "paused")


@either_kind
def test_a_pause_is_no_stall(db, clock, kind):
    db.subscribe("desk", ["news"], **kind)
    add(db, a=1)
    db.update("desk", paused=True)
    clock.advance(hours=3)
    assert status(db).stalled_for is None
    db.update("desk", paused=False)
    clock.advance(minutes=1)
    assert status(db).stalled_for == timedelta(minutes=1)


def test_a_pause_is_no_stall_even_after_prune_has_forgotten_it(db, clock):
    db.subscribe("desk", ["*"])
    db.add("a", [])
    db.update("desk", paused=True)
    clock.advance(days=2)
    db.update("desk", paused=False)
    clock.advance(hours=2)
    db.prune("1h")
    assert db.status("desk")[0].stalled_for == timedelta(hours=2)
