import json
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest

from tests.ingest.samples import rss

NOON = datetime(2024, 9, 24, 12, tzinfo=UTC)


FORMATS = {
    "RSS": rss(
        "<guid>1</guid><title>Q&amp;A on SQLite</title><link>https://example.org/1</link>"
        "<category>db</category><pubDate>Tue, 24 Sep 2024 14:00:00 +0200</pubDate>"
    ),
    "Atom": """<?xml version="1.0"?><feed xmlns="http://www.w3.org/2005/Atom"><title>Daily</title><entry>
        <id>1</id><title type="html">Q&amp;amp;A on &lt;b>SQL&lt;/b>ite</title><category term="db"/>
        <link href="https://example.org/1"/><updated>2024-09-24T12:00:00Z</updated></entry></feed>""",
    "JSON Feed": """{"version": "https://jsonfeed.org/version/1.1", "title": "Daily", "items": [
        {"id": 1, "title": "Q&A on SQLite", "url": "https://example.org/1", "tags": ["db"],
         "date_published": "2024-09-24T12:00:00Z"}]}""",
}


@pytest.mark.parametrize("text", FORMATS.values(), ids=FORMATS)
def test_an_entry_gives_the_same_item_in_each_format(items_of, text):
    [item] = items_of(text, topics=["tech"], score=3, boosts={"sqlite": 4})
    assert (item.title, item.topics, item.score, item.time) == ("Q&A on SQLite", ["db", "tech"], 7, NOON)
    assert (item.data["url"], item.data["feed"]) == ("https://example.org/1", "Daily")


def test_a_json_feed_may_be_one_long_line(items_of):
    entries = [{"id": n, "content_text": "x" * 600_000} for n in range(2)]
    assert len(items_of(json.dumps({"version": "https://jsonfeed.org/version/1", "items": entries}))) == 2


@pytest.mark.parametrize(
    ("date", "time"),
    [
        ("Tue, Sep 24 2024 02:00:00 PM", NOON.replace(hour=14)),
        ("Ter, 24 Set 2024 09:00:00 -0300", NOON),
        ("Mar, 24 Sep 2024 14:00:00 CEST", NOON),
        ("Tue, 24 Sep 2024 14:00:00 GMT+2", NOON),
        ("Tue, 24 Sep 2024 08:00:00 ET", NOON),
        ("Tue, 24 Sep 2024 17:30:00 IST", None),
        ("Tue, 24 Sep 2024 17:30:00 (IST)", None),
        ("Tue, 24 Sep 2024 17:30:00 (India Standard Time)", None),
        ("Tue, 24 Sep 2024 17:30:00 XYZT", None),
        ("yesterday", None),
        ("01/02/2024", None),
        ("Mon, 01 Jan 0001 00:00:00 +0000", None),
        ("Thu, 01 Jan 1970 00:00:00 GMT", None),
        ("", None),
    ],
)
def test_a_date_is_read_rightly_or_left_out(items_of, date, time):
    assert items_of(rss(f"<title>T</title><pubDate>{date}</pubDate>"))[0].time == time


def test_tz_gives_the_zone_of_a_date_that_has_none(items_of):
    feed = rss("<title>T</title><pubDate>2024-09-24 14:00</pubDate>")
    assert items_of(feed, tz=ZoneInfo("Europe/Paris"), time_format="%d/%m/%Y")[0].time == NOON


def test_an_id_outlasts_edits_and_new_entries(items_of):
    old = items_of(
        rss("<guid>1</guid><title>A</title>", "<link>https://example.org/b</link><title>B</title>")
    )
    new = items_of(
        rss("<guid>2</guid>", "<guid>1</guid><title>A!</title>", "<link>https://example.org/b</link>"),
        "other",
    )
    assert (
        [item.id for item in old] == [item.id for item in new[1:]] == ["27a729869e1258f5", "04601ac1e582f648"]
    )


def test_feeds_that_use_the_same_id_do_not_collide(items_of):
    heads = ["<title>News</title><link>https://a.example</link>", "<title>News</title>"]
    heads += ["<title>Sport</title><link>https://a.example</link>", "", ""]
    feeds = [rss(f"<guid>1</guid><title>{n}</title>", head=head) for n, head in enumerate(heads)]
    assert len({items_of(feed)[0].id for feed in feeds}) == len(heads)


def test_entries_with_no_id_stay_apart_when_they_share_a_link(items_of):
    entries = [f"<link>https://example.org/status</link><title>{state}</title>" for state in ("Down", "Up")]
    assert len({item.id for item in items_of(rss(*entries, "<title>No link</title>"))}) == 3


def test_a_feed_name_keeps_ids_when_the_feed_is_renamed(items_of):
    old, new = (rss("<guid>1</guid>", head=f"<title>{title}</title>") for title in ("Old", "New"))
    assert items_of(old, feed_name="daily")[0].id == items_of(new, feed_name="daily")[0].id


@pytest.mark.parametrize(
    ("declared", "actual", "title"),
    [
        ("windows-1251", "cp1251", "Да"),
        ("ISO-8859-2", "iso8859-2", "Łódź"),
        ("ISO-8859-1", "utf-8-sig", "Café"),
        ("ISO-8859-1", "utf-8", "Café"),
        ("UTF-8", "utf-16", "Café"),
        ("ISO-8859-1", "utf-8", "Да — нет"),
        ("UTF-8", "utf-32", "Café"),
    ],
)
def test_a_feed_is_decoded_even_if_it_was_saved_in_another_encoding(items_of, declared, actual, title):
    text = f'<?xml version="1.0" encoding="{declared}"?>' + rss(f"<title>{title}</title>")
    assert items_of(text.encode(actual))[0].title == title


def test_sloppy_xml_is_read(items_of):
    assert (
        items_of("\n " + rss("<title>Salt & pepper&nbsp;prices</title>"))[0].title == "Salt & pepper prices"
    )


def test_an_element_with_a_name_that_feedparser_uses_does_no_harm(items_of):
    [item] = items_of(
        rss("<title>T</title><tags>a</tags><title_detail>b</title_detail>", head="<links>c</links>")
    )
    assert item.title == "T"


ODD_ENTRIES = {
    "the word ENTITY": '<description><![CDATA[<!ENTITY a SYSTEM "b">]]></description>',
    "a surrogate pair": "<description>&#55357;&#56832;</description>",
    "half a pair": "<description>&#xD83D; &#0; &#x110000;</description>",
    "control characters": "<description>a\x0bb\0</description>",
    "bare signs": "<description>1 < 2 & 3 &foo; &copy</description>",
    "an unclosed tag": "<description>a<br>b</description>",
    "unclosed CDATA": "<description><![CDATA[<p>Cut</description>",
    "an undeclared prefix": "<media:x>a</media:x>",
    "an overlong category": f"<category>{'é' * 1001}</category>",
    "too many categories": "<category>db</category>" * 10_001,
    "content that feedparser doubles": f"<content>{'x' * 560_000}</content>",
    "more than can be stored": f"<description>{'x' * 2**20}</description>",
}
INNOCENT = (
    "<guid>https://example.org/?a=1&amp;p=2</guid><link>https://example.org/?a=1&amp;copy=3</link>"
    "<title><![CDATA[Q&A]]></title><category>R&amp;D</category><author>Salt &amp; Co</author>"
)


@pytest.mark.parametrize("odd", ODD_ENTRIES.values(), ids=ODD_ENTRIES)
def test_an_odd_entry_is_kept_and_changes_no_other(items_of, odd):
    first, second = items_of(rss(f"<title>Odd</title><category>db</category>{odd}", INNOCENT))
    assert (first.title, first.topics) == ("Odd", ["db"])
    assert [second] == items_of(rss(INNOCENT))


@pytest.mark.parametrize(
    "odd",
    [
        '<georss:where><gml:Point srsName="EPSG:x"><gml:pos>1 2</gml:pos></gml:Point></georss:where>',
        f"<description>&#{'9' * 5000};</description>",
    ],
    ids=["coordinates", "a long reference"],
)
def test_an_entry_that_feedparser_cannot_read_costs_only_itself(items_of, notes_of, odd):
    feed = rss("<title>A</title>", odd, "<title>B</title>", odd)
    assert [item.title for item in items_of(feed)] == ["A", "B"]
    assert "left out an entry" in notes_of(feed)[0]


def test_an_article_may_quote_a_feed(items_of):
    [item] = items_of(rss(f"<title>How</title><description><![CDATA[{rss('One', 'Two')}]]></description>"))
    assert "Two" in item.data["summary"]


def test_a_feeds_title_is_not_copied_into_each_entry_at_any_length(items_of):
    assert items_of(rss("<guid>1</guid>", head=f"<title>{'x' * 9000}</title>"))[0].data["feed"] == "x" * 2000


def test_a_surrogate_pair_is_one_character(items_of):
    assert items_of(rss("<title>Up &#55357;&#xDE00;</title>"))[0].title == "Up \U0001f600"


def test_content_that_feedparser_doubles_is_kept_whole(items_of, notes_of):
    feed = rss(ODD_ENTRIES["content that feedparser doubles"])
    assert items_of(feed)[0].data["content"][0]["value"] == "x" * 560_000
    assert notes_of(feed) == []


def test_declared_entities_are_expanded(items_of):
    prolog = """<!-- it's <b> --><!DOCTYPE rss [<!ENTITY bay 'Bay &amp; Co'><!ENTITY town "Pebble &bay;">]>"""
    assert items_of(prolog + rss("<title>&town; &eacute;</title>"))[0].title == "Pebble Bay & Co é"


RUNAWAYS = {
    "nested": '<!ENTITY e0 "ha">' + "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(9)),
    "nested in reverse": "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(8, -1, -1)),
    "recursive": '<!ENTITY e9 "&e9;">',
    "long and repeated": f'<!ENTITY e9 "{"x" * 9000}">',
    "a parameter": '<!ENTITY % e9 SYSTEM "local.dtd">%e9;',
}


@pytest.mark.parametrize("entities", RUNAWAYS.values(), ids=RUNAWAYS)
def test_entities_that_grow_without_limit_are_refused(refusal_of, entities):
    feed = f"<!DOCTYPE rss [{entities}]>" + rss(f"<title>{'&e9;' * 1000}</title>")
    assert "declares XML entities" in refusal_of(feed)


@pytest.mark.parametrize(
    ("hours", "order"), [([3, 2, 2, 1], "dcba"), ([1, 2, 2, 3], "abcd"), ([None, 1, 3, 2], "bdca")]
)
def test_a_feed_is_read_oldest_first(items_of, hours, order):
    dates = [f"2024-03-01T0{hour}:00Z" if hour else "" for hour in hours]
    feed = rss(*(f"<title>{t}</title><pubDate>{d}</pubDate>" for t, d in zip("abcd", dates, strict=True)))
    assert "".join(item.title for item in items_of(feed)) == order


def test_a_relative_link_falls_back_on_the_site(items_of):
    assert items_of(rss("<link>news/1</link>"))[0].data["url"] == "https://example.org/news/1"


def test_a_download_that_was_cut_short_is_refused(refusal_of):
    assert "cut short" in refusal_of(rss("<title>One</title>", "<title>Two</title>")[:-30])


def test_a_web_page_is_refused(refusal_of):
    assert "is not an RSS or Atom feed" in refusal_of("<!DOCTYPE html><html><body>Not found</body></html>")


def test_a_file_that_the_feed_names_is_never_opened(items_of, refusal_of, tmp_path):
    (tmp_path / "secret").write_text("secret")
    (tmp_path / "dtd").write_text('<!ENTITY leak "secret">')
    feed = rss("<title>a&leak;</title>")
    entity = f'<!DOCTYPE rss [<!ENTITY leak SYSTEM "{(tmp_path / "secret").as_uri()}">]>'
    assert "declares XML entities" in refusal_of(entity + feed)
    assert "secret" not in items_of(f'<!DOCTYPE rss SYSTEM "{(tmp_path / "dtd").as_uri()}">' + feed)[0].title


def test_an_oversized_entry_loses_only_its_largest_field(items_of, notes_of):
    entries = [{"id": 1}, {"id": 2, "title": "Long", "content_text": "x" * 2**20, "n": float("nan")}, None]
    feed = json.dumps({"version": "https://jsonfeed.org/version/1", "items": entries})
    assert [item.data for item in items_of(feed)] == [{"id": 1}, {"id": 2, "title": "Long", "n": None}]
    assert notes_of(feed) == [
        "left out an entry that is not an object",
        "entry 2 is too large, so it is stored without 'content_text'",
    ]


@pytest.mark.parametrize(
    "text",
    [
        "<![CDATA[End a feed with </rss> or </feed>]]>",
        "<svg><metadata><rdf:RDF></rdf:RDF></metadata></svg>",
        "<!-- </rss> -->Text",
    ],
)
def test_a_feed_that_is_cut_anywhere_is_refused_whatever_its_articles_hold(items_of, refusal_of, text):
    feed = rss(f"<title>One</title><description>{text}</description>", "<title>Two</title>")
    assert len(items_of(feed)) == len(items_of(f"{feed}<p>Cached & served")) == 2
    assert all("cut short" in refusal_of(feed[:end]) for end in range(feed.index("<item>"), len(feed), 3))
