"""An instant subscription gets every matching item that arrives after it, in order of arrival."""

from datetime import timedelta

import pytest

from tests.behaviour.helpers import add, ids, status, take, verdict


@pytest.mark.parametrize(
    ("pattern", "matched", "missed"),
    [
        ("a", ["a"], ["A", "a/b", "ab", "a ", "*"]),
        ("a/*", ["a", "a/", "a/b", "a/b/c", "a/*"], ["ab", "A/b", "b/a", "a.b", "a0", "*"]),
        ("a/b/*", ["a/b", "a/b/c"], ["a", "a/bc", "a/*"]),
        ("*", ["a", "a/b", "*", ""], []),
        ("a*", ["a*"], ["a", "ab", "a/b"]),
        ("*/b", ["*/b"], ["a/b", "b"]),
        ("a/*/c", ["a/*/c"], ["a/b/c", "a"]),
        ("*/*", ["*", "*/b"], ["a/b", "a"]),
        ("%_[a]?/*", ["%_[a]?/b"], ["xy[a]?/b", "%_ax/b"]),
        ("é/*", ["é/\U0001f4f0"], ["e/b", "e\u0301/b"]),
    ],
)
def test_a_pattern_means_the_same_to_both_kinds_of_subscription(db, pattern, matched, missed):
    db.subscribe("instant", [pattern])
    db.subscribe("ranked", [pattern], limit="99/h")
    for topic in matched + missed:
        db.add(f"on {topic}", [topic])
    for subscriber in ("instant", "ranked"):
        assert take(db, subscriber) == [f"on {topic}" for topic in matched]
        assert [verdict(db, f"on {topic}", subscriber) for topic in missed] == ["topic_mismatch"] * len(
            missed
        )


@pytest.mark.parametrize("limit", [None, "2/h"])
def test_overlapping_patterns_neither_skip_nor_double_an_item(db, limit):
    db.subscribe("desk", ["*", "a/*", "a/b/*", "a/b", "c"], limit=limit)
    db.add("everywhere", ["a", "a/b", "a/b/c", "c"])
    db.add("nowhere", [])
    assert take(db) == ["everywhere", "nowhere"]


@pytest.mark.parametrize("limit", [None, "9/h"])
def test_a_score_equal_to_the_minimum_matches(db, limit):
    db.subscribe("desk", ["news"], min_score=2.5, limit=limit)
    add(db, above=3, equal=2.5, below=2.4999)
    assert take(db) == ["above", "equal"]


@pytest.mark.parametrize("limit", [None, "9/h"])
def test_without_a_minimum_any_score_matches(db, limit):
    db.subscribe("desk", ["news"], limit=limit)
    add(db, dull=-1e300)
    assert take(db) == ["dull"]


def test_order_is_arrival_whatever_the_score_time_or_id(db, clock):
    db.subscribe("desk", ["*"])
    db.add("c", [], score=1)
    db.add("a", [], score=9, time=clock.now - timedelta(days=400))
    db.add("b", [], score=5)
    assert ids(db.receive("desk", n=2)) == ["c", "a"]
    assert ids(db.receive("desk", n=2)) == ["b"]


def test_items_added_before_the_subscription_are_not_seen_whatever_their_time(db, clock):
    db.add("present", [])
    db.add("future", [], time=clock.now + timedelta(hours=1))
    db.subscribe("desk", ["*"])
    clock.advance(hours=2)
    assert db.receive("desk") == []


def test_a_future_item_is_held_back_without_holding_others(db, clock):
    db.subscribe("desk", ["*"])
    db.add("embargoed", [], time=clock.now + timedelta(seconds=10))
    db.add("free", [])
    clock.advance(milliseconds=9999)
    assert take(db) == ["free"]
    clock.advance(milliseconds=1)
    assert take(db) == ["embargoed"]


@pytest.mark.parametrize("n", [1, 2, 3])
def test_a_released_item_takes_its_place_by_arrival(db, clock, n):
    db.subscribe("desk", ["*"])
    db.add("first", [])
    db.add("second", [], time=clock.now + timedelta(seconds=10))
    db.add("third", [])
    clock.advance(seconds=10)
    assert [id for _ in range(3) for id in take(db, n=n)] == ["first", "second", "third"]


def test_a_reader_that_was_away_gets_everything(db, clock):
    db.subscribe("desk", ["*"])
    backlog = {f"n{n}": n for n in range(250)}
    add(db, **backlog)
    clock.advance(days=400)
    batches = [take(db) for _ in range(3)]
    assert [len(batch) for batch in batches] == [100, 100, 50]
    assert [id for batch in batches for id in batch] == list(backlog)
    assert status(db).expired == 0
