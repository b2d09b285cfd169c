"""Which items share a story. Every headline here is invented."""

import pytest

from newsdb import NewsDB
from newsdb.stories import Stories
from tests.stories.helpers import FERRY, REWORDED, news, shape

PAGE = "https://gazette.example/2030/ferry"
both_modes = pytest.mark.parametrize("mode", ["copies", "similar"])


@pytest.fixture(scope="module")
def grouped():
    with NewsDB(":memory:") as db:
        yield lambda mode, *items: shape(Stories(db, mode).assign(items))


@pytest.mark.parametrize(
    "link", [PAGE, "http://www.gazette.example/2030/ferry/", f"{PAGE}?utm_source=rss&fbclid=17"]
)
def test_one_link_in_two_feeds_is_one_story_whatever_the_titles(grouped, link):
    front, local = (
        news(FERRY, "gazette", url=PAGE, feed="Front"),
        news("Back", "gazette", url=link, feed="Local"),
    )
    assert grouped("copies", front, local) == "aa"


@pytest.mark.parametrize("link", [f"{PAGE}?page=2", f"{PAGE}#update-3", f"{PAGE}-fares"])
def test_another_query_fragment_or_path_is_another_link(grouped, link):
    assert grouped("copies", news("One", url=PAGE, feed="Front"), news("Two", url=link, feed="Local")) == "ab"


def test_a_feeds_key_tells_it_from_another_of_the_same_title(grouped):
    first = news("One", url=PAGE, feed="News", feed_key="1")
    assert grouped("copies", first, news("Two", url=PAGE, feed="News", feed_key="2")) == "aa"
    assert grouped("copies", first, news("Two", url=PAGE, feed="Renamed", feed_key="1")) == "ab"


@pytest.mark.parametrize(
    ("title", "expected"),
    [
        (FERRY, "aa"),
        (f"{FERRY} (video)", "aa"),
        ("Library closed", "ab"),
        (FERRY.replace("resumes", "ends"), "ab"),
    ],
)
def test_a_link_that_one_feed_repeats_needs_much_the_same_title(grouped, title, expected):
    assert grouped("copies", news(FERRY, url=PAGE, feed="F"), news(title, url=PAGE, feed="F")) == expected


def test_a_second_feed_does_not_let_the_first_repeat_its_link(grouped):
    items = [news(title, url=PAGE, feed=feed) for title, feed in [("Up", "F"), ("Up", "G"), ("Down", "F")]]
    assert grouped("copies", *items) == "aab"


@pytest.mark.parametrize("path", ["", "/", "/index.html", "/?utm_medium=feed", "/#top"])
def test_a_home_page_is_no_key(grouped, path):
    link = f"https://gazette.example{path}"
    assert grouped("copies", news("One", url=link, feed="F"), news("Two", url=link, feed="G")) == "ab"


def test_a_page_named_by_its_query_is_not_a_home_page(grouped):
    link = "https://gazette.example/?p=17"
    assert grouped("copies", news("One", url=link, feed="F"), news("Two", url=link, feed="G")) == "aa"


def test_a_link_that_names_two_stories_is_no_key(grouped):
    items = [news(title, url=PAGE, feed=feed) for title, feed in [("One", "F"), ("Two", "F"), ("Three", "G")]]
    assert grouped("copies", *items) == "abc"


@pytest.mark.parametrize(
    ("first", "second"),
    [
        (FERRY, f"UPDATE 2-{FERRY.upper()}!"),
        ("Mayor's 'quiet streets' plan goes ahead", "Mayor\u2019s \u201cquiet streets\u201d plan goes ahead"),
        ("U.S. port reopens old north pier", "US port reopens old north pier"),
        ("Паром опять ходит после шторма", "ПАРОМ ОПЯТЬ ХОДИТ ПОСЛЕ ШТОРМА"),
        ("港口渡轮在风暴后恢复运营", "港口渡轮在风暴后恢复运营。"),
    ],
)
def test_one_title_from_two_sources_is_one_story(grouped, first, second):
    assert grouped("copies", news(first, "gazette"), news(second, "herald")) == "aa"


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("What to read in the morning briefing", "What to read in the morning briefing"),
        ("今日新闻", "今日新闻"),
        ("", ""),
        ("Morning briefing: Monday 4 March 2030", "Morning briefing: Monday 4 March 2030"),
        ("Morning briefing 2030-03-04", "Morning briefing 2030-03-04"),
        ("Harbour photos, March 4th, 2030", "Harbour tide table for March 4th, 2030"),
        ("Harbour index closes session +2%", "Harbour index closes session -2%"),
        ("Guide compares popular C++ build tools", "Guide compares popular C# build tools"),
        ("नई बंदरगाह सेवा शुरू दिन", "नई बंदरगाह सेवा शुरू दान"),
    ],
)
@both_modes
def test_short_or_subtly_different_titles_stay_apart(grouped, mode, first, second):
    assert grouped(mode, news(first, "gazette"), news(second, "herald")) == "ab"


@both_modes
@pytest.mark.parametrize("source", ["gazette", None])
def test_two_items_of_one_source_never_merge_on_their_titles(grouped, mode, source):
    assert grouped(mode, news(FERRY, source), news(FERRY, source), news(REWORDED, source)) == "abc"


@both_modes
def test_nor_do_they_merge_by_way_of_another_source(grouped, mode):
    assert grouped(mode, news(FERRY, "herald"), news(FERRY, "gazette"), news(FERRY, "gazette")) == "aab"
    assert (
        grouped(mode, news(FERRY, "gazette"), news(FERRY, "herald", 40), news(FERRY, "gazette", 80)) == "aab"
    )


@both_modes
def test_a_title_that_names_two_stories_is_no_key(grouped, mode):
    items = news(FERRY, "wire"), news(FERRY, "wire"), news(REWORDED, "post", 1), news(FERRY, "herald", 2)
    assert grouped(mode, *items) == "abcd"


@both_modes
def test_a_story_reaches_exactly_48_hours(grouped, mode):
    assert grouped(mode, news(FERRY, "gazette", 5), news(FERRY, "herald", 53)) == "aa"
    assert grouped(mode, news(FERRY, "gazette", 5), news(FERRY, "herald", 53.001)) == "ab"


@pytest.mark.parametrize(
    ("first", "second"),
    [
        (FERRY, REWORDED),
        ("Council approves 1,200 new riverside homes", "1200 new riverside homes approved by city council"),
        ("Three hurt as crane topples at north dock", "Crane topples at north dock, 3 hurt, police say"),
        ("Shipyard shares fall as steel costs rise", "Shipyard shares fall as steel costs rise sharply"),
        ("港口渡轮在冬季风暴后恢复运营", "快讯 港口渡轮在冬季风暴后恢复运营了"),
    ],
)
def test_only_similar_merges_a_close_rewording(grouped, first, second):
    items = news(first, "gazette"), news(second, "herald")
    assert (grouped("copies", *items), grouped("similar", *items)) == ("ab", "aa")


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("12 ships", "14 ships"),
        ("two ships", "three ships"),
        ("in March", "in April"),
        ("4 March", "5 March"),
        ("on Monday", "on Tuesday"),
        ("rising", "falling"),
        ("confirmed", "not confirmed"),
        ("is confirmed", "isn't confirmed"),
        ("bestätigt", "nicht bestätigt"),
    ],
)
def test_similar_refuses_titles_that_conflict(grouped, one, other):
    first = news(f"Northern harbour cargo terminal traffic backlog report {one}", "gazette")
    second = "{}: northern harbour cargo terminal traffic backlog report"
    assert grouped("similar", first, news(second.format(one), "herald")) == "aa"
    assert grouped("similar", first, news(second.format(other), "herald")) == "ab"


@pytest.mark.parametrize(
    "second",
    [
        "Eastwick sues Northgate over harbour dredging contract delays and costs",
        "Northgate sues Port Mallow over harbour dredging contract delays and costs",
        "Northgate thanks Eastwick over harbour dredging contract delays and costs",
    ],
)
def test_similar_refuses_titles_that_differ_by_one_swap(grouped, second):
    first = "Northgate sues Eastwick over harbour dredging contract delays and costs"
    assert grouped("similar", news(first, "gazette"), news(second, "herald")) == "ab"


def test_similar_needs_four_shared_terms(grouped):
    assert (
        grouped("similar", news("Ferry service resumes", "a"), news("Ferry service resumes today", "b"))
        == "ab"
    )


def test_a_story_cannot_drift_from_its_first_title(grouped):
    first, second = news(FERRY, "a"), news(f"{FERRY}, islanders welcome supplies", "b")
    third = news("Islanders welcome supplies after winter storm damage", "c")
    assert grouped("similar", second, third) == "aa"
    assert grouped("similar", first, second, third) == "aab"


def test_terms_that_many_stories_share_count_for_little(grouped):
    pair = (
        news("Evening market report podcast: copper", "a", 1),
        news("Wheat: evening market report podcast", "b", 2),
    )
    others = [news(f"Evening market report podcast episode {n}", "c") for n in range(20)]
    assert grouped("similar", *pair) == "aa"
    assert grouped("similar", *pair, *others).startswith("ab")
