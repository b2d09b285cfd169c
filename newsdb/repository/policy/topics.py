"""The topic index, which is the first sieve: it finds the subscriptions that an item may be for.

Matching is by equality. An item on `markets/fx` is looked up as `markets/fx`, as `markets/*` and as
`*`, but only in the shapes that the channel's subscriptions use. A shape is the length of the text before a
pattern's `*`, so a deep topic costs no more than a shallow one, and a channel without patterns pays nothing.
"""

import sys
from collections.abc import Iterable

from sqlalchemy import FromClause, Subquery, Text, and_, case, cast, exists, func, literal, or_, select, true

from newsdb.repository.channels import Traits
from newsdb.storage.columns import SCORE
from newsdb.storage.sql import Expression, elements, greatest, least
from newsdb.storage.tables import items, subscription_topics, subscriptions, topic_shapes
from newsdb.values.model import Score
from newsdb.values.rules import NO_LABEL

#: Routes: how items reach a subscription. The last two are a `NewsProvider`'s: see `provider.publish`.
INSTANT, RANKED, CAUGHT_UP, BEHIND = 0, 1, 2, 3
#: The two shapes that are not a prefix.
LITERAL, EVERYTHING = -1, 0
#: The index's `min_score` when every score is worth a look, and when none is.
ANY_SCORE, NO_SCORE = -sys.float_info.max, sys.float_info.max
#: The lowest score that the enclosing query's subscription accepts.
LOWEST_SCORE = func.coalesce(subscriptions.c.min_score, literal(ANY_SCORE, SCORE))

_ALWAYS = true()


def score_to_reach(priority: Expression) -> Expression:
    """The lowest score with which an item on the enclosing query's topic can have a priority. NULL is any."""
    score = priority - func.coalesce(subscription_topics.c.most_weight, 0)
    return greatest(LOWEST_SCORE, func.coalesce(score, LOWEST_SCORE))


def score_to_go(priority: Expression) -> Expression:
    """The same, but that an urgent score will do too."""
    urgent = func.coalesce(subscriptions.c.urgent_score, literal(NO_SCORE, SCORE))
    return least(score_to_reach(priority), greatest(LOWEST_SCORE, urgent))


def best_priority(score: Expression) -> Expression:
    """The highest priority that an item with a score can have, if it must be found by that topic."""
    return score + func.coalesce(subscription_topics.c.most_weight, 0)


def with_margin(priority: Score) -> float | None:
    """A priority for `score_to_reach`. It is lowered a little, since it may be rounded on the way."""
    lowered = priority - abs(priority) * 1e-11
    return lowered if lowered > ANY_SCORE else None


def shapes_of(traits: Traits, topics: Iterable[str]) -> set[int]:
    """The shapes of a subscription's topics."""
    return {_shape_of(traits, topic) for topic in topics}


def _shape_of(traits: Traits, topic: str) -> int:
    if topic == "*" and traits.star:
        return EVERYTHING
    return len(topic) - 1 if topic.endswith("/*") and traits.prefixes else LITERAL


def with_topics(source: FromClause | None = items) -> tuple[FromClause, Expression]:
    """Join each item of `source` to the subscription topics that would match it; return the join and topic.

    With no source, the item is the enclosing query's.
    """
    shapes = topic_shapes if source is None else source.join(topic_shapes, SAME_CHANNEL)
    length = topic_shapes.c.prefix_length
    own = elements(items.c.topics)
    path = cast(own.c.value, Text) + "/"
    topic = case(
        (length == LITERAL, own.c.value),
        (length == EVERYTHING, literal("*")),
        (func.substr(path, length, 1) == "/", func.substr(path, 1, length, type_=Text) + "*"),
    )
    return shapes.outerjoin(own, length != EVERYTHING), topic


def subscribed_to(topic: Expression, route: int, channel: Expression = items.c.channel_id) -> Expression:
    wanted = subscription_topics.c
    # Ranked entries are only in the index by label, which PostgreSQL uses only if a query tests the label.
    any_label = [wanted.via_key >= NO_LABEL] if route == RANKED else []
    return and_(wanted.channel_id == channel, wanted.route == route, wanted.topic == topic, *any_label)


def subscribed_via(via_key: Expression, topic: Expression, route: int, channel: Expression) -> Expression:
    """The same for the subscriptions with one label."""
    wanted = subscription_topics.c
    return and_(
        wanted.channel_id == channel, wanted.route == route, wanted.topic == topic, wanted.via_key == via_key
    )


def sieve(route: int) -> FromClause:
    """Items joined to the index entries whose topic and score they meet. Two shared topics give two rows."""
    source, topic = with_topics()
    passes = subscription_topics.c.min_score <= items.c.score
    return source.join(subscription_topics, and_(subscribed_to(topic, route), passes))


def covering(*which_items: Expression) -> Subquery:
    """The distinct subscription topics that match some items, each with the best `score` among those."""
    source, topic = with_topics()
    pairs = select(topic.label("topic"), items.c.score).select_from(source).where(*which_items).subquery()
    return (
        select(pairs.c.topic, func.max(pairs.c.score).label("score"))
        .group_by(pairs.c.topic)
        .subquery("covering")
    )


def covers(pattern: Expression, star: Expression = _ALWAYS, prefixes: Expression = _ALWAYS) -> Expression:
    """Whether one topic or pattern matches the enclosing query's item."""
    own, length = elements(items.c.topics), func.length(pattern)
    is_prefix = and_(prefixes, func.substr(pattern, length - 1) == "/*")
    is_below = func.substr(own.c.value.concat("/"), 1, length - 1).concat("*") == pattern
    on_it = exists().select_from(own).where(or_(own.c.value == pattern, and_(is_prefix, is_below)))
    return or_(and_(star, pattern == "*"), on_it.correlate_except(own))


def any_covers(
    patterns: Expression, star: Expression = _ALWAYS, prefixes: Expression = _ALWAYS
) -> Expression:
    """Whether any of a JSON array of them does."""
    each = elements(patterns)
    return exists().select_from(each).where(covers(each.c.value, star, prefixes)).correlate_except(each)


def shares_topic(subscription: Expression) -> Expression:
    """Whether the enclosing query's item is on one of the subscription's topics."""
    source, topic = with_topics(None)
    wanted = subscription_topics.c
    pairs = source.join(
        subscription_topics, and_(wanted.subscription_id == subscription, wanted.topic == topic)
    )
    return exists().select_from(pairs).where(SAME_CHANNEL).correlate_except(pairs)


SAME_CHANNEL = topic_shapes.c.channel_id == items.c.channel_id
