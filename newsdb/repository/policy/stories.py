"""`distinct`: which item stands for each story that a subscriber has been told.

`told` has a row for each such delivery, but only from the time that the rule asks for it. The recent
deliveries are entered then. A row stays when its item is pruned, until the item's id is forgotten. It makes
repeats only of the items in its own episode of the story: see `episodes`.
"""

from collections.abc import Mapping

from sqlalchemy import FromClause, and_, exists, or_, select, true, tuple_

from newsdb.repository.item_rows import IS_RETRACTED
from newsdb.repository.policy import episodes, look_back
from newsdb.repository.policy.allowance import is_urgent
from newsdb.storage.given import Given, for_each
from newsdb.storage.query import Query, Statement
from newsdb.storage.sql import Expression, Rows, among, insert_from, listed, on_conflict, param, unindexed
from newsdb.storage.tables import deliveries, freed_stories, items, pending, subscriptions, told

_item, _rule = items.c, subscriptions.c
_mine = told.c.subscription_id == param("subscription")


def of_its_episode(rule: Mapping[str, Expression]) -> Expression:
    """Whether a row of `told` is the rule's subscription's, and of the enclosing query's item's episode."""
    same_story = told.c.subscription_id == rule["id"], told.c.story == _item.story
    return and_(*same_story, episodes.includes(told.c.arrived_at, rule))


def standing_items(rule: Mapping[str, Expression]) -> Rows:
    """The ids of the items that make the enclosing query's item a repeat.

    The rule may have a key `has_expired`, a test of `told.c.item_id` for expiry that is not recorded yet. It
    may have a key `told_by_rule`, which leaves out what was told under the rules after that number.
    """
    stands = [told.c.item_id != _item.id, or_(told.c.urgent, ~is_urgent(_item.score, rule))]
    stands += [~rule["has_expired"]] if "has_expired" in rule else []
    stands += [told.c.rule_number <= rule["told_by_rule"]] if "told_by_rule" in rule else []
    return select(told.c.name).where(of_its_episode(rule), *stands).correlate_except(told)


def telling(pairs: FromClause, *where: Expression) -> Statement:
    """Record that the items stand for their stories, for those of the subscriptions that are `distinct`."""
    row = {
        "subscription_id": _rule.id,
        "story": _item.story,
        "item_id": _item.id,
        "urgent": is_urgent(_item.score),
        "name": _item.name,
        "arrived_at": _item.arrived_at,
        "rule_number": _rule.rule_number,
    }
    counts = _rule.distinct_stories, _item.story.is_not(None)
    return on_conflict(insert_from(told, pairs, *counts, *where, **row))


def _standing(which: Expression) -> Expression:
    return and_(deliveries.c.item_id == _item.id, which, deliveries.c.outcome.is_(None))


@for_each(subscription=int, item=int)
def tell(given: Given) -> Statement:
    """Record items that have just been chosen."""
    return telling(given.rules.join(items, _item.id == given.item))


@Query
def tell_recent() -> Statement:
    """Record the listed subscriptions' recent deliveries. It takes `look_back.arguments`."""
    recent, pairs = look_back.recent_deliveries(_item.story.is_not(None), ~IS_RETRACTED)
    return telling(pairs, recent.c.outcome.is_(None))


@Query
def tell_recipients() -> Statement:
    """Record one item for all who have a delivery of it."""
    pairs = items.join(deliveries, _standing(true())).join(
        subscriptions, _rule.id == deliveries.c.subscription_id
    )
    return telling(pairs, _item.id == param("item"))


@Query
def forget_undelivered() -> Statement:
    """Drop a subscription's rows whose deliveries have been taken back."""
    delivered = exists().where(
        deliveries.c.item_id == told.c.item_id, deliveries.c.subscription_id == param("subscription")
    )
    return told.delete().where(_mine, ~delivered, exists().where(_item.id == told.c.item_id))


@for_each(subscription=int, item=int)
def forget_ended(given: Given) -> Statement:
    """Drop the rows of deliveries that ended unacknowledged, and return their subscriptions and stories."""
    theirs = given.picks(told, item_id="item", subscription_id="subscription")
    return told.delete().where(theirs).returning(told.c.subscription_id, told.c.story)


@Query
def forget_items() -> Statement:
    """Drop everyone's rows for the listed items."""
    return told.delete().where(among(told.c.item_id, listed("items")))


@Query
def forget_pruned() -> Statement:
    """Drop some rows of items that are pruned and old enough. Returns subscriptions and stories."""
    old = told.alias("old")
    gone = old.c.item_id.between(param("first"), param("last")), ~exists().where(_item.id == old.c.item_id)
    some = select(old.c.item_id).where(*gone, old.c.arrived_at < param("forget_before")).limit(param("n"))
    return told.delete().where(among(told.c.item_id, some)).returning(told.c.subscription_id, told.c.story)


_told_with_rules = told.join(subscriptions, _rule.id == told.c.subscription_id)
_stands_by_rank = told.c.item_id == param("item"), _rule.ranked


def told_by_rank() -> Rows:
    """The keys of the ranked subscriptions for which the item stands for its story."""
    keys = select(told.c.subscription_id).select_from(_told_with_rules)
    return keys.where(*_stands_by_rank).correlate(None)


def _freeing(
    source: FromClause, subscription: Expression, story: Expression, *where: Expression
) -> Statement:
    """Until now the story's other items were repeats, so nothing else can be said to have held them back."""
    row = {"subscription_id": subscription, "story": story, "freed_at": param("now")}
    return on_conflict(insert_from(freed_stories, source, *where, **row), freed_at=param("now"))


@for_each(subscription=int, story=str)
def note_freed(given: Given) -> Statement:
    """Record that stories are no longer told."""
    return _freeing(given.table, given.subscription, given.story)


@Query
def note_freeing() -> Statement:
    """The same for the ranked subscriptions to which an item is about to stop standing for its story."""
    return _freeing(_told_with_rules, _rule.id, told.c.story, *_stands_by_rank)


@Query
def forget_freed() -> Statement:
    """Drop up to `n` records of stories that were freed `before` a time, and return their subscriptions."""
    old, key = freed_stories.alias("old"), ("subscription_id", "story")
    theirs = old.c.subscription_id.between(param("first"), param("last")), old.c.freed_at < param("before")
    some = select(*old.c[key]).where(*theirs).order_by(*old.c[key]).limit(param("n"))
    dropped = freed_stories.delete().where(tuple_(*freed_stories.c[key]).in_(some))
    return dropped.returning(freed_stories.c.subscription_id)


@Query
def free_story() -> Statement:
    """Let ranked subscriptions have another item of a retracted item's story."""
    return told.delete().where(
        told.c.item_id == param("item"), unindexed(told.c.subscription_id).in_(told_by_rank())
    )


@Query
def free_unread_story() -> Statement:
    """Let those who have an item in their queues, unread, have another of its story. Returns who they are."""
    same = pending.c.subscription_id == told.c.subscription_id, pending.c.item_id == told.c.item_id
    unread = exists().where(*same, pending.c.notice == 0, pending.c.hand_out.is_(None)).correlate(told)
    return told.delete().where(told.c.item_id == param("item"), unread).returning(told.c.subscription_id)
