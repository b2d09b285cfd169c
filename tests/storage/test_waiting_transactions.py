"""Which transactions a call that waits begins. Each write takes the lock, and may cost a sync."""

import pytest

from newsdb import NewsDB
from tests.storage.test_work import driver_of

LOOK, WRITE = "BEGIN", "BEGIN IMMEDIATE"


@pytest.fixture(params=[None, "9/h"], ids=["instant", "ranked"])
def db(request):
    with NewsDB(":memory:") as db:
        db.subscribe("desk", ["news"], limit=request.param)
        db.add("first", ["news"], score=2)
        yield db


def receive_one(db):
    """The ids that a waiting call gets, and how each of its transactions began."""
    driver, traced = driver_of(db), []
    driver.set_trace_callback(traced.append)
    ids = [delivery.item.id for delivery in db.receive("desk", n=1, wait="1ms")]
    driver.set_trace_callback(None)
    return ids, [statement for statement in traced if statement in (LOOK, WRITE)]


def test_it_only_reads_once_it_has_had_everything(db):
    assert receive_one(db) == (["first"], [LOOK, WRITE])
    db.ack("desk", ["first"])
    ids, begun = receive_one(db)
    assert (ids, set(begun)) == ([], {LOOK})


def test_it_saves_the_look_while_there_is_a_backlog(db):
    db.add("second", ["news"], score=1)
    assert receive_one(db) == (["first"], [LOOK, WRITE])
    assert receive_one(db) == (["second"], [WRITE])
