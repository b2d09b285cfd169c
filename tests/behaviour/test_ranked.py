"""A ranked subscription gets the best fresh items that its allowance permits."""

from datetime import timedelta

import pytest

from tests.behaviour.helpers import add, ids, one, states, status, take, verdict


class TestOrder:
    def test_it_is_score_then_newer_time_then_earlier_arrival(self, db, clock):
        db.subscribe("desk", ["*"], limit="9/h")
        earlier = clock.now - timedelta(milliseconds=1)
        db.add("older", [], score=5, time=earlier)
        db.add("z arrived first", [], score=5)
        db.add("a arrived next", [], score=5)
        db.add("best", [], score=5.5, time=earlier)
        assert take(db) == ["best", "z arrived first", "a arrived next", "older"]

    def test_items_are_ranked_at_the_last_moment(self, db):
        db.subscribe("desk", ["*"], limit="2/h")
        add(db, fair=2, poor=1)
        assert take(db, n=1) == ["fair"]
        add(db, scoop=9)
        assert take(db) == ["scoop"]

    def test_items_from_before_the_subscription_compete_too(self, db):
        add(db, before=2)
        db.subscribe("desk", ["*"], limit="1/h")
        add(db, after=1)
        assert take(db) == ["before"]

    def test_a_future_item_competes_only_from_its_time(self, db, clock):
        db.subscribe("desk", ["*"], limit="9/h")
        db.add("embargoed", [], score=9, time=clock.now + timedelta(seconds=10))
        add(db, free=1)
        clock.advance(milliseconds=9999)
        assert take(db) == ["free"]
        clock.advance(milliseconds=1)
        assert take(db) == ["embargoed"]

    def test_a_reader_that_was_away_gets_the_best_of_now_and_no_flood(self, db, clock):
        db.subscribe("desk", ["*"], limit="2/h", max_age="3h")
        for hour in range(60):
            clock.advance(hours=1)
            db.add(f"hour {hour}", [], score=-hour)
        assert take(db) == ["hour 56", "hour 57"]
        assert take(db) == []


class TestLimit:
    def test_a_delivery_counts_for_exactly_one_window(self, db, clock):
        db.subscribe("desk", ["*"], limit="1/10s")
        add(db, a=2, b=1)
        assert take(db) == ["a"]
        clock.advance(milliseconds=9999)
        assert take(db) == []
        clock.advance(milliseconds=1)
        assert take(db) == ["b"]

    def test_the_window_slides(self, db, clock):
        db.subscribe("desk", ["*"], limit="3/h")
        add(db, a=0, b=0, c=0, d=0, e=0, f=0, g=0)
        assert take(db, n=1) == ["a"]
        clock.advance(minutes=40)
        assert take(db) == ["b", "c"]
        clock.advance(minutes=20)
        assert take(db) == ["d"]
        clock.advance(minutes=40)
        assert take(db) == ["e", "f"]

    def test_unused_allowance_is_not_saved_up(self, db, clock):
        db.subscribe("desk", ["*"], limit="2/h")
        clock.advance(hours=10)
        add(db, a=0, b=0, c=0)
        assert take(db) == ["a", "b"]


class TestMaxAge:
    @pytest.mark.parametrize(
        ("rule", "max_age"),
        [
            ({"limit": "9/h", "max_age": "90s"}, timedelta(seconds=90)),
            ({"limit": "9/h"}, timedelta(hours=24)),
            ({"limit": "9/13h"}, timedelta(hours=26)),
            ({"max_pending": 9, "max_age": timedelta(days=3)}, timedelta(days=3)),
        ],
    )
    def test_an_item_of_exactly_that_age_is_still_a_candidate(self, db, clock, rule, max_age):
        db.subscribe("desk", ["*"], **rule)
        db.add("just in", [], time=clock.now - max_age)
        db.add("just out", [], time=clock.now - max_age - timedelta(milliseconds=1))
        assert take(db) == ["just in"]
        assert status(db).max_age == max_age

    def test_an_unacknowledged_delivery_expires_and_frees_its_place(self, db, clock):
        db.subscribe("desk", ["*"], max_pending=1, max_age="1m")
        add(db, stale=9)
        stale = one(db, lease="1s")
        clock.advance(minutes=1)
        add(db, fresh=1)
        assert verdict(db, "stale") == "pending"
        clock.advance(milliseconds=1)
        assert verdict(db, "stale") == "expired"
        assert (stale.ack(), stale.retry(), stale.extend("1h")) == (False, False, False)
        assert take(db) == ["fresh"]

    def test_a_lease_keeps_a_delivery_from_expiring(self, db, clock):
        db.subscribe("desk", ["*"], limit="9/h", max_age="1m")
        add(db, handled=1, dropped=1)
        handled, _ = db.receive("desk", lease="1h")
        clock.advance(minutes=59)
        assert handled.ack()
        clock.advance(minutes=1)
        assert states(db) == {"handled": "delivered", "dropped": "expired"}

    def test_a_retry_pause_does_not(self, db, clock):
        db.subscribe("desk", ["*"], limit="9/h", max_age="1m")
        add(db, a=1)
        one(db).retry("1h")
        clock.advance(minutes=2)
        assert verdict(db, "a") == "expired"

    def test_a_failed_delivery_expires_too(self, db, clock):
        db.subscribe("desk", ["*"], limit="9/h", max_age="1m", max_attempts=1)
        add(db, a=1)
        one(db).retry()
        clock.advance(minutes=2)
        assert db.requeue("desk") == 0
        assert (status(db).failed, status(db).expired) == (0, 1)


class TestBackpressure:
    def test_a_stalled_reader_holds_no_more_than_max_pending_and_slows_nobody(self, db):
        db.subscribe("desk", ["*"], max_pending=2, max_age="1h")
        db.subscribe("healthy", ["*"], max_pending=9, max_age="1h")
        add(db, a=4, b=3, c=2, d=1)
        assert ids(db.receive("desk")) == ["a", "b"]
        assert db.receive("desk") == []
        assert take(db, "healthy") == ["a", "b", "c", "d"]
        db.ack("desk", ["b"])
        assert ids(db.receive("desk")) == ["c"]

    def test_max_pending_defaults_to_the_limits_count(self, db, clock):
        db.subscribe("desk", ["*"], limit="2/s")
        add(db, a=0, b=0, c=0)
        db.receive("desk", lease="1h")
        clock.advance(minutes=1)
        assert db.receive("desk") == []

    def test_the_allowance_is_the_smaller_of_the_two(self, db):
        db.subscribe("desk", ["*"], limit="3/h", max_pending=2)
        add(db, a=0, b=0, c=0, d=0)
        assert take(db) == ["a", "b"]
        assert take(db) == ["c"]


class TestUrgentItems:
    def test_they_pass_the_limit_from_exactly_the_urgent_score(self, db):
        db.subscribe("desk", ["*"], limit="1/h", urgent_score=6)
        add(db, tremor=3)
        db.receive("desk")
        add(db, strong=5.9, severe=6, great=7.7)
        assert ids(db.receive("desk")) == ["great", "severe"]

    def test_they_count_against_the_limit(self, db, clock):
        db.subscribe("desk", ["*"], limit="2/h", urgent_score=6)
        add(db, severe=6, tremor=3, rumble=2)
        assert take(db) == ["severe", "tremor"]
        clock.advance(minutes=30)
        add(db, great=8, greater=9)
        assert take(db) == ["greater", "great"]
        clock.advance(minutes=30)
        assert take(db) == []

    def test_an_explicit_max_pending_holds_them_back(self, db):
        db.subscribe("desk", ["*"], limit="1/h", max_pending=1, urgent_score=6)
        add(db, great=8, severe=6)
        great = one(db)
        assert db.receive("desk") == []
        great.ack()
        assert take(db) == ["severe"]

    def test_they_must_still_match_and_be_fresh(self, db, clock):
        db.subscribe("desk", ["news"], min_score=8, limit="1/h", max_age="1h", urgent_score=6)
        db.add("off topic", ["sport"], score=9)
        db.add("too low", ["news"], score=7)
        db.add("too old", ["news"], score=9, time=clock.now - timedelta(hours=2))
        db.add("too early", ["news"], score=9, time=clock.now + timedelta(hours=2))
        assert take(db) == []
