"""The Atom feed of what a reader has been sent. Reading it spends nothing."""

import re
from uuid import NAMESPACE_URL, uuid5
from xml.etree.ElementTree import Element, SubElement, tostring

from fastapi import APIRouter, Request, Response

from newsdb import HistoryEntry
from newsdb.sending import MARKS, link_of, opening_of
from newsdb.values.model import json_time
from newsdb.web import readers
from newsdb.web.audiences import FEED
from newsdb.web.context import database, reader

router = APIRouter(include_in_schema=False)

_ENTRIES, _LONGEST_SUMMARY = 100, 500
#: XML has no way to write these, and one of them would make the whole feed unreadable.
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


@router.get(FEED)
def atom_feed(request: Request) -> Response:
    db, name = database(request), reader(request)
    sent = readers.history(db, name, n=_ENTRIES, state="delivered")
    feed = Element("feed", xmlns="http://www.w3.org/2005/Atom")
    _add(feed, id=_urn(name), title=f"News for {name}", updated=json_time(sent[0].time if sent else db.now()))
    _add(SubElement(feed, "author"), name="newsdb")
    feed.extend(_entry(name, each, is_retracted=db.item(each.item.id) is None) for each in sent)
    document = _NOT_XML.sub("\ufffd", tostring(feed, encoding="unicode"))
    return Response(
        f'<?xml version="1.0" encoding="utf-8"?>\n{document}\n',
        media_type="application/atom+xml; charset=utf-8",
    )


def _entry(name: str, sent: HistoryEntry, *, is_retracted: bool) -> Element:
    """Atom takes each of these texts as plain text, and not as markup."""
    item, entry = sent.item, Element("entry")
    title = MARKS["retraction" if is_retracted else "item"] + (item.title or item.id)
    _add(
        entry,
        id=_urn(name, item.id),
        title=title,
        published=json_time(item.time),
        updated=json_time(sent.time),
    )
    if item.source:
        _add(SubElement(entry, "author"), name=item.source)
    if summary := "" if is_retracted else opening_of(item, _LONGEST_SUMMARY):
        _add(entry, summary=summary)
    if address := link_of(item):
        SubElement(entry, "link", href=address)
    else:
        _add(entry, content=summary or title)  # An entry must have one or the other.
    entry.extend(Element("category", term=topic) for topic in item.topics)
    return entry


def _add(parent: Element, **texts: str | None) -> None:
    for tag, text in texts.items():
        SubElement(parent, tag).text = text


def _urn(*names: str) -> str:
    """An id in Atom must be an address, and some readers would take an item's own for its link."""
    return uuid5(NAMESPACE_URL, "\0".join(["newsdb", *names])).urn
