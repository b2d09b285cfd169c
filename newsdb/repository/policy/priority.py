"""An item's *priority* for a subscriber: its score, plus each of the subscriber's weights that matches it.

Priority only orders. `min_score` and `urgent_score` judge the score, and urgent items come first whatever
their priority, so a weight never filters and never wakes anyone.

The weights of each present rule are also rows of `weights`, filed as `matchers` describes, so an item costs
about the same however many there are.
"""

import json
from collections.abc import Mapping
from functools import lru_cache
from itertools import islice
from typing import Any

from sqlalchemy import UnaryExpression, and_, case, func, or_, select

from newsdb.repository.policy import allowance, matchers
from newsdb.repository.policy.sentences import say
from newsdb.storage.columns import SCORE
from newsdb.storage.given import Given, for_each
from newsdb.storage.query import Statement
from newsdb.storage.sql import Expression, Row, insert_from, joined, trimmed, whole
from newsdb.storage.tables import items, subscriptions, weights
from newsdb.storage.transaction import Transaction
from newsdb.values.rules import StoredRule

#: Each kind of weight has an option of its name, such as `topic_weights`.
_KINDS = {"topic": matchers.TOPIC, "source": matchers.SOURCE, "word": matchers.PHRASE}

#: The decimal places to which a sum is rounded, by the size that it is within. A float holds 15 digits.
_PLACES = {10**6: 9, 10**9: 6, 10**12: 3, 10**14: 1}
#: Less than half of the last of nine places.
_NEGLIGIBLE = 4e-10
#: A sum that ends in exactly a half would round either way in floats, so it is tipped upwards.
_TIP = 0.00333

_ROWS_PER_INSERT = 10_000

_rule, _item, _weight = subscriptions.c, items.c, weights.c


def of_item() -> Expression:
    """The priority of the enclosing query's item for its subscription."""
    total = _rounded_sum(_item.score, func.sum(_weight.weight))
    filed = matchers.is_worth_trying(_weight.word, *_KINDS.values())
    return case(
        (_rule.weighted.is_(None), _item.score),
        (_rule.has_many_weights, _over_matches(total, filed)),
        else_=_over_matches(total),
    )


def rank() -> tuple[Expression, ...]:
    """The place of the enclosing query's item in its subscription's order. Higher is better."""
    return allowance.is_urgent(_item.score), of_item(), _item.tie_time, _item.tie_id


def best_first() -> list[UnaryExpression[Any]]:
    return [part.desc() for part in rank()]


def parts() -> Expression:
    """The weights that match, as in ", +4 for the word sqlite". It is empty if none does."""
    sign = case((_weight.weight < 0, ", "), else_=", +")
    part = sign + say("{} for the {} {}", _weight.weight, _weight.kind, _weight.term)
    return _over_matches(func.coalesce(joined(part), ""))


def _over_matches(aggregate: Expression, *which: Expression) -> Expression:
    matches = or_(*(and_(_weight.kind == kind, each.matches(weights)) for kind, each in _KINDS.items()))
    matching = select(aggregate).where(*which, matches, _weight.subscription_id == _rule.id)
    return matching.correlate_except(weights).scalar_subquery()


def _rounded_sum(score: Expression, added: Expression) -> Expression:
    """The sum as it is in decimals, so that 0.1 + 0.2 ties with 0.3 although SQLite adds in binary.

    If nothing is added, it is the score itself. Whole numbers stay exact, and print without a point.
    """
    total = score + added
    is_whole = and_(
        total.between(-max(_PLACES), max(_PLACES)), func.abs(total - func.round(total)) < _NEGLIGIBLE
    )
    return case(
        (func.coalesce(func.abs(added), 0) < _NEGLIGIBLE, score),
        (is_whole, whole(func.round(total))),
        *(
            (total.between(-size, size), trimmed(func.round(total * 10**places + _TIP).op("/")(10**places)))
            for size, places in _PLACES.items()
        ),
        else_=score + whole(func.round(added + _TIP)),
    )


def store_weights(tx: Transaction, rules: Mapping[int, StoredRule]) -> None:
    """Store the weights of the subscriptions with these keys, which must have none stored."""
    rows_of = lru_cache(_rows)  # Many of a crowd may have the same weights.
    rows = (
        (key, *row)
        for key, rule in rules.items()
        if rule["weighted"]
        for row in rows_of(bool(rule["has_many_weights"]), *(rule[f"{kind}_weights"] for kind in _KINDS))
    )
    while some := list(islice(rows, _ROWS_PER_INSERT)):
        _insert.run(tx, some)


def _rows(filed: bool, *stored: str | None) -> list[Row]:
    """The fields of `_insert` but the first, given the JSON of each kind."""
    rows: list[Row] = []
    for (kind, matcher), text in zip(_KINDS.items(), stored, strict=True):
        given = json.loads(text or "{}")
        for word, term, form in matcher.entries(given, filed=filed):
            rows.append((word, len(rows), kind, term, form, repr(given[term])))
    return rows


@for_each(subscription=int, word=str, place=int, kind=str, term=str, form=str, weight=str)
def _insert(given: Given) -> Statement:
    """Store weights. SQLite may misread the last bit of one, which the rounding of sums hides."""
    entry = {name: getattr(given, name) for name in ("word", "place", "kind", "term", "form")}
    weight = given.weight.cast(SCORE)
    return insert_from(weights, given.table, subscription_id=given.subscription, weight=weight, **entry)


@for_each(subscription=int)
def forget_weights(given: Given) -> Statement:
    """Drop subscriptions' weights."""
    return weights.delete().where(given.picks(weights, subscription_id="subscription"))
