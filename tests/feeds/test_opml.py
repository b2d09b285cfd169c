import io
from xml.etree import ElementTree

import pytest

from newsdb import NewsDB
from newsdb.feeds import Feeds, Outline, read_opml, to_opml
from newsdb.feeds.model import SETTINGS
from newsdb.ingest import BadFileError
from tests.support import sqlite_only

LIST = """<opml version="1.0"><head><title>Mine</title></head><body>
  <outline text="Café"><outline title="Local">
    <outline text="Fish & chips" xmlUrl="https://pebble.example/?a=1&copy=3"/>
  </outline></outline>
  <outline text="Food"><outline text="Again" xmlurl="https://pebble.example/?a=1&amp;copy=3"/></outline>
  <outline xmlUrl=" https://wire.example/feed "/>
  <outline type="include" text="More" url="https://wire.example/more.opml"/>
</body></opml>"""


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "iso-8859-1"])
def test_folders_become_topics_however_the_file_was_saved(encoding):
    saved = f'<?xml version="1.0" encoding="{encoding}"?>\r\n<!-- <b>exported</b> -->{LIST}'.encode(encoding)
    assert read_opml(io.BytesIO(saved)) == [
        Outline("https://pebble.example/?a=1&copy=3", "Fish & chips", ["Café/Local", "Food"]),
        Outline("https://wire.example/feed", None, []),
    ]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("", "is not OPML"),
        ("https://pebble.example/list.opml", "is not OPML"),
        ("<rss><channel/></rss>", "is not OPML"),
        (LIST[:200], "cut short"),
        ('<opml><outline text="a"/></outline></opml>', "do not pair up"),
        ('<opml><outline text="a xmlUrl="https://pebble.example/"/></opml>', "quotes do not pair up"),
        ("<opml><!-- </opml>", "cut short"),
        (f"<opml>{'<outline>' * 101}</opml>", "more than 100 deep"),
    ],
)
def test_anything_else_is_refused_with_the_cause(text, reason):
    with pytest.raises(BadFileError, match=reason):
        read_opml(io.BytesIO(text.encode()))


def read_body(body):
    return read_opml(io.BytesIO(f"<opml><body>{body}</body></opml>".encode()))


@pytest.mark.parametrize(
    "text",
    [
        'By <a href="https://pebble.example/staff" class="x">our staff</a>.',
        'Look <img src="a.png" alt="" /> and <br/> here',
        '<a href="https://pebble.example/">',
        'Cut <a href="https://pebble.example/',
        'The "Daily" News',
        'He said "no"',
        '"Up" > "down" <b',
        "It's 5' 3",
    ],
)
@pytest.mark.parametrize("quote", "\"'")
def test_markup_and_quotes_in_an_attribute_lose_nothing(text, quote):
    title = f"text={quote}{text}{quote}"
    feeds = f'<outline {title} xmlUrl="https://a.example/"/><outline xmlUrl="https://b.example/" {title}/>'
    assert read_body(f'<outline text="Town">{feeds}</outline><outline xmlUrl="https://c.example/"/>') == [
        Outline("https://a.example/", text, ["Town"]),
        Outline("https://b.example/", text, ["Town"]),
        Outline("https://c.example/", None, []),
    ]


@pytest.mark.parametrize(
    "more", ['xmlUrl=""', 'xmlUrl=" " htmlUrl="https://a.example/"', 'type="link"', "open"]
)
def test_an_outline_with_no_address_is_a_folder(more):
    feed = '<outline type="rss" url="https://a.example/" category="/News/Sea, boats"/>'
    assert read_body(f'<outline text="Town" {more}>{feed}</outline>') == [
        Outline("https://a.example/", None, ["News/Sea", "boats", "Town"])
    ]


def test_other_elements_in_a_folder_do_no_harm():
    body = '<outline text="Town"><icon src="a.png"/><outline xmlUrl="https://a.example/"/></outline>'
    assert read_body(body) == [Outline("https://a.example/", None, ["Town"])]


def test_what_is_commented_out_is_not_followed():
    body = """<outline isComment="true" text="Old"><outline xmlUrl="https://a.example/"/></outline>
        <outline isComment="TRUE" xmlUrl="https://b.example/"/>
        <!-- it's off: <outline text="Off"> <outline xmlUrl="https://c.example/"/> -->
        <outline isComment="false" xmlUrl="https://a.example/"/>"""
    assert read_body(body) == [Outline("https://a.example/", None, [])]


def follow_all(feeds, document):
    for outline in read_opml(io.BytesIO(document.encode("ascii"))):
        feeds.follow(outline.address, title=outline.title, topics=outline.topics, **outline.settings)


@sqlite_only
def test_an_export_keeps_every_setting(feeds):
    settings = {
        "title": 'Fish  & "chips" <é>\x07',
        "topics": ["Food", "Café/Local", " a,  b "],
        "score": 2**60 + 1,
        "boosts": {"R&D &amp; <b>": -0.1, "é\"'": 2},
        "stories": "related",
        "revise": True,
        "backlog": True,
        "signals": False,
        "source": "pebble/ferry",
    }
    assert tuple(settings) == SETTINGS
    feeds.follow("https://a.example/", topics=["Café/Local"])
    feeds.follow("https://pebble.example/?a=1&copy=3", **settings)
    before, document = feeds.list(), to_opml(feeds.list())
    assert len(ElementTree.fromstring(document).findall(".//outline[@xmlUrl]")) == 4
    with NewsDB(":memory:") as other:
        follow_all(Feeds(other), document)
        assert Feeds(other).list() == before
    feeds.follow("https://a.example/", **settings | {"title": None})
    follow_all(feeds, document)
    assert feeds.list() == before


@sqlite_only
def test_a_title_or_folder_that_was_edited_in_an_export_wins(feeds):
    feeds.follow("https://a.example/", title="Old", topics=["town"], score=3)
    follow_all(
        feeds, to_opml(feeds.list()).replace('text="Old"', 'text="New"').replace('text="town"', 'text="sea"')
    )
    assert [(feed.title, feed.topics, feed.score) for feed in feeds.list()] == [("New", ["sea"], 3)]


@pytest.mark.parametrize("settings", ["score=3", "[]", '{"topics": 3}', '{"title": 3}', "[" * 9999])
def test_damaged_settings_are_refused(settings):
    with pytest.raises(BadFileError, match=r"feed 1.*newsdb:settings"):
        read_body(f"""<outline xmlUrl="https://a.example/" newsdb:settings='{settings}'/>""")
