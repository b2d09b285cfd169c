"""OPML, the list of feeds that readers export and import."""

import html
import json
import os
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any, BinaryIO, NamedTuple
from xml.etree import ElementTree

from newsdb.feeds.model import LONGEST_TITLE, SETTINGS, Feed
from newsdb.ingest import markup
from newsdb.ingest.problems import Problem
from newsdb.ingest.text import MIB, opened, tidy

_NAME = r"[\w:.-]++"
_PROPER_VALUE = r""""[^"<]*+"|'[^'<]*+'"""
_PROPER_ATTRIBUTE = re.compile(rf"\s*+({_NAME})\s*+=\s*+({_PROPER_VALUE})")
_PROPER_TAG = re.compile(rf"(?:{_PROPER_ATTRIBUTE.pattern})*\s*+/?>")

# Readers export titles and descriptions with their quotes and HTML unescaped, which no XML or HTML parser
# gets past. In such a tag, a value ends only at a quote that is followed by an attribute or the next outline.
_NEXT_OUTLINE = r"\s*+<(?:/?outline|/body|/opml|!--)"
_HTML_ATTRIBUTE = rf"""\s++(?!xmlurl){_NAME}(?:=(?:"[^"<>]*+"|'[^'<>]*+'|[^\s"'<>]++))?"""
_HTML_TAG = rf"<\w++(?:{_HTML_ATTRIBUTE})*+\s*+/?>(?!{_NEXT_OUTLINE})"
_AFTER_VALUE = rf"\s*+(?:{_NAME}\s*+=|/?>{_NEXT_OUTLINE})"
_NEVER_IN_VALUE = r"""</?outline|\sxmlurl\s*+=\s*+["']"""
_LOOSE_VALUE = "|".join(
    rf"{quote}(?:(?!{_NEVER_IN_VALUE}|{quote}{_AFTER_VALUE})(?:{_HTML_TAG}|.))*+{quote}" for quote in "\"'"
)
_BARE_VALUE = r"""(?:(?!/>)[^\s"'<>])++"""
_LOOSE_ATTRIBUTE = re.compile(
    rf"[\s,;]*+({_NAME})(?:\s*+=\s*+({_LOOSE_VALUE}|{_PROPER_VALUE}|{_BARE_VALUE}))?",
    re.IGNORECASE | re.DOTALL,
)

_TAG_END = re.compile(r"\s*+(/?)\s*+>")
_LANDMARK = re.compile(
    r"<!--.*?(?:-->|\Z)|<!\[CDATA\[.*?(?:\]\]>|\Z)|<(?P<tag>/?outline|/opml)(?![\w:.-])|(?P<stray>\sxmlurl=)",
    re.IGNORECASE | re.DOTALL,
)
_DEEPEST, _MOST_ATTRIBUTES = 100, 100
# OPML lets a program add attributes in a namespace of its own, which other readers pass over.
_NAMESPACE, _SETTINGS = {"xmlns:newsdb": "urn:newsdb:opml"}, "newsdb:settings"


@dataclass(frozen=True)
class Outline:
    """One feed of an OPML file. Its address is as the file gives it, with any password."""

    address: str = field(repr=False)
    title: str | None
    #: Its folders. One inside another is "outer/inner".
    topics: list[str]
    #: The other keywords for `Feeds.follow`, if newsdb exported it.
    settings: dict[str, Any] = field(default_factory=dict)


def read_opml(source: str | os.PathLike[str] | BinaryIO) -> list[Outline]:
    """The feeds in a file or binary stream, each once. Other lists that it includes are not opened.

    Raises `BadFileError` if it is not OPML, or was cut short.
    """
    with opened(source, None) as text:
        if not markup.is_opml(text.head()):
            raise Problem("is not OPML; to follow one feed, give its address")
        entities, document = markup.split_prolog(whole := text.whole())
        prolog_lines = "\n" * whole.count("\n", 0, len(whole) - len(document))  # So that errors count them.
        return _outlines(prolog_lines + markup.mended(document, entities, room=MIB))


class _Element(NamedTuple):
    #: Their names are in lower case.
    attributes: dict[str, str]
    #: The elements that it is inside, outermost first.
    parents: list["_Element"]

    @property
    def title(self) -> str:
        return tidy(self.attributes.get("text") or self.attributes.get("title", ""))

    @property
    def address(self) -> str:
        """That of its feed. It is empty for a folder, and for a link to another list."""
        kind = self.attributes.get("type", "").lower()
        url = self.attributes.get("url", "") if kind in ("rss", "atom") else ""
        return "" if kind == "source" else self.attributes.get("xmlurl") or url

    @property
    def is_comment(self) -> bool:
        return self.attributes.get("iscomment", "").lower() == "true"


def _outlines(document: str) -> list[Outline]:
    titles: dict[str, str] = {}
    paths: dict[str, list[list[str]]] = {}
    exported: dict[str, str] = {}
    for element in _elements(document):
        if element.address and not any(each.is_comment for each in (element, *element.parents)):
            titles[element.address] = titles.get(element.address) or element.title[:LONGEST_TITLE]
            categories = [path.split("/") for path in element.attributes.get("category", "").split(",")]
            folders = [parent.title for parent in element.parents if not parent.address]
            paths.setdefault(element.address, []).extend([*categories, folders])
            if settings := element.attributes.get(_SETTINGS):
                exported.setdefault(element.address, settings)
    plain = (Outline(address, title or None, _topics(paths[address])) for address, title in titles.items())
    return [
        _with_settings(each, exported[each.address], number) if each.address in exported else each
        for number, each in enumerate(plain, 1)
    ]


def _with_settings(outline: Outline, exported: str, number: int) -> Outline:
    """Text and folders lose some spacing and order, so the exact ones apply unless they were edited."""
    try:
        given = json.loads(exported)
        title, topics = given.get("title"), given.get("topics", [])
        same_title = outline.title == _as_read(title or outline.address)[:LONGEST_TITLE]
        same_topics = set(outline.topics) == set(map(_as_read, topics)) - {""}
    except (ValueError, TypeError, AttributeError, RecursionError):
        raise Problem(f"has a {_SETTINGS} that is not as newsdb writes it", place=f"feed {number}") from None
    settings = {name: given[name] for name in SETTINGS if name in given and name not in ("title", "topics")}
    return Outline(
        outline.address,
        title if same_title else outline.title,
        topics if same_topics else outline.topics,
        settings,
    )


def _as_read(text: str) -> str:
    return tidy(markup.FORBIDDEN.sub(" ", text))


def _elements(document: str) -> Iterator[_Element]:
    """Each <outline>. It raises Problem rather than pass over an address."""
    parents: list[_Element] = []
    position = 0
    while landmark := _LANDMARK.search(document, position):
        position, tag = landmark.end(), (landmark["tag"] or "").lower()
        if tag == "/opml":
            return
        if tag == "/outline":
            if not parents:
                raise Problem("is too malformed to read: its tags do not pair up")
            parents = parents[:-1]
        elif tag == "outline":
            attributes, position = _attributes(document, position)
            if not (end := _TAG_END.match(document, position)):
                break
            yield (element := _Element(attributes, parents))
            parents = parents if end[1] else [*parents, element]
            if len(parents) > _DEEPEST:
                raise Problem(f"has folders more than {_DEEPEST} deep")
        elif landmark["stray"]:
            break
    if landmark is None or "</opml" not in document[position:].lower():
        raise Problem("ends before its closing tag; it may have been cut short")
    line = document.count("\n", 0, position) + 1
    raise Problem("is too malformed to read: its quotes do not pair up", place=f"line {line}")


def _attributes(document: str, position: int) -> tuple[dict[str, str], int]:
    """Those that start at this position, and where they end."""
    attributes: dict[str, str] = {}
    pattern = _PROPER_ATTRIBUTE if _PROPER_TAG.match(document, position) else _LOOSE_ATTRIBUTE
    for _ in range(_MOST_ATTRIBUTES):
        if not (attribute := pattern.match(document, position)):
            break
        name, value = attribute.groups("")
        value = value[1:-1] if value.startswith(("'", '"')) else value
        attributes.setdefault(name.lower(), html.unescape(value).strip())
        position = attribute.end()
    return attributes, position


def _topics(paths: list[list[str]]) -> list[str]:
    topics = ("/".join(filter(None, map(tidy, folders))) for folders in paths)
    return list(dict.fromkeys(filter(None, topics)))


def to_opml(feeds: Iterable[Feed]) -> str:
    """An OPML 2.0 document in ASCII, with a folder for each topic and each feed at its present address.

    It keeps every setting, and no password or token.
    """
    root = ElementTree.Element("opml", _NAMESPACE, version="2.0")
    ElementTree.SubElement(ElementTree.SubElement(root, "head"), "title").text = "Feeds followed by newsdb"
    body, folders = ElementTree.SubElement(root, "body"), {}
    for feed in feeds:
        address = feed.moved_to or feed.address
        settings = {name: getattr(feed, name) for name in SETTINGS} | {"source": feed.source or ""}
        attributes = {"type": "rss", "text": feed.title or address, "xmlUrl": address}
        for topic in feed.topics:
            if topic not in folders:
                folders[topic] = ElementTree.SubElement(body, "outline", text=topic)
        for parent in [folders[topic] for topic in feed.topics] or [body]:
            ElementTree.SubElement(parent, "outline", attributes | {_SETTINGS: json.dumps(settings)})
    ElementTree.indent(root)
    document = markup.FORBIDDEN.sub(" ", ElementTree.tostring(root, "unicode"))
    in_ascii = document.encode("ascii", "xmlcharrefreplace").decode()
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{in_ascii}\n'
