"""What `Stories` makes of stored items, repeated offers, any order and any number."""

import random
from dataclasses import replace

import pytest

from newsdb import InvalidInputError, Item, NewsDB
from newsdb.stories import Stories, assigning, window
from tests.stories.helpers import FERRY, REWORDED, START, news, shape
from tests.support import sqlite_only


def run(db, *items, mode="similar", **options):
    """One run from cron."""
    named = Stories(db, mode, **options).assign(items)
    db.add_many(named)
    return named


def week_of_news(count=400):
    """Titles from a small vocabulary, so that many are copies or close."""
    dice, words = random.Random(1), [f"{a}{b}{c}k" for a in "bdfg" for b in "aiou" for c in "lmnr"]
    events = [dice.sample(words, 7) for _ in range(count // 8)]
    return [
        news(
            " ".join(dice.choice(events)[dice.randrange(2) :] + dice.sample(words, dice.randrange(3))),
            dice.choice("abcdef"),
            n * 168 / count,
            url=f"https://site.example/{dice.randrange(count)}",
        )
        for n in range(count)
    ]


def test_items_come_back_in_order_with_nothing_else_changed(db):
    items = [
        news(FERRY, "a", 2, aliases=["other"]),
        Item("bare", []),
        Item("odd", [], data={"url": 7, "title": 8}),
    ]
    named = Stories(db, "copies").assign(iter(items))
    assert shape(named) == "abc"
    assert [replace(item, story=None) for item in named] == items
    assert named[0].aliases == ["other"]
    assert db.items() == []


def test_off_changes_nothing(db):
    items = [news(FERRY, "a"), news(FERRY, "b", story="given")]
    assert Stories(db, "off").assign(items) == items


def test_a_given_story_is_kept_and_others_may_join_it(db):
    items = news(FERRY, "a", story="ferry"), news(FERRY, "b", 2, story="other"), news(REWORDED, "c", 1)
    assert [item.story for item in run(db, *items)] == ["ferry", "other", "ferry"]


def test_a_new_story_is_not_confused_with_a_given_one_named_like_its_id(db):
    assert shape(run(db, news("One", id="17"), news("Two", story="17"))) == "ab"


@pytest.mark.parametrize("hours", [47, -47])
def test_an_item_joins_a_stored_one_that_is_dated_before_or_after_it(db, hours):
    assert shape(run(db, news(FERRY, "a")) + run(db, news(REWORDED, "b", hours))) == "aa"


def test_late_arrivals_do_not_bring_one_source_into_a_story_twice(db):
    items = news(FERRY, "a"), news(FERRY, "b", -40), news(FERRY, "b", 40)
    assert shape([run(db, item)[0] for item in items]) == "aab"


def test_items_of_an_earlier_call_count_even_before_they_are_stored(db):
    stories = Stories(db, "copies")
    assert shape(stories.assign([news(FERRY, "a")]) + stories.assign([news(FERRY, "b")])) == "aa"


def test_a_later_call_sees_what_another_writer_has_stored(db):
    stories = Stories(db, "copies")
    stories.assign([news("Library closed")])
    assert shape(run(db, news(FERRY, "a")) + stories.assign([news(FERRY, "b")])) == "aa"


def test_among_many_items_it_sees_them_after_a_minute(db, monkeypatch):
    stories = Stories(db, "copies")
    db.add_many(stories.assign(week_of_news()))
    stored, later = run(db, news(FERRY, "a")), assigning.monotonic() + 61
    monkeypatch.setattr(assigning, "monotonic", lambda: later)
    assert shape(stored + stories.assign([news(FERRY, "b")])) == "aa"


@pytest.mark.parametrize(
    "again",
    [{"id": "first"}, {"id": "first", "hours": 1}, {"id": "respelt", "aliases": ["first"]}, {"id": "alias"}],
)
def test_a_stored_item_that_is_offered_again_keeps_its_story_and_counts_once(db, again):
    stored = run(db, news(FERRY, "a", id="first", aliases=["alias"]))
    assert shape(stored + run(db, news(FERRY, "a", **again), news(FERRY, "b", 2))) == "aaa"


def test_an_old_undated_item_that_is_offered_again_is_not_taken_for_todays(db, clock):
    old = run(db, news(FERRY, "a", None, id="old"), clock=clock)
    clock.advance(days=9)
    assert (
        shape(old + run(db, news(FERRY, "a", None, id="old"), news(FERRY, "b", None), clock=clock)) == "aab"
    )


def test_a_retracted_entry_that_is_offered_again_gathers_nothing(db):
    db.retract("gone")
    assert shape(run(db, news(FERRY, "a", id="gone", aliases=["link"]), news(FERRY, "b"))) == "ab"


def test_of_two_items_with_one_id_only_the_first_counts(db):
    items = news("Library closed", "a", 5, id="twice"), news(FERRY, "a", 0, id="twice"), news(FERRY, "b", 6)
    assert shape(run(db, *items)) == "aab"


def test_undated_items_count_as_dated_now(opened):
    db = opened(NewsDB, clock=None)
    old = replace(news(FERRY, "a"), time=START.replace(year=2001))
    assert shape(run(db, old, news(FERRY, "b", None)) + run(db, news(FERRY, "c", None))) == "abb"


@pytest.mark.parametrize("mode", ["copies", "similar"])
def test_neither_order_nor_separate_runs_change_the_stories(db, mode, monkeypatch):
    items = week_of_news()
    expected = {item.id: item.story for item in Stories(db, mode).assign(items)}
    assert 50 < len(set(expected.values())) < 350
    monkeypatch.setattr(window, "_SLACK", 30)
    monkeypatch.setattr(window, "_PAGE", 16)
    for order in items[::-1], random.Random(2).sample(items, len(items)):
        assert {item.id: item.story for item in Stories(db, mode).assign(order)} == expected
    for end in range(25, len(items) + 1, 25):
        run(db, *items[max(0, end - 40) : end], mode=mode)
    assert {item.id: item.story for item in db.items(n=1000)} == expected


@sqlite_only
@pytest.mark.parametrize("hours_apart", [0, 1])
def test_memory_is_bounded_however_many_items_pass(db, monkeypatch, hours_apart):
    monkeypatch.setattr(window, "_SLACK", 100)
    monkeypatch.setattr(window, "MOST_IN_A_DAY", 100)
    stories = Stories(db, "similar")
    items = (news(f"{FERRY} {n}", "a", n * hours_apart) for n in range(1500))
    assert len(set(stories.names(items))) == 1500
    assert len(stories._window.by_id) < 300


def test_times_at_the_ends_of_the_calendar_work(db):
    ends = START.min.replace(tzinfo=START.tzinfo), START.max.replace(tzinfo=START.tzinfo)
    assert (
        shape(run(db, *(replace(news(FERRY, source), time=time) for time in ends for source in "ab")))
        == "aabb"
    )


@pytest.mark.parametrize("item", ["text", Item("", []), Item("a", [], time=START.replace(tzinfo=None))])
def test_a_bad_item_is_refused(db, item):
    with pytest.raises(InvalidInputError):
        Stories(db, "copies").assign([item])


def test_an_unknown_mode_is_refused(db):
    with pytest.raises(InvalidInputError, match="copies, similar, related or off"):
        Stories(db, "on")
