"""Entries that lack a title or link, entities in titles, and text before a feed."""

import json

import pytest

from tests.ingest.samples import entry, rss


def atom(body):
    return f'<feed xmlns="http://www.w3.org/2005/Atom"><id>urn:a</id><entry><id>1</id>{body}</entry></feed>'


def json_feed(indent=None, **fields):
    feed = {"version": "https://jsonfeed.org/version/1.1", "title": "Daily", "items": [{"id": "1", **fields}]}
    return json.dumps(feed, indent=indent)


@pytest.mark.parametrize(
    "feed",
    [
        rss(entry(description="&lt;p&gt;Tide &lt;b&gt;is&lt;/b&gt;&lt;/p&gt;high")),
        rss(entry(title=" ", description="Tide is high")),
        atom('<title/><content type="html">&lt;p&gt;Tide is high&lt;/p&gt;</content>'),
        json_feed(content_html="<p>Tide is high</p>"),
        json_feed(title=None, content_text="Tide is\nhigh"),
    ],
)
def test_a_post_with_no_title_takes_its_text(items_of, feed):
    [item] = items_of(feed, boosts={"tide": 2})
    assert (item.title, item.data["stand_ins"], item.score) == ("Tide is high", ["title"], 2)


@pytest.mark.parametrize(
    ("text", "start"), [("tides " * 200, "tides " * 82 + "tides"), ("潮" * 600, "潮" * 499)]
)
def test_a_long_post_is_cut_between_words_if_it_has_any(items_of, text, start):
    assert items_of(json_feed(content_text=text))[0].title == f"{start}…"


@pytest.mark.parametrize(
    "feed",
    [
        rss('<title>A</title><enclosure url="a.jpg" type="image/jpeg"/><enclosure url="/1.mp3"/>'),
        rss('<title>A</title><media:content xmlns:media="http://search.yahoo.com/mrss/" url="/1.mp3"/>'),
        atom('<title>A</title><link rel="enclosure" type="audio/mpeg" href="https://example.org/1.mp3"/>'),
        json_feed(title="A", attachments=[7, {"url": "a.png"}, {"url": "https://example.org/1.mp3"}]),
    ],
)
def test_an_episode_with_no_link_takes_its_recording(items_of, feed):
    assert items_of(feed)[0].data["url"] == "https://example.org/1.mp3"


def test_an_entrys_own_title_and_link_come_first(items_of):
    [item] = items_of(rss(entry(title="A", description="B", link="/a") + '<enclosure url="/1.mp3"/>'))
    assert (item.title, item.data["url"]) == ("A", "https://example.org/a")
    assert "stand_ins" not in item.data


@pytest.mark.parametrize(
    ("given", "title"),
    [
        ("Mayor&apos;s", "Mayor's"),
        ("Mayor&#x2019;s&nbsp;plan", "Mayor\u2019s plan"),
        ("Fish &amp;amp; chips", "Fish & chips"),
        ("R&D; at ?a&copy=1", "R&D; at ?a&copy=1"),
    ],
)
def test_entities_in_a_title_are_decoded(items_of, given, title):
    escaped = entry(title=given.replace("&", "&amp;"))
    for feed in rss(escaped), atom(escaped), json_feed(title=given):
        assert items_of(feed)[0].title == title


@pytest.mark.parametrize("served_as", [None, "text/html"])
@pytest.mark.parametrize(
    "before",
    [
        "Warning: old call in index.php on line 3\n",
        '\nNotice: Undefined key "a"\r\n\r\n\ufeff',
        "[01-Mar-2024 10:00] PHP Deprecated: x\n",
        "<br />\n<b>Warning</b>: old call<br />\n",
    ],
)
def test_lines_before_a_feed_are_passed_over(items_of, before, served_as):
    plain = rss(entry(guid="1", title="Café"))
    for feed in plain, f'<?xml version="1.0"?>\n{plain}', json_feed(title="Café"), json_feed(2, title="Café"):
        [item], [clean] = (items_of(text, served_as=served_as) for text in (before + feed, feed))
        assert (item.id, item.title) == (clean.id, "Café")


def test_a_table_that_quotes_a_feed_is_a_table(items_of):
    assert [item.id for item in items_of('id,title\na,"It begins\n<?xml version=""1.0""?>"\n')] == ["a"]


def test_a_feed_after_a_warning_is_read_in_the_encoding_that_it_declares(items_of):
    feed = 'Warning: old call\n<?xml version="1.0" encoding="iso-8859-15"?>' + rss(entry(title="5 €"))
    assert items_of(feed.encode("iso-8859-15"))[0].title == "5 €"


def test_text_on_both_sides_of_a_json_feed_is_named_as_the_fault(refusal_of):
    assert "text after it" in refusal_of(f"Warning\n{json_feed()}\nWarning")


@pytest.mark.parametrize("before", ["Deprecated: no line break ", 'Warning: unexpected "\n'])
def test_any_text_before_a_served_feed_is_passed_over(items_of, before):
    feed = '<?xml version="1.0" encoding="iso-8859-15"?>' + rss(entry(title="5 €"))
    assert items_of((before + feed).encode("iso-8859-15"), served_as="text/xml")[0].title == "5 €"


AWKWARD_LINKS = [
    "https://council.example/files/Town budget.pdf",
    "https://council.example/files/Town  budget\u00a02030.pdf",
    "https://social.example/@ana/1?via=ana@post.example",
]


@pytest.mark.parametrize("link", AWKWARD_LINKS)
def test_a_link_survives_in_every_format(items_of, link):
    files = (
        rss(entry(title="A", link=f"\n  {link}\n")),
        rss(entry(title="A", guid=link)),
        rss(f'<title>A</title><enclosure url="{link}" type="audio/mpeg"/>'),
        atom(f'<link href="{link}"/>'),
        json_feed(url=link),
        f"title,Link\nA,{link}\n",
        json.dumps({"title": "A", "URL": link}),
    )
    assert [item.data["url"] for file in files for item in items_of(file)] == [link] * len(files)
    assert items_of(f"title,page\nA,{link}\n", url_field="page")[0].data["url"] == link


@pytest.mark.parametrize(
    ("fields", "link"),
    [
        ({"Link": "https://b.example/", " URL ": "https://a.example/"}, "https://a.example/"),
        ({"URL": "none", "LINK": "https://b.example/"}, "https://b.example/"),
        ({"url": "", "link": "https://b.example/"}, "https://b.example/"),
        ({"url": "/own", "link": "https://b.example/"}, "/own"),
        ({"link": {"href": "https://b.example/"}}, None),
        ({"Link": "uplink 2"}, None),
    ],
)
def test_the_link_is_the_first_usual_field_that_holds_a_web_address(items_of, fields, link):
    assert items_of(json.dumps({"title": "A", **fields}))[0].data.get("url") == link
