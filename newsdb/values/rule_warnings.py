"""Warnings about values that are legal, but seldom do what whoever typed them meant.

None is refused: a topic may really hold a comma, and a stored rule must stay open to `update`.
"""

import logging
import re
import reprlib
from collections.abc import Iterable, Mapping
from itertools import accumulate

log = logging.getLogger("newsdb.doubts")

_LIST = r"[;|\uff0c\u3001]|(?<!\d),|,(?!\d)| (?:OR|AND) "
_QUOTED = r"""^["'\u201c\u2018].*["'\u201d\u2019]$"""
#: The signs of each mistake, and what to say of it.
_IN_TOPICS = {
    _QUOTED: "has quotes as a part of the topic; leave them out",
    _LIST: "is one topic, not a list; give each topic by itself",
    r"^\s|\s$": "has a space as a part of the topic; leave it out",
}
_IN_PATTERNS = {
    **_IN_TOPICS,
    r"\*(?!$)|[^/]\*": "has * as an ordinary character; the only patterns are '*' and the form 'markets/*'",
    r"^[-!][^\W\d]": "is a topic that begins with a sign; to leave a topic out, use exclude",
}
_IN_PHRASES = {
    _QUOTED: "matches only where the quotes are too; leave them out",
    r"\*|\\[bdsw]|^\^|^/.+/i?$": "is not a pattern, and only whole words match; give each form of the word",
    _LIST: "is one phrase, not a list; give each word or phrase by itself",
}


def warn(name: str, value: object, cause: str) -> None:
    log.warning("%s %s %s", name, reprlib.repr(value), cause)


def about_topics(name: str, topics: Iterable[str]) -> None:
    """For the topics that are given to an item."""
    _warn_of_first(name, topics, _IN_TOPICS)


def about_patterns(name: str, patterns: Iterable[str]) -> None:
    """For the topics in a rule."""
    _warn_of_first(name, patterns, _IN_PATTERNS)


def about_phrases(name: str, phrases: Iterable[str]) -> None:
    """For words that are muted or boosted."""
    _warn_of_first(name, phrases, _IN_PHRASES)


def patterns_matching(topic: str) -> set[str]:
    """Every entry of a rule that matches a topic: "a/b" is matched by "a/b", "a/b/*", "a/*" and "*"."""
    return {topic, "*", *(f"{path}/*" for path in accumulate(topic.split("/"), "{}/{}".format))}


def _warn_of_first(name: str, values: Iterable[str], causes: Mapping[str, str]) -> None:
    for value in values:
        for sign, cause in causes.items():
            if re.search(sign, value):
                warn(name, value, cause)
                return
