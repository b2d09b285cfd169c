"""`losses` names the subscribers that have lost an urgent item through no choice of their rules."""

from datetime import timedelta

import pytest

from newsdb import Loss, NotFoundError
from tests.behaviour.helpers import add, one, take

RULE = {"topics": ["news"], "limit": "1/s", "max_age": "5s", "urgent_score": 9}


def lost(db, **options):
    return {each.subscriber: each.item_id for each in db.losses(**options)}


def test_an_urgent_item_that_nobody_asked_for_is_a_loss_for_a_day(db, clock):
    db.subscribe("desk", **RULE)
    add(db, halt=10, chatter=1)
    clock.advance(seconds=5)
    assert db.losses() == []
    loss = Loss("desk", "halt", "aged_out", clock.now)
    clock.advance(milliseconds=1)
    assert db.losses() == [loss]
    add(db, later=1)
    assert take(db) == ["later"]
    clock.advance(days=1, milliseconds=-1)
    assert db.losses() == db.losses("desk") == [loss]
    clock.advance(milliseconds=1)
    assert (db.losses(), db.losses(since=timedelta(days=2))) == ([], [loss])


@pytest.mark.parametrize("is_recorded", [False, True])
def test_so_is_one_that_expired_unless_it_was_acknowledged_after_all(db, clock, is_recorded):
    db.subscribe("desk", **RULE)
    add(db, halt=10)
    held = one(db, lease="10s")
    clock.advance(seconds=9)
    assert db.losses() == []
    clock.advance(seconds=1)
    if is_recorded:
        add(db, later=1)
        take(db)
    assert [(each.item_id, each.verdict) for each in db.losses()] == [("halt", "expired")]
    db.ack("desk", [held.item.id])
    assert db.losses() == []


def test_each_subscriber_has_its_latest_loss_by_its_own_rule(db, clock):
    changes = {
        "desk": {},
        "two topics": {"topics": ["news", "*"]},
        "keen": {"urgent_score": 5},
        "patient": {"max_age": "7s"},
        "calm": {"urgent_score": None},
        "elsewhere": {"topics": ["sport"]},
        "picky": {"require": ["checked"]},
        "awake": {},
    }
    db.subscribe_many({name: RULE | change for name, change in changes.items()})
    for id, score in ("first", 9), ("second", 9), ("mild", 5):
        add(db, **{id: score})
        take(db, "awake")
        clock.advance(seconds=1)
    clock.advance(seconds=5)
    assert lost(db) == {"desk": "second", "two topics": "second", "keen": "mild", "patient": "first"}
    assert lost(db, subscriber="keen") == {"keen": "mild"}


def test_what_never_had_a_chance_is_no_loss_and_hides_none(db, clock):
    add(db, before=10)
    clock.advance(seconds=6)
    db.subscribe("desk", **RULE)
    add(db, withdrawn=10)
    db.retract("withdrawn")
    clock.advance(seconds=6)
    assert db.losses() == []
    add(db, halt=10)
    clock.advance(seconds=20)
    db.add("came too late", ["news"], score=10, time=clock.now - timedelta(seconds=6))
    assert lost(db) == {"desk": "halt"}


def test_a_later_rule_makes_no_loss_of_what_was_not_urgent_or_not_wanted(db, clock):
    db.subscribe("desk", **RULE)
    add(db, mild=6)
    db.add("goal", ["sport"], score=10)
    clock.advance(seconds=6)
    db.update("desk", topics=["news", "sport"], urgent_score=5)
    assert db.losses() == []


def test_what_the_rule_itself_held_back_is_no_loss(db, clock):
    db.subscribe("desk", **RULE, distinct=True)
    db.subscribe("slow", **RULE, max_pending=1)
    for id in "told", "repeat":
        db.add(id, ["news"], score=10, story="halt")
    assert take(db) == ["told"]
    held = one(db, "slow", lease="1m")
    clock.advance(seconds=6)
    held.ack()
    assert db.losses() == []


def test_there_are_none_on_an_empty_channel_and_an_unknown_subscriber_is_refused(db):
    assert db.losses() == []
    with pytest.raises(NotFoundError):
        db.losses("nobody")
