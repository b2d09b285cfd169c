"""OPML, the list of feeds that readers export and import."""

import os
import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import BinaryIO
from xml.etree import ElementTree

from newsdb.feeds.model import Feed
from newsdb.ingest import markup
from newsdb.ingest.problems import Problem
from newsdb.ingest.reader import is_opml
from newsdb.ingest.text import MIB, opened, tidy

_LAST_TAG = re.compile(r"</opml\s*>", re.IGNORECASE)
_NOT_XML = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_LONGEST_TITLE = 200


@dataclass(frozen=True)
class Outline:
    """One feed of an OPML file. Its address is as the file gives it, with any password."""

    address: str = field(repr=False)
    title: str | None
    #: Its folders. One inside another is "outer/inner".
    topics: list[str]


def read_opml(source: str | os.PathLike[str] | BinaryIO) -> list[Outline]:
    """The feeds in a file or binary stream, each once. Other lists that it includes are not opened.

    Raises `BadFileError` if it is not OPML, or was cut short.
    """
    try:
        with opened(source, None) as text:
            if not is_opml(text):
                raise Problem("is not OPML; to follow one feed, give its address")
            entities, document = markup.split_prolog(text.whole())
            if not _LAST_TAG.search(document):
                raise Problem("ends before its closing tag; it may have been cut short")
            document = markup.mended(document, entities, room=MIB)
        import listparser  # It is slow to import, and few runs need it.

        # As ASCII bytes, which listparser can neither take for a URL nor decode wrongly.
        try:
            parsed = listparser.parse(document.encode("ascii", "xmlcharrefreplace"))
        except (IndexError, AssertionError):
            raise Problem("is too malformed to read: its tags do not pair up") from None
    except Problem as problem:
        name = os.fspath(source) if isinstance(source, str | os.PathLike) else "standard input"
        raise problem.in_file(name) from None
    return [
        Outline(feed["url"], tidy(feed["title"])[:_LONGEST_TITLE] or None, _topics(feed["categories"]))
        for feed in parsed["feeds"]
    ]


def _topics(paths: list[list[str]]) -> list[str]:
    topics = ("/".join(filter(None, map(tidy, folders))) for folders in paths)
    return list(dict.fromkeys(filter(None, topics)))


def to_opml(feeds: Iterable[Feed]) -> str:
    """An OPML 2.0 document in ASCII, with a folder for each topic and each feed at its present address."""
    root = ElementTree.Element("opml", version="2.0")
    ElementTree.SubElement(ElementTree.SubElement(root, "head"), "title").text = "Feeds followed by newsdb"
    body, folders = ElementTree.SubElement(root, "body"), {}
    for feed in feeds:
        address = feed.moved_to or feed.address
        for topic in feed.topics:
            if topic not in folders:
                folders[topic] = ElementTree.SubElement(body, "outline", text=topic)
        for parent in [folders[topic] for topic in feed.topics] or [body]:
            ElementTree.SubElement(parent, "outline", type="rss", text=feed.title or address, xmlUrl=address)
    ElementTree.indent(root)
    document = _NOT_XML.sub(" ", ElementTree.tostring(root, "unicode")).encode("ascii", "xmlcharrefreplace")
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{document.decode()}\n'
