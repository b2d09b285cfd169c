"""`subscribe` replaces the whole rule and keeps history, spent allowance and queue."""

from datetime import timedelta

import pytest

from tests.behaviour.helpers import add, ids, one, states, status, take, verdict


def test_options_that_are_left_out_return_to_their_defaults(db):
    db.subscribe("desk", ["sport"], min_score=5, limit="1/h")
    db.subscribe("desk", ["news"])
    add(db, a=1, b=2)
    db.add("match report", ["sport"], score=9)
    assert take(db) == ["a", "b"]


def test_the_same_rule_in_other_words_is_no_change(db):
    db.subscribe("desk", ["oil", "gas"], min_score=5)
    add(db, a=9)
    db.subscribe("desk", ("gas", "oil", "gas"), min_score=5.0)
    assert verdict(db, "a") == "topic_mismatch"


@pytest.mark.parametrize(("limit", "on_return"), [(None, []), ("9/h", ["missed"])])
def test_no_topics_pauses_new_items_but_not_the_queue(db, limit, on_return):
    db.subscribe("desk", ["*"], limit=limit)
    add(db, queued=1)
    one(db).retry("0s")
    db.subscribe("desk", [], limit=limit)
    add(db, missed=1)
    assert take(db) == ["queued"]
    db.subscribe("desk", ["*"], limit=limit)
    assert take(db) == on_return


def test_a_wider_ranked_rule_reaches_back_but_repeats_nothing(db, clock):
    db.subscribe("desk", ["news"], min_score=5, limit="9/h", max_age="1h")
    add(db, seen=9, low=1)
    db.add("other topic", ["sport"], score=7)
    db.add("old", ["news"], score=8, time=clock.now - timedelta(hours=2))
    assert take(db) == ["seen"]
    db.subscribe("desk", ["*"], limit="9/h", max_age="3h")
    assert take(db) == ["old", "other topic", "low"]


def test_a_narrower_ranked_rule_drops_candidates_that_were_waiting(db):
    db.subscribe("desk", ["*"], limit="9/h")
    add(db, a=3, b=2, c=1)
    take(db, n=1)
    db.subscribe("desk", ["*"], min_score=2, limit="9/h")
    assert take(db) == ["b"]


@pytest.mark.parametrize("earlier_rule", [{"limit": "2/s"}, {"max_pending": 2, "max_age": "1h"}])
def test_allowance_spent_under_any_ranked_rule_counts_under_the_next(db, clock, earlier_rule):
    db.subscribe("desk", ["*"], **earlier_rule)
    add(db, a=0, b=0, c=0, d=0, e=0, f=0)
    assert take(db) == ["a", "b"]
    clock.advance(minutes=10)
    assert take(db) == ["c", "d"]
    db.subscribe("desk", ["*"], limit="5/h")
    assert take(db) == ["e"]


def test_on_becoming_ranked_unreceived_items_compete_under_the_limit(db):
    db.subscribe("desk", ["*"])
    add(db, poor=1, best=3, fair=2)
    db.subscribe("desk", ["*"], limit="2/h")
    assert db.history("desk") == []
    assert take(db) == ["best", "fair"]


def test_on_becoming_ranked_received_items_count_against_max_pending_but_not_the_limit(db):
    db.subscribe("desk", ["*"])
    add(db, held=0, a=3, b=2, c=1)
    held = one(db, n=1)
    db.subscribe("desk", ["*"], limit="2/h")
    assert ids(db.receive("desk")) == ["a"]
    assert held.ack()
    assert ids(db.receive("desk")) == ["b"]


def test_on_becoming_ranked_failed_deliveries_take_no_place_and_all_can_expire(db, clock):
    db.subscribe("desk", ["*"], max_attempts=1)
    add(db, failed=1)
    one(db).retry()
    db.subscribe("desk", ["*"], max_pending=1, max_age="1h")
    add(db, next=1)
    assert take(db) == ["next"]
    clock.advance(hours=2)
    assert verdict(db, "failed") == "expired"


def test_on_becoming_instant_a_requeued_delivery_has_no_limit_to_wait_for(db):
    db.subscribe("desk", ["*"], limit="1/h", max_attempts=1)
    add(db, a=1)
    one(db).retry()
    db.requeue("desk")
    db.subscribe("desk", ["*"])
    assert take(db) == ["a"]


def test_on_becoming_instant_pending_deliveries_stay_and_only_later_arrivals_follow(db, clock):
    db.subscribe("desk", ["*"], limit="1/h", max_age="1h")
    add(db, chosen=2, passed_over=1)
    one(db)
    db.subscribe("desk", ["*"])
    add(db, later=0)
    clock.advance(days=2)
    assert take(db) == ["chosen", "later"]


class TestReturningToInstant:
    def test_the_queue_comes_back_in_order_less_what_was_delivered_meanwhile(self, db, clock):
        db.subscribe("desk", ["*"], min_score=1)
        add(db, revised=0, z=1, best=9, withdrawn=2, a=3)
        db.revise("revised", score=1)
        queued = db.history("desk")
        db.subscribe("desk", ["*"], limit="1/h")
        add(db, meanwhile=1)
        assert take(db) == ["best"]
        db.retract("withdrawn")
        clock.advance(days=9)
        assert db.prune("1d") == 3
        db.subscribe("desk", ["other"])
        db.add("later", ["other"])
        assert {entry.time for entry in db.history("desk")[1:]} == {queued[0].time}
        assert take(db) == ["z", "a", "revised", "later"]
        clock.advance(days=9)
        assert db.prune("1d") == 4

    def test_what_expired_under_the_ranked_rule_comes_back_too(self, db, clock):
        db.subscribe("desk", ["*"])
        add(db, leased=0, untouched=0, chosen=9)
        one(db, n=1)
        db.subscribe("desk", ["*"], limit="2/h", max_age="1h")
        assert ids(db.receive("desk")) == ["chosen"]
        clock.advance(days=2)
        assert db.prune("1d") == 0
        db.subscribe("desk", ["*"])
        assert take(db) == ["leased", "untouched", "chosen"]
        assert set(states(db).values()) == {"delivered"}

    def test_matching_items_that_are_still_embargoed_join_it(self, db, clock):
        due = clock.now + timedelta(hours=1)
        db.subscribe("desk", ["news"])
        db.add("before", ["news"], time=due)
        db.subscribe("desk", ["*"], limit="1/h")
        db.add("during", ["news"], time=due)
        db.add("off topic", ["sport"], time=due)
        db.subscribe("desk", ["news"])
        assert take(db) == []
        clock.advance(hours=1)
        assert take(db) == ["before", "during"]

    def test_it_waits_through_a_pause_and_any_number_of_changes(self, db):
        db.subscribe("desk", ["*"])
        add(db, a=1, b=2)
        for rule in {"limit": "1/h"}, {}, {"limit": "2/h"}, {}:
            db.subscribe("desk", [], **rule)
            assert take(db) == []
        db.subscribe("desk", ["*"])
        assert take(db) == ["a", "b"]

    def test_unsubscribing_lets_prune_have_it(self, db, clock):
        db.subscribe("desk", ["*"])
        add(db, a=1)
        db.subscribe("desk", ["*"], limit="1/h")
        db.unsubscribe("desk")
        clock.advance(days=2)
        assert db.prune("1d") == 1


@pytest.mark.parametrize("new_rule", [{}, {"limit": "9/h", "max_age": "7d"}])
def test_a_new_rule_does_not_revive_what_expired_under_the_old(db, clock, new_rule):
    db.subscribe("desk", ["*"], limit="9/h", max_age="1m")
    add(db, a=1)
    one(db)
    clock.advance(minutes=2)
    db.subscribe("desk", ["*"], **new_rule)
    assert take(db) == []
    assert states(db) == {"a": "expired"}


def test_more_attempts_do_not_revive_what_failed_under_the_old_rule(db, clock):
    db.subscribe("desk", ["*"], max_attempts=1)
    add(db, a=1)
    one(db)
    clock.advance(minutes=1)
    db.subscribe("desk", ["*"], max_attempts=5)
    assert states(db) == {"a": "failed"}


def test_fewer_attempts_do_not_cancel_one_that_is_already_owed(db, clock):
    db.subscribe("desk", ["*"], max_attempts=5)
    add(db, a=1)
    one(db)
    clock.advance(minutes=1)
    db.subscribe("desk", ["*"], max_attempts=1)
    assert one(db).attempt == 2
    clock.advance(minutes=1)
    assert states(db) == {"a": "failed"}


def test_unsubscribing_forgets_queue_history_and_allowance(db):
    db.subscribe("desk", ["*"], limit="2/h")
    add(db, a=2, b=1)
    first, second = db.receive("desk")
    first.ack()
    assert db.unsubscribe("desk") is True
    assert db.unsubscribe("desk") is False
    assert second.ack() is False
    db.subscribe("desk", ["*"], limit="2/h")
    assert (db.history("desk"), status(db).delivered) == ([], 0)
    assert [(d.item.id, d.attempt) for d in db.receive("desk")] == [("a", 1), ("b", 1)]


def test_a_delivery_that_a_new_rule_frees_has_not_stalled_while_it_waited_for_allowance(db, clock):
    db.subscribe("desk", ["*"], limit="1/d")
    db.add("a", [])
    db.receive("desk")[0].fail()
    db.requeue("desk")
    clock.advance(hours=5)
    db.subscribe("desk", ["*"])
    clock.advance(seconds=3)
    assert db.status("desk")[0].stalled_for.total_seconds() == 3
