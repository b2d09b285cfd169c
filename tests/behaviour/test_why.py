"""`why` gives the first verdict that applies, and `v_why` gives the same."""

from datetime import UTC, datetime, timedelta

import pytest

from newsdb import NewsDB
from tests.behaviour.helpers import add, one, take, verdict


@pytest.fixture
def newsroom(db, clock):
    """Two subscribers, and items that are each named after the verdict on them.

    The views read the real time, so the story ends an hour ago, and its verdicts hold for hours more.
    """
    clock.now = datetime.now(UTC) - timedelta(days=9, hours=1)
    add(db, pruned=9)
    clock.advance(days=2)
    db.prune("1d")
    add(db, before_subscription=9)
    db.subscribe("instant", ["weather"])
    db.subscribe("ranked", ["weather"], limit="4/30d", max_age="1d")
    add(db, rule_changed=9)
    clock.advance(days=2)
    db.subscribe("instant", ["news"], min_score=3)
    db.subscribe("ranked", ["news"], min_score=3, limit="4/30d", max_age="1d", max_attempts=1)
    add(db, expired=9)
    one(db, "ranked")
    clock.advance(days=5)
    add(db, delivered=9, failed=8, pending=7, waiting=6, retracted=5, below_threshold=2.5)
    delivered, failed, _ = db.receive("ranked", lease="9h")
    delivered.ack()
    failed.retry()
    db.ack("instant", ["delivered"])
    db.retract("retracted")
    db.add("topic_mismatch", ["sport"], score=1)
    db.add("not_due", ["news"], score=9, time=clock.now + timedelta(days=1))
    db.add("aged_out", ["news"], score=9, time=clock.now - timedelta(days=2))
    return db


EITHER = ["retracted", "not_due", "pending", "delivered", "rule_changed", "topic_mismatch", "below_threshold"]
CASES = [("instant", id) for id in [*EITHER, "before_subscription"]] + [
    ("ranked", id) for id in [*EITHER, "expired", "failed", "aged_out", "waiting"]
]


def test_every_verdict_is_reached(newsroom):
    assert [(name, verdict(newsroom, id, name)) for name, id in CASES] == CASES
    assert verdict(newsroom, "pruned", "ranked") == "pruned"
    assert verdict(newsroom, "unheard of", "ranked") == "unknown_item"
    assert verdict(newsroom, "unheard of", "nobody") == "unknown_subscriber"


def test_the_view_gives_the_same_verdicts(newsroom, sql):
    query = "SELECT verdict FROM v_why WHERE subscriber = :name AND item = :id"
    assert [sql(query, name=name, id=id) for name, id in CASES] == [[(id,)] for _, id in CASES]


@pytest.mark.parametrize(
    ("id", "facts"),
    [("below_threshold", ["2.5", "3"]), ("topic_mismatch", ["sport"]), ("failed", ["1"])],
)
def test_the_detail_gives_the_facts_in_the_view_too(newsroom, sql, id, facts):
    detail = newsroom.why("ranked", id).detail
    assert [fact for fact in facts if fact not in detail] == []
    assert sql("SELECT detail FROM v_why WHERE subscriber = 'ranked' AND item = :id", id=id) == [(detail,)]


def test_each_verdict_has_a_detail_of_its_own(newsroom):
    details = {id: newsroom.why(name, id).detail for name, id in CASES}
    assert all(details.values())
    assert len(set(details.values())) == len(details)


def test_a_future_item_that_does_not_match_is_not_merely_early(db, clock):
    db.subscribe("desk", ["news"], limit="1/h")
    db.add("a", ["sport"], time=clock.now + timedelta(hours=1))
    assert verdict(db, "a") == "topic_mismatch"


def test_asking_delivers_nothing(db):
    db.subscribe("desk", ["*"], limit="1/h")
    add(db, a=1)
    assert verdict(db, "a") == "waiting"
    add(db, b=2)
    assert take(db) == ["b"]


class TestTodaysRankedRule:
    @pytest.mark.parametrize(("age_ms", "expected"), [(60_000, "below_threshold"), (60_001, "aged_out")])
    def test_it_answers_only_for_items_that_were_still_fresh_at_the_change(self, db, clock, age_ms, expected):
        db.subscribe("desk", ["*"], limit="1/h", max_age="1m")
        add(db, a=1)
        clock.advance(milliseconds=age_ms)
        db.subscribe("desk", ["*"], min_score=5, limit="1/h", max_age="1m")
        clock.advance(days=1)
        assert verdict(db, "a") == expected

    def test_an_earlier_rule_answers_only_for_items_that_the_subscription_had_a_chance_at(self, db, clock):
        db.add("too old from the start", [], time=clock.now - timedelta(days=1, milliseconds=1))
        db.add("just fresh at the start", [], time=clock.now - timedelta(days=1))
        db.subscribe("desk", ["other"], limit="1/h")
        db.add("arrived later", [], time=clock.now - timedelta(days=2))
        clock.advance(hours=1)
        db.subscribe("desk", ["*"], limit="2/h")
        assert verdict(db, "too old from the start") == "aged_out"
        assert verdict(db, "just fresh at the start") == verdict(db, "arrived later") == "rule_changed"


def test_a_provider_channel_is_judged_at_its_last_publish(provider, opened, sql):
    provider.add_subscription(7, 5, 1, ["tech"])
    stories = {
        "delivered": (100, 5000, 9, ["tech"]),
        "waiting": (101, 4000, 8, ["tech"]),
        "aged_out": (102, 3999, 9, ["tech"]),
        "not_due": (103, 5001, 9, ["tech"]),
        "below_threshold": (104, 5000, 4, ["tech"]),
        "topic_mismatch": (105, 5000, 9, ["oil"]),
    }
    for story in stories.values():
        provider.news_received(*story)
    provider.publish(5000, 1000)
    db = opened(NewsDB, channel="provider")
    for expected, (news_id, *_) in stories.items():
        assert db.why(7, news_id).verdict == db.why("7", str(news_id)).verdict == expected
        assert sql(f"SELECT verdict FROM v_why WHERE subscriber = '7' AND item = '{news_id}'") == [
            (expected,)
        ]


def test_a_providers_new_rule_dates_from_the_next_publish_or_from_a_rewind(provider, opened):
    provider.add_subscription(7, 0, 1, ["oil"])
    for timestamp in (3999, 4000):
        provider.news_received(timestamp, timestamp, 1, ["tech"])
    provider.add_subscription(7, 5, 1, ["tech"])
    provider.publish(5000, 1000)
    provider.publish(9000, 1000)
    db = opened(NewsDB, channel="provider")
    assert (verdict(db, 3999, 7), verdict(db, 4000, 7)) == ("topic_mismatch", "below_threshold")
    provider.rewind(4999)
    assert verdict(db, 3999, 7) == "below_threshold"


def test_an_engine_channel_is_explained_too(engine, opened):
    engine.publish_item("before_subscription", "FX", 5)
    engine.register_subscriber("desk", "FX", 5)
    stories = {
        "delivered": ("FX", 5),
        "pending": ("FX", 5),
        "below_threshold": ("FX", 4),
        "topic_mismatch": ("OIL", 5),
    }
    for news_id, story in stories.items():
        engine.publish_item(news_id, *story)
    engine.ack_delivery("desk", "delivered")
    db = opened(NewsDB, channel="engine")
    for expected in [*stories, "before_subscription"]:
        assert verdict(db, expected) == expected


def test_a_spent_limit_is_not_blamed_for_an_urgent_item(db):
    db.subscribe("desk", ["news"], limit="1/h", urgent_score=9)
    add(db, first=1)
    one(db)
    add(db, ordinary=1, urgent=9)
    assert "limit of 1/h" in db.why("desk", "ordinary").detail
    assert "competes" in db.why("desk", "urgent").detail


def test_max_pending_is_not_blamed_once_the_delivery_that_filled_it_has_expired(db, clock):
    db.subscribe("desk", ["news"], max_pending=1, max_age="1h")
    add(db, first=1)
    one(db)
    clock.advance(minutes=30)
    add(db, second=1)
    assert "max_pending is 1" in db.why("desk", "second").detail
    clock.advance(minutes=31)
    assert "competes" in db.why("desk", "second").detail


def test_an_earlier_rule_is_not_blamed_for_a_shorter_max_age(db, clock):
    db.subscribe("desk", ["news"], limit="1/h", max_age="24h")
    add(db, a=1)
    clock.advance(hours=2)
    db.subscribe("desk", ["news"], limit="1/h", max_age="1h")
    assert verdict(db, "a") == "aged_out"


def test_the_time_of_queueing_is_not_called_the_time_of_delivery(db, clock):
    db.subscribe("desk", ["*"])
    db.add("a", [])
    clock.advance(hours=5)
    take(db)
    assert (
        db.why("desk", "a").detail == "It was queued at 2030-01-01T00:00:00.000Z, and has been acknowledged."
    )
