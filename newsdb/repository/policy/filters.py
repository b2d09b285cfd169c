"""The tests that an item must pass to be for a subscription, in the fan-out, the ranking and `why`.

Under `backfill=False`, a rule that is made wider must not reach back. So the rule that it replaces goes on
*binding* the items that had arrived by then: they must pass its filters too, and have been within its
`max_age` when it ended. It binds until a rule turns `backfill` on.
"""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from sqlalchemy import FromClause, Text, and_, case, exists, or_, select, true

from newsdb.repository.policy import others, pauses, stories, terms, topics
from newsdb.repository.policy.sentences import option, say, shortened, utc
from newsdb.storage.sql import Expression, OpenJoin, Rows, elements, unless_lean
from newsdb.storage.tables import items, past_rules, subscription_topics, subscriptions
from newsdb.values.model import Verdict
from newsdb.values.rules import OPTIONS, StoredRule

_item = items.c

#: A rule in SQL: its columns, its `topics` as JSON, its `rule_number`, its subscription's `id`, whether
#: it `follows` the item, and whether the item `is_withheld` by a past rule.
RuleRow = Mapping[str, Expression]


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


#: The filters that judge an item by what it is, and not by when it came.
_OF_CONTENT = (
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
    _listing(terms.EXCLUDE_SOURCES, 'It is from the excluded source "{}".'),
    _listing(terms.MUTE, 'Its title has the muted "{}".'),
    Filter(
        "keywords",
        terms.KEYWORDS.is_passed,
        "excluded",
        lambda rule: say("Its title has none of the keywords {}.", shortened(rule["keywords"])),
    ),
)
_DISTINCT = _objecting(
    "distinct", "repeat", stories.standing_items, 'Its story has been told by the item "{}".'
)
_UNLESS_SENT = Filter("unless_sent_to", others.lets_through, "repeat", others.sentence)
_PAUSED = Filter(
    "paused",
    lambda _: ~pauses.arrived_in_one(),
    "paused",
    lambda _: say("It arrived at {}, while the subscriber was paused.", utc(_item.arrived_at)),
)


def refused_by_past_rules(adapted: Callable[[RuleRow], RuleRow] = dict) -> Rows:
    """Each past rule with each item that had arrived when it ended, and that it refused then."""
    past = past_rules.c
    own = {"id": past.subscription_id, "follows": topics.any_covers(past.topics), "told_by_rule": past.number}
    rule = adapted(dict(past.items()) | own)
    was_too_old = _item.timestamp < past.ended_at - past.age_limit_ms
    return (
        select(past.subscription_id, past.number, past.binds_to, _item.id.label("item_id"))
        .select_from(OpenJoin(past_rules, items, _item.id <= past.ended_after_item))
        .where(or_(was_too_old, *(~each.passes(rule) for each in (*_OF_CONTENT, _DISTINCT))))
    )


def is_withheld(rule: RuleRow, refused: FromClause) -> Expression:
    """Whether a past rule that binds this one refuses the enclosing query's item, by the rows above."""
    its_own = refused.c.subscription_id == rule["id"], refused.c.item_id == _item.id
    binds = refused.c.number < rule["rule_number"], refused.c.binds_to >= rule["rule_number"]
    may_be_bound = and_(rule["skips_earlier"], _item.id <= subscriptions.c.changed_after_item)
    return case((may_be_bound, exists().where(*its_own, *binds).correlate_except(refused)), else_=False)


BEFORE_SUBSCRIPTION = Filter(
    "backfill",
    lambda rule: or_(rule["skips_earlier"].is_(None), _item.id > subscriptions.c.created_after_item),
    "before_subscription",
    lambda _: say(
        "It arrived at {}, before the subscription began at {}.",
        utc(_item.arrived_at),
        utc(subscriptions.c.created_at),
    ),
)
BEFORE_WIDENING = Filter(
    "backfill",
    lambda rule: ~rule["is_withheld"],
    "rule_changed",
    lambda _: say(
        "It arrived at {}, before the rule was widened to accept it, and backfill is off.",
        utc(_item.arrived_at),
    ),
)
#: `why` names the first that an item fails.
FILTERS = (BEFORE_SUBSCRIPTION, *_OF_CONTENT, _PAUSED, _DISTINCT, _UNLESS_SENT, BEFORE_WIDENING)
#: The columns in which the filters' options are stored, apart from `topics`.
COLUMNS = sorted({name for each in FILTERS for name in OPTIONS[each.option].columns} - {"topics"})


_present: list[RuleRow] = []


def present() -> RuleRow:
    """The rule of the enclosing query's subscription. It is built when it is first needed."""
    if not _present:
        _present.append(_build_present())
    return _present[0]  # Threads that race must get the same one, or a statement could have its CTE twice.


def _build_present() -> RuleRow:
    # This stands at the head of a statement. In its place it would nest too deeply for SQLite before 3.46.
    refused = refused_by_past_rules().cte("refused_by_past_rules").prefix_with("NOT MATERIALIZED")
    return {
        **dict(subscriptions.c.items()),
        "topics": option("topics"),
        "follows": topics.shares_topic(subscriptions.c.id),
        "is_withheld": is_withheld(dict(subscriptions.c.items()), refused),
    }


def passes_all(rule: RuleRow, *, from_index: bool = False, but: tuple[str, ...] = ()) -> Expression:
    """If the pair came `from_index`, only the tests that the index did not make are left."""
    left = [each for each in FILTERS if not (from_index and each.in_index) and each.option not in but]
    return and_(*(each.passes(rule) for each in reversed(left)))  # The last is the quickest to fail.


def passed(subscription: Expression, *, from_index: bool = False) -> Expression:
    """Whether the enclosing query's item passes the filters of the subscription of a key.

    It leaves out `unless_sent_to`, which holds only for the moment and is applied when a choice is made.
    """
    tests = (
        subscriptions.c.id == subscription,
        passes_all(present(), from_index=from_index, but=("unless_sent_to",)),
    )
    return exists().where(*tests).correlate_except(subscriptions)


def if_any(test: Expression) -> Expression:
    """A test that is made only if the enclosing query's entry of the topic index has filters."""
    return unless_lean(or_(~subscription_topics.c.has_filters, test), true())


def passes_by_content(rule: RuleRow) -> Expression:
    """Whether an item from the topic index is of the kind that a rule wants, whenever it came."""
    return and_(*(each.passes(rule) for each in reversed(_OF_CONTENT) if not each.in_index))


_DECIDING = {*COLUMNS, "topics", "age_limit_ms", "urgent_score"} - {
    "skips_earlier",
    "paused",
    "unless_sent_to",
}


def must_bind(old: StoredRule, new: StoredRule) -> bool:
    """Whether a rule that is being replaced may refuse earlier items that the new one must not reach."""
    return bool(new["skips_earlier"]) and any(old[name] != new[name] for name in _DECIDING)


def go_beyond_index(rule: StoredRule) -> bool:
    """Whether a rule sets any filter that the topic index does not apply."""
    return any(rule[OPTIONS[each.option].columns[0]] is not None for each in FILTERS if not each.in_index)
