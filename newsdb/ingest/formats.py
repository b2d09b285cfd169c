"""Tells which format a file has, and hands it to that format's parser."""

import json
from collections.abc import Iterator
from pathlib import PurePath

from newsdb.ingest import preambles
from newsdb.ingest.feeds import is_json_feed, json_feed_records, xml_feed_records
from newsdb.ingest.jsons import json_records
from newsdb.ingest.markup import is_opml
from newsdb.ingest.options import Options
from newsdb.ingest.problems import Problem
from newsdb.ingest.records import Record
from newsdb.ingest.tables import table_records
from newsdb.ingest.text import Text


def records_in(name: str, text: Text, options: Options) -> Iterator[Record]:
    """The first character decides, because a pipe has no name and a download may have the wrong one."""
    head, is_served = text.head(), options.served_as is not None
    start, suffix = head.lstrip()[:1], "" if is_served else PurePath(name).suffix.lower()
    # Unlike JSON Lines, these have a header even when there is no news.
    if not start and suffix in (".csv", ".tsv", ".xml", ".rss", ".atom"):
        raise Problem("is empty")
    if suffix in (".csv", ".tsv"):
        return table_records(text, options)
    if skipped := preambles.before_json_feed(head):
        return _json_feed_after(skipped, text, options)
    if start == "<" or preambles.before_xml(head, is_served=is_served):
        if is_opml(head):
            advice = "follow them with `newsdb follow`, then `newsdb fetch`"
            advice = "save it, and follow the file" if is_served else advice
            raise Problem(f"is a list of feeds (OPML); {advice}")
        return xml_feed_records(text, options)
    if is_served:  # A server's error message must not be taken for a table, nor an empty answer for no news.
        return _json_feed_after(0, text, options)
    is_json = start in ("", "[", "{") or suffix in (".json", ".jsonl", ".ndjson")
    return json_records(text, options) if is_json else table_records(text, options)


def _json_feed_after(skipped: int, text: Text, options: Options) -> Iterator[Record]:
    """The text must be a JSON Feed, once so many characters are skipped."""
    document = text.whole()[skipped:]
    try:
        value = json.loads(document)
    except (ValueError, RecursionError):
        if skipped:
            raise Problem(
                "has text before a JSON Feed, and a fault in the feed or more text after it"
            ) from None
        if document.lstrip().startswith("{"):
            raise Problem("is not whole JSON; the download may have been cut short") from None
        value = None
    if not is_json_feed(value, options):
        raise Problem("is not an RSS, Atom or JSON feed" if text.head().strip() else "is empty")
    return json_feed_records(value, options, text.notes)
