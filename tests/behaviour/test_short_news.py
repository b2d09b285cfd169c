"""A worker that dies must not silence a subscriber whose news is old within seconds."""

import asyncio
from datetime import timedelta

import pytest

from tests.behaviour.helpers import add, ids, one, status, take

DESK = {"topics": ["news"], "limit": "2/s", "max_age": "5s"}


def test_the_urgent_item_of_a_dead_worker_comes_back_while_it_is_news(db, clock):
    db.subscribe("desk", **DESK, urgent_score=9)
    add(db, halt=10)
    one(db)
    clock.advance(milliseconds=2499)
    assert take(db) == []
    clock.advance(milliseconds=1)
    assert take(db) == ["halt"]


def test_each_delivery_of_one_call_has_the_lease_of_its_own_rule(db, clock):
    ages = {"tiny": "1ms", "short": "5s", "minute": "1m", "long": "1h"}
    db.subscribe_many({name: DESK | {"max_age": age} for name, age in ages.items()})
    db.subscribe("instant", ["news"])
    add(db, a=1)
    leases_ms = {"tiny": 1, "short": 2500, "minute": 30_000, "long": 30_000, "instant": 30_000}
    began = clock.now
    for each in db.receive():
        lease = timedelta(milliseconds=leases_ms.pop(each.subscriber))
        assert each.default_lease == db.delivery(each.receipt).default_lease == lease
        assert f"leased until {(began + lease).isoformat(timespec='milliseconds')[:-6]}Z" in (
            db.why(each.subscriber, "a").detail
        )
    assert leases_ms == {}


@pytest.mark.parametrize(
    "receive",
    [
        lambda db: next(db.listen("desk")),
        lambda db: asyncio.run(db.areceive("desk")),
        lambda db: asyncio.run(first_of(db.alisten())),
    ],
    ids=["listen", "areceive", "alisten"],
)
def test_every_way_of_receiving_has_that_default(db, clock, receive):
    db.subscribe("desk", **DESK)
    add(db, a=1)
    receive(db)
    clock.advance(milliseconds=2500)
    assert take(db) == ["a"]


async def first_of(deliveries):
    return await anext(deliveries)


def test_a_stated_lease_is_kept_and_a_late_acknowledgement_counts(db, clock):
    db.subscribe("desk", **DESK)
    add(db, stated=2)
    stated = one(db, lease="30s")
    add(db, default=1)
    default = one(db)
    clock.advance(seconds=4)
    assert default.ack()
    clock.advance(seconds=20)
    assert stated.ack()


@pytest.mark.parametrize("name", ["desk", None])
@pytest.mark.parametrize("limit", ["2/s", "2/ms"])
@pytest.mark.parametrize(("max_pending", "received"), [(None, ["new"]), (2, [])])
def test_a_delivery_past_max_age_holds_a_place_only_under_an_explicit_max_pending(
    db, clock, name, limit, max_pending, received
):
    db.subscribe("desk", **DESK | {"limit": limit}, max_pending=max_pending)
    add(db, a=2, b=1)
    held = db.receive(lease="1m")
    clock.advance(seconds=5)
    add(db, new=1)
    assert (db.receive(name), db.why("desk", "new").cause) == ([], "max_pending")
    clock.advance(milliseconds=1)
    assert status(db).held_by == (None if received else "max_pending")
    assert ids(db.receive(name)) == received
    assert db.ack_many(held) == 2


def test_a_subscriber_is_woken_when_what_it_has_just_been_handed_grows_too_old(db, clock):
    db.subscribe("desk", **DESK)
    db.add("older", ["news"], time=clock.now - timedelta(seconds=3))
    one(db, lease="1m")
    clock.advance(seconds=1)
    db.add("oldest", ["news"], score=9, time=clock.now - timedelta(milliseconds=4900))
    add(db, new=1)
    assert one(db, lease="1m").item.id == "oldest"
    clock.advance(milliseconds=101)
    assert ids(db.receive()) == ["new"]
