"""The tests that an item must pass to be for a subscription, in the fan-out, the ranking and `why`."""

from typing import NamedTuple

from sqlalchemy import exists, or_

from newsdb.model import Verdict
from newsdb.repository.policy import topics
from newsdb.repository.policy.sentences import option, say, shortened
from newsdb.storage.sql import Expression
from newsdb.storage.tables import items, subscriptions

_item, _rule = items.c, subscriptions.c


class Filter(NamedTuple):
    """A test of the enclosing query's item against its subscription, and what `why` says if it fails."""

    passes: Expression
    verdict: Verdict
    sentence: Expression
    #: Whether the topic index has made this test already.
    in_index: bool = False


FILTERS = (
    Filter(
        topics.shares_topic(_rule.id),
        "topic_mismatch",
        say(
            "Its topics {} match none of the subscription's, {}.",
            shortened(_item.topics),
            shortened(option("topics")),
        ),
        in_index=True,
    ),
    Filter(
        or_(_rule.min_score.is_(None), _item.score >= _rule.min_score),
        "below_threshold",
        say("Its score {} is below the minimum of {}.", _item.score, _rule.min_score),
        in_index=True,
    ),
)


def passed(subscription: Expression, *, from_index: bool = False) -> list[Expression]:
    """The conditions under which the enclosing query's item passes the filters of the subscription of a key.

    If the pair came `from_index`, only the tests that the index did not make are left.
    """
    tests = [each.passes for each in FILTERS if not (from_index and each.in_index)]
    return [exists().where(_rule.id == subscription, *tests).correlate_except(subscriptions)] if tests else []
