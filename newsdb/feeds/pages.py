"""Finds the feed that a web page names."""

import html
import re
from contextlib import suppress

import httpx

from newsdb.feeds import addresses
from newsdb.ingest.text import MIB

_FEED_TYPES = {"application/rss+xml", "application/atom+xml", "application/rdf+xml", "application/feed+json"}
_PLAIN_TYPES = {"application/json", "application/xml", "text/xml"}
_FEED_START = re.compile(rb"(?:\xef\xbb\xbf)?\s*+(?:<\?[^>]*+>\s*+)*+(?:\{|<rss|<feed)")
# `html.parser` would read "&copy=1" in an address as a character, and can take minutes over a hostile page.
_PART = re.compile(
    r"<!--.*?(?:-->|\Z)|<script\b.*?(?:</script|\Z)|(?P<feed><(?:\w++:)?(?:rss|feed|rdf)[\s>])"
    r"|(?P<page><(?:!doctype\s++html|html|head|body|svg)[\s>])|(?P<page_end></html\s*+>)"
    r"""|<(?P<tag>link|base)\s(?P<attributes>(?:"[^"<]*+"|'[^'<]*+'|[^<>])*+)>""",
    re.IGNORECASE | re.DOTALL,
)
_ATTRIBUTE = re.compile(r"""([\w-]++)(?:\s*+=\s*+("[^"]*+"|'[^']*+'|\S++))?""")
_REFERENCE = re.compile(r"&#?\w{1,30};")
_SEARCHED_BYTES = 2 * MIB


def may_be_page(document: bytes) -> bool:
    """A quick look, which rules out nearly every feed."""
    return not _FEED_START.match(document[:1000])


def feed_named_in(document: bytes, sender: httpx.URL) -> httpx.URL | None:
    """The first feed that a page links to, with those of comments last. None if it is itself a feed."""
    base, is_in_page = None, False
    links: list[tuple[str, str]] = []
    for part in _PART.finditer(document[:_SEARCHED_BYTES].decode(errors="replace")):
        # Inside a page, a feed's tag is something else, such as the metadata of a picture.
        if part["feed"] and not (is_in_page or links):
            return None
        is_in_page = bool(part["page"]) or (is_in_page and not part["page_end"])
        attributes = _attributes(part["attributes"] or "")
        if not (href := attributes.get("href")):
            continue
        if part["tag"].lower() == "base":
            base = base or href
        elif _is_link_to_feed(attributes):
            links.append((href, attributes.get("title", "")))
    named = []
    for href, _ in sorted(links, key=lambda link: bool(re.search(r"(?i)\bcomments\b", " ".join(link)))):
        with suppress(httpx.InvalidURL, ValueError):
            named.append(sender.join(base or "").join(addresses.with_web_scheme(href)))
    # An address for some reader's app counts only if there is no other, for the sake of the error.
    return min(named, key=lambda url: url.scheme not in ("http", "https"), default=None)


def _attributes(text: str) -> dict[str, str]:
    return {
        name.lower(): _REFERENCE.sub(lambda found: html.unescape(found[0]), value.strip("\"'")).strip()
        for name, value in _ATTRIBUTE.findall(text)
    }


def _is_link_to_feed(attributes: dict[str, str]) -> bool:
    relations = attributes.get("rel", "").lower().split()
    kind = attributes.get("type", "").lower().partition(";")[0].strip()
    # Plain JSON or XML is more often a site's API, so it must call itself a feed.
    label = f"{attributes['href']} {attributes.get('title')}"
    is_feed = kind in _FEED_TYPES or (
        kind in _PLAIN_TYPES and bool(re.search(r"(?i)feed|\b(rss|atom)", label))
    )
    return is_feed and ("alternate" in relations or "feed" in relations)
