import io

import pytest

from newsdb.feeds import Outline, read_opml, to_opml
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
    ],
)
def test_anything_else_is_refused_with_the_cause(text, reason, monkeypatch):
    monkeypatch.setattr("listparser.lxml", None)  # Where lxml is installed, it mends unpaired tags.
    with pytest.raises(BadFileError, match=reason):
        read_opml(io.BytesIO(text.encode()))


@sqlite_only
def test_an_export_reads_back_the_same(feeds):
    outlines = [
        Outline("https://pebble.example/?a=1&copy=3", 'Fish & "chips" <é>', ["Café/Local", "Food"]),
        Outline("https://wire.example/feed", "Wire", []),
    ]
    for outline in outlines:
        feeds.follow(outline.address, title=outline.title, topics=outline.topics)
    assert read_opml(io.BytesIO(to_opml(feeds.list()).encode("ascii"))) == outlines
