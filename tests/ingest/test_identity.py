import io

import pytest

from newsdb import NewsDB
from newsdb.ingest import Options, read
from tests.ingest.samples import entry, rss

SITE = "https://example.org"


def head(title="Daily", site=SITE, address=None):
    return entry(title=title, link=site) + (f'<link rel="self" href="{address}"/>' if address else "")


def story(n, **elements):
    return entry(
        **{"title": f"Story {n}", "link": f"{SITE}/{n}", "pubDate": f"2024-03-0{n}T00:00Z"} | elements
    )


@pytest.fixture(params=["with lookups", "without"])
def new_in(request, quick_path):
    """Add a feed to one database, and give the titles that were new."""
    with NewsDB(quick_path()) as db:
        db.subscribe("desk", ["*"])

        def new_in(feed, **options):
            with read(io.BytesIO(feed.encode()), Options(**options)) as items:
                for batch in items.batches(db.item if request.param == "with lookups" else None):
                    db.add_many(batch)
            return [delivery.item.title for delivery in db.receive("desk", n=100)]

        yield new_in


ENTRIES = {
    "a small id and a link": story(1, guid=1),
    "a small id alone": entry(guid=1, title="Story 1"),
    "a universal id": entry(guid="tag:example.org,2024:1", title="Story 1"),
    "a link alone": story(1),
    "the site's link": story(1, link=SITE),
    "text alone": entry(title="Story 1"),
}


@pytest.mark.parametrize("text", ENTRIES.values(), ids=ENTRIES)
def test_an_entry_is_known_whatever_its_feed_calls_itself(new_in, text):
    heads = [
        head(),
        head("Renamed"),
        head(address=f"{SITE}/rss"),
        head("New", "http://www.example.org/", "x:y"),
    ]
    assert [new_in(rss(text, head=each)) for each in heads] == [["Story 1"], [], [], []]


def test_an_entry_is_known_when_an_atom_feed_with_no_link_changes_its_id(new_in):
    atom = '<feed xmlns="http://www.w3.org/2005/Atom"><id>{}</id><entry><id>1</id><title>A</title></entry></feed>'
    assert [new_in(atom.format(id)) for id in ("https://a.example/1", "https://b.example/2")] == [["A"], []]


@pytest.mark.parametrize("name", ["a small id and a link", "a universal id", "a link alone"])
def test_an_entry_may_be_edited_while_its_feed_is_renamed(new_in, name):
    new_in(rss(ENTRIES[name], head=head()))
    assert new_in(rss(ENTRIES[name].replace("Story", "Edited"), head=head("Renamed"))) == []


@pytest.mark.parametrize("element", ["guid", "link"])
@pytest.mark.parametrize(
    ("address", "is_new"),
    [
        ("https://example.org/a?p=1", False),
        ("https://WWW.example.org/a?p=1", False),
        ("http://example.org/a?utm_source=rss&amp;p=1&amp;fbclid=x#xtor=RSS-1", False),
        ("http://example.org/a?p=1&amp;ref=rss", False),
        ("http://example.org/a?p=2", True),
        ("http://example.org/a?p=1&amp;ref=17", True),
        ("http://example.org/a?p=1#update-2", True),
    ],
)
def test_only_the_part_of_an_address_that_names_the_page_counts(new_in, element, address, is_new):
    new_in(rss(entry(title="A", **{element: "http://example.org/a?p=1"})))
    assert bool(new_in(rss(entry(title="B", **{element: address})))) == is_new


@pytest.mark.parametrize(
    ("first", "second"),
    [
        (story(1, guid=1), story(2, guid=1)),
        (story(1, guid=1), story(1, guid=1, link=f"{SITE}/other")),
        (story(1, guid=1, link=SITE), story(2, guid=1, link=SITE)),
        (entry(guid=1, title="A"), entry(guid=1, title="B")),
        (entry(guid=1), entry(guid=1)),
    ],
)
def test_two_feeds_of_one_site_may_each_have_an_entry_1(new_in, first, second):
    new_in(rss(first, head=head("News")))
    assert len(new_in(rss(second, head=head("Sport")))) == 1


def test_feeds_that_name_no_site_may_each_have_an_entry_1_with_one_title(new_in):
    heads = [entry(title="A"), entry(title="B"), *(head("A", "", f"https://{n}.example/rss") for n in "ab")]
    assert [new_in(rss(entry(guid=1, title="Hello"), head=each)) for each in heads] == [["Hello"]] * 4


def test_two_sites_may_link_to_one_article(new_in):
    assert [len(new_in(rss(story(1), head=head(site=f"https://{n}.example")))) for n in "ab"] == [1, 1]


@pytest.mark.parametrize("options", [lambda name: {"feed_name": name}, lambda name: {"topics": [name]}])
def test_feeds_that_the_user_tells_apart_each_keep_an_entry_that_both_carry(new_in, options):
    assert [len(new_in(rss(story(1), head=head(name)), **options(name))) for name in ("a", "b")] == [1, 1]


@pytest.mark.parametrize("shared", [{"guid": "same"}, {"guid": f"{SITE}/news"}, {"link": f"{SITE}/status"}])
@pytest.mark.parametrize("direction", [1, -1])
def test_entries_that_share_an_id_or_link_each_come_once_as_the_feed_rolls_on(new_in, shared, direction):
    windows = [[1], [1, 2], [1, 2, 3], [3, 4, 5], [5], [5, 6]]
    sent = [new_in(rss(*(story(n, **shared) for n in window[::direction]))) for window in windows]
    assert [[int(title[-1]) for title in titles] for titles in sent] == [[1], [2], [3], [4, 5], [], [6]]


def test_an_edit_among_entries_that_share_an_id_is_not_new(new_in):
    new_in(rss(story(2, guid=0), story(1, guid=0)))
    assert new_in(rss(story(2, guid=0, title="Edited"), story(1, guid=0, link=f"{SITE}/moved"))) == []


def test_of_two_versions_of_an_entry_the_later_is_kept(new_in):
    assert new_in(rss(story(1, guid=1), story(2, guid=1, link=f"{SITE}/1"))) == ["Story 2"]


def test_updates_with_one_title_and_link_are_kept_apart_by_their_text(new_in):
    updates = [story(1, description=text) for text in ("Down", "Up")]
    assert len(new_in(rss(*updates))) == 2
