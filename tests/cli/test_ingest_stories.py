"""Sources, links and stories, from the file to the stored item."""

import json

import pytest

from newsdb.ingest import reader
from tests.stories.helpers import FERRY, REWORDED, shape

TABLE = f"""\
id,time,Outlet,link,cluster,title
c,2024-03-04T12:00Z,post,https://post.example/3,,"{REWORDED}"
x,2024-02-01T00:00Z,post,,old,Library closed
b,2024-03-04T11:00Z,herald,https://herald.example/2,,{FERRY}
a,2024-03-04T10:00Z,gazette,https://gazette.example/1,,{FERRY}
"""


def feed(head, title=FERRY, link="https://wire.example/ferry"):
    return f"<rss><channel>{head}<item><title>{title}</title><link>{link}</link></item></channel></rss>"


def stored(db, ids):
    return [db.item(id) for id in ids]


def test_a_table_has_no_sources_or_stories_unless_flags_ask(newsdb, db):
    newsdb("ingest -", stdin=TABLE.replace("Outlet", "source").replace("cluster", "story"))
    assert {(item.source, item.story) for item in db.items()} == {(None, None)}


def test_flags_name_the_source_link_and_story(newsdb, db):
    newsdb("ingest - --source-field outlet --url-field link --story-field cluster", stdin=TABLE)
    assert [(item.source, item.data.get("url"), item.story) for item in stored(db, "ax")] == [
        ("gazette", "https://gazette.example/1", None),
        ("post", None, "old"),
    ]


def test_the_flags_take_paths_and_numbers_and_keep_a_field_that_was_named_url(newsdb, db):
    record = {"id": "a", "by": {"name": "Gazette"}, "page": "https://a.example/1", "url": "api/1", "n": 7}
    newsdb("ingest - --source-field by.name --url-field page --story-field n", stdin=json.dumps(record))
    item = db.item("a")
    assert (item.source, item.story) == ("Gazette", "7")
    assert (item.data["url"], item.data["original_url"]) == ("https://a.example/1", "api/1")


@pytest.mark.parametrize("flag", ["--source-field", "--url-field", "--story-field"])
def test_a_field_that_the_file_lacks_is_refused(newsdb, flag):
    assert f"has no field 'nope' for {flag}" in newsdb(f"ingest - {flag} nope", stdin=TABLE, status=1).err


def test_a_source_that_is_too_long_is_a_bad_row(newsdb, db):
    error = newsdb(
        "ingest - --source-field outlet", stdin=TABLE.replace("gazette,", "g" * 2001 + ","), status=1
    ).err
    assert "line 5, field 'outlet'" in error
    assert db.items() == []


def test_the_flags_change_no_id_that_is_made_from_content(newsdb):
    table = TABLE.replace("id,", "ref,", 1)
    newsdb("ingest -", stdin=table)
    flags = "--source-field outlet --url-field link --story-field cluster --stories similar"
    assert "0 new, 4 duplicate" in newsdb(f"ingest - {flags}", stdin=table).out


@pytest.mark.parametrize(("mode", "expected"), [("copies", "aabc"), ("similar", "aaab")])
@pytest.mark.parametrize("revise", ["", "--revise"])
def test_stories_are_found_across_the_batches_of_a_file_in_any_order(
    newsdb, db, monkeypatch, mode, expected, revise
):
    monkeypatch.setattr(reader, "BATCH_ITEMS", 1)
    db.subscribe("all", ["*"])
    newsdb(f"ingest - --source-field outlet --story-field cluster --stories {mode} {revise}", stdin=TABLE)
    assert shape(stored(db, "abcx")) == expected
    assert db.item("x").story == "old"
    assert [delivery.item.id for delivery in db.receive("all")] == list("cxba")


@pytest.mark.parametrize(
    ("head", "source"),
    [
        ("<link>https://www.Gazette.example/sport/</link>", "gazette.example"),
        ("<link>www.gazette.example</link>", "gazette.example"),
        ("<link>https://ana:secret@www.gazette.example/</link>", "gazette.example"),
        (
            '<link xmlns="http://www.w3.org/2005/Atom" rel="self" href="http://f.example:81/x"/>',
            "f.example:81",
        ),
        ("<link>/</link>", None),
        ("<title>Gazette</title>", None),
    ],
)
def test_an_entrys_source_is_its_feeds_site(newsdb, db, head, source):
    newsdb("ingest -", stdin=feed(head))
    assert [item.source for item in db.items()] == [source]


def test_feeds_get_copies_unless_told_otherwise(newsdb, db):
    for site, title in ("a", FERRY), ("b", FERRY), ("c", REWORDED):
        newsdb(
            "ingest -", stdin=feed(f"<link>https://{site}.example</link>", title, f"https://{site}.example/1")
        )
    assert shape(db.items()) == "abb"
    newsdb("ingest - --stories off", stdin=feed("<link>https://d.example</link>"))
    assert db.items()[0].story is None


def test_revise_keeps_the_source_and_story_unless_the_record_gives_one(newsdb, db):
    db.add("a", [], source="gazette", story="ferry")
    line = "ingest - --revise --source-field by --story-field on --stories similar"
    newsdb(line, stdin="id,by,on,title\na,,,One\na,,,Two\n")
    assert (db.item("a").source, db.item("a").story, db.item("a").title) == ("gazette", "ferry", "Two")
    newsdb(line, stdin="id,by,on,title\na,herald,storm,Two\na,,,Two\n")
    assert (db.item("a").source, db.item("a").story) == ("herald", "storm")


def test_revise_gives_no_story_to_a_stored_item(newsdb, db):
    newsdb("ingest -", stdin=TABLE)
    assert "0 revised" in newsdb("ingest - --revise --stories copies", stdin=TABLE).out
