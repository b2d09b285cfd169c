"""The owner of `pending`, the deliveries that await acknowledgement. No other module writes to it.

    new        queued on arrival. It is in no index: the subscription's `read_to_item` finds it
    due        queued out of the order of arrival, by a revision, a backlog or the end of an embargo
    embargoed  never handed out, and waiting for its item's time
    unread     a notice that has not been handed out
    leased     a worker has it
    paused     given back, to come again after a pause
    returned   handed out before, and free to go again
    failed     out of attempts
    deferred   ranked, and resting before it is requeued: see `retries`
    requeued   ranked, handed out before, and competing for allowance again

A row is the delivery of its item if `notice` is 0, and otherwise a notice about the item.

These are true after every transaction, and the model tests assert them:

- Each row has a row of `deliveries`. Unless it is a notice, that has no outcome and its item is not
  retracted.
- `due_at` is set in just the states that time ends: embargoed, leased, paused and deferred.
- `hand_out` is set once the item has been handed out, and `token` only while it is leased or returned.
- `item_time` is the item's time in a ranked delivery, and NULL in an instant one and in a notice.
- A ranked subscription has no row that is new, due or embargoed.

Nothing runs in the background. `settling` records what the clock has done when a subscription is locked.
"""

from typing import NamedTuple

from sqlalchemy import FromClause, Text, Update, and_, case, exists, func, literal, or_, select, tuple_

from newsdb.repository.channels import IN_SCOPE
from newsdb.repository.item_rows import is_named, with_id
from newsdb.storage import sql
from newsdb.storage.given import Given, for_each
from newsdb.storage.query import Query, Statement
from newsdb.storage.sql import Expression, Rows, among, elements, insert_from, listed, param, whole
from newsdb.storage.tables import backlog, deliveries, items, pending, subscriptions

#: The states that do not count as in flight.
SET_ASIDE = ("failed", "deferred", "requeued")
#: From this attempt on, a ranked delivery counts as failing: see `retries`.
FAILING_FROM_ATTEMPT = 3

_row, _now = pending.c, param("now")
#: The rows of the subscription whose key is the parameter.
MINE = _row.subscription_id == param("subscription")
_OF_LISTED = among(_row.subscription_id, listed("subscriptions"))
#: Whether a row is the delivery of its item, and not a notice.
IS_ITEM = _row.notice == 0
#: A row's place in the queue of an instant subscription.
POSITION = func.coalesce(_row.position, _row.item_id)


class QueueState(NamedTuple):
    """What a queue has in store."""

    #: When the first lease, pause, rest or embargo ends.
    timer_ends_at: int | None
    #: The time of the oldest item that can expire.
    oldest_time: int | None
    #: Whether any row has come back, or is a notice that has not been handed out.
    has_returned_or_unread: bool
    has_requeued: bool


class Removed(NamedTuple):
    """A row that has been taken out of a queue."""

    subscription_id: int
    item_id: int
    notice: int
    state: str
    due_at: int | None
    item_time: int | None
    hand_out: int | None
    first_handed_at: int | None
    attempts: int


def of(subscription: Expression) -> Expression:
    return _row.subscription_id == subscription


def in_state(state: str) -> Expression:
    """Whether a row is returned, failed or requeued."""
    # The rest follows from the state, but the planner must see it to use `pending_by_state`.
    return and_(_row.state == state, _row.hand_out >= 0, _row.due_at.is_(None))


def earliest(time: Expression, subscription: Expression) -> Expression:
    """The least of a column of times in one queue. The test for NULL lets its partial index be used."""
    first = select(func.min(time)).where(of(subscription), time.is_not(None))
    return first.correlate_except(pending).scalar_subquery()


def is_unread() -> Expression:
    return and_(_row.state == "unread", _row.notice > 0)


def row_of(delivery: FromClause) -> Expression:
    return and_(rows_about(delivery), IS_ITEM)


def rows_about(delivery: FromClause) -> Expression:
    """A delivery's own row and its notices."""
    return and_(_row.subscription_id == delivery.c.subscription_id, _row.item_id == delivery.c.item_id)


def recipients() -> Rows:
    """The keys of the subscriptions that have a delivery of the item."""
    return select(deliveries.c.subscription_id).where(deliveries.c.item_id == param("item"))


def on_last_attempt(most: Expression = subscriptions.c.max_attempts) -> Expression:
    return _row.attempts >= most


def is_too_old(clock: Expression) -> Expression:
    """Whether a ranked delivery's item is past the `max_age` of the enclosing query's subscription."""
    return _row.item_time < clock - subscriptions.c.age_limit_ms


def _out_of_attempts() -> Expression:
    rule = select(subscriptions.c.max_attempts).where(subscriptions.c.id == _row.subscription_id)
    return on_last_attempt(rule.correlate(pending).scalar_subquery())


def _changing(*where: Expression) -> Update:
    return pending.update().where(MINE, *where)


def _of_given(given: Given) -> Expression:
    return given.picks(pending, subscription_id="subscription")


def _given_rows(given: Given, *only_if: Expression) -> Expression:
    return given.picks(pending, *only_if, subscription_id="subscription", item_id="item", notice="notice")


def _of_item() -> Expression:
    return and_(among(_row.subscription_id, recipients()), _row.item_id == param("item"), IS_ITEM)


# Entering the queue


def _entering(*order_by: Expression) -> Statement:
    embargoed = items.c.timestamp > _now
    return insert_from(
        pending,
        items.join(deliveries, deliveries.c.item_id == items.c.id),
        items.c.id.between(param("first"), param("last")),
        order_by=order_by,
        subscription_id=deliveries.c.subscription_id,
        item_id=items.c.id,
        notice=literal(0),
        state=case((embargoed, "embargoed"), else_="new"),
        attempts=literal(0),
        due_at=case((embargoed, items.c.timestamp)),
    )


@Query
def enqueue_one() -> Statement:
    """Queue the deliveries of an item that has just arrived."""
    return _entering()


@Query
def enqueue_many() -> Statement:
    """Queue those of a range of items, in the table's own order, so that each page is written once."""
    return _entering(deliveries.c.subscription_id, items.c.id)


def _entering_late(
    source: FromClause, which: Expression, *, again: Expression, **values: Expression
) -> Statement:
    embargoed = and_(~again, items.c.timestamp > _now)
    return insert_from(
        pending,
        source,
        which,
        item_id=items.c.id,
        notice=literal(0),
        held_at=case((~embargoed, _now)),
        state=case((embargoed, "embargoed"), else_="due"),
        attempts=literal(0),
        hand_out=case((again, 0)),
        due_at=case((embargoed, items.c.timestamp)),
        **values,
    )


@Query
def enqueue_revised() -> Statement:
    """Queue a revised item at `position` for the listed subscriptions."""
    keys = elements(param("subscriptions", Text))
    source, which = items.join(keys, literal(True)), items.c.id == param("item")
    return _entering_late(
        source, which, again=literal(False), subscription_id=whole(keys.c.value), position=param("position")
    )


@Query
def enqueue_backlog() -> Statement:
    """Queue a backlog. An item in it that has a delivery was handed out before, and expired."""
    kept = backlog.c
    expired = exists().where(
        deliveries.c.item_id == kept.item_id, deliveries.c.subscription_id == kept.subscription_id
    )
    source = backlog.join(items, items.c.id == kept.item_id)
    which = kept.subscription_id == param("subscription")
    return _entering_late(
        source, which, again=expired, subscription_id=kept.subscription_id, position=kept.position
    )


def _wanting_notices() -> Rows:
    """The keys of the subscriptions that have been handed the item, and whose rules ask for notices."""
    unsent = exists().where(row_of(deliveries), _row.hand_out.is_(None)).correlate(deliveries)
    asks = select(subscriptions.c.notices).where(subscriptions.c.id == deliveries.c.subscription_id)
    return recipients().where(asks.correlate(deliveries).scalar_subquery(), ~unsent)


@Query
def fold_notices() -> Statement:
    """Drop the earlier notices about an item, but for those that a worker has now."""
    about_it = among(_row.subscription_id, recipients()), _row.item_id == param("item"), _row.notice > 0
    return pending.delete().where(*about_it, or_(_row.state != "leased", _row.due_at <= _now))


@Query
def enqueue_notices() -> Statement:
    """Queue a notice about an item for all who want one, and return their keys."""
    wanting = _wanting_notices().subquery()
    notice = {"item_id": param("item"), "notice": param("notice"), "notice_at": _now}
    insert = insert_from(
        pending,
        wanting,
        subscription_id=wanting.c.subscription_id,
        state=literal("unread"),
        attempts=literal(0),
        **notice,
    )
    return insert.returning(_row.subscription_id)


# Leases

_LEASE = {"state": literal("leased"), "token": param("token"), "held_at": _now, "due_at": param("until")}
#: A lease or pause of the same length, from now.
_RESTARTED = {"held_at": _now, "due_at": _now + (_row.due_at - _row.held_at)}


@for_each(subscription=int, item=int, notice=int, number=int, expires=bool, until=int)
def hand_out(given: Given) -> Statement:
    """Lease items and notices. A ranked item enters the queue here, and a returned row keeps its number."""
    item_time = select(items.c.timestamp).where(items.c.id == given.item).correlate(given.table)
    return sql.on_conflict(
        insert_from(
            pending,
            given.table,
            subscription_id=given.subscription,
            item_id=given.item,
            notice=given.notice,
            attempts=literal(1),
            hand_out=given.number,
            first_handed_at=_now,
            item_time=case((given.expires, item_time.scalar_subquery())),
            **_LEASE | {"due_at": given.until},
        ),
        attempts=_row.attempts + 1,
        first_handed_at=case((_row.hand_out.is_(None), _now), else_=_row.first_handed_at),
        hand_out=case((_row.state == "returned", _row.hand_out), else_=sql.proposed("hand_out")),
        **{name: sql.proposed(name) for name in _LEASE},
    )


@Query
def hand_out_run() -> Statement:
    """Lease the new rows from `first` to `last` in one pass, which is the usual case."""
    run = _changing(_row.item_id.between(param("first"), param("last")), _row.state == "new")
    number = param("number") + (_row.item_id - param("first"))
    return run.values(attempts=1, hand_out=number, first_handed_at=_now, **_LEASE)


def _unleased(state: Expression | str, until: Expression | None = None) -> dict[str, object]:
    return {"state": state, "token": None, "held_at": _now, "due_at": until}


def _still_leased(given: Given) -> Update:
    """A lease that has ended is still its holder's, until somebody else is handed the delivery."""
    return pending.update().where(_given_rows(given), _row.token == param("token")).returning(*_CHANGED)


_CHANGED = _row.subscription_id, _row.state, _row.notice
_for_each_row = for_each(subscription=int, item=int, notice=int)


@_for_each_row
def extend(given: Given) -> Statement:
    """Make leases end at `until`."""
    return _still_leased(given).values(_LEASE)


@_for_each_row
def retry(given: Given) -> Statement:
    """Pause deliveries until `until`, or fail those for which that was the last attempt."""
    state = case((_out_of_attempts(), "failed"), else_="paused")
    due_at = case((_out_of_attempts(), None), else_=param("until"))
    return _still_leased(given).values(_unleased(state, due_at))


@_for_each_row
def fail(given: Given) -> Statement:
    """Fail deliveries, whatever their attempts."""
    return _still_leased(given).values(_unleased("failed"))


@_for_each_row
def release(given: Given) -> Statement:
    """Give deliveries back without counting the attempt."""
    return _still_leased(given).values(**_unleased("returned"), attempts=_row.attempts - 1)


@_for_each_row
def postpone(given: Given) -> Statement:
    """Pause deliveries until `until` without counting the attempt."""
    return _still_leased(given).values(**_unleased("paused", param("until")), attempts=_row.attempts - 1)


@Query
def release_all() -> Statement:
    """End every lease, pause and rest now, without counting the leases, and return the new states."""
    state = case((_row.state == "deferred", "requeued"), else_="returned")
    attempts = _row.attempts - case((_row.state == "leased", 1), else_=0)
    timed = _changing(_row.due_at.is_not(None), _row.state != "embargoed")
    return timed.values(**_unleased(state), attempts=attempts).returning(_row.state)


@Query
def redate_leases() -> Statement:
    """Start afresh the leases that one call gave to the listed subscriptions."""
    served = _OF_LISTED, _row.due_at > param("began")
    return pending.update().where(*served, _row.token == param("token")).values(_RESTARTED)


@Query
def requeue() -> Statement:
    """Give failed deliveries a fresh set of attempts."""
    state = case((_row.item_time.is_(None), "returned"), else_="requeued")
    return _changing(in_state("failed")).values(state=state, held_at=_now, attempts=0).returning(_row.state)


@_for_each_row
def defer(given: Given) -> Statement:
    """Rest deliveries for twice the time since they were first chosen, unless they are leased."""
    chosen_at = select(deliveries.c.queued_at).where(row_of(deliveries)).scalar_subquery()
    until = sql.greatest(_now + 2 * (_now - chosen_at), func.coalesce(_row.due_at, _now), _now + 1)
    free = pending.update().where(_given_rows(given), _row.state != "leased")
    return free.values(_unleased("deferred", until)).returning(_row.subscription_id)


# Time


@for_each(subscription=int)
def queue_states(given: Given) -> Statement:
    """The key and `QueueState` of each subscription whose queue is not empty."""

    def has_row(*which: Expression) -> Expression:
        return exists(select(_row.item_id).where(of(given.subscription), *which).correlate(given.table))

    timer_ends_at, oldest_time = (
        earliest(time, given.subscription) for time in (_row.due_at, _row.item_time)
    )
    has_any = or_(has_row(in_state("returned")), has_row(is_unread()))
    has_requeued = has_row(in_state("requeued"))
    found = select(given.subscription, timer_ends_at, oldest_time, has_any, has_requeued).select_from(
        given.table
    )
    return found.where(has_row())


@for_each(subscription=int)
def end_timers(given: Given) -> Statement:
    """Move on the rows whose time has come. Returns their subscriptions, new states, notices and times."""
    fails = and_(_row.state == "leased", _out_of_attempts())
    following = {"embargoed": "due", "leased": "returned", "paused": "returned", "deferred": "requeued"}
    return (
        pending.update()
        .where(_of_given(given), _row.due_at <= _now)
        .values(
            state=case((fails, "failed"), else_=case(following, value=_row.state)),
            token=case((fails, None), else_=_row.token),
            position=case((_row.state == "embargoed", POSITION), else_=_row.position),
            held_at=_row.due_at,
            due_at=None,
        )
        .returning(*_CHANGED, _row.held_at)
    )


@Query
def restart_timers() -> Statement:
    """After the clock has stepped back, start again the leases and pauses that began in the future."""
    future = pending.update().where(_OF_LISTED, _row.due_at.is_not(None), _row.held_at > _now)
    return future.values(_RESTARTED)


@Query
def restore_embargoes() -> Statement:
    """After the clock has stepped back, embargo again the unread items that it let out too soon."""
    time = select(items.c.timestamp).where(items.c.id == _row.item_id).scalar_subquery()
    let_out = _row.state == "due", _row.position >= 0, _row.hand_out.is_(None), time > _now
    return pending.update().where(_OF_LISTED, *let_out).values(state="embargoed", held_at=None, due_at=time)


@Query
def move_expiry() -> Statement:
    """Give an item's ranked deliveries its revised time."""
    return pending.update().where(_of_item(), _row.item_time.is_not(None)).values(item_time=param("time"))


@Query
def move_embargo() -> Statement:
    """Embargo an item until its revised time, for everyone who has not been handed it."""
    affected = _row.hand_out.is_(None), or_(_row.state == "embargoed", param("time") > _now)
    unsent = pending.update().where(_of_item(), *affected)
    return unsent.values(state="embargoed", held_at=None, due_at=param("time"))


# Changes of rule


@Query
def make_ranked() -> Statement:
    """Let a subscription's deliveries expire in time, and return their states."""
    item_time = select(items.c.timestamp).where(items.c.id == _row.item_id).scalar_subquery()
    state = case((_row.state == "due", "returned"), else_=_row.state)
    return _changing(IS_ITEM).values(item_time=item_time, state=state).returning(_row.state)


@Query
def make_instant() -> Statement:
    """Stop a subscription's deliveries expiring, and waiting for allowance."""
    competing = sql.is_one_of(_row.state, "requeued", "deferred")
    state, due_at = case((competing, "returned"), else_=_row.state), case((~competing, _row.due_at))
    held_at = case((competing, _now), else_=_row.held_at)  # Only now could its reader have had it.
    return _changing().values(item_time=None, state=state, due_at=due_at, held_at=held_at)


# Leaving the queue


def _removing(*where: Expression) -> Statement:
    return pending.delete().where(*where).returning(*_row[Removed._fields])


def keys_of_named() -> Rows:
    """The keys of the channel's items with the listed ids."""
    names = elements(param("names", Text))
    return select(items.c.id).select_from(names.join(items, with_id(names.c.value)))


@Query
def remove_named() -> Statement:
    """Remove the items with the listed ids, unless they are embargoed."""
    is_out = or_(_row.state != "embargoed", _row.due_at <= _now)
    return _removing(MINE, among(_row.item_id, keys_of_named()), IS_ITEM, is_out)


@Query
def remove_one_in_scope() -> Statement:
    """Remove the item of an id from the queue of a name, given the channel's name and the handle's class."""
    its_item = and_(items.c.name == param("item", Text), items.c.channel_id == subscriptions.c.channel_id)
    pair = select(subscriptions.c.id, items.c.id).select_from(subscriptions.join(items, its_item))
    is_it = tuple_(_row.subscription_id, _row.item_id) == pair.where(IN_SCOPE).scalar_subquery()
    return pending.delete().where(is_it, IS_ITEM)


@for_each(subscription=int, item=int, notice=int, name=str)
def remove(given: Given) -> Statement:
    """Remove rows that have been handled, if their items have those ids. An unread notice has not been."""
    return _removing(_given_rows(given, is_named(given.item, given.name)), _row.state != "unread")


@Query
def remove_ranked_item() -> Statement:
    """Take an item out of the ranked queues."""
    return _removing(_of_item(), _row.item_time.is_not(None))


@for_each(subscription=int)
def remove_expired(given: Given) -> Statement:
    """Remove the ranked deliveries that are too old and not leased. All are from `before` a time."""
    age_limit_ms = select(subscriptions.c.age_limit_ms).where(subscriptions.c.id == _row.subscription_id)
    too_old = _row.item_time < _now - age_limit_ms.correlate(pending).scalar_subquery()
    return _removing(_of_given(given), _row.item_time < param("before"), too_old, _row.state != "leased")


@Query
def remove_unsent() -> Statement:
    """Remove what was never handed out."""
    return pending.delete().where(MINE, IS_ITEM, _row.hand_out.is_(None))


@Query
def remove_notices() -> Statement:
    """Remove a subscription's notices."""
    return pending.delete().where(MINE, ~IS_ITEM)


@Query
def remove_all() -> Statement:
    """Empty a subscription's queue."""
    return pending.delete().where(MINE)


@Query
def remove_item() -> Statement:
    """Take an item out of every queue."""
    return pending.delete().where(_of_item())
