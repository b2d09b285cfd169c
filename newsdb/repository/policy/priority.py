"""An item's *priority* for a subscriber: its score, plus each of the subscriber's weights that matches it.

Priority only orders. `min_score` and `urgent_score` judge the score, and urgent items come first whatever
their priority, so a weight never filters and never wakes anyone.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

from sqlalchemy import Text, UnaryExpression, case, cast, func, select

from newsdb.repository.policy import allowance, topics
from newsdb.repository.policy.sentences import say
from newsdb.storage.columns import SCORE
from newsdb.storage.sql import Expression, contains, joined, members
from newsdb.storage.tables import items, subscriptions

_rule, _item = subscriptions.c, items.c


class _Weights(NamedTuple):
    """One kind of weights: its word in sentences, its JSON object, and whether a key of that matches."""

    noun: str
    stored: Expression
    matches: Callable[[Expression], Expression]

    def over_matches(self, aggregate: Callable[[Expression, Expression], Expression]) -> Expression:
        """An aggregate of the terms and weights that match, or NULL if none does."""
        entry = members(self.stored)
        matching = select(aggregate(cast(entry.c.key, Text), cast(entry.c.value, SCORE))).select_from(entry)
        matching = matching.where(self.matches(entry.c.key)).correlate_except(entry)
        return case((self.stored.is_not(None), matching.scalar_subquery()))

    def total(self) -> Expression:
        return func.coalesce(self.over_matches(lambda _, weight: func.sum(weight)), 0)

    def parts(self) -> Expression:
        def part(term: Expression, weight: Expression) -> Expression:
            sign = case((weight < 0, ", "), else_=", +")
            return joined(sign + say(f"{{}} for the {self.noun} {{}}", weight, func.trim(term, type_=Text)))

        return func.coalesce(self.over_matches(part), "")


_KINDS = (
    _Weights("topic", _rule.topic_weights, topics.covers),
    _Weights("source", _rule.source_weights, lambda source: source == _item.source),
    _Weights("word", _rule.word_weight_forms, lambda form: contains(_item.title_words, form)),
)


def of_item() -> Expression:
    """The priority of the enclosing query's item for its subscription."""
    return case((_rule.weighted, sum((kind.total() for kind in _KINDS), _item.score)), else_=_item.score)


def rank() -> tuple[Expression, ...]:
    """The place of the enclosing query's item in its subscription's order. Higher is better."""
    return allowance.is_urgent(_item.score), of_item(), _item.tie_time, _item.tie_id


def best_first() -> list[UnaryExpression[Any]]:
    return [part.desc() for part in rank()]


def parts() -> Expression:
    """The weights that match, as in ", +4 for the word sqlite". It is empty if none does."""
    first, *rest = (kind.parts() for kind in _KINDS)
    return sum(rest, first)
