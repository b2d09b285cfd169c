"""Under `distinct`, a story ends after a silence, and its next item begins it anew."""

from datetime import timedelta

import pytest

from newsdb import InvalidInputError, Item
from newsdb.repository.policy import episodes
from tests.behaviour.helpers import status, take, verdict

KINDS = pytest.mark.parametrize("kind", [{}, {"limit": "99/h"}], ids=["instant", "ranked"])


def report(db, id, score=5, topic="alerts", story="outage"):
    db.add(id, [topic], score=score, story=story)


def sent_after(db, clock, *silences):
    """Report the story after each silence, and return the numbers of the reports that were sent."""
    sent = []
    for number, silence in enumerate(silences):
        clock.advance(**silence)
        report(db, str(number))
        sent += map(int, take(db))
    return sent


@KINDS
@pytest.mark.parametrize(
    ("distinct", "gap"),
    [(True, {"days": 7}), ("1h", {"hours": 1}), (timedelta(days=30), {"days": 30})],
)
def test_a_story_begins_anew_only_after_more_than_the_gap(db, clock, kind, distinct, gap):
    db.subscribe("desk", ["alerts"], distinct=distinct, **kind)
    assert sent_after(db, clock, {}, gap, gap, gap | {"milliseconds": 1}, gap) == [0, 3]
    told_by = [db.why("desk", id).detail for id in "124"]
    assert told_by == [f'Its story has been told by the item "{id}".' for id in "003"]


@KINDS
def test_each_subscriber_has_its_own_gap(db, clock, kind):
    db.subscribe("desk", ["alerts"], distinct="1h", **kind)
    db.subscribe("weekly", ["alerts"], distinct=True, **kind)
    assert sent_after(db, clock, {}, {"hours": 2}) == [0, 1]
    assert len(take(db, "weekly")) == 1


@KINDS
def test_items_that_the_rule_does_not_match_keep_a_story_going(db, clock, kind):
    db.subscribe("desk", ["alerts"], distinct="1h", **kind)
    for id, topic in ("first", "alerts"), ("aside", "chatter"), ("third", "alerts"):
        report(db, id, topic=topic)
        assert take(db) == (["first"] if id == "first" else [])
        clock.advance(minutes=40)


@KINDS
def test_a_story_in_another_channel_is_another_story(db, opened, clock, kind):
    db.subscribe("desk", ["alerts"], distinct="1h", **kind)
    assert sent_after(db, clock, {}) == [0]
    clock.advance(minutes=40)
    report(opened(type(db), channel="other"), "elsewhere")
    clock.advance(minutes=40)
    report(db, "again")
    assert take(db) == ["again"]


@KINDS
def test_one_item_of_a_batch_begins_the_story_anew(db, clock, kind):
    db.subscribe("desk", ["alerts"], distinct="1h", **kind)
    for batch in "ab", "cd":
        db.add_many(Item(id, ["alerts"], story="outage") for id in batch)
        assert take(db) == [batch[0]]
        clock.advance(hours=2)


def test_an_urgent_story_pages_again(db, clock):
    db.subscribe("desk", ["alerts"], limit="1/h", urgent_score=5, distinct=True)
    assert sent_after(db, clock, {}, {"days": 1}, {"days": 90}) == [0, 2]


@KINDS
@pytest.mark.parametrize("forget", [None, "60d"])
def test_prune_neither_ends_a_story_nor_keeps_it_going(db, clock, kind, forget):
    db.subscribe("desk", ["alerts"], distinct=True, **kind)
    sent = []
    for number, days in enumerate([5, 5, 5, 8, 5, 5]):
        report(db, str(number))
        sent += take(db)
        clock.advance(days=days)
        assert db.prune("1d", forget_ids_after=forget) == 1
    assert sent == ["0", "4"]


def test_arrivals_are_forgotten_with_their_ids_unless_a_stored_item_needs_them(db, clock, sql, monkeypatch):
    monkeypatch.setattr(episodes, "_FORGOTTEN_PER_STEP", 2)
    db.subscribe("slow", ["kept"])
    for number in range(3):
        for story in "abé":
            report(db, f"{story}{number}", story=story, topic="kept" if (story, number) == ("b", 1) else "x")
        clock.advance(days=1)
    db.prune("1h", forget_ids_after="1h")
    assert sql("SELECT story FROM newsdb_story_arrivals") == [("b",), ("b",)]


@KINDS
def test_an_item_that_is_moved_into_a_story_counts_from_its_own_arrival(db, clock, kind):
    db.subscribe("desk", ["alerts"], distinct="1h", **kind)
    report(db, "first")
    assert take(db) == ["first"]
    for id, story in ("between", None), ("last", "outage"):
        clock.advance(minutes=40)
        report(db, id, topic="chatter", story=story)
    db.revise("between", story="outage")
    report(db, "again")
    assert (take(db), verdict(db, "again")) == ([], "repeat")


def test_turning_it_on_looks_back_as_far_as_the_gap(db, clock):
    db.subscribe("desk", ["alerts"], limit="9/h")
    assert sent_after(db, clock, {}) == [0]
    clock.advance(days=20)
    db.update("desk", distinct=True)
    db.update("desk", distinct="30d")
    report(db, "again")
    assert take(db) == []


def test_each_embargoed_episode_is_queued_when_a_rule_turns_instant(db, clock):
    db.subscribe("desk", ["alerts"], limit="9/h", distinct="1h")
    for id, hours in ("a", 0), ("b", 2), ("c", 0):
        clock.advance(hours=hours)
        db.add(id, ["alerts"], story="outage", time=clock.now + timedelta(days=1))
    db.update("desk", limit=None)
    clock.advance(days=2)
    assert take(db) == ["a", "b"]


def test_the_gap_is_shown_as_it_is_taken(db, sql):
    db.subscribe("desk", ["alerts"], distinct=timedelta(minutes=90))
    assert status(db).rule["distinct"] == "90m"
    assert sql("SELECT distinct_stories, story_gap FROM v_subscriptions") == [(True, "90m")]
    db.update("desk", distinct=True)
    assert status(db).rule["distinct"] is True


@pytest.mark.parametrize("value", [1, 0, "yes", "", "0s", "1M", timedelta(0)])
def test_anything_but_a_switch_or_a_duration_is_refused(db, value):
    with pytest.raises(InvalidInputError, match="distinct must be"):
        db.subscribe("desk", ["alerts"], distinct=value)


@pytest.mark.parametrize("pace", [False, True])
def test_two_episodes_that_wait_together_each_send_their_best(db, clock, pace):
    db.subscribe("desk", ["alerts"], limit="99/d", distinct="1h", pace=pace)
    for id, score, hours in ("a", 1, 0), ("b", 2, 0), ("c", 4, 2), ("d", 3, 0):
        clock.advance(hours=hours)
        report(db, id, score)
    assert [db.why("desk", id).cause for id in "abcd"] == [
        "outranked",
        "not_received",
        "not_received",
        "outranked",
    ]
    assert take(db) == ["c", "b"]


def test_an_episode_that_aged_out_keeps_its_cause_when_a_later_one_is_told(db, clock):
    db.subscribe("desk", ["alerts"], limit="9/h", max_age="1h", distinct="1h")
    report(db, "unasked")
    assert sent_after(db, clock, {"hours": 2}) == [0]
    assert (verdict(db, "unasked"), db.why("desk", "unasked").cause) == ("aged_out", "not_received")
