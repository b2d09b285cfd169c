"""`status` says where a subscriber stands, and `history` how it got there."""

from datetime import timedelta

import pytest

from newsdb import HistoryEntry, NewsDB, NotFoundError, Rule, Status
from tests.behaviour.helpers import add, ids, one, snapshot, status, take

NO_OPTIONS = dict.fromkeys(Rule.__annotations__) | {
    "distinct": False,
    "notices": False,
    "paused": False,
    "pace": False,
    "backfill": True,
}


@pytest.mark.parametrize("call", ["receive", "requeue", "history", "status", "listen"])
def test_an_unknown_subscriber_is_an_error_that_names_it(db, call):
    db.subscribe("desk", ["*"])
    with pytest.raises(NotFoundError, match="nobody"):
        list(getattr(db, call)("nobody"))


class TestStatus:
    def test_it_lists_subscribers_as_python_sorts_them(self, db):
        assert db.status() == []
        names = ["b", "B", "a10", "a9", "_"]
        for name in names:
            db.subscribe(name, [])
        assert [row.subscriber for row in db.status()] == sorted(names)

    def test_it_counts_deliveries_by_state(self, db, clock):
        db.subscribe("desk", ["*"], max_attempts=1)
        add(db, done=0, failed=0)
        clock.advance(minutes=1)
        add(db, leased=0)
        clock.advance(minutes=2)
        add(db, queued=0)
        db.add("embargoed", [], time=clock.now + timedelta(hours=1))
        done, failed, _ = db.receive("desk", n=3)
        done.ack()
        failed.retry()
        assert status(db) == Status(
            subscriber="desk",
            rule=NO_OPTIONS | {"topics": ["*"], "max_attempts": 1},
            ranked=False,
            max_age=None,
            allowance=None,
            next_allowance_at=None,
            pending=2,
            leased=1,
            not_due=1,
            failed=1,
            expired=0,
            delivered=1,
            oldest_pending_age=timedelta(minutes=2),
            waiting=0,
            last_delivery_at=clock.now,
            stalled_for=timedelta(0),
        )

    def test_it_gives_the_allowance_and_when_more_comes(self, db, clock):
        db.subscribe("desk", ["*"], limit="3/h")
        add(db, a=0, b=0)
        assert (status(db).allowance, status(db).next_allowance_at) == (3, None)
        start = clock.now
        take(db, n=1)
        clock.advance(minutes=10)
        take(db, n=1)
        assert (status(db).allowance, status(db).next_allowance_at) == (1, start + timedelta(minutes=60))
        clock.advance(minutes=50)
        assert (status(db).allowance, status(db).next_allowance_at) == (2, start + timedelta(minutes=70))

    def test_an_overdrawn_limit_gives_nothing_back_until_it_is_repaid(self, db, clock):
        db.subscribe("desk", ["*"], limit="1/h", urgent_score=6)
        add(db, tremor=1)
        take(db)
        clock.advance(minutes=10)
        add(db, quake=7)
        take(db)
        assert (status(db).allowance, status(db).next_allowance_at) == (0, clock.now + timedelta(hours=1))

    @pytest.mark.parametrize(
        "options",
        [
            {"min_score": 2.5, "max_attempts": 3},
            {"limit": "5/h"},
            {"limit": "3/10s", "max_age": "90m", "max_pending": 3, "urgent_score": 9},
            {"max_pending": 2, "max_age": "250ms"},
            {
                "require": ["a/*"],
                "exclude": ["b", "c"],
                "mute": ["Straße"],
                "distinct": True,
                "notices": True,
            },
            {"limit": "5/h", "per_source": 2, "quiet": "23:00-07:00 Europe/Paris"},
        ],
    )
    def test_its_rule_is_what_was_asked_for_and_can_be_given_back(self, db, sql, clock, options):
        db.subscribe("desk", ["a/*", "b"], **options)
        rule, before = status(db).rule, snapshot(sql)
        assert rule == NO_OPTIONS | options | {"topics": ["a/*", "b"]}
        clock.advance(hours=1)
        db.subscribe("desk", **rule)
        assert snapshot(sql) == before


class TestHistory:
    def test_the_time_is_when_the_item_was_queued_or_chosen(self, db, clock):
        db.subscribe("instant", ["*"])
        db.subscribe("ranked", ["*"], limit="9/h")
        queued_at = clock.now
        db.add("a", [], time=clock.now - timedelta(hours=1))
        clock.advance(minutes=1)
        chosen_at, item = clock.now, one(db, "ranked").item
        clock.advance(minutes=1)
        take(db, "ranked")
        assert db.history("instant") == [HistoryEntry(item, "pending", queued_at)]
        assert db.history("ranked") == [HistoryEntry(item, "delivered", chosen_at)]

    def test_it_is_newest_first_by_time_and_then_by_arrival(self, db, clock):
        db.subscribe("desk", ["*"], limit="3/h")
        add(db, last=1, c=7, a=9, b=8)
        take(db)
        clock.advance(hours=1)
        take(db)
        assert ids(db.history("desk")) == ["last", "b", "a", "c"]
        assert ids(db.history("desk", n=2)) == ["last", "b"]

    def test_before_a_time_means_strictly_earlier(self, db, clock):
        db.subscribe("desk", ["*"])
        add(db, a=0)
        clock.advance(milliseconds=1)
        add(db, b=0)
        assert ids(db.history("desk", before=clock.now)) == ["a"]

    def test_pages_continue_from_an_entry_even_among_equal_times(self, db, clock):
        db.subscribe("desk", ["*"])
        add(db, e=0, d=0)
        clock.advance(seconds=1)
        add(db, c=0, b=0, a=0)
        pages = [db.history("desk", n=2)]
        for _ in range(3):
            pages.append(db.history("desk", n=2, before=pages[-1][-1]))
        assert [ids(page) for page in pages] == [["a", "b"], ["c", "d"], ["e"], []]


def test_a_provider_subscriber_is_shown_as_of_the_last_publish(provider, opened):
    provider.add_subscription(7, 5, 3, ["tech"])
    provider.news_received(100, 1000, 9, ["tech"])
    provider.publish(2000, 5000)
    db = opened(NewsDB, channel="provider")
    row = status(db, 7)
    assert (row.subscriber, row.rule["limit"], row.allowance, row.delivered) == ("7", "3/s", 2, 1)
    assert (row.max_age, row.next_allowance_at.timestamp()) == (timedelta(seconds=5), 3)
    assert [(e.item.id, e.state, e.time.timestamp()) for e in db.history(7)] == [("100", "delivered", 2)]


def test_an_engine_subscriber_is_shown_with_its_queue(engine, target):
    engine.register_subscriber("desk", "FX", 5)
    engine.publish_item("N1", "FX", 5)
    engine.publish_item("N2", "FX", 5)
    engine.ack_delivery("desk", "N1")
    with NewsDB(target, channel="engine") as db:
        row = status(db)
        assert (row.rule["topics"], row.rule["min_score"], row.pending, row.delivered) == (["FX"], 5, 1, 1)
        assert [(e.item.id, e.state) for e in db.history("desk")] == [("N2", "pending"), ("N1", "delivered")]
