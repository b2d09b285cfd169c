"""Entries as messages that fit a service: one item, or a digest of several as text or as a page."""

from bisect import bisect
from collections.abc import Callable, Sequence
from functools import partial
from html import escape

from apprise import NotifyFormat

from newsdb.ingest.titles import shortened
from newsdb.sending.entries import LONGEST_LINE, Entry
from newsdb.sending.outlets import Message, Outlet

_LONGEST_SUBJECT = 100
#: A headline is not cut shorter than this to make room for its link.
_SHORTEST_HEADLINE = 30
_NO_ROOM_FOR_LINK = "(link too long to send)"

# Mail programs drop style sheets, so each element carries its own style.
_PAGE = """\
<!DOCTYPE html>
<html><head><meta charset="utf-8"><meta name="viewport" content="width=device-width"></head><body>
<div style="max-width:640px;margin:0 auto;padding:8px;font:15px/1.45 sans-serif;word-wrap:break-word">
{}
</div></body></html>"""
_HEADLINE = '<div dir="auto" style="font-size:17px;font-weight:600">{}</div>'
_LINKED = '<a href="{}" style="color:#1a56b0;text-decoration:none">{}</a>'
_SUMMARY = '<div dir="auto">{}</div>'
_SMALL = '<div dir="auto" style="font-size:13px;color:#6b6b6b">{}</div>'
_RULE = '\n<hr style="border:0;border-top:1px solid #ddd;margin:14px 0"/>\n'


def divide(entries: Sequence[Entry], outlets: Sequence[Outlet]) -> list[slice]:
    """The fewest parts, in order, of which each makes one message for every outlet."""

    def fits(start: int, label: str, count: int) -> bool:
        part = _without_summaries(entries[start : start + count])
        return all(outlet.takes(_digest(part, outlet, label)) for outlet in outlets)

    def parts(label: str) -> list[slice]:
        found, start = [], 0
        while start < len(entries):
            # One entry alone always makes a message, because it can be shortened.
            end = start + _largest(1, len(entries) - start, partial(fits, start, label))
            found.append(slice(start, end))
            start = end
        return found

    if len(entries) == 1 or fits(0, "", len(entries)):
        return [slice(0, len(entries))]
    return parts(label_of(len(entries), len(entries)))  # No true label is longer than this one.


def label_of(number: int, parts: int) -> str:
    """What ends the subject of a part."""
    return f" ({number}/{parts})" if parts > 1 else ""


def message_for(part: Sequence[Entry], outlet: Outlet, label: str) -> Message:
    """The fullest message that the outlet takes for a part that `divide` made."""
    if len(part) == 1:
        return _fitted_single(part[0], outlet)
    if outlet.takes(full := _digest(part, outlet, label)):
        return full
    return _digest(_without_summaries(part), outlet, label)


def _without_summaries(entries: Sequence[Entry]) -> list[Entry]:
    return [entry if entry.is_correction else entry._replace(summary="") for entry in entries]


def _feed_of(entry: Entry) -> str:
    return f" \u2014 {entry.byline}" if entry.byline and entry.is_from_feed else ""


def _fitted_single(entry: Entry, outlet: Outlet) -> Message:
    """If it is too long, the feed's name gives way, then the end of the text, and last of all the link."""
    if outlet.takes(whole := _single(entry, outlet)):
        return whole

    def cut(link: str, most_chars: int) -> Message:
        headline, summary = (shortened(text, most_chars) for text in (entry.headline, entry.summary))
        if entry.link and not link:
            headline += f" {_NO_ROOM_FOR_LINK}"
        return _single(entry._replace(headline=headline, byline="", summary=summary, link=link), outlet)

    link = entry.link if outlet.takes(cut(entry.link, _SHORTEST_HEADLINE)) else ""
    return cut(link, _largest(len("..."), LONGEST_LINE, lambda most: outlet.takes(cut(link, most))))


def _single(entry: Entry, outlet: Outlet) -> Message:
    """The headline and feed over the link. If the title has no room for them, the body has them whole."""
    heading = entry.headline + _feed_of(entry)
    news = outlet.line(entry.summary) if entry.is_correction else ""
    body = _lines(news, outlet.link(entry.link))
    if not body and not outlet.is_mail:
        return Message("", outlet.line(heading), outlet.format)  # A message must have a body.
    title = _title(entry.headline, outlet, LONGEST_LINE, feed=_feed_of(entry))
    if not body or title != outlet.title(heading):
        body = _lines(outlet.line(heading), body)
    return Message(title, body, outlet.format)


def _digest(entries: Sequence[Entry], outlet: Outlet, label: str) -> Message:
    first, rest = entries[0], f", and {len(entries) - 1:,} more{label}"
    subject = _title(first.headline, outlet, _LONGEST_SUBJECT, feed=_feed_of(first), ending=rest)
    if outlet.takes_pages:
        return Message(subject, _PAGE.format(_RULE.join(map(_html, entries))), NotifyFormat.HTML)
    texts = (
        _lines(*map(outlet.line, (entry.headline, entry.byline, entry.summary)), outlet.link(entry.link))
        for entry in entries
    )
    return Message(subject, outlet.separator.join(texts), outlet.format)


def _title(headline: str, outlet: Outlet, most_chars: int, *, feed: str, ending: str = "") -> str:
    """As much of the headline as the outlet takes. The feed stays if it leaves the headline enough room."""

    def title(chars: int) -> str:
        return outlet.title(shortened(headline, chars) + feed + ending)

    if not outlet.takes_title(title(_SHORTEST_HEADLINE)):
        feed = ""
    return title(_largest(len("..."), most_chars, lambda chars: outlet.takes_title(title(chars))))


def _lines(*lines: str) -> str:
    return "\n".join(filter(None, lines))


def _html(entry: Entry) -> str:
    """The link is spelt out too, since the plain twin of a mail is the text of its page."""
    headline, byline, summary, link = map(escape, (entry.headline, entry.byline, entry.summary, entry.link))
    title = _LINKED.format(link, headline) if link else headline
    parts = (_HEADLINE, title), (_SMALL, byline), (_SUMMARY, summary), (_SMALL, link)
    return "".join(element.format(text) for element, text in parts if text)


def _largest(least: int, most: int, fits: Callable[[int], bool]) -> int:
    """The largest number up to `most` that fits, or else `least`. It tries none over twice that."""
    while least < most and fits(doubled := min(2 * least, most)):
        least = doubled
    return least + bisect(range(least + 1, min(2 * least, most)), False, key=lambda number: not fits(number))
