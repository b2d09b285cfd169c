"""`peek`: what a subscriber has still to get, in the order in which it would go.

The queue and the candidates are read as `status` and `why` see them, which needs no lock and no short list.
The candidates then go through the `choosing` that a `receive` does.
"""

from typing import NamedTuple

from sqlalchemy import and_, case, func, literal, or_, select

from newsdb.repository import item_rows, subscriptions
from newsdb.repository.channels import Scope
from newsdb.repository.delivery import pending, progress
from newsdb.repository.delivery.ranked import best, choosing
from newsdb.repository.delivery.ranked.best import Candidate
from newsdb.repository.delivery.ranked.choosing import Bounds, Choice
from newsdb.repository.inspection import candidates, explaining, queues, views
from newsdb.repository.inspection.parts import NOW, standalone
from newsdb.repository.inspection.queues import in_flight, queue
from newsdb.repository.inspection.states import IS_URGENT
from newsdb.repository.policy import digests, order
from newsdb.repository.policy.digests import Cutoff
from newsdb.repository.policy.pacing import FIRST_BARS, Bars, Pace
from newsdb.storage import tables
from newsdb.storage.query import Query, Statement
from newsdb.storage.sql import among, greatest, is_one_of, param
from newsdb.storage.tables import items
from newsdb.storage.transaction import Transaction
from newsdb.values.checks import INT_MAX
from newsdb.values.model import DeliveryKind, Explanation, Score, Upcoming, Verdict

#: The first page of candidates has this many to spare, and each further page is `_GROWTH` times as long.
_SPARE, _GROWTH = 100, 10

_rule = tables.subscriptions.c


class _Entry(NamedTuple):
    item: int
    kind: DeliveryKind
    verdict: Verdict
    is_ready: bool


class _Room(NamedTuple):
    """What a ranked subscription may be given now."""

    #: How many ordinary items, and how many in all if they are urgent.
    ordinary: int
    most: int
    #: These two are None unless a digest is open.
    digest_to_item: int | None
    digest_began_at: int | None
    #: The rest is None unless a call that does not wait would be paced.
    bar: Score | None
    high_bar: Score | None
    waited_until: int | None
    has_spare_place: bool | None

    @property
    def cutoff(self) -> Cutoff | None:
        if self.digest_to_item is None or self.digest_began_at is None:
            return None
        return Cutoff(self.digest_to_item, self.digest_began_at)

    @property
    def pace(self) -> Pace | None:
        bars = FIRST_BARS if self.bar is None or self.high_bar is None else Bars(self.bar, self.high_bar)
        return None if self.waited_until is None else Pace(bars, self.waited_until)


def peek(tx: Transaction, scope: Scope, subscriber: str, n: int) -> list[Upcoming]:
    _, key = subscriptions.require(tx, scope, subscriber, any_owner=True)
    now = tx.now()
    found = _queued.records(tx, _Entry, subscription=key, n=n, now=now) + _candidates(tx, key, n, now)
    entries = sorted(found, key=lambda entry: not entry.is_ready)[:n]
    rows = item_rows.by_key(tx, {entry.item for entry in entries})
    verdicts = {entry.item: entry.verdict for entry in entries if entry.kind == "item"}
    answers = explaining.of_items(tx, key, verdicts, now)

    def upcoming(entry: _Entry) -> Upcoming:
        is_notice = entry.kind != "item"
        answer = Explanation("pending", f"A {entry.kind} is queued.") if is_notice else answers[entry.item]
        # `why` gives no cause behind too many rivals, but the choice has gone through them all.
        cause = "not_received" if entry.is_ready and entry.verdict == "waiting" else answer.cause
        item = item_rows.to_item(*rows[entry.item][2:])
        return Upcoming(item, answer.verdict, answer.detail, cause, bool(entry.is_ready), entry.kind)

    return list(map(upcoming, entries))


def _candidates(tx: Transaction, key: int, n: int, now: int) -> list[_Entry]:
    """Up to `n` candidates that would be chosen now, and then the best of the others."""
    if not (rooms := _room.records(tx, _Room, subscription=key, now=now)):
        return []
    size = min(n + _SPARE, INT_MAX)
    while True:
        page = _best.records(tx, Candidate, subscription=key, n=size, now=now)
        choice = _choose(page, rooms[0], n, is_full=len(page) == size)
        others = _untold(page, choice.chosen)
        if len(page) < size or (not choice.is_cut_short and len(choice.chosen) + len(others) >= n):
            ready = [_Entry(each.item, "item", "waiting", True) for each in choice.chosen]
            return ready + [_Entry(each.item, "item", "waiting", False) for each in others]
        size *= _GROWTH


def _choose(page: list[Candidate], room: _Room, n: int, *, is_full: bool) -> Choice:
    # The page has no embargoed item, so the choice needs no time.
    bounds = Bounds(room.ordinary, room.most, n, must_know_of_more=False)
    choice = choosing.choose(page, bounds, room.pace, room.cutoff, INT_MAX, is_full=is_full)
    if room.has_spare_place and room.ordinary and not (choice.chosen or choice.has_more):
        return choosing.choose(
            page, Bounds(1, 1, n, must_know_of_more=False), None, None, INT_MAX, is_full=is_full
        )
    return choice


def _untold(page: list[Candidate], chosen: list[Candidate]) -> list[Candidate]:
    """The candidates that were not chosen, but for those whose story would be told before their turn."""
    keys, stories, others = {each.item for each in chosen}, {each.story for each in chosen}, []
    for each in page:
        is_requeued = each.attempts is not None
        if each.item not in keys and (each.story is None or each.story not in stories or is_requeued):
            others.append(each)
            stories.add(each.story)
    return others


@Query
def _queued() -> Statement:
    """The first `n` rows of a queue that no worker holds and that will go, in the order of `serve`."""
    row, stored = queue.c, tables.pending.c
    its_row = pending.of(_rule.id), stored.item_id == row.item_id, stored.notice == row.notice
    rows = (
        tables.subscriptions.join(queue.table, row.subscription_id == _rule.id)
        .join(tables.pending, and_(*its_row))
        .join(items, items.c.id == row.item_id)
    )
    held_until = case((row.due_at > NOW, row.due_at))
    is_resting = and_(row.state == "waiting", held_until.is_not(None), items.c.timestamp <= NOW)
    its_item = in_flight.c.item_id == row.item_id, in_flight.c.notice_at.is_(None)
    is_not_deferred = or_(
        ~_rule.ranked, row.notice > 0, in_flight.rows(in_flight.c.item_id).where(*its_item).exists()
    )
    may_go = and_(_rule.paused.is_(None), or_(queues.quiet_ends_at().is_(None), IS_URGENT))
    is_ready = and_(held_until.is_(None), may_go, is_not_deferred).label("is_ready")
    has_come_back = is_one_of(row.stored_state, "returned", "leased", "paused")
    place = (
        case((has_come_back, row.hand_out)).nulls_last(),
        func.nullif(row.notice, 0).nulls_last(),
        pending.POSITION,
        row.item_id,
    )
    kind = case((row.notice == 0, "item"), (items.c.retracted, "retraction"), else_="correction")
    return standalone(
        select(row.item_id.label("item"), kind.label("kind"), row.state.label("verdict"), is_ready)
        .select_from(rows)
        .where(progress.BY_KEY, or_(and_(row.state == "pending", ~row.leased), is_resting))
        .order_by(is_ready.desc(), held_until.nulls_first(), *place)
        .limit(param("n"))
    )


@Query
def _room() -> Statement:
    """The `_Room` of a subscription, if it is ranked."""
    status, times = views.status(brief=True), candidates.pacing_times
    ordinary = status.selected_columns.allowance
    most = case(
        (or_(_rule.paused, _rule.urgent_score.is_(None)), ordinary),
        (_rule.max_pending.is_(None), INT_MAX),
        else_=greatest(0, queues.left_by_max_pending()),
    )
    if_paced = (
        *_rule["bar", "high_bar"],
        times.of_subscription(times.c.waited_until),
        times.of_subscription(times.c.spare_at) <= NOW,
    )
    cutoff = (case((digests.left(NOW) > 0, each)) for each in _rule["digest_to_item", "digest_began_at"])
    columns = ordinary, most, *cutoff, *(case((candidates.IS_PACED, each)) for each in if_paced)
    named = (column.label(name) for name, column in zip(_Room._fields, columns, strict=True))
    return standalone(status.with_only_columns(*named).where(progress.BY_KEY, _rule.ranked))


@Query
def _best() -> Statement:
    """A subscription's best `n` candidates."""
    keys = candidates.everything().subquery("rivals")
    ranks = select(items.c.id, *(value.label(name) for name, value in queues.rank().items()))
    rows = ranks.select_from(keys.join(items, items.c.id == keys.c.item_id))
    ranked = rows.correlate_except(keys, items).subquery("ranked")
    is_first = among(items.c.id, select(ranked.c.id).order_by(*order.best_first(ranked)).limit(param("n")))
    columns = best.facts(
        place=func.row_number().over(order_by=[value.desc() for value in queues.rank().values()]),
        origin=literal(best.RANKED),
        priority=queues.priority_of(),
        is_beyond_list=literal(False),
        source_left=candidates.left_by_source(),
        is_repeat=literal(False),
        attempts=queues.its_row(queue.c.attempts).scalar_subquery(),
    )
    page = select(*columns).select_from(tables.subscriptions.join(items, is_first))
    return standalone(page.where(progress.BY_KEY).order_by("place"))
