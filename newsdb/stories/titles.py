"""A title as terms, and the signs that two titles which look alike tell different news."""

import re
from collections.abc import Iterable
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from newsdb.stories import vocabulary
from newsdb.values.words import folded

#: A title's content words in order, each without its ending.
Terms = tuple[str, ...]

_MOST_TERMS = 40
_SHORT_SPAN = 2
_SHORTEST_DISTINCTIVE = 4

_UNSPACED = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff"
# Words are what lies between these. `\w` would not do: it leaves out the vowel signs of Indian scripts.
_BREAKS = r"\s!-/:-@\[-`{-~¡-¿\u060c\u061f\u0964\u2010-\u205e\u20a0-\u20cf\u3001-\u303f"
_WORD = re.compile(rf"(?:(?<!\S)[-+])?\d+(?:[.,]\d+)*|[{_UNSPACED}]+|[^{_BREAKS}{_UNSPACED}\d]+[+#]*")
_IS_UNSPACED = re.compile(f"[{_UNSPACED}]").match
_CONTRACTION = re.compile(r"n't\b|'(?:s|re|ve|ll|d|m)\b")
_INITIALS = re.compile(r"\.(?<=\b[a-z]\.)(?=[a-z]\b)")
_WIRE_LABEL = re.compile(
    r"(?:(?:update|wrapup|rpt|refile|corrected|breaking|exclusive|urgent)(?: \d+)? ?[-:\u2013\u2014] ?)+"
)
_NO_CONTENT = vocabulary.FILLERS | vocabulary.WEEKDAYS
_DIGIT = re.compile(r"\d")
_DAY, _MONTH = r"\d\d?(?:st|nd|rd|th|\.)?", rf"(?:{'|'.join(vocabulary.MONTHS)})\b\.?"
_DATE = re.compile(
    rf"\b(?:(?:{_DAY} {_MONTH}|{_MONTH} {_DAY}(?!\w))(?:,? \d{{4}}\b)?|\d{{1,4}}([-/])\d\d?\1\d{{1,4}}\b)"
    r"|(?<!\d)(?:\d{4}年)?\d\d?月\d\d?日"
)
_THOUSANDS = re.compile(r",(?=\d{3}\b)")
_ENDING = re.compile(r"(?<=...)(?:ings?|ie[sd]|e[sd]?|y|(?<![su])s)$")
_SAME_SIGNS = str.maketrans("\u2018\u2019\u02bc\u2212", "'''-")


class Title(NamedTuple):
    #: Every word, without letter case, punctuation or a wire's label such as "UPDATE 2-".
    words: list[str]
    #: The words of that label.
    label: str
    #: These two leave out dates, or every outlet's "Briefing for 4 March 2024" would be one story.
    terms: Terms
    content_words: int


def read(title: str) -> Title:
    text = title.lower() if title.isascii() else folded(title).translate(_SAME_SIGNS)
    label = ""
    if labelled := _WIRE_LABEL.match(text):
        label, text = " ".join(re.findall(r"\w+", labelled[0])), text[labelled.end() :]
    if "'" in text:
        text = _CONTRACTION.sub(lambda found: " not" if found[0] == "n't" else "", text)
    if "." in text:
        text = _INITIALS.sub("", text)
    found = _WORD.findall(text)
    undated = _WORD.findall(_DATE.sub(" ", text)) if _DIGIT.search(text) else found
    content = [word for word in undated if word not in _NO_CONTENT]
    terms = tuple([term for word in content for term in _terms_in(word)][:_MOST_TERMS])
    if text.isascii():
        return Title(found, label, terms, len(content))
    # Where a script has no spaces, a word is about two characters long.
    return Title(found, label, terms, sum(len(word) // 2 if _IS_UNSPACED(word) else 1 for word in content))


@lru_cache(maxsize=50_000)
def _terms_in(word: str) -> Terms:
    if _IS_UNSPACED(word):
        return tuple(word[start : start + 2] for start in range(max(1, len(word) - 1)))
    if word[-1].isdecimal():
        return (_THOUSANDS.sub("", word),)
    return (vocabulary.NUMBERS.get(word) or vocabulary.MONTHS.get(word) or _ENDING.sub("", word),)


EVERYDAY_TERMS = frozenset(term for word in vocabulary.EVERYDAY for term in _terms_in(word))


def naming(terms: Iterable[str]) -> set[str]:
    """The terms that can say what a title is about, which a number or the "v" of "v1.2" cannot."""
    return {term for term in terms if len(term) > 1 and not term[-1].isdecimal()}


def distinctive(terms: Iterable[str]) -> set[str]:
    """Those that are not known to be common. A short one may be another language's "the" or "and"."""
    return {term for term in terms if len(term) >= _SHORTEST_DISTINCTIVE and term not in EVERYDAY_TERMS}


def conflict(first: str, second: str) -> bool:
    """Whether two titles show a sign of telling different news, however many terms they share."""
    one, other = read(first), read(second)
    facts = zip(_facts(one.words), _facts(other.words), strict=True)
    return (
        any(ours - theirs and theirs - ours for ours, theirs in facts)
        or _point_apart(set(one.words), set(other.words))
        or _is_negated(one.words) != _is_negated(other.words)
        or _differ_by_a_swap(one.terms, other.terms)
    )


def _facts(title_words: list[str]) -> tuple[set[str], set[str], set[str]]:
    """Its numbers, months and weekdays. One title may give more of them than another, but not others."""
    numbers = {term for word in title_words for term in _terms_in(word) if term[-1].isdecimal()}
    months = {vocabulary.MONTHS[word] for word in title_words if word in vocabulary.MONTHS}
    return numbers, months, set(title_words) & vocabulary.WEEKDAYS


def _point_apart(one: set[str], other: set[str]) -> bool:
    """Only words that the other title lacks count, since "shares fall as costs rise" points both ways."""
    ours, theirs = one - other, other - one
    return bool(
        (ours & vocabulary.UP and theirs & vocabulary.DOWN)
        or (ours & vocabulary.DOWN and theirs & vocabulary.UP)
    )


def _is_negated(title_words: list[str]) -> bool:
    text = " ".join(title_words)
    return not vocabulary.NEGATIONS.isdisjoint(title_words) or any(
        map(text.__contains__, vocabulary.UNSPACED_NEGATIONS)
    )


def _differ_by_a_swap(one: Terms, other: Terms) -> bool:
    """Whether one short span stands in for another, as a name does in a template, or two change places."""
    while one and other and one[0] == other[0]:
        one, other = one[1:], other[1:]
    while one and other and one[-1] == other[-1]:
        one, other = one[:-1], other[:-1]
    if not one or not other:
        return False
    # Two characters of an unspaced script touch three of its overlapping terms.
    short = _SHORT_SPAN + 2 * bool(_IS_UNSPACED(one[0]))
    if len(one) <= short and len(other) <= short:
        return True
    return len(one) == len(other) and any(
        head + tail < len(one) and other == one[-tail:] + one[head:-tail] + one[:head]
        for head, tail in product(range(1, short + 1), repeat=2)
    )
