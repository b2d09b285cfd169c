"""The tests that an item must pass to be for a subscription, in the fan-out, the ranking and `why`."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from sqlalchemy import Text, and_, exists, or_, select

from newsdb.repository.policy import stories, terms, topics
from newsdb.repository.policy.sentences import option, say, shortened, utc
from newsdb.storage.sql import Expression, Rows, elements
from newsdb.storage.tables import items, subscriptions
from newsdb.values.model import Verdict
from newsdb.values.rules import OPTIONS, StoredRule

_item = items.c

#: A rule in SQL: its columns, its `topics` as JSON, whether it `follows` the item, and its subscription's
#: `id`.
RuleRow = Mapping[str, Expression]
#: The rule of the enclosing query's subscription.
PRESENT: RuleRow = {
    **dict(subscriptions.c.items()),
    "topics": option("topics"),
    "follows": topics.shares_topic(subscriptions.c.id),
}


class Filter(NamedTuple):
    """A test of the enclosing query's item against a rule, and what `why` says if it fails."""

    option: str
    passes: Callable[[RuleRow], Expression]
    verdict: Verdict
    sentence: Callable[[RuleRow], Expression]
    #: Whether the topic index has made this test already.
    in_index: bool = False


def _objecting(name: str, verdict: Verdict, objections: Callable[[RuleRow], Rows], template: str) -> Filter:
    """A filter that an item passes if a query finds nothing against it. The sentence names the first find."""
    return Filter(
        name,
        lambda rule: or_(rule[OPTIONS[name].columns[0]].is_(None), ~exists(objections(rule))),
        verdict,
        lambda rule: say(template, objections(rule).limit(1).scalar_subquery()),
    )


def _lacking(rule: RuleRow) -> Rows:
    each = elements(rule["require"])
    return select(each.c.value.cast(Text)).where(~topics.covers(each.c.value)).correlate_except(each)


def _listing(kind: terms.TermList, template: str) -> Filter:
    return Filter(kind.option, kind.is_passed, "excluded", lambda rule: say(template, kind.a_match(rule)))


FILTERS = (
    Filter(
        "backfill",
        lambda rule: or_(rule["skips_earlier"].is_(None), _item.id > subscriptions.c.created_after_item),
        "before_subscription",
        lambda _: say(
            "It arrived at {}, before the subscription began at {}.",
            utc(_item.arrived_at),
            utc(subscriptions.c.created_at),
        ),
    ),
    Filter(
        "topics",
        lambda rule: rule["follows"],
        "topic_mismatch",
        lambda rule: say(
            "Its topics {} match none of the subscription's, {}.",
            shortened(_item.topics),
            shortened(rule["topics"]),
        ),
        in_index=True,
    ),
    Filter(
        "min_score",
        lambda rule: or_(rule["min_score"].is_(None), _item.score >= rule["min_score"]),
        "below_threshold",
        lambda rule: say("Its score {} is below the minimum of {}.", _item.score, rule["min_score"]),
        in_index=True,
    ),
    _objecting("require", "excluded", _lacking, 'It lacks the required topic "{}".'),
    _listing(terms.EXCLUDE, 'It is on the excluded topic "{}".'),
    _listing(terms.MUTE, 'Its title has the muted "{}".'),
    _objecting("distinct", "repeat", stories.standing_items, 'Its story has been told by the item "{}".'),
)
#: The columns in which the filters' options are stored, apart from `topics`.
COLUMNS = tuple(name for each in FILTERS for name in OPTIONS[each.option].columns if name != "topics")


def passes_all(rule: RuleRow, *, from_index: bool = False, but: tuple[str, ...] = ()) -> Expression:
    """If the pair came `from_index`, only the tests that the index did not make are left."""
    left = [each for each in FILTERS if not (from_index and each.in_index) and each.option not in but]
    return and_(*(each.passes(rule) for each in reversed(left)))  # The last is the quickest to fail.


def passed(subscription: Expression, *, from_index: bool = False) -> Expression:
    """Whether the enclosing query's item passes the filters of the subscription of a key."""
    tests = subscriptions.c.id == subscription, passes_all(PRESENT, from_index=from_index)
    return exists().where(*tests).correlate_except(subscriptions)


def go_beyond_index(rule: StoredRule) -> bool:
    """Whether a rule sets any filter that the topic index does not apply."""
    return any(rule[OPTIONS[each.option].columns[0]] is not None for each in FILTERS if not each.in_index)
