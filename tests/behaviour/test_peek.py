"""`peek` shows what is to come, and spends nothing."""

from datetime import timedelta

import pytest

from newsdb import InvalidInputError, Item, NewsDB, NotFoundError
from tests.behaviour.helpers import add, ids, one, take


def ahead(db, **options):
    return [(each.item.id, each.is_ready, each.cause) for each in db.peek("desk", **options)]


def test_it_shows_what_goes_now_and_what_waits_and_spends_nothing(db):
    db.subscribe("desk", ["news"], limit="2/h")
    add(db, low=1, top=9, mid=5)
    expected = [("top", True, "not_received"), ("mid", True, "not_received"), ("low", False, "outranked")]
    assert ahead(db) == ahead(db) == expected
    assert ahead(db, n=1) == expected[:1]
    assert take(db) == ["top", "mid"]
    [entry] = db.peek("desk")
    assert (entry.verdict, entry.cause, entry.detail) == ("waiting", "limit", db.why("desk", "low").detail)


def test_a_queue_is_in_the_order_of_receive_with_pauses_last_and_leases_left_out(db):
    db.subscribe("desk", ["news"], notices=True)
    add(db, done=0, paused=0, back=0, held=0, new=0)
    done, paused, back, _ = db.receive("desk", n=4)
    done.ack()
    paused.retry("1h")
    back.release()
    db.retract("done")
    assert [(each.item.id, each.kind, each.is_ready) for each in db.peek("desk")] == [
        ("back", "item", True),
        ("done", "retraction", True),
        ("new", "item", True),
        ("paused", "item", False),
    ]
    assert ids(db.receive("desk")) == ["back", "done", "new"]


@pytest.mark.parametrize("limit", [None, "5/h"])
def test_an_embargoed_item_is_not_shown_before_its_time(db, clock, limit):
    db.subscribe("desk", ["news"], limit=limit)
    db.add("secret", ["news"], time=clock() + timedelta(minutes=1))
    assert db.peek("desk") == []
    clock.advance(minutes=1)
    assert ids(db.peek("desk")) == ["secret"]


def test_a_story_is_listed_once(db):
    db.subscribe("desk", ["news"], limit="1/h", distinct=True)
    db.add_many(Item(f"{story}{n}", ["news"], n, story=story) for story in "ab" for n in (1, 2))
    assert ids(db.peek("desk")) == ["a2", "b2"]


def test_an_item_that_goes_now_is_found_behind_any_number_that_cannot(db):
    db.subscribe("desk", ["news"], limit="5/h", per_source=1)
    db.add_many(Item(f"wire{n}", ["news"], 10 + n, source="wire") for n in range(1200))
    db.add("blog", ["news"], source="blog")
    assert ahead(db, n=3) == [
        ("wire1199", True, "not_received"),
        ("blog", True, "not_received"),
        ("wire1198", False, "per_source"),
    ]
    assert take(db) == ["wire1199", "blog"]


def test_it_does_not_count_as_the_readers_asking(db, clock):
    db.subscribe("desk", ["news"], limit="5/h")
    add(db, a=1)
    clock.advance(minutes=5)
    db.peek("desk")
    assert db.status("desk")[0].stalled_for == timedelta(minutes=5)
    assert one(db).attempt == 1


def test_bad_arguments_are_refused(db):
    with pytest.raises(NotFoundError):
        db.peek("nobody")
    db.subscribe("desk", ["news"], limit="5/h")
    with pytest.raises(InvalidInputError):
        db.peek("desk", n=0)
    assert db.peek("desk", n=2**63 - 1) == []


def test_it_looks_at_a_providers_channel(target, provider):
    provider.add_subscription(1, 1, 1, ["oil"])
    for id, interest in (10, 1), (11, 2), (12, 3):
        provider.news_received(id, 100, interest, ["oil"])
    provider.publish(100, 60)
    with NewsDB(target, channel="provider") as db:
        assert [(each.item.id, each.cause) for each in db.peek(1)] == [("11", "limit"), ("10", "limit")]


def test_nothing_is_ready_under_a_pause_or_before_a_digest(db, clock):
    db.subscribe("desk", ["news"], limit="2/d", digest="07:00 UTC")
    add(db, a=1, b=2)
    assert (ahead(db), db.stats().held_by) == (
        [("b", False, "digest"), ("a", False, "digest")],
        {"digest": 1},
    )
    clock.advance(hours=8)
    assert db.stats().lag == timedelta(hours=1)
    assert take(db, n=1) == ["b"]
    add(db, late=9)
    assert ahead(db) == [("a", True, "not_received"), ("late", False, "digest")]
    db.update("desk", paused=True)
    assert ahead(db) == [("late", False, "paused"), ("a", False, "paused")]
    stats = db.stats()
    assert (stats.paused, stats.held_by, stats.lag) == (1, {"paused": 1}, None)
