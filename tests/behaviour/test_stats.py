"""`stats`."""

import json
from datetime import timedelta

import pytest

from newsdb import InvalidInputError, NewsDB
from newsdb.repository.delivery import tallies
from newsdb.repository.inspection import lag
from tests.behaviour.helpers import add, one, take


def events(db, since):
    series = db.stats(since=since).series
    return [
        sum(getattr(step, name) for step in series) for name in ("added", "delivered", "expired", "failed")
    ]


def test_an_empty_channel_has_a_series_of_zeros(db, clock):
    stats = db.stats()
    assert (stats.subscribers, stats.held_by, stats.lag, stats.added, db.stalls()) == (0, {}, None, 0, {})
    assert [step.time for step in stats.series] == [
        clock() - timedelta(days=1) * n / 100 for n in range(100, 0, -1)
    ]
    assert json.loads(json.dumps(stats.to_dict()))["series"][0]["delivered"] == 0


def test_it_counts_subscribers_and_queues_as_they_are_now(db, clock):
    rules = {
        "desk": {},
        "phone": {"limit": "1/h"},
        "pager": {"max_pending": 1, "max_age": "1d"},
        "away": {"topics": []},
    }
    db.subscribe_many({name: {"topics": ["news"]} | rule for name, rule in rules.items()})
    add(db, a=1, b=2, c=3)
    take(db, "phone")
    one(db, "pager", lease="2h")
    one(db, n=1).fail()
    stats = db.stats()
    assert (stats.subscribers, stats.paused, stats.held_by) == (4, 1, {"limit": 1, "max_pending": 1})
    assert (stats.pending, stats.leased, stats.failed) == (3, 1, 1)
    clock.advance(hours=1)
    assert db.stats().held_by == {"max_pending": 1}


def test_a_delivery_counts_when_it_is_acknowledged_and_outlasts_its_subscriber(db, clock):
    db.subscribe("desk", ["news"])
    add(db, a=1, b=2)
    clock.advance(days=2)
    take(db)
    db.unsubscribe("desk")
    assert (events(db, "1h"), events(db, "3d")) == ([0, 2, 0, 0], [2, 2, 0, 0])


def test_what_the_clock_did_counts_the_same_before_and_after_it_is_recorded(db, clock):
    db.subscribe("desk", ["news"], limit="5/h", max_age="1h", max_attempts=1)
    add(db, a=1)
    one(db)
    clock.advance(hours=2)
    before = db.stats()
    db.release("desk")
    assert db.stats() == before
    assert (events(db, "90m"), events(db, "3h")) == ([0, 0, 1, 0], [1, 0, 1, 1])


def test_prune_forgets_the_counts_of_its_time(db, clock, sql):
    db.subscribe("desk", ["news"])
    add(db, a=1)
    take(db)
    sql(
        "WITH RECURSIVE n(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM n WHERE n <= :most)"
        " INSERT INTO newsdb_tallies SELECT id, 'failed', n, 0, 1 FROM n, newsdb_channels",
        most=tallies._ROWS_PER_STEP,
    )
    clock.advance(days=2)
    add(db, b=1)
    take(db)
    db.prune("1d")
    assert events(db, "99999d") == [1, 1, 0, 0]


@pytest.mark.parametrize("limit", [None, "5/d"])
def test_lag_finds_the_one_reader_of_a_crowd_that_is_not_served(db, clock, limit):
    crowd = [f"reader{n}" for n in range(3 * lag.SUSPECTS)]
    db.subscribe_many({name: {"topics": ["news"], "limit": limit} for name in crowd})
    db.subscribe_many({f"idle-{name}": {"topics": ["sport"], "limit": limit} for name in crowd})
    clock.advance(hours=1)
    assert db.stats().lag is None
    add(db, a=1)
    clock.advance(minutes=5)
    for name in crowd[:40] + crowd[41:]:
        take(db, name)
    add(db, b=1)
    assert db.stats().lag == timedelta(minutes=5)
    assert db.stalls() == dict.fromkeys(crowd, timedelta(0)) | {crowd[40]: timedelta(minutes=5)}
    db.ack_many(db.receive(n=1000))
    assert (db.stats().lag, db.stalls()) == (None, {})


def test_time_under_a_limit_is_no_lag(db, clock):
    db.subscribe("desk", ["news"], limit="1/h", max_age="1d")
    add(db, a=1, b=2)
    take(db)
    clock.advance(minutes=50)
    assert db.stats().lag is None
    clock.advance(minutes=20)
    assert db.stats().lag == timedelta(minutes=10)


def test_any_period_will_do(db, clock):
    add(db, a=1)
    db.retract("never seen")
    assert [db.stats(since=since).added for since in ("0s", "1ms", timedelta.max, clock())] == [1] * 4
    assert db.stats(since=clock() + timedelta(days=1)).added == 0
    with pytest.raises(InvalidInputError):
        db.stats(since=5)


def test_a_providers_period_ends_at_its_last_publish(target, provider):
    provider.add_subscription(1, 1, 1, ["oil"])
    for id, time in (10, 100), (11, 9000):
        provider.news_received(id, time, 1, ["oil"])
        provider.publish(time, 60)
    with NewsDB(target, channel="provider") as db:
        assert (events(db, "1s"), events(db, "1m")) == ([1, 1, 0, 0], [2, 2, 0, 0])
