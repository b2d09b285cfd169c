"""An entry's title and text as a reader should see them. Ids are made from the title as the feed gives it."""

import html
import html.entities
import re
from contextlib import suppress
from typing import Any

from newsdb.ingest.text import tidy

#: The key in an entry's data that lists which of "title" and "url" stand in for one that the entry lacks.
STAND_INS = "stand_ins"
# Enough for the whole of a usual short post, since `mute` sees only the title.
_LONGEST_OPENING = 500
_MOST_ESCAPINGS = 3
_REFERENCE = re.compile(r"&(?:#[0-9]{1,7}|#[xX][0-9a-fA-F]{1,6}|(?P<name>\w{1,32}));")
_INLINE_TAG = re.compile(r"</?(a|b|code|em|i|span|strong|sub|sup|u)\b[^<>]*>", re.IGNORECASE)
_ANY_TAG = re.compile(r"</?[a-zA-Z][^<>]*>")


def without_markup(text: str) -> str:
    text = _ANY_TAG.sub(" ", _INLINE_TAG.sub("", text))
    with suppress(ValueError):  # a numeric reference of thousands of digits
        text = html.unescape(text)
    return tidy(text)


def without_entities(title: str) -> str:
    """Publishers escape a title once too often, whatever its declared type. "R&D" and "?a&copy=1" stay."""

    def character(reference: re.Match[str]) -> str:
        is_unknown = reference["name"] and f"{reference['name']};" not in html.entities.html5
        return reference[0] if is_unknown else html.unescape(reference[0])

    for _ in range(_MOST_ESCAPINGS):
        title = _REFERENCE.sub(character, title)
    return tidy(title)


def opening(text: str) -> str:
    """The start of a post's text, to stand in for its title."""
    return shortened(text, _LONGEST_OPENING, ending="\u2026")


def shortened(text: str, most: int, ending: str = "...") -> str:
    """At most so many characters, with the ending. It is cut between words, unless that would lose half."""
    if len(text) <= most:
        return text
    start = text[: most - len(ending)]
    whole_words = start.rpartition(" ")[0]
    return (whole_words if len(whole_words) > most // 2 else start) + ending


def stand_ins(data: dict[str, Any]) -> list[str]:
    names = data.get(STAND_INS)
    return [name for name in ("title", "url") if name in names] if isinstance(names, list) else []


def own_title(data: Any) -> str:
    """The title that the publisher gave, whichever release of newsdb stored the data."""
    title = data.get("title") if isinstance(data, dict) and "title" not in stand_ins(data) else None
    return without_entities(title) if isinstance(title, str) else ""
