"""The fraction that an entry gains for being rare, popular or widely told."""

import json
import math
from datetime import timedelta
from xml.sax.saxutils import escape

import pytest
from hypothesis import given
from hypothesis import strategies as st

from newsdb import InvalidInputError, Item
from newsdb.feeds import Signal, signal_of
from newsdb.feeds.counts import count_of
from tests.feeds.server import entry, rss
from tests.support import sqlite_only

HOUR, DAY = timedelta(hours=1), timedelta(days=1)
NAMESPACES = (
    '<rss xmlns:slash="http://purl.org/rss/1.0/modules/slash/" xmlns:media="http://search.yahoo.com/mrss/" '
    'xmlns:thr="http://purl.org/syndication/thread/1.0"'
)
POINTS = "<description>" + escape("<p>Points: {0}</p><p># Comments: {0}</p>") + "</description>"
FORMS = [
    POINTS,
    "<slash:comments>{}</slash:comments>",
    "<thr:total>{}</thr:total>",
    '<media:community><media:statistics views="{}"/></media:community>',
]


@pytest.fixture
def publish(server, feeds):
    """Serve these entries and fetch them. The feed is followed with any settings that are given."""

    def publish(*entries, site="pebble", **settings):
        document = rss(*entries, site=f"https://{site}.example/").replace("<rss", NAMESPACES)
        feeds.follow(address := server.serve(f"/{site}", document), **settings)
        [fetched] = feeds.fetch([address])
        assert fetched.outcome != "failed", fetched.feed.error
        return fetched

    return publish


@pytest.fixture
def board(publish, clock):
    """Publish four days of ten posts each. The newest, "post-0", has this count, and the rest up to 39."""
    now = clock.now

    def board(count, form=POINTS, title=None, **settings):
        rest = (entry(f"post-{n}", now - n * DAY / 9.75, more=form.format(n)) for n in range(1, 40))
        return publish(entry("post-0", now, title=title, more=form.format(count)), *rest, **settings)

    return board


@pytest.fixture
def named(db):
    return lambda name: next(item for item in db.items(n=1000) if item.data["id"] == name)


def test_a_rare_feeds_entry_outranks_a_busy_ones(publish, clock, named, feeds):
    publish(*(entry(f"essay-{n}", clock.now - 7 * n * DAY) for n in range(9)), site="blog", score=5)
    publish(*(entry(f"wire-{n}", clock.now - n * HOUR) for n in range(49)), site="wire", score=5)
    assert (named("essay-0").score, named("wire-0").score) == (5.85, 5.03)
    assert signal_of(named("essay-0")) == Signal("rarity", 0.85, 5, 0, 0.17, 1)
    assert [feed.entries_per_day for feed in feeds.list()] == [0.17, 24.5]


@sqlite_only
@pytest.mark.parametrize("form", FORMS)
def test_a_popular_entry_outranks_its_neighbours(board, named, form):
    board(900, form)
    assert signal_of(named("post-0")) == Signal("popularity", 0.8, 0, 900, 0.25, 1)
    assert named("post-1").score == 0.09


def test_each_source_that_tells_a_story_lifts_the_next_item(publish, clock, named):
    for site in "abcd":
        others = (
            entry(f"{site}-{n}", clock.now - n * HOUR, link=f"https://{site}.example/{n}") for n in range(9)
        )
        publish(entry(site, clock.now, title="Harbour ferry service resumes after storm"), *others, site=site)
    assert [named(site).score for site in "abcd"] == [0.03, 0.33, 0.5, 0.6]
    assert str(signal_of(named("c"))) == "0.5, which is 0 plus 0.5 for sources: 3 sources tell its story"


@sqlite_only
def test_a_feed_is_judged_by_more_than_its_last_document(publish, clock, named):
    for n in range(4):
        publish(entry(f"weekly-{n}"), site="blog", backlog=True)
        clock.advance(days=7)
    assert [named(f"weekly-{n}").score for n in range(4)] == [0.5, 0.77, 0.82, 0.84]


@sqlite_only
def test_an_old_pinned_entry_does_not_make_a_busy_feed_rare(publish, clock, named):
    publish(
        entry("pinned", clock.now - 900 * DAY), *(entry(f"n{n}", clock.now - n * HOUR) for n in range(20))
    )
    assert named("n0").score == 0.05


@sqlite_only
@pytest.mark.parametrize("days", [-400, 400])
def test_false_dates_do_not_make_a_busy_feed_rare(publish, clock, named, days):
    for n in range(12):
        publish(entry(f"n{n}", clock.now + n * days * DAY))
        clock.advance(hours=1)
    assert named("n11").score < 0.1


@pytest.mark.parametrize("revise", [False, True])
def test_a_growing_count_raises_the_score_and_is_no_edit(board, db, named, revise):
    db.subscribe("desk", ["*"], notices=True)
    board(1, score=2, revise=revise)
    db.ack_many(db.receive("desk"))
    assert named("post-0").score == 2.09
    assert board(900).revised == 0
    assert named("post-0").score == 2.8
    assert board(3).revised == 0
    assert named("post-0").score == 2.8
    assert db.receive("desk") == []


def test_a_raised_entry_wins_a_place_that_it_had_not(board, db):
    db.subscribe("digest", ["*"], limit="1/d")
    board(0)
    board(900)
    assert [each.item.title for each in db.receive("digest")] == ["post-0"]


@sqlite_only
@pytest.mark.parametrize("revise", [False, True])
@pytest.mark.parametrize("score", [-3, 2, 2.5])
def test_a_score_that_somebody_set_stays(board, db, named, revise, score):
    board(1, score=2, revise=revise)
    db.revise(named("post-0").id, score=score)
    board(900)
    board(901, title="Reworded")
    assert (named("post-0").score, signal_of(named("post-0"))) == (score, None)


@sqlite_only
def test_with_revise_new_settings_change_the_score_without_a_notice(board, db, named):
    db.subscribe("desk", ["*"], notices=True)
    board(900, revise=True)
    db.ack_many(db.receive("desk"))
    board(900, score=4)
    assert named("post-0").score == 4.8
    board(900, signals=False)
    assert named("post-0").score == 4
    assert db.receive("desk") == []
    board(900, title="Reworded")
    assert [each.kind for each in db.receive("desk")] == ["correction"]


def test_an_item_stored_without_a_signal_is_left_as_it_is(board, db, named):
    db.subscribe("desk", ["*"], notices=True)
    board(1, score=2, revise=True, signals=False)
    db.ack_many(db.receive("desk"))
    before = named("post-0")
    assert (board(900, signals=True).revised, named("post-0"), db.receive("desk")) == (0, before, [])
    assert (before.score, "signal" in before.data) == (2, False)


@sqlite_only
@pytest.mark.parametrize("claim", ["-5", "1e9", "NaN", "inf", "many", "", "9" * 5000, "1.5", "\u00b2"])
def test_what_is_no_count_lifts_nothing(publish, clock, named, claim):
    for number, form in enumerate(FORMS):
        false, true = (
            entry(f"{name}{number}", clock.now, more=form.format(count))
            for name, count in (("false", claim), ("true", 7))
        )
        publish(false, true, site=f"s{number}", stories="off")
        assert [signal_of(named(f"{name}{number}")).count for name in ("false", "true")] == [0, 7]


@sqlite_only
def test_a_huge_count_is_only_the_highest(board, named):
    board(10**15 - 1)
    assert named("post-0").score == 0.8


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("Points: 1,204", 1204),
        ("Points: 12 # Comments: 3", 12),
        ("<p>Points: 9999</p><hr><p>Points: 2</p>", 2),
        ("Key Points: 3 things to know", None),
    ],
)
def test_points_are_told_from_prose(text, count):
    assert count_of({"summary": text}) == count_of({"content": [{"value": text}]}) == count


@sqlite_only
@pytest.mark.parametrize("signals", [False, True])
def test_a_feed_cannot_write_its_own_signal(server, feeds, db, signals):
    claim = vars(Signal("sources", 0, 0, 0, 1, 99))
    document = {"version": "https://jsonfeed.org/version/1", "items": [{"id": "a", "signal": claim}]}
    feeds.follow(server.serve("/feed", json.dumps(document)), backlog=True, signals=signals)
    feeds.fetch()
    [item] = db.items()
    assert signal_of(item) == (Signal("rarity", 0.5, 0, 0, 1, 1) if signals else None)
    assert item.data["original_signal"] == claim


@given(
    st.integers(-(2**63), 2**63 - 1)
    | st.floats(allow_nan=False, allow_infinity=False)
    | st.integers(40, 54).map(lambda power: 2**power),
    st.integers(0, 99),
)
def test_the_whole_part_of_a_score_never_changes(base, hundredths):
    score = Signal("rarity", hundredths / 100, base, 0, 1, 1).score
    assert base <= score < math.floor(base) + 1


@pytest.mark.parametrize(("base", "score"), [(-2, -1.2), (4.5, 4.9), (2**52, 2**52), (2**53 + 1, 2**53 + 1)])
def test_a_fraction_fills_only_the_room_below_the_next_whole_score(board, named, base, score):
    board(1, score=base)
    board(900)
    assert named("post-0").score == score


@pytest.mark.parametrize("data", [None, {"signal": "red"}, {"signal": {"name": "rarity"}}])
def test_other_data_is_not_taken_for_a_signal(data):
    assert signal_of(Item("a", [], data=data)) is None


@sqlite_only
def test_a_source_parts_feeds_that_share_a_host(server, feeds, db, clock):
    db.subscribe("desk", ["*"], limit="9/d", per_source=1)
    for name in "anchor", "buoy":
        feeds.follow(server.serve(f"/{name}", rss(entry(name, clock.now))), source=name)
    feeds.fetch()
    assert {each.item.source for each in db.receive("desk")} == {"anchor", "buoy"}
    assert feeds.follow(server.url("/buoy"), source="").feed.source is None


@sqlite_only
@pytest.mark.parametrize("setting", [{"source": 3}, {"source": "a\0"}, {"signals": "no"}])
def test_a_bad_setting_follows_nothing(feeds, setting):
    with pytest.raises(InvalidInputError, match=next(iter(setting))):
        feeds.follow("https://pebble.example/feed", **setting)
    assert feeds.list() == []
