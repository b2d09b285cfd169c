"""A database that the first release filled gets nothing again. Every id here is one that it made."""

import io

import pytest

from newsdb import Item, NewsDB
from newsdb.ingest import read
from tests.ingest.samples import CASES, entry, rss

CASE_IDS = {
    "bare-ampersand-link.xml": ["a6c86de4c8b4f3e5", "af8a979eac220883"],
    "cp1252-pound.jsonl": ["1"],
    "cp1252-street.csv": ["1", "2"],
    "cp1252-undeclared.xml": ["a6c86de4c8b4f3e5"],
    "feed-title-changes.1.xml": ["684752be902987ce", "9cf001fb20a042f5"],
    "feed-title-changes.2.xml": ["8012121e0c735f49", "51df076b13024978"],
    "feed-title-changes.3.xml": ["3e4c0a7fb92ca5ad", "69396f504168e2ba"],
    "future-year-typo-corrected.1.xml": ["a6c86de4c8b4f3e5"],
    "future-year-typo-corrected.2.xml": ["a6c86de4c8b4f3e5"],
    "go-dates.xml": ["a6c86de4c8b4f3e5", "af8a979eac220883"],
    "guid-http-to-https.1.xml": ["17016e1477cc515a", "6c2e89df56a8f4b7"],
    "guid-http-to-https.2.xml": ["33c13391cfe144c9", "62ac7d6e4796c070"],
    "no-guid-shared-link.1.xml": ["d9aad240ffb5a449"],
    "no-guid-shared-link.2.xml": ["f5f0900669b84f12", "aee83bcbd59a3634"],
    "no-guid-shared-link.3.xml": ["f5f0900669b84f12", "aee83bcbd59a3634"],
    "order-newest-first.xml": ["af8a979eac220883", "a6c86de4c8b4f3e5"],
    "relative-link.xml": ["9f82b3df9dfdfe4a"],
    "same-guid-every-entry.xml": ["b09c14973a5672ca"],
    "self-link-added.1.xml": ["2e6ae670de19ca28", "a63e62665a05c6e8"],
    "self-link-added.2.xml": ["42276ec1bceee95d", "502900dcdd8aae32"],
    "self-link-http-to-https.1.xml": ["2c6acc3045394143", "4c265b00cb1d9f9e"],
    "self-link-http-to-https.2.xml": ["42276ec1bceee95d", "502900dcdd8aae32"],
    "stray-ampersand.1.xml": ["2836e2a38ea2a62d"],
    "stray-ampersand.2.xml": ["6894cac3a1909d1b", "7a9c561b328c8d64"],
    "tracking-params-no-guid.1.xml": ["e2fb1648df7b5ce6", "b3cf48abeb210b3c"],
    "tracking-params-no-guid.2.xml": ["c4dbefdf1b81c978", "bd4be3ea10cfaa8d"],
    "tsv-open-quote.tsv": ["1", "4"],
    "utf8-feed-cut-character-en.xml": ["a6c86de4c8b4f3e5", "af8a979eac220883"],
    "utf8-feed-cut-character.xml": ["a6c86de4c8b4f3e5", "af8a979eac220883"],
    "zero-time.json": ["a"],
    "zone-unknown-ahead.xml": [
        "84153ad5363a4678",
        "9971c9e1d5d1e3c5",
        "b9694b5b918f5515",
        "ecea972ac65cdb88",
        "2821fc03ad87c98d",
        "b41e335003cbf9b4",
    ],
}
# What the first release lost is new, and nothing else is.
ONCE_LOST = {
    "same-guid-every-entry.xml": ["Lighthouse repainted", "Market reopens"],
    "tsv-open-quote.tsv": ["Market reopens", 'New pipe measures 12"'],
}
HEAD = "<title>Café \u2013 news</title><link>https://example.org/</link>"
DECLARED = '<?xml version="1.0" encoding="UTF-8"?>'
ESCAPED = entry(guid="https://example.org/?a=1&amp;p=2", title="A")
DOCUMENTS = {
    "a bare & in the id": rss(entry(guid="https://example.org/?a=1&copy=2&p=3", title="A")).encode(),
    "a bare & in the link": rss(entry(link="https://example.org/?a=1&copy=2", title="A")).encode(),
    "a bare & in the text": rss(entry(title="Fish & chips", description="Salt &c &copy 2024")).encode(),
    "an unclosed tag": rss(ESCAPED, entry(description="a<br>b")).encode(),
    "Windows-1252 declared as UTF-8": (DECLARED + rss(entry(title="Le café est fermé"), head=HEAD)).encode(
        "cp1252"
    ),
    "UTF-8 declared as Latin-1": (DECLARED.replace("UTF-8", "ISO-8859-1") + rss(ESCAPED, head=HEAD)).encode(),
    "a zero time and no id": b"title,time\nUp,0001-01-01T00:00:00Z\n",
}
DOCUMENT_IDS = {
    "a bare & in the id": ["c9be2629f3ee6736"],
    "a bare & in the link": ["e25e7d227d3f0e90"],
    "a bare & in the text": ["509c9b212515958f"],
    "an unclosed tag": ["b49c3f0b20ede5bb", "835db35ab16f9a3b"],
    "Windows-1252 declared as UTF-8": ["d06a02af78e871bf"],
    "UTF-8 declared as Latin-1": ["a2fc9562c20970f1"],
    "a zero time and no id": ["8c31908c61855daa"],
}


@pytest.fixture
def db(quick_path):
    with NewsDB(quick_path()) as db:
        yield db


def new_in(db, content, lookup=None):
    before = {item.id for item in db.items()}
    with read(io.BytesIO(content)) as items:
        for batch in items.batches(lookup):
            db.add_many(batch)
    return sorted(item.title for item in db.items() if item.id not in before)


@pytest.mark.parametrize("name", CASE_IDS)
def test_a_case_is_not_sent_again(db, name):
    db.add_many(Item(id, []) for id in CASE_IDS[name])
    assert new_in(db, (CASES / name).read_bytes()) == ONCE_LOST.get(name, [])


@pytest.mark.parametrize("name", DOCUMENTS)
def test_a_document_that_is_now_read_otherwise_is_not_sent_again(db, name):
    db.add_many(Item(id, []) for id in DOCUMENT_IDS[name])
    assert new_in(db, DOCUMENTS[name]) == []


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("stray-ampersand.2.xml", "stray-ampersand.1.xml"),
        ("guid-http-to-https.1.xml", "guid-http-to-https.2.xml"),
        ("self-link-http-to-https.1.xml", "self-link-http-to-https.2.xml"),
    ],
)
def test_a_feed_may_change_between_the_last_old_reading_and_the_first_new_one(db, before, after):
    db.add_many(Item(id, []) for id in CASE_IDS[before])
    assert new_in(db, (CASES / after).read_bytes()) == []


def test_one_reading_teaches_an_old_database_the_aliases(db):
    db.add_many(Item(id, []) for id in CASE_IDS["feed-title-changes.1.xml"])
    assert [new_in(db, (CASES / f"feed-title-changes.{n}.xml").read_bytes()) for n in (1, 2)] == [[], []]


@pytest.mark.parametrize("stored", "ABC")
def test_a_lookup_shows_which_entry_was_stored_under_a_shared_id(db, stored):
    db.add("61d49c9b0369103f", [], data={"title": stored, "link": f"https://example.org/{stored}"})
    feed = rss(*(entry(guid="same", title=name, link=f"https://example.org/{name}") for name in "ABC"))
    assert new_in(db, feed.encode(), db.item) == sorted(set("ABC") - {stored})
