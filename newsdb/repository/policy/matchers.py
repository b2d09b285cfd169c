"""How a rule's topics, sources and phrases are matched against an item, in its filters and its weights.

Each entry of a long list is *filed* under one word that every matching item has, so that an item is tried
only against the entries under its own words. A short list is left unfiled, since trying every entry is
quicker than taking the item apart.
"""

from collections import Counter
from collections.abc import Callable, Iterable
from typing import NamedTuple

from sqlalchemy import FromClause, Table, Text, and_, func, literal, or_, select, union_all

from newsdb.storage.sql import Expression, Rows, among, contains, elements, words_of
from newsdb.storage.tables import items
from newsdb.values import words
from newsdb.values.checks import to_json

#: The word of the entries that every item is tried against.
UNFILED = ""
# PostgreSQL bounds the length of an index key.
_LONGEST_WORD = 200

_item = items.c


class Entry(NamedTuple):
    """An entry of a list, as it is stored."""

    word: str
    #: As the rule gives it.
    term: str
    #: What every item that it matches has in its text.
    form: str


class Matcher(NamedTuple):
    """One kind of entry."""

    #: A term's form, and the words that it could be filed under.
    analysed: Callable[[str], tuple[str, list[str]]]
    #: Queries for the words of the enclosing query's item.
    own_words: Callable[[], list[Rows]]
    #: Whether the enclosing query's row of a table of entries matches that item.
    matches: Callable[[Table], Expression]

    def entries(self, terms: Iterable[str], *, filed: bool) -> list[Entry]:
        """A list's entries. If it is `filed`, each goes under the word that the fewest others have."""
        analysed = {term: self.analysed(term) for term in terms}
        if not filed:
            return [Entry(UNFILED, term, form) for term, (form, _) in analysed.items()]
        uses = Counter(word for _, its_words in analysed.values() for word in set(its_words))

        def rarest(its_words: list[str]) -> str:
            usable = [word for word in its_words if len(word) <= _LONGEST_WORD]
            return min(usable, key=lambda word: (uses[word], -len(word)), default=UNFILED)

        return [Entry(rarest(its_words), term, form) for term, (form, its_words) in analysed.items()]


def is_worth_trying(word: Expression, *matchers: Matcher) -> Expression:
    """Whether an entry is unfiled, or is under a word of the enclosing query's item. Each is a lookup."""
    own_words = (rows for each in matchers for rows in each.own_words())
    return among(word, union_all(*own_words, select(literal(UNFILED))))


def _phrase(phrase: str) -> tuple[str, list[str]]:
    return (form := words.spaced(phrase)), form.split()


def _pattern(pattern: str) -> tuple[str, list[str]]:
    """The form is how the JSON text of a matching topic begins. The words are its steps, or its whole."""
    if pattern == "*":
        return "[", []
    stem = pattern.removesuffix("/*")
    return to_json(stem)[:-1], stem.split("/") + ([pattern] if pattern == stem else [])


def _covers(entries: Table) -> Expression:
    """The same as `topics.covers`, by searching the JSON text, which is quicker than taking it apart.

    A quote within a topic is escaped, so with the commas around it, a match cannot begin or end inside one.
    """
    term, form = entries.c.term, entries.c.form
    own = "," + func.trim(_item.topics, "[]", type_=Text) + ',"'
    is_on_it = contains(own, "," + form + '","')
    is_below = and_(contains(own, "," + form + "/"), func.substr(term, func.length(term) - 1) == "/*")
    return and_(contains(_item.topics, form), or_(is_on_it, is_below, term == "*"))


def _values(each: FromClause) -> Rows:
    return select(each.c.value.cast(Text)).correlate_except(each)


PHRASE = Matcher(
    _phrase,
    lambda: [_values(words_of(_item.title_words))],
    lambda entries: contains(_item.title_words, entries.c.form),
)
TOPIC = Matcher(
    _pattern,
    lambda: [_values(elements(each)) for each in (func.replace(_item.topics, "/", '","'), _item.topics)],
    _covers,
)
SOURCE = Matcher(
    lambda source: (source, [source]),
    lambda: [select(_item.source).correlate(items)],
    lambda entries: entries.c.term == _item.source,
)
