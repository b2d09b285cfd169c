"""How often each common call waits for PostgreSQL, counted by a relay."""

from contextlib import closing

import pytest

from newsdb import NewsDB
from tests.safety.relays import TripCounter

pytestmark = [pytest.mark.postgresql, pytest.mark.parametrize("new_target", ["postgresql"], indirect=True)]


@pytest.fixture
def relay(target):
    with closing(TripCounter(target)) as relay:
        yield relay


@pytest.fixture
def db(relay):
    """An instant and a ranked subscriber, each with one new item and one that it has acknowledged."""
    with NewsDB(relay.url) as db:
        db.subscribe("instant", ["news"])
        db.subscribe("ranked", ["news"], limit="100/h")
        db.add("old", ["news"])
        assert [delivery.ack() for delivery in db.receive()] == [True, True]
        db.add("new", ["news"])
        yield db


def test_add_takes_three_round_trips(relay, db):
    trips, added = relay.count(db.add, "newer", ["news"])
    assert added is True
    assert trips == 3


def test_a_ranked_receive_takes_seven_round_trips(relay, db):
    trips, [delivery] = relay.count(db.receive, "ranked")
    assert delivery.item.id == "new"
    assert trips == 7


@pytest.mark.parametrize("subscriber", ["instant", "ranked"])
@pytest.mark.parametrize("by_id", [False, True])
def test_ack_takes_three_round_trips(relay, db, subscriber, by_id):
    [delivery] = db.receive(subscriber)
    trips, acknowledged = relay.count(db.ack, subscriber, ["new"]) if by_id else relay.count(delivery.ack)
    assert acknowledged == 1
    assert trips == 3


@pytest.mark.parametrize("subscriber", ["instant", "ranked"])
def test_an_empty_receive_takes_one_round_trip(relay, db, subscriber):
    db.receive(subscriber)[0].ack()
    trips, deliveries = relay.count(db.receive, subscriber)
    assert deliveries == []
    assert trips == 1
