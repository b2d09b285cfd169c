"""Under `backfill=False`, a wider rule applies only to later arrivals, and its candidates stay."""

from datetime import timedelta

import pytest

from newsdb import Item
from tests.behaviour.helpers import status, take, verdict

RULE = {"topics": ["news"], "limit": "99/d", "max_age": "12h", "backfill": False}
#: A narrow rule's options, the change that widens it, and an item that only the wider rule accepts.
WIDENINGS = {
    "topic": ({}, {"topics": ["news", "sport"]}, {"topics": ["sport"]}),
    "pattern": ({}, {"topics": ["news/*"]}, {"topics": ["news/local"]}),
    "everything": ({}, {"topics": ["*"]}, {"topics": []}),
    "min_score": ({"min_score": 5}, {"min_score": 2}, {"score": 3}),
    "require": ({"require": ["checked"]}, {"require": None}, {"topics": ["news"]}),
    "exclude": ({"exclude": ["gossip"]}, {"exclude": ["ads"]}, {"topics": ["news", "gossip"]}),
    "mute": ({"mute": ["bitcoin"]}, {"mute": None}, {"data": {"title": "Bitcoin slides"}}),
}
EACH_WIDENING = pytest.mark.parametrize(("narrow", "change", "fields"), WIDENINGS.values(), ids=WIDENINGS)
READERS = pytest.mark.parametrize(
    "reader", [{}, {"pace": True}, {"source_weights": {"wire": 1}}], ids=["plain", "paced", "weighted"]
)


def add(db, id, **fields):
    db.add_many([Item(id, **{"topics": ["news", "checked"], "score": 7} | fields)])


@READERS
@EACH_WIDENING
def test_only_later_arrivals_pass_the_wider_rule(db, clock, reader, narrow, change, fields):
    db.subscribe("desk", **RULE | narrow | reader)
    add(db, "had")
    add(db, "earlier", **fields)
    clock.advance(hours=1)
    db.update("desk", **change)
    add(db, "later", **fields)
    assert (verdict(db, "earlier"), status(db).waiting) == ("rule_changed", 2)
    assert sorted(take(db)) == ["had", "later"]
    assert "before the rule was widened" in db.why("desk", "earlier").detail


@EACH_WIDENING
def test_with_backfill_the_wider_rule_reaches_back(db, narrow, change, fields):
    db.subscribe("desk", **RULE | narrow | {"backfill": True})
    add(db, "earlier", **fields)
    db.update("desk", **change)
    assert take(db) == ["earlier"]


def test_a_new_topic_or_the_end_of_a_pause_pushes_nothing_through_quiet_hours(db, clock):
    rule = RULE | {"quiet": "01:00-07:00 UTC", "urgent_score": 9}
    db.subscribe_many({"adds": rule, "was paused": rule | {"topics": []}})
    add(db, "flood", topics=["weather"], score=9)
    clock.advance(hours=2)
    db.subscribe_many(dict.fromkeys(["adds", "was paused"], rule | {"topics": ["news", "weather"]}))
    assert db.receive() == []
    add(db, "storm", topics=["weather"], score=9)
    assert [delivery.item.id for delivery in db.receive()] == ["storm", "storm"]


def test_a_longer_max_age_keeps_candidates_for_longer_and_revives_none(db, clock):
    db.subscribe("desk", **RULE)
    add(db, "too old")
    clock.advance(milliseconds=1)
    add(db, "just young")
    clock.advance(hours=12)
    db.update("desk", max_age="2d")
    clock.advance(hours=12)
    assert take(db) == ["just young"]


@pytest.mark.parametrize("distinct", [False, "1h"])
def test_repeats_stay_repeats_when_distinct_is_loosened(db, clock, distinct):
    db.subscribe("desk", **RULE, distinct=True)
    add(db, "told", story="yen")
    assert take(db) == ["told"]
    for id, story in ("repeat", "yen"), ("untold", "oil"), ("untold too", "oil"):
        clock.advance(hours=2)
        add(db, id, story=story)
    db.update("desk", distinct=distinct)
    assert [take(db, n=1), take(db)] == [["untold too"], ["untold"]]


def test_an_item_must_have_passed_every_rule_since_it_arrived(db, clock):
    db.subscribe("desk", **RULE | {"topics": ["a", "b"]})
    for step, topics in enumerate([["a"], ["a", "c"], ["a", "b", "c"]]):
        db.add_many(Item(f"{topic}{step}", [topic]) for topic in "abc")
        db.update("desk", topics=topics)
        db.weigh("desk", topic_weights={"a": step + 1})
    assert sorted(take(db)) == ["a0", "a1", "a2", "c2"]


def test_prune_keeps_the_rules_that_bind_for_as_long_as_their_items(db, clock, sql):
    db.subscribe("desk", **RULE)
    add(db, "before the pause")
    for topics in [], ["news"]:  # Nothing arrives under the paused rule.
        db.update("desk", topics=topics)
    clock.advance(hours=2)
    db.prune("1h")
    assert take(db) == []
    clock.advance(days=1)
    db.prune("1h")
    assert sql("SELECT * FROM newsdb_past_rules") == []


def test_turning_backfill_on_reaches_back_and_turning_it_off_again_takes_nothing_away(db):
    db.subscribe("desk", **RULE)
    add(db, "earlier", topics=["sport"])
    db.update("desk", topics=["news", "sport"])
    db.update("desk", backfill=True)
    db.update("desk", backfill=False)
    assert take(db) == ["earlier"]


def test_turning_backfill_on_does_not_change_the_account_of_the_past(db, clock):
    db.subscribe("desk", **RULE)
    add(db, "earlier", topics=["sport"])
    db.update("desk", topics=["news", "sport"])
    clock.advance(days=1)
    db.update("desk", backfill=True)
    assert (verdict(db, "earlier"), db.missed("desk")) == ("rule_changed", [])


def test_a_revision_lets_in_what_the_earlier_rule_would_have_accepted(db):
    db.subscribe("desk", **RULE, min_score=5)
    add(db, "raised", score=1)
    add(db, "moved", topics=["chatter"])
    db.update("desk", topics=["news", "sport"])
    assert take(db) == []
    db.revise("raised", score=6)
    db.revise("moved", topics=["sport"])
    assert take(db) == ["raised"]


def test_a_rule_that_turns_instant_and_wider_queues_only_the_embargoed_items_that_it_had(db, clock):
    db.subscribe("desk", **RULE)
    for topic in "news", "sport":
        add(db, topic, topics=[topic], time=clock.now + timedelta(hours=1))
    db.subscribe("desk", ["news", "sport"], backfill=False)
    clock.advance(hours=1)
    assert take(db) == ["news"]


@READERS
@pytest.mark.parametrize("before", [None, 9])
def test_a_lower_urgent_score_hurries_only_later_arrivals_and_loses_no_candidate(db, clock, reader, before):
    db.subscribe("desk", **RULE | reader, quiet="00:00-07:00 UTC", urgent_score=before)
    db.add_many(Item(f"earlier {n}", ["news"], 8) for n in range(40))
    assert take(db) == []
    for urgent_score in 7, 6:
        db.update("desk", urgent_score=urgent_score)
        assert (take(db), status(db).stalled_for) == ([], None)
    add(db, "later", score=6)
    assert [db.why("desk", id).cause for id in ("earlier 0", "later")] == ["quiet", "not_received"]
    assert take(db) == ["later"]
    clock.advance(hours=7)
    add(db, "morning", score=6)
    assert (take(db, n=1), status(db).waiting) == (["morning"], 40)
    if "pace" not in reader:
        assert len(take(db)) == 40


def test_what_was_urgent_stays_so_and_the_same_rule_again_changes_nothing(db, sql):
    rule = RULE | {"limit": "1/d", "urgent_score": 9}
    db.subscribe("desk", **rule)
    for id, score in ("flood", 9), ("storm", 9), ("rain", 8):
        add(db, id, score=score)
    for _ in range(2):
        db.subscribe("desk", **rule | {"urgent_score": 5})
    assert (take(db), status(db).stalled_for) == (["flood", "storm"], None)
    assert sql("SELECT rule_number FROM subscriptions") == [(2,)]
