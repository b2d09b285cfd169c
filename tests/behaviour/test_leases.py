"""Delivery is at least once: leases, acknowledgements, retries and failure."""

from datetime import timedelta

import pytest

from newsdb import NewsDB
from tests.behaviour.helpers import add, ids, one, states, status, take, verdict


@pytest.fixture(params=[{}, {"limit": "9/7d"}], ids=["instant", "ranked"])
def subscribe(request, db):
    """Subscribe "desk" to everything. The tests that use this hold for both kinds of subscription."""
    return lambda **options: db.subscribe("desk", ["*"], **request.param, **options)


@pytest.fixture
def delivery(db, subscribe):
    """The first attempt at the item "a", under the default lease."""
    subscribe()
    add(db, a=1)
    return one(db)


class TestLeases:
    def test_a_delivery_comes_back_at_the_instant_its_30_second_lease_ends(self, db, clock, delivery):
        clock.advance(milliseconds=29_999)
        assert db.receive("desk") == []
        clock.advance(milliseconds=1)
        again = one(db)
        assert (delivery.subscriber, delivery.attempt) == ("desk", 1)
        assert (again.item, again.attempt) == (delivery.item, 2)

    def test_a_dead_workers_delivery_goes_to_another(self, db, opened, clock, delivery):
        other = opened(NewsDB)
        assert other.receive("desk") == []
        db.close()
        clock.advance(seconds=30)
        assert take(other) == ["a"]

    def test_deliveries_come_back_in_their_first_order_and_ahead_of_new_ones(self, db, clock, subscribe):
        subscribe()
        add(db, first=1)
        one(db, lease="20s")
        add(db, second=2)
        one(db, lease="10s")
        add(db, new=3)
        clock.advance(seconds=20)
        assert one(db, n=1).item.id == "first"
        clock.advance(seconds=30)
        assert take(db) == ["first", "second", "new"]

    def test_coming_back_spends_no_allowance(self, db, clock):
        db.subscribe("desk", ["*"], limit="2/h")
        add(db, a=1)
        for _ in range(3):
            one(db)
            clock.advance(minutes=1)
        add(db, b=1)
        assert take(db) == ["a", "b"]

    @pytest.mark.parametrize("seconds", [5, 60], ids=["shorter", "longer"])
    def test_extend_sets_the_end_from_now(self, db, clock, delivery, seconds):
        clock.advance(seconds=10)
        assert delivery.extend(f"{seconds}s") is True
        clock.advance(seconds=seconds, milliseconds=-1)
        assert db.receive("desk") == []
        clock.advance(milliseconds=1)
        assert take(db) == ["a"]

    def test_a_late_extend_works_while_nobody_else_has_the_delivery(self, db, clock, delivery):
        clock.advance(minutes=5)
        assert delivery.extend("1m") is True
        assert db.receive("desk") == []

    def test_a_late_retry_or_extend_does_not_disturb_the_new_holder(self, db, clock, delivery):
        clock.advance(seconds=30)
        one(db, lease="10s")
        assert delivery.retry("0s") is False
        assert db.receive("desk") == []
        assert delivery.extend("1h") is False
        clock.advance(seconds=10)
        assert one(db).attempt == 3


class TestAcknowledgement:
    def test_it_is_final(self, db, clock, delivery):
        assert delivery.ack() is True
        assert (delivery.ack(), delivery.retry(), delivery.extend("1m")) == (False, False, False)
        clock.advance(hours=1)
        assert db.receive("desk") == []

    def test_a_late_one_counts_even_under_anothers_lease(self, db, clock, delivery):
        clock.advance(seconds=30)
        again = one(db)
        assert delivery.ack() is True
        assert again.ack() is False
        assert status(db).delivered == 1

    def test_a_batch_counts_each_pending_id_once(self, db, subscribe):
        subscribe()
        add(db, a=0, b=0, c=0)
        db.receive("desk")[0].ack()
        assert db.ack("desk", ["a", "b", "b", "never added"]) == 1
        assert db.ack("desk", []) == 0
        assert db.ack("nobody", ["c"]) == 0
        assert states(db) == {"a": "delivered", "b": "delivered", "c": "pending"}

    def test_it_leaves_other_subscribers_copies_alone(self, db):
        db.subscribe("desk", ["*"])
        db.subscribe("phone", ["*"])
        add(db, a=1)
        take(db)
        assert take(db, "phone") == ["a"]

    def test_a_queued_item_needs_no_receive_but_a_candidate_does(self, db):
        db.subscribe("instant", ["*"])
        db.subscribe("ranked", ["*"], limit="9/h")
        add(db, a=1)
        assert (db.ack("instant", ["a"]), db.ack("ranked", ["a"])) == (1, 0)
        assert (take(db, "instant"), take(db, "ranked")) == ([], ["a"])

    def test_an_item_under_embargo_is_not_pending_yet(self, db, clock, subscribe):
        subscribe()
        db.add("a", [], time=clock.now + timedelta(hours=1))
        assert db.ack("desk", ["a"]) == 0
        clock.advance(hours=1)
        assert take(db) == ["a"]


class TestRetry:
    def test_the_pause_doubles_from_ten_seconds_up_to_an_hour(self, db, clock, delivery):
        for pause in (10, 20, 40, 80, 160, 320, 640, 1280, 2560, 3600, 3600):
            assert delivery.retry() is True
            clock.advance(seconds=pause, milliseconds=-1)
            assert db.receive("desk") == []
            clock.advance(milliseconds=1)
            delivery = one(db)

    def test_the_pause_is_still_an_hour_after_many_attempts(self, db, clock, delivery):
        for _ in range(70):
            delivery.retry("0s")
            delivery = one(db)
        delivery.retry()
        clock.advance(minutes=59)
        assert db.receive("desk") == []
        clock.advance(minutes=1)
        assert one(db).attempt == 72

    def test_a_paused_delivery_is_pending_but_holds_up_nothing(self, db, delivery):
        delivery.retry("1m")
        add(db, b=1)
        assert take(db) == ["b"]
        assert (status(db).pending, status(db).leased) == (1, 0)

    def test_it_gives_up_the_lease(self, db, delivery):
        delivery.retry("1m")
        assert (delivery.retry("0s"), delivery.extend("1s")) == (False, False)
        assert delivery.ack() is True


class TestFailure:
    def test_a_delivery_fails_when_its_last_lease_ends(self, db, clock, subscribe):
        subscribe(max_attempts=2)
        add(db, a=1)
        one(db).retry("0s")
        last = one(db)
        clock.advance(milliseconds=29_999)
        assert verdict(db, "a") == "pending"
        clock.advance(milliseconds=1)
        assert (verdict(db, "a"), status(db).failed, status(db).pending) == ("failed", 1, 0)
        assert (last.retry(), last.extend("1m")) == (False, False)
        assert db.receive("desk") == []

    def test_retrying_the_last_attempt_fails_it_at_once(self, db, subscribe):
        subscribe(max_attempts=1)
        add(db, a=1)
        assert one(db).retry("1h") is True
        assert verdict(db, "a") == "failed"

    def test_a_failed_delivery_can_still_be_acknowledged(self, db, subscribe):
        subscribe(max_attempts=1)
        add(db, a=1)
        one(db).retry()
        assert db.ack("desk", ["a"]) == 1
        assert (status(db).failed, status(db).delivered) == (0, 1)

    def test_a_failed_delivery_frees_its_place_once(self, db, clock):
        db.subscribe("desk", ["*"], max_pending=1, max_age="1h", max_attempts=1)
        add(db, retried=4, timed_out=3, next=2, last=1)
        one(db).retry()
        one(db)
        clock.advance(seconds=30)
        assert one(db).item.id == "next"
        assert db.ack("desk", ["retried", "timed_out"]) == 2
        assert db.receive("desk") == []

    def test_requeue_gives_failed_deliveries_a_fresh_set_of_attempts(self, db, clock, subscribe):
        subscribe(max_attempts=1)
        add(db, failed=2, held=1)
        stale = one(db, n=1, lease="1s")
        one(db, lease="1h")
        clock.advance(seconds=1)
        assert db.requeue("desk") == 1
        assert db.requeue("desk") == 0
        assert stale.extend("1h") is False
        fresh = one(db)
        assert (fresh.item.id, fresh.attempt) == ("failed", 1)
        assert stale.retry() is False

    def test_a_requeued_ranked_delivery_competes_and_spends_again(self, db, clock):
        db.subscribe("desk", ["news"], limit="1/h", max_attempts=1)
        add(db, requeued=5)
        one(db).retry()
        db.requeue("desk")
        add(db, better=9, worse=1)
        assert states(db) == {"requeued": "waiting"}
        assert (status(db).pending, status(db).failed) == (0, 0)
        for expected in ([], ["better"], ["requeued"], ["worse"]):
            assert take(db) == expected
            clock.advance(hours=1)

    def test_a_requeued_ranked_delivery_outlives_a_narrower_rule(self, db):
        db.subscribe("desk", ["news"], limit="9/h", max_attempts=1)
        add(db, a=1)
        one(db).retry()
        db.requeue("desk")
        db.subscribe("desk", ["sport"], min_score=5, limit="9/h")
        assert ids(db.receive("desk")) == ["a"]


def test_a_release_gives_even_the_last_attempt_back_uncounted(db):
    db.subscribe("desk", ["*"], max_attempts=1)
    db.add("a", [])
    [first] = db.receive("desk")
    assert first.release()
    [second] = db.receive("desk")
    assert (second.item.id, second.attempt) == ("a", 1)
    assert not first.release()
    assert db.receive("desk") == []


@pytest.mark.parametrize("limit", [None, "9/h"])
def test_fail_ends_a_delivery_whatever_its_attempts_until_it_is_requeued(db, clock, limit):
    db.subscribe("desk", ["*"], limit=limit)
    add(db, a=1)
    delivery = one(db)
    assert (delivery.fail(OSError("no such address")), delivery.fail(), delivery.retry()) == (
        True,
        False,
        False,
    )
    clock.advance(hours=2)
    [entry] = db.history("desk")
    assert (db.receive("desk"), entry.state, "no such address" in entry.error) == ([], "failed", True)
    assert (db.requeue("desk"), one(db).attempt) == (1, 1)


@pytest.mark.parametrize("limit", [None, "5/h"])
def test_acknowledging_spares_the_visit_at_the_end_of_the_lease(db, clock, sql, limit):
    db.subscribe("desk", ["*"], limit=limit)
    add(db, a=2, b=1)
    first, second = db.receive(lease="1m")
    first.ack()
    clock.advance(minutes=1)
    assert ids(db.receive(lease="1m")) == ["b"]
    second.ack()
    add(db, c=1)
    db.ack_many(db.receive(lease="1m"))
    assert sql("SELECT ready_at FROM subscriptions") == [(None,)]


@pytest.mark.parametrize("by_id", [False, True])
def test_acknowledging_keeps_the_timers_of_the_rest_of_an_instant_queue(db, clock, by_id):
    db.subscribe("desk", ["*"])
    add(db, done=1, retried=1, leased=1)
    db.add("embargoed", ["news"], time=clock.now + timedelta(minutes=4))
    done, retried, leased = db.receive(lease="1m")
    retried.retry("2m")
    leased.extend("3m")
    assert db.receive() == []

    def acknowledge(delivery):
        assert db.ack("desk", [delivery.item.id]) if by_id else delivery.ack()

    acknowledge(done)
    clock.advance(minutes=1)
    for following in "retried", "leased", "embargoed":
        assert db.lookout().ready() == []
        clock.advance(minutes=1)
        [delivery] = db.receive(lease="1s")
        assert delivery.item.id == following
        acknowledge(delivery)
    clock.advance(minutes=1)
    assert db.lookout().ready() == []


def test_one_batch_of_acknowledgements_leaves_each_subscriber_its_own_timer(db, clock):
    db.subscribe_many(
        {
            f"{kind}-{state}": {"topics": ["*"], "limit": limit}
            for kind, limit in [("instant", None), ("ranked", "5/h")]
            for state in ("done", "owing")
        }
    )
    add(db, a=2, b=1)
    batch = db.receive(lease="1m")
    db.ack_many(each for each in batch if each.subscriber.endswith("done") or each.item.id == "a")
    assert db.lookout().ready() == []
    clock.advance(minutes=1)
    assert sorted(db.lookout().ready()) == ["instant-owing", "ranked-owing"]
