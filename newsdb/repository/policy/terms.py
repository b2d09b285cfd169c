"""The entries of lists such as `mute`, stored so that a long one costs an item little more than a short one.

Each entry of a long list is filed under one of its words, and an item is tried only against those under its
own: see `matchers`. A rule names its lists by their keys, so a past rule still finds its own.
"""

import json
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from sqlalchemy import case, exists, func, or_, select

from newsdb.repository.policy import matchers
from newsdb.storage.query import Query, RowInserter, Statement
from newsdb.storage.sql import Expression, Row, Rows, among, listed
from newsdb.storage.tables import past_rules, subscriptions, terms
from newsdb.storage.transaction import Transaction
from newsdb.values.rules import StoredRule

_term = terms.c


class TermList(NamedTuple):
    """One option whose entries are stored here."""

    option: str
    matcher: matchers.Matcher
    #: Whether an item must match an entry. Otherwise it must match none.
    wants_match: bool = False

    def is_passed(self, rule: Mapping[str, Expression]) -> Expression:
        """Whether a rule's list lets the enclosing query's item through."""
        key, (unfiled, filed) = rule[f"{self.option}_key"], self._matching(rule)
        if_matched, by_filed = self.wants_match, exists(filed) if self.wants_match else ~exists(filed)
        return case(
            (key.is_(None), True), (exists(unfiled), if_matched), (key > 0, not if_matched), else_=by_filed
        )

    def a_match(self, rule: Mapping[str, Expression]) -> Expression:
        its_list = _term.subscription_id == rule["id"], _term.list_key == rule[f"{self.option}_key"]
        first = select(func.min(_term.term)).where(*its_list, self.matcher.matches(terms))
        return first.correlate_except(terms).scalar_subquery()

    def _matching(self, rule: Mapping[str, Expression]) -> Iterator[Rows]:
        its_list = _term.subscription_id == rule["id"], _term.list_key == rule[f"{self.option}_key"]
        for word in _term.word == matchers.UNFILED, matchers.is_worth_trying(_term.word, self.matcher):
            found = select(_term.place).where(*its_list, word, self.matcher.matches(terms))
            yield found.correlate_except(terms)

    def rows(self, key: int, stored: str) -> list[Row]:
        entries = self.matcher.entries(json.loads(stored), filed=key < 0)
        return [(key, each.word, place, each.term, each.form) for place, each in enumerate(entries)]


MUTE, EXCLUDE = TermList("mute", matchers.PHRASE), TermList("exclude", matchers.TOPIC)
KEYWORDS = TermList("keywords", matchers.PHRASE, wants_match=True)
EXCLUDE_SOURCES = TermList("exclude_sources", matchers.SOURCE)
_LISTS = MUTE, EXCLUDE, KEYWORDS, EXCLUDE_SOURCES


def store(tx: Transaction, rules: Mapping[int, StoredRule]) -> None:
    """Store the lists of the subscriptions with these keys, unless an earlier rule of theirs had the same."""
    for each in _LISTS:
        column = f"{each.option}_key"
        lists = {rule[column]: rule[each.option] for rule in rules.values() if rule[column]}
        rows = {key: each.rows(key, stored) for key, stored in lists.items()}
        _inserter.run(tx, [(key, *row) for key, rule in rules.items() for row in rows.get(rule[column], ())])


_inserter = RowInserter(terms)


@Query
def forget_unused() -> Statement:
    """Drop the listed subscriptions' lists that none of their rules, present or past, has."""
    keys = [f"{each.option}_key" for each in _LISTS]
    uses = (
        exists().where(key == _term.subscription_id, or_(*(_term.list_key == each for each in lists)))
        for key, *lists in (subscriptions.c["id", *keys], past_rules.c["subscription_id", *keys])
    )
    return terms.delete().where(among(_term.subscription_id, listed("subscriptions")), ~or_(*uses))
