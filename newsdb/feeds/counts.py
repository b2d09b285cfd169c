"""The counts of points, comments or views that feeds give their entries."""

import re
from collections.abc import Iterator
from typing import Any

from newsdb.ingest.titles import without_markup

#: The keys in an entry's data that hold its text.
TEXTS = ("summary", "content", "content_text", "content_html")

_NUMBER = r"[0-9]{1,15}(?:,[0-9]{3}){0,4}"
_COUNT = re.compile(_NUMBER)
# Only where the number ends its line, since "Key Points: 3 things to know" is prose.
_POINTS = re.compile(rf"Points:\s{{0,9}}({_NUMBER})(?=[ \t]{{0,9}}(?:[<|#\r\n]|Comments:|\Z))")
_TALLY = re.compile(r"\b(?:Points|Comments|Views): ?-?[0-9][0-9,]*|\b[0-9][0-9,]{0,19} [Cc]omments?\b")
# These count only where they stand by themselves, since "The index fell 300 points" is news.
_FIGURE = r"-?[0-9][0-9,.]{0,19}[km]?"
_COUNTED = r"(?:points?|(?:up|down)?votes?|likes?|views?|repl(?:y|ies)|boosts?|reposts?|reactions?|shares?)"
_LONE_TALLY = re.compile(rf"\(?(?:{_FIGURE} {_COUNTED}|{_COUNTED}: ?{_FIGURE})\)?", re.IGNORECASE)
_BETWEEN_PARTS = re.compile(r"([|\u00b7\u2022\n]|</?(?:br|p|div|hr)\b[^<>]*+>)", re.IGNORECASE)
_LONGEST_LONE_TALLY = 500


def count_of(data: dict[str, Any]) -> int | None:
    """How popular an entry says that it is. Anything but a whole number, 0 or more, is no count."""
    statistics = data.get("media_statistics")
    claims = [
        # A post's own text comes before the points that the site adds.
        *(points for text in _texts(data) for points in _POINTS.findall(text)[-1:]),
        statistics.get("views") if isinstance(statistics, dict) else None,
        data.get("slash_comments"),
        data.get("thr_total"),
    ]
    numbers = (claim.strip() for claim in claims if isinstance(claim, str))
    return next((int(number.replace(",", "")) for number in numbers if _COUNT.fullmatch(number)), None)


def text_without_counts(data: dict[str, Any]) -> list[str]:
    """An entry's text, in a form that stays the same while only the counts in it change."""
    parted = (_BETWEEN_PARTS.split(_TALLY.sub("", text)) for text in _texts(data))
    return ["".join(part for part in parts if not _is_lone_tally(part)) for parts in parted]


def _is_lone_tally(markup: str) -> bool:
    return len(markup) <= _LONGEST_LONE_TALLY and bool(_LONE_TALLY.fullmatch(without_markup(markup)))


def _texts(data: dict[str, Any]) -> Iterator[str]:
    for value in map(data.get, TEXTS):
        for part in value if isinstance(value, list) else [value]:
            if isinstance(text := part.get("value") if isinstance(part, dict) else part, str):
                yield text
