"""Explanations that outlast a change of rule, what was missed, and a status that shows silence."""

from datetime import timedelta

import pytest

from newsdb import InvalidInputError, Item
from tests.behaviour.helpers import add, ids, one, status, take, verdict


@pytest.mark.parametrize("limit", [None, "1/d"], ids=["instant", "ranked"])
def test_a_change_of_rule_erases_no_explanation(db, clock, limit):
    db.subscribe("desk", ["news"], min_score=2, mute=["bitcoin"], distinct=True, limit=limit)
    db.add("sent", ["news"], score=9, story="yen")
    db.add("repeat", ["news"], score=8, story="yen")
    db.add("topic_mismatch", ["sport"], score=9)
    db.add("below_threshold", ["news"], score=1)
    db.add("excluded", ["news"], score=9, data={"title": "Bitcoin"})
    take(db)
    clock.advance(days=3)
    verdicts = ["repeat", "topic_mismatch", "below_threshold", "excluded"]
    for changes in {"min_score": 3}, {"topics": ["news", "weather"]}, {"max_attempts": 5}:
        db.update("desk", **changes)
        assert [verdict(db, id) for id in verdicts] == verdicts
    db.update("desk", min_score=None)
    answer = db.why("desk", "below_threshold")
    assert answer.verdict == "rule_changed"
    assert answer.detail.endswith("until 2030-01-04T00:00:00.000Z: Its score 1 is below the minimum of 2.")


def test_waiting_gives_the_place_and_what_holds_it(db):
    db.subscribe("desk", ["news", "*"], limit="1/h", exclude=["sport"])
    add(db, sent=9, first=8, second=7)
    db.add("unwanted", ["sport"], score=8)
    take(db)
    assert db.why("desk", "second").detail == (
        "It is a candidate with score 7, in place 2; "
        "the limit of 1/h is used up until 2030-01-01T01:00:00.000Z."
    )
    db.add_many(Item(str(n), [], 8) for n in range(1000))
    assert "behind 1,000 or more" in db.why("desk", "second").detail
    assert status(db).waiting == 1002


def test_aged_out_tells_being_outranked_from_a_reader_that_never_came(db, clock):
    for name in "desk", "absent":
        db.subscribe(name, ["*"], limit="1/d", max_age="1h")
    add(db, best=2, next=1)
    take(db)
    clock.advance(hours=2)
    assert "outranked" in db.why("desk", "next").detail
    assert "nothing was received in that time" in db.why("absent", "next").detail


def test_missed_lists_the_best_that_matched_and_were_never_sent(db, clock):
    db.subscribe("desk", ["news"], limit="1/30d", max_age="1h", distinct=True)
    add(db, ancient=7)
    clock.advance(days=8)
    db.add("sent", ["news"], score=9, story="yen")
    db.add("repeat", ["news"], score=8, story="yen")
    db.add("off topic", ["sport"], score=9)
    add(db, aged_out=5)
    take(db)
    clock.advance(hours=2)
    add(db, waiting=6)
    missed = db.missed("desk")
    assert ids(missed) == [each.verdict for each in missed] == ["repeat", "waiting", "aged_out"]
    assert [each.detail for each in missed] == [db.why("desk", id).detail for id in ids(missed)]
    assert ids(db.missed("desk", since="9d", n=2)) == ["repeat", "ancient"]
    assert ids(db.missed("desk", since=clock.now)) == ["waiting"]


class TestStalling:
    @pytest.mark.parametrize("limit", [None, "5/h"], ids=["instant", "ranked"])
    def test_a_reader_that_died_a_week_ago_shows_a_week_until_it_returns(self, db, clock, limit):
        db.subscribe("desk", ["*"], limit=limit)
        add(db, last=1)
        take(db)
        died_at = clock.now
        clock.advance(days=1)
        assert status(db).stalled_for is None
        for day in range(7):
            db.add(str(day), [])
            clock.advance(days=1)
        db.prune("30d")
        assert (status(db).stalled_for, status(db).last_delivery_at) == (timedelta(days=7), died_at)
        take(db)
        assert (status(db).stalled_for, status(db).last_delivery_at) == (None, clock.now)

    def test_time_without_allowance_does_not_count_but_for_an_urgent_item(self, db, clock):
        db.subscribe("desk", ["*"], limit="1/h", urgent_score=9)
        add(db, sent=2, held=1)
        take(db)
        clock.advance(minutes=59)
        assert (status(db).waiting, status(db).stalled_for) == (1, None)
        add(db, flash=9)
        clock.advance(minutes=10)
        assert status(db).stalled_for == timedelta(minutes=10)
        db.retract("flash")
        assert status(db).stalled_for == timedelta(minutes=9)

    def test_nor_does_a_lease_a_pause_or_the_night(self, db, clock):
        db.subscribe("desk", ["*"], max_pending=1, max_age="1d", quiet="02:00-07:00 UTC")
        add(db, a=2, b=1)
        delivery = one(db, lease="1h")
        clock.advance(minutes=59)
        assert status(db).stalled_for is None
        delivery.retry("2h")
        clock.advance(hours=5)
        assert status(db).stalled_for is None
        clock.advance(minutes=71)
        assert status(db).stalled_for == timedelta(minutes=10)
        assert status(db) != db.status(brief=True)[0]
        assert db.status(brief=True)[0].stalled_for is None


def test_history_can_be_narrowed_to_a_state(db):
    db.subscribe("desk", ["*"], max_attempts=1)
    add(db, failed=1, delivered=1, pending=1)
    one(db, n=1).retry()
    take(db, n=1)
    for state in "failed", "delivered", "pending":
        assert ids(db.history("desk", n=1, state=state)) == [state]
    with pytest.raises(InvalidInputError, match="state"):
        db.history("desk", state="lost")


def test_search_looks_in_ids_titles_and_links_in_any_letter_case(db):
    db.add(
        "wire-1", [], data={"title": "\xc9COLE ferm\xe9e", "url": "https://example.org/Paris", "body": "100%"}
    )
    db.add_many(Item(f"n{n}", []) for n in range(450))
    for part in "\xe9cole", "ORG/paris", "WIRE":
        assert [item.id for item in db.search(part)] == ["wire-1"]
    assert db.search("%") == []
    assert [item.id for item in db.search("n44", n=2)] == ["n449", "n448"]


def test_a_stall_dates_from_the_first_item_on_any_topic_that_was_not_embargoed(db, clock):
    db.subscribe("desk", ["a", "b"], limit="5/h")
    db.receive("desk")
    db.add("held", ["b"], time=clock.now + timedelta(hours=3))
    clock.advance(hours=1)
    db.add("first", ["b"])
    clock.advance(hours=1)
    db.add("second", ["a"])
    clock.advance(hours=2)
    assert db.status("desk")[0].stalled_for == timedelta(hours=3)


def test_items_that_a_step_back_makes_young_again_are_counted_in_quiet_hours(db, clock):
    db.add("old", ["a"])
    clock.advance(minutes=11)
    db.subscribe("desk", ["a"], limit="1/h", max_age="10m")
    db.add("new", ["a"], time=clock.now - timedelta(minutes=5))
    assert db.receive("desk")[0].ack()
    db.update("desk", quiet="00:00-01:00 UTC")
    clock.advance(minutes=-2)
    assert (db.receive("desk"), db.status("desk")[0].waiting) == ([], 1)


def test_a_requeued_delivery_whose_time_is_again_to_come_is_no_stall(db, clock):
    db.subscribe("desk", ["a"], limit="5/h", max_attempts=1)
    db.add("a", ["a"])
    assert db.receive("desk")[0].retry()
    clock.advance(minutes=-1)
    assert db.requeue("desk") == 1
    assert (db.receive("desk"), db.status("desk")[0].stalled_for) == ([], None)


def test_a_reader_that_quiet_hours_turn_away_has_not_stalled(db, clock):
    db.subscribe("phone", ["a"], limit="5/h", quiet="00:01-07:00 UTC")
    db.add("a", ["a"])
    assert db.receive("phone")[0].release()
    clock.advance(hours=1)
    assert (db.receive("phone"), db.status("phone")[0].stalled_for) == ([], None)
