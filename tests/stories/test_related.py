"""`related`, and a wire's updates. Every headline here is invented."""

import pytest

from newsdb import NewsDB
from newsdb.stories import Stories
from tests.stories.helpers import FERRY, news, shape
from tests.stories.test_matching import grouped as grouped

LOOSE = "Islanders cheer as the ferry returns to a harbour wrecked by the storm"
FOLLOW_UP = "Ferry crews clear storm debris from harbour"


def test_only_related_merges_another_outlets_own_wording(grouped):
    items = (
        news(FERRY, "gazette"),
        news(LOOSE, "herald"),
        news("Library opens its winter reading room", "post"),
    )
    assert (grouped("similar", *items), grouped("related", *items)) == ("abc", "aab")


def others(count):
    """Stories that share no word with any other."""
    return [news(f"Zz{chr(97 + n // 26)}{chr(97 + n % 26)}q", "filler", -1) for n in range(count)]


def last_two_merge(grouped, earlier, one, other):
    *_, first, second = grouped("related", *others(earlier), news(one, "gazette"), news(other, "herald"))
    return first == second


@pytest.mark.parametrize("earlier", [0, 30, 150])
@pytest.mark.parametrize(
    "titles",
    [
        ("Special Mac Power Users episode for members", "Shared reading lists give power to users"),
        ("A new guide to working from home", "New homes: the guide for puffins"),
    ],
)
def test_everyday_words_alone_relate_no_titles(grouped, earlier, titles):
    assert not last_two_merge(grouped, earlier, *titles)


@pytest.mark.parametrize(("earlier", "merge"), [(0, False), (98, False), (99, True)])
def test_two_words_relate_titles_only_among_enough_stories_to_show_that_they_are_rare(
    grouped, earlier, merge
):
    titles = "Northgate buys Eastwick", "Eastwick falls to Northgate bid"
    assert last_two_merge(grouped, earlier, *titles) == merge


def test_another_languages_small_words_relate_no_titles_among_few_stories(grouped):
    assert not last_two_merge(grouped, 5, "Der Hafen und die Fischer", "Die Schule und der Winter")


def test_among_few_stories_related_still_finds_what_similar_does(grouped):
    title = "City plans new school year"
    assert last_two_merge(grouped, 0, title, f"{title} start")


def test_related_overlooks_a_conflict_between_sources(grouped):
    one, other = (f"{n} ships wait outside northern harbour" for n in (12, 14))
    assert grouped("related", news(one, "gazette"), news(other, "herald")) == "aa"


@pytest.mark.parametrize("source", ["gazette", None])
def test_a_title_joins_no_story_that_only_its_own_source_has_told(grouped, source):
    assert grouped("related", news(FERRY, source), news(FOLLOW_UP, source), news(FERRY, source)) == "abc"


def test_a_title_joins_the_story_that_most_sources_tell_and_not_the_closest(grouped):
    items = news(FERRY, "gazette"), news(LOOSE, "herald"), news(FOLLOW_UP, "gazette")
    assert (
        grouped("related", *items, news("Harbour ferry service resumes as crews clear storm debris", "post"))
        == "aaba"
    )


def test_a_feed_of_templates_stays_whole_when_another_source_tells_one_of_them(grouped):
    places = "9km N of Port Mallow", "14km SW of Port Mallow", "9km E of Old Mallow Creek Port"
    first, *later = (news(f"{place}, Westland", "survey", hour) for hour, place in enumerate(places))
    assert grouped("related", first, news("Tremor felt in Port Mallow, Westland", "herald"), *later) == "aabc"


@pytest.mark.parametrize("title", ["Release v{}.0", "Weekly notes {}", "{} release notes 2030"])
def test_titles_that_say_next_to_nothing_are_not_related(grouped, title):
    assert grouped("related", news(title.format(1), "anchor"), news(title.format(2), "buoy")) == "ab"


@pytest.mark.parametrize(("mode", "expected"), [("copies", "abc"), ("similar", "aaa"), ("related", "aaa")])
@pytest.mark.parametrize("title", [FERRY, "Ferry resumes"])
def test_a_wires_updates_are_one_story(grouped, mode, expected, title):
    labels = "", "UPDATE 1-", "CORRECTED-UPDATE 3-"
    assert grouped(mode, *(news(label + title, "wire", n) for n, label in enumerate(labels))) == expected


@pytest.mark.parametrize("mode", ["similar", "related"])
@pytest.mark.parametrize("second", [f"UPDATE 1-{FERRY}", f"Update 1: {FERRY}", f"UPDATE 2-{FERRY} again"])
def test_titles_of_one_source_must_differ_by_the_label_and_nothing_else(grouped, mode, second):
    assert grouped(mode, news(f"UPDATE 1-{FERRY}", "wire"), news(second, "wire", 1)) == "ab"


def test_updates_do_not_keep_a_daily_title_one_story_for_ever(grouped):
    assert grouped("similar", *(news(f"UPDATE {n}-{FERRY}", "wire", 20 * n) for n in range(5))) == "aaabb"


def test_sources_are_counted_once_each_among_stored_and_new_items():
    with NewsDB(":memory:") as db:
        db.add_many(Stories(db, "related").assign([news(FERRY, "wire"), news(f"RPT-{FERRY}", "wire")]))
        stories = Stories(db, "related")
        items = stories.assign([news(LOOSE, "herald", 1), news("Library opens reading room", "post", 1)])
        assert (shape(items), [stories.sources(item) for item in items]) == ("ab", [2, 1])
