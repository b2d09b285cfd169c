"""`why`, `missed` and `reach`, which ask for verdicts, then for causes, and then for sentences.

`v_why` does all three in one statement. Here each has its own, because every part of a statement of the API
is a CTE, and SQLite 3.54 refuses one that comes to 1,000 tables with its CTEs written out.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import partial
from typing import NamedTuple

from sqlalchemy import Text, and_, or_, select

from newsdb.repository import channels, item_rows, subscriptions, used_ids
from newsdb.repository.channels import Scope
from newsdb.repository.delivery import progress
from newsdb.repository.inspection import reports, states, why
from newsdb.repository.inspection.parts import Part, standalone
from newsdb.repository.policy import priority
from newsdb.storage import tables
from newsdb.storage.given import Given, QueryForEach
from newsdb.storage.query import Query, Statement
from newsdb.storage.sql import Expression, Rows, among, param
from newsdb.storage.tables import deliveries, items
from newsdb.storage.transaction import Transaction
from newsdb.values import times
from newsdb.values.checks import INT_MAX, clamp
from newsdb.values.model import Cause, Explanation, Missed, Verdict

_subscription = tables.subscriptions.c


class _Judged(NamedTuple):
    """The keys of a subscription and an item, with the verdict."""

    subscription: int
    item: int
    verdict: Verdict
    has_delivery: bool


def explain(tx: Transaction, scope: Scope, subscriber: str, item: str) -> Explanation:
    channel = channels.find(tx, scope, any_owner=True)
    if channel is None or not (key := subscriptions.key_of.value(tx, channel=channel.id, name=subscriber)):
        return Explanation("unknown_subscriber", f"There is no subscriber {subscriber!r} on {scope.name!r}.")
    now = tx.now()
    if judged := _verdict.records(tx, _Judged, channel=channel.id, subscription=key, name=item, now=now):
        return _explanations(tx, judged, now, _AFRESH)[0]
    if (holder := used_ids.holders(tx, channel, [item]).get(item)) is None:
        return Explanation("unknown_item", f"There is no item {item!r} on {scope.name!r}.")
    when = holder.arrived_at if channel.traits.callers_clock else times.to_text(holder.arrived_at)
    return Explanation("pruned", f"It arrived at {when} and has been pruned; its id is still used.")


def missed(tx: Transaction, scope: Scope, subscriber: str, since: int, n: int, *, ago: bool) -> list[Missed]:
    """`since` is a time or, with `ago`, a length of time before now."""
    channel, key = subscriptions.require(tx, scope, subscriber, any_owner=True)
    now = tx.now()
    latest = channel.moment(now)
    since = clamp(latest - since) if ago else since
    judged = _missed.records(tx, _Judged, channel=channel.id, subscription=key, since=since, n=n, now=now)
    rows = item_rows.by_key(tx, [each.item for each in judged])
    return [
        Missed(item_rows.to_item(*rows[item][2:]), answer.verdict, answer.detail, answer.cause)
        for item, answer in of_items(tx, key, {each.item: each.verdict for each in judged}, now).items()
    ]


def reach(tx: Transaction, scope: Scope, item: str) -> dict[str, int]:
    channel, now = channels.find(tx, scope, any_owner=True), tx.now()
    if channel is None or (key := key_of_item.value(tx, channel=channel.id, name=item)) is None:
        used_ids.require(tx, channel, item)
        sizes = {each.name: each.subscriptions for each in reports.list_channels(tx)}
        return {"pruned": sizes[scope.name]} if sizes.get(scope.name) else {}
    judged = _verdicts_on_item.records(tx, _Judged, channel=channel.id, item=key, now=now)
    counts = Counter[str](
        "delivered" if each.verdict == "retracted" and each.has_delivery else cause or each.verdict
        for each, cause in zip(judged, _causes(tx, judged, now, _AFRESH), strict=True)
    )
    return largest_first(counts)


def largest_first(counts: Mapping[str, int]) -> dict[str, int]:
    return dict(sorted(counts.items(), key=lambda each: (-each[1], each[0])))


def of_items(tx: Transaction, key: int, verdicts: Mapping[int, Verdict], now: int) -> dict[int, Explanation]:
    """Explain to one subscription some items whose keys and verdicts are known."""
    judged = [_Judged(key, item, verdict, verdict == "pending") for item, verdict in verdicts.items()]
    return dict(zip(verdicts, _explanations(tx, judged, now, _SHARING_CANDIDATES), strict=True))


def _causes(tx: Transaction, judged: Sequence[_Judged], now: int, queries: "_Queries") -> list[Cause | None]:
    found: dict[tuple[int, int], Cause | None] = {}
    for verdict, query in queries.causes.items():
        pairs = [(each.subscription, each.item) for each in judged if each.verdict == verdict]
        found |= {(key, item): cause for key, item, cause in query.rows(tx, pairs, now=now)}
    return [found.get((each.subscription, each.item)) for each in judged]


def _explanations(
    tx: Transaction, judged: Sequence[_Judged], now: int, queries: "_Queries"
) -> list[Explanation]:
    """For some items of one subscription."""
    with_causes = list(zip(judged, _causes(tx, judged, now, queries), strict=True))
    given = [(each.subscription, each.item, each.verdict, cause) for each, cause in with_causes]
    details = dict[int, str](queries.details.rows(tx, given, now=now))
    return [Explanation(each.verdict, details[each.item], cause) for each, cause in with_causes]


class _Queries:
    """The statements for causes and sentences. The keywords are those of `standalone`."""

    def __init__(self, **read_once: Expression) -> None:
        self._read_once, keys = read_once, {"subscription": int, "item": int}
        self.causes = {
            verdict: QueryForEach(partial(self._causes, part), keys) for verdict, part in why.CAUSES.items()
        }
        self.details = QueryForEach(self._details, keys | {"verdict": str, "cause": str})

    def _causes(self, part: Part, given: Given) -> Statement:
        """The keys of each pair, and its cause."""
        found = select(_subscription.id, items.c.id, part.of_item(part.c.cause))
        return standalone(found.select_from(why.given_pairs(given)), **self._read_once)

    def _details(self, given: Given) -> Statement:
        """The key of each item, and what `why` says of it."""
        found = select(items.c.id, why.detail(given.verdict, given.cause))
        return standalone(found.select_from(why.with_deliveries(why.given_pairs(given))), **self._read_once)


_AFRESH = _Queries()
#: For many items of one subscription, which are all compared with the same candidates.
_SHARING_CANDIDATES = _Queries(newsdb_candidates=progress.BY_KEY)


def _verdicts(which_items: Expression) -> Rows:
    """The `_Judged` of each subscription and some items."""
    columns: list[Expression] = [_subscription.id, items.c.id, why.VERDICT, deliveries.c.item_id.is_not(None)]
    named = (column.label(name) for name, column in zip(_Judged._fields, columns, strict=True))
    return select(*named).select_from(why.judged_pairs(which_items))


@Query
def _verdict() -> Statement:
    """The verdict on one subscription and the item with an id or alias."""
    return standalone(_verdicts(used_ids.known_as(param("name", Text))).where(progress.BY_KEY))


@Query
def _verdicts_on_item() -> Statement:
    """The verdicts on one item for the channel's subscriptions."""
    return standalone(
        _verdicts(items.c.id == param("item")).where(_subscription.channel_id == param("channel"))
    )


@Query
def _missed() -> Statement:
    """The verdicts on the best items from a time on that matched a subscriber's rule and did not reach it."""
    unsent = and_(
        deliveries.c.item_id.is_(None), why.VERDICT.in_(["aged_out", "paused", "repeat", "waiting"])
    )
    recent = items.c.channel_id == param("channel"), items.c.timestamp >= param("since")
    best_first = priority.best_first()
    # The limit has all of them put in order first, so that only as many are judged as it takes.
    ordered = select(items.c.id).select_from(states.pairs()).where(progress.BY_KEY, *recent)
    in_order = ordered.order_by(*best_first).limit(INT_MAX).correlate(None).subquery()
    judged = select(items.c.id).select_from(why.judged_pairs(items.c.id == in_order.c.id)).correlate(in_order)
    is_missed = judged.where(progress.BY_KEY, or_(unsent, why.VERDICT.in_(["expired", "failed"]))).exists()
    best = select(in_order.c.id).where(is_missed).limit(param("n"))
    return standalone(_verdicts(among(items.c.id, best)).where(progress.BY_KEY).order_by(*best_first))


@Query
def key_of_item() -> Statement:
    """The key of the item with an id or alias."""
    return select(items.c.id).where(used_ids.known_as(param("name", Text)))
