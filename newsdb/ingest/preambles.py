"""Finds a feed after the warnings that a server's script has printed before it."""

import re

LONGEST = 65_536
_XML = re.compile(r"^[ \t\ufeff]*(?=<(?:\?xml\s|(?:rss|feed|rdf:RDF)\s+(?:version|xml)))", re.MULTILINE)
_SERVED_XML = re.compile(r"<(?:\?xml\s|(?:rss|feed|rdf:RDF)[\s>])")
_JSON = re.compile(r'^[ \t\ufeff]*(?=\{\s*")', re.MULTILINE)
_JSON_OR_FEED = re.compile(r"\A(?:\{|\[\s*(?:[\[{]|\Z))|<(?:\?xml|rss|feed|rdf:RDF)\s")


def before_xml(head: str, *, is_served: bool = False) -> int:
    """How many characters come before a line that begins XML outside a table's quoted cell, or else 0.

    What a server sent for a feed cannot be a table, so there the XML may begin anywhere but in JSON.
    """
    if is_served and not _JSON_OR_FEED.match(head.lstrip()):
        return found.start() if (found := _SERVED_XML.search(head, 0, LONGEST)) else 0
    found = _XML.search(head, 0, LONGEST)
    return found.end() if found and head.count('"', 0, found.start()) % 2 == 0 else 0


def before_json_feed(head: str) -> int:
    """How many characters come before a JSON Feed, if they are neither JSON nor a feed. Otherwise 0."""
    found = _JSON.search(head, 0, LONGEST)
    before = head[: found.start()].strip() if found else ""
    if not found or not before or _JSON_OR_FEED.search(before):
        return 0
    return found.end() if "jsonfeed.org" in head[found.end() :] else 0
