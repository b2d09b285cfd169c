"""The entries of `mute` and `exclude`, stored so that a long list costs an item little more than a short one.

Each entry of a long list is filed under one of its words, or one step of its topic, and an item is tried only
against those under its own. A short list is all filed under the empty word, since trying every entry is
quicker than taking the item apart. A rule names its lists by their keys, so a past rule still finds its own.
"""

import json
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from sqlalchemy import FromClause, Text, and_, case, exists, func, or_, select

from newsdb.repository.policy import topics
from newsdb.storage.query import Query, RowInserter, Statement
from newsdb.storage.sql import Expression, Rows, among, contains, elements, listed, words_of
from newsdb.storage.tables import items, past_rules, subscriptions, terms
from newsdb.storage.transaction import Transaction
from newsdb.values import words
from newsdb.values.checks import to_json
from newsdb.values.rules import StoredRule

# PostgreSQL bounds the length of an index key.
_LONGEST_WORD = 200

_term, _item = terms.c, items.c


class TermList(NamedTuple):
    """One option whose entries are stored here."""

    option: str
    #: An entry's `form`, which every item that it matches has in its text, and the words to file it under.
    analysed: Callable[[str], tuple[str, list[str]]]
    #: The words of the enclosing query's item, and whether the enclosing query's entry matches that item.
    own_words: Callable[[], Rows]
    matches: Callable[[], Expression]

    def is_passed(self, rule: Mapping[str, Expression]) -> Expression:
        """Whether no entry of a rule's list matches the enclosing query's item."""
        key, (unfiled, filed) = rule[f"{self.option}_key"], self._matching(rule)
        return case((key.is_(None), True), (exists(unfiled), False), (key > 0, True), else_=~exists(filed))

    def a_match(self, rule: Mapping[str, Expression]) -> Expression:
        its_list = _term.subscription_id == rule["id"], _term.list_key == rule[f"{self.option}_key"]
        first = select(func.min(_term.term)).where(*its_list, self.matches())
        return first.correlate_except(terms).scalar_subquery()

    def _matching(self, rule: Mapping[str, Expression]) -> Iterator[Rows]:
        its_list = _term.subscription_id == rule["id"], _term.list_key == rule[f"{self.option}_key"]
        for word in _term.word == "", among(_term.word, self.own_words()):
            yield select(_term.place).where(*its_list, word, self.matches()).correlate_except(terms)

    def rows(self, key: int, stored: str) -> list[tuple[int, str, int, str, str]]:
        """A long list's entries go under the words that the fewest others have."""
        entries = {term: self.analysed(term) for term in json.loads(stored)}
        uses = Counter(word for _, its_words in entries.values() for word in set(its_words))
        rows = []
        for place, (term, (form, its_words)) in enumerate(entries.items()):
            usable = [word for word in its_words if key < 0 and len(word) <= _LONGEST_WORD]
            word = min(usable, key=lambda word: (uses[word], -len(word)), default="")
            rows.append((key, word, place, term, form))
        return rows


def _phrase(phrase: str) -> tuple[str, list[str]]:
    return (form := words.spaced(phrase)), form.split()


def _pattern(pattern: str) -> tuple[str, list[str]]:
    """The form is how the JSON text of a matching topic begins."""
    if pattern == "*":
        return "[", []
    stem = pattern.removesuffix("/*")
    return to_json(stem)[:-1], stem.split("/")


def _values(each: FromClause) -> Rows:
    return select(each.c.value.cast(Text)).correlate_except(each)


MUTE = TermList(
    "mute",
    _phrase,
    lambda: _values(words_of(_item.title_words)),
    lambda: contains(_item.title_words, _term.form),
)
EXCLUDE = TermList(
    "exclude",
    _pattern,
    lambda: _values(elements(func.replace(_item.topics, "/", '","'))),
    lambda: and_(contains(_item.topics, _term.form), topics.covers(_term.term)),
)


def store(tx: Transaction, rules: Mapping[int, StoredRule]) -> None:
    """Store the lists of the subscriptions with these keys, unless an earlier rule of theirs had the same."""
    for each in MUTE, EXCLUDE:
        column = f"{each.option}_key"
        lists = {rule[column]: rule[each.option] for rule in rules.values() if rule[column]}
        rows = {key: each.rows(key, stored) for key, stored in lists.items()}
        _inserter.run(tx, [(key, *row) for key, rule in rules.items() for row in rows.get(rule[column], ())])


_inserter = RowInserter(terms)


@Query
def forget_unused() -> Statement:
    """Drop the listed subscriptions' lists that none of their rules, present or past, has."""
    uses = (
        exists().where(key == _term.subscription_id, or_(*(_term.list_key == each for each in lists)))
        for key, *lists in (
            subscriptions.c["id", "mute_key", "exclude_key"],
            past_rules.c["subscription_id", "mute_key", "exclude_key"],
        )
    )
    return terms.delete().where(among(_term.subscription_id, listed("subscriptions")), ~or_(*uses))
