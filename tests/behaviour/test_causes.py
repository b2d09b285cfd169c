"""Causes, `reach`, losses, and what they cost in storage. `tests/models/causes.py` checks causes at large."""

from datetime import timedelta

import pytest

import newsdb
from newsdb import Item, NewsDB, NotFoundError
from tests.behaviour.helpers import add, ids, one, status, take


def causes(db, *items, subscriber="desk"):
    return [db.why(subscriber, id).cause for id in items]


class TestWaiting:
    def test_the_first_cause_that_is_true_is_given(self, db, clock):
        rule = {"limit": "1/h", "max_pending": 1, "per_source": 1}
        db.subscribe("desk", ["*"], **rule, quiet="00:01-00:02 UTC")
        db.add_many(Item(id, [], score, source="wire") for id, score in {"sent": 9, "next": 8}.items())
        delivery = one(db, lease="1h")
        clock.advance(seconds=90)
        seen = causes(db, "next")
        for change in {"quiet": None}, {"limit": "9/h"}, {"max_pending": 9}, {"per_source": None}:
            db.update("desk", **change)
            seen += causes(db, "next")
        assert seen == ["quiet", "limit", "max_pending", "per_source", "not_received"]
        assert delivery.ack()
        assert causes(db, "sent") == [None]

    def test_a_story_passes_to_the_next_item_when_its_best_is_of_a_capped_source(self, db):
        db.subscribe("desk", ["*"], limit="2/h", per_source=1, distinct=True)
        told = {
            "a": ("wire", "oil"),
            "b": ("wire", "yen"),
            "c": ("blog", "oil"),
            "d": ("blog", "yen"),
            "e": (None, None),
        }
        db.add_many(
            Item(id, [], -n, source=source, story=story)
            for n, (id, (source, story)) in enumerate(told.items())
        )
        assert causes(db, *told) == ["not_received", "per_source", "outranked", "not_received", "outranked"]
        assert take(db) == ["a", "d"]

    def test_weights_give_the_order_and_the_sum(self, db):
        db.subscribe(
            "desk",
            ["*"],
            limit="1/h",
            word_weights={"sqlite": 4},
            urgent_score=6,
            source_weights={"wire": -9},
        )
        db.add("liked", [], score=3, data={"title": "SQLite 4"})
        db.add("plain", [], score=5)
        assert causes(db, "liked", "plain") == ["not_received", "outranked"]
        assert "priority 7: score 3, +4 for the word sqlite, in place 1" in db.why("desk", "liked").detail
        db.add("urgent", [], score=6, source="wire")
        assert ids(db.missed("desk")) == ["urgent", "liked", "plain"]
        assert [each.detail for each in db.missed("desk")] == [
            db.why("desk", id).detail for id in ("urgent", "liked", "plain")
        ]

    def test_behind_too_many_to_count_no_cause_is_guessed(self, db):
        db.subscribe("desk", ["a", "b"], limit="1001/h")
        db.add_many(Item(str(n), ["a", "b"], n) for n in range(1002))
        assert causes(db, "2", "1") == ["not_received", None]
        [capped], exact = db.status(), status(db)
        assert (capped.waiting, capped.waiting_capped, exact.waiting, exact.waiting_capped) == (
            1000,
            True,
            1002,
            False,
        )


class TestAgedOut:
    def test_a_capped_a_sleeping_a_stuck_and_a_dead_reader_are_told_apart(self, db, clock):
        rules = {
            "limit": {"limit": "1/d"},
            "quiet": {"limit": "9/d", "quiet": "00:01-07:00 UTC"},
            "max_pending": {"max_pending": 1},
            "not_received": {"limit": "9/d"},
        }
        db.subscribe_many({name: {"topics": ["*"], "max_age": "1h", **rule} for name, rule in rules.items()})
        add(db, first=1)
        db.ack_many(each for each in db.receive(lease="5h") if each.subscriber != "max_pending")
        clock.advance(minutes=2)
        add(db, late=9)
        clock.advance(days=2)
        assert {name: db.why(name, "late").cause for name in rules} == {name: name for name in rules}
        assert db.reach("late") == dict.fromkeys(sorted(rules), 1)

    def test_an_item_that_its_source_held_was_not_outranked_by_a_worse_one(self, db, clock):
        db.subscribe("desk", ["*"], limit="2/d", per_source=1, max_age="1h")
        db.add_many([Item("best", [], 10, source="wire"), Item("held", [], 9, source="wire")])
        take(db)
        clock.advance(minutes=30)
        db.subscribe("other", ["*"], limit="9/d", per_source=1, max_age="1h")
        add(db, worse=1)
        assert (take(db), take(db, "other")) == (["worse"], ["best", "worse"])
        clock.advance(hours=2)
        assert db.reach("held") == {"per_source": 2}

    def test_an_urgent_item_that_overdraws_outranks_nothing(self, db, clock):
        db.subscribe("desk", ["*"], limit="1/d", urgent_score=9, max_age="1h")
        add(db, sent=1)
        take(db)
        add(db, held=2, flash=9)
        assert take(db) == ["flash"]
        clock.advance(hours=2)
        assert causes(db, "held") == ["limit"]

    def test_the_cause_outlasts_a_change_of_rule_and_a_copy(self, db, clock, target, tmp_path):
        db.subscribe("desk", ["*"], limit="1/d", max_age="1h")
        add(db, best=2, next=1)
        take(db)
        add(db, late=3)
        clock.advance(hours=2)
        db.update("desk", limit="9/d")
        newsdb.copy(target, tmp_path / "copy.db")
        with NewsDB(tmp_path / "copy.db", clock=clock) as copied:
            assert causes(db, "next", "late") == causes(copied, "next", "late") == ["outranked", "limit"]

    def test_an_item_that_was_no_candidate_in_its_time_has_none(self, db, clock):
        db.subscribe("desk", ["*"], limit="9/d", max_age="1h", min_score=1, distinct=True)
        db.add_many([Item("low", [], 0), Item("told", [], 3, story="yen"), Item("echo", [], 2, story="yen")])
        take(db)
        clock.advance(hours=2)
        db.revise("low", score=5)
        db.retract("told")
        assert [(each.verdict, each.cause) for each in db.missed("desk")] == [("aged_out", None)] * 2

    def test_prune_and_unsubscribe_bound_the_record_and_nothing_is_guessed_after(self, db, clock, sql):
        db.subscribe("desk", ["news"], limit="1/d", max_age="1h", distinct=True, mute=["old"])
        db.subscribe("keeper", ["kept"])
        db.add_many([Item("sent", ["news"], 2, story="yen"), Item("owed", ["news", "kept"], 1)])
        take(db)
        db.retract("sent")
        clock.advance(days=2)
        db.update("desk", mute=["new"])
        db.update("desk", mute=["newer"])
        assert causes(db, "owed") == ["outranked"]
        clock.advance(days=2)
        db.prune("1d")
        assert causes(db, "owed") == [None]
        assert sql("SELECT term FROM newsdb_terms ORDER BY term") == [("newer",), ("old",)]
        assert sql("SELECT * FROM newsdb_holds") == sql("SELECT * FROM newsdb_freed_stories") == []
        db.update("desk", limit="2/d")
        db.unsubscribe("desk")
        assert sql("SELECT * FROM newsdb_holds") == sql("SELECT * FROM newsdb_terms") == []


def test_a_paced_listener_that_holds_back_is_explained_and_has_not_stalled(db, clock):
    db.subscribe("desk", ["*"], limit="2/h", pace=True, max_age="40m")
    db.add_many(Item(str(n), [], 5 + n, clock.now - timedelta(minutes=50)) for n in range(9))
    take(db)
    add(db, great=20)
    assert take(db) == ["great"]
    add(db, dull=1)
    for _ in range(4):
        assert take(db) == []
        clock.advance(minutes=10)
        assert (causes(db, "dull"), status(db).stalled_for) == (["pace"], None)
    held = "under the bar of 13, and the best candidate goes regardless from 2030-01-01T01:00"
    assert held in db.why("desk", "dull").detail
    clock.advance(minutes=1)
    assert (db.why("desk", "dull").verdict, causes(db, "dull")) == ("aged_out", ["pace"])
    add(db, later=1)
    clock.advance(minutes=29)
    assert status(db).stalled_for == timedelta(minutes=10)


def test_reach_counts_by_cause_or_verdict_and_remembers_who_had_a_retracted_item(db, clock):
    db.subscribe_many(
        {name: {"topics": ["news"], "limit": "1/h"} for name in "abc"} | {"d": {"topics": ["x"]}}
    )
    add(db, first=1)
    take(db, "a")
    add(db, second=2)
    take(db, "b")
    assert db.reach("second") == {"delivered": 1, "limit": 1, "not_received": 1, "topic_mismatch": 1}
    db.retract("second")
    assert list(db.reach("second").items()) == [("retracted", 3), ("delivered", 1)]
    db.add("embargoed", ["news"], time=clock.now + timedelta(days=9))
    assert db.reach("embargoed") == {"not_due": 3, "topic_mismatch": 1}
    clock.advance(days=3)
    db.prune("1d")
    assert db.reach("first") == {"pruned": 4}
    with pytest.raises(NotFoundError):
        db.reach("unheard of")


@pytest.mark.parametrize("recorded", [False, True])
def test_a_digest_that_expired_is_missed_and_counts_until_the_next_acknowledgement(db, clock, recorded):
    db.subscribe("desk", ["*"], limit="5/h", max_age="1h")
    add(db, read=3, dropped=2)
    db.receive("desk")[0].ack()
    db.add("digest", [], score=1)
    one(db)
    clock.advance(hours=2)
    assert not recorded or take(db) == []
    assert [(each.item.id, each.verdict) for each in db.missed("desk")] == [
        ("dropped", "expired"),
        ("digest", "expired"),
    ]
    assert status(db).lost_since_ack == 1
    add(db, next=1)
    take(db)
    assert status(db).lost_since_ack == 0


def test_a_requeued_delivery_that_its_source_holds_is_no_stall(db, clock):
    db.subscribe("desk", ["*"], limit="6/h", per_source=1, max_attempts=1)
    db.add("a", [], source="disks")
    one(db).retry()
    db.requeue("desk")
    clock.advance(minutes=59)
    assert (causes(db, "a"), status(db).stalled_for) == (["per_source"], None)
    clock.advance(minutes=3)
    assert status(db).stalled_for == timedelta(minutes=2)


@pytest.mark.parametrize("limit", [None, "5/h"], ids=["instant", "ranked"])
def test_a_time_from_before_the_clock_stepped_back_hides_no_stall(db, clock, limit):
    db.subscribe("desk", ["*"], limit=limit)
    add(db, a=1)
    take(db)
    clock.advance(days=-3)
    add(db, b=1)
    clock.advance(hours=2)
    assert status(db).stalled_for == timedelta(hours=2)


@pytest.mark.parametrize("others", [0, 900], ids=["short", "long"])
def test_a_list_of_any_length_refuses_the_same_items(db, others):
    mute = ['say "no"', "back\\slash", "price of gold", *(f"price {n}" for n in range(others))]
    exclude = ["a/b/*", 'q"/é', "top/", *(f"a/{n}/*" for n in range(others))]
    db.subscribe("desk", ["*"], limit="99/h", mute=mute, exclude=exclude)
    titles = {'They SAY "no"': True, "A back\\slash": True, "The price of gold": True, "Gold price": False}
    topics = {
        "a/b": True,
        "a/b/c": True,
        'q"/é': True,
        "top/": True,
        "a/bc": False,
        "x/a/b": False,
        "top": False,
    }
    db.add_many(Item(title, [], data={"title": title}) for title in titles)
    db.add_many(Item(topic, ["x", topic]) for topic in topics)
    refused = titles | topics
    assert {id: db.why("desk", id).verdict == "excluded" for id in refused} == refused
    assert set(take(db)) == {id for id in refused if not refused[id]}


def test_a_requeued_delivery_stalls_its_reader_although_min_score_has_risen_above_it(db, clock):
    db.subscribe("desk", ["*"], limit="6/h")
    add(db, a=1)
    one(db).fail()
    db.update("desk", min_score=5)
    db.requeue("desk")
    clock.advance(minutes=2)
    assert status(db).stalled_for == timedelta(minutes=2)


@pytest.mark.parametrize(("minutes", "stalled_minutes"), [(50, 0), (70, 10)])
def test_a_place_that_a_retraction_frees_begins_no_stall_before_it_was_free(
    db, clock, minutes, stalled_minutes
):
    db.subscribe("desk", ["news"], max_pending=1, max_age="1h")
    add(db, stuck=1)
    one(db).retry("5h")
    clock.advance(minutes=30)
    add(db, next=1)
    assert take(db) == []
    clock.advance(minutes=minutes - 30, milliseconds=1)
    db.retract("stuck")
    assert status(db).stalled_for == timedelta(minutes=stalled_minutes)


@pytest.mark.parametrize(("max_pending", "cause"), [(None, "per_source"), (1, "outranked")])
def test_urgent_items_past_the_limit_take_the_share_of_their_source(db, max_pending, cause):
    db.subscribe("desk", ["*"], limit="1/h", per_source=2, urgent_score=8, max_pending=max_pending)
    db.add_many(Item(id, [], score, source="wire") for id, score in {"a": 9, "b": 8, "dull": 1}.items())
    assert causes(db, "dull") == [cause]
