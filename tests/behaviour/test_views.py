"""The views show a program with only SQL what the API shows. `v_why` is tested with `why`."""

import json
from datetime import UTC, datetime, timedelta

import pytest

from newsdb import NewsDB
from tests.behaviour.helpers import add, ids, states
from tests.support import sqlite_only

COUNTS = ("allowance", "pending", "leased", "not_due", "failed", "expired", "delivered")


@pytest.fixture
def desk(db, clock):
    """Deliveries in every state, made two hours before the real time, which is the one the views read."""
    clock.now = datetime.now(UTC) - timedelta(hours=2)
    db.subscribe("instant", ["*"])
    db.subscribe("ranked", ["news"], min_score=1, limit="9/d", max_age="1d", max_attempts=1)
    add(db, delivered=9, retracted=8, leased=7, failed=6)
    db.add("expired", ["news"], score=5, time=clock.now - timedelta(hours=23))
    db.add("embargoed", ["news"], score=5, time=clock.now + timedelta(days=1))
    db.receive("ranked", n=3, lease="1d")
    db.receive("ranked", lease="1h")
    db.ack("ranked", ["delivered"])
    db.retract("retracted")
    clock.advance(hours=2)
    return db


def test_v_deliveries_follows_the_clock_though_nothing_has_been_written(desk, sql):
    shown = dict(sql("SELECT item, state FROM v_deliveries WHERE subscriber = 'ranked'"))
    assert shown == states(desk, "ranked")
    assert shown == {id: id for id in ("delivered", "retracted", "failed", "expired")} | {"leased": "pending"}


def test_v_status_has_the_counts_of_status(desk, sql):
    shown = sql(f"SELECT {', '.join(COUNTS)} FROM v_status ORDER BY subscriber")
    assert shown == [tuple(getattr(row, count) for count in COUNTS) for row in desk.status()]
    assert shown == [(None, 4, 0, 1, 0, 0, 0), (4, 1, 1, 0, 1, 1, 1)]


def test_v_pending_lists_what_is_still_in_a_queue(desk, sql):
    query = "SELECT item, state, attempts FROM v_pending WHERE subscriber = :name ORDER BY arrival"
    assert sql(query, name="ranked") == [("leased", "pending", 1), ("failed", "failed", 1)]
    due = [item for item, state, _ in sql(query, name="instant") if state == "pending"]
    assert due == ids(desk.receive("instant"))


def test_v_subscriptions_shows_rules_as_subscribe_takes_them(desk, sql):
    rows = sql("SELECT topics, kind, min_score, rate_limit, max_age FROM v_subscriptions ORDER BY subscriber")
    assert [(json.loads(topics), *rest) for topics, *rest in rows] == [
        (["*"], "instant", None, None, None),
        (["news"], "ranked", 1, "9/d", "1d"),
    ]


def test_v_items_shows_the_callers_id_the_title_and_a_time_in_utc(db, sql):
    time = datetime.fromisoformat("2024-03-01T09:00:00.123+09:00")
    db.add("wire-17", ["fx"], score=7.5, time=time, data={"title": "Yen jumps"})
    [(*columns, shown_time)] = sql("SELECT channel, item, title, score, time FROM v_items")
    assert columns == ["default", "wire-17", "Yen jumps", 7.5]
    assert datetime.fromisoformat(shown_time).isoformat().startswith("2024-03-01T00:00:00.123")


def test_a_removed_subscriber_is_in_no_view(desk, sql):
    desk.unsubscribe("ranked")
    for view in ("v_subscriptions", "v_deliveries", "v_pending", "v_status", "v_why"):
        assert sql(f"SELECT DISTINCT subscriber FROM {view}") == [("instant",)]


def test_v_why_pairs_subscribers_only_with_their_own_channels_items(opened, sql):
    for name in ("east", "west"):
        db = opened(NewsDB, channel=name)
        db.subscribe("desk", ["*"])
        db.add(f"{name}ern", [])
    assert sorted(sql("SELECT channel, item FROM v_why")) == [("east", "eastern"), ("west", "western")]


@sqlite_only
def test_sqlite_matches_a_providers_ids_as_numbers_and_as_text(provider, sql):
    provider.add_subscription(7, 0, 1, ["tech"])
    provider.news_received(100, 0, 0, ["tech"])
    provider.publish(0, 0)
    for view in ("v_deliveries", "v_why"):
        for keys in ("subscriber = 7 AND item = 100", "subscriber = '7' AND item = '100'"):
            assert sql(f"SELECT subscriber, item FROM {view} WHERE {keys}") == [("7", "100")]
