"""Acknowledging deliveries, by their hand-outs or by their items' ids.

The clock decides only whether the delivery in question has expired, so the rest of the queue is left alone.
"""

from collections import Counter
from collections.abc import Sequence

from sqlalchemy import Update, or_, select

from newsdb.repository.channels import Scope
from newsdb.repository.delivery import pending, progress, settling
from newsdb.repository.delivery.progress import Account
from newsdb.repository.item_rows import is_named
from newsdb.storage import tables
from newsdb.storage.given import Given, for_each
from newsdb.storage.query import Query, Statement
from newsdb.storage.sql import Expression, Row, among, param
from newsdb.storage.tables import deliveries, items
from newsdb.storage.transaction import Transaction
from newsdb.values.checks import to_json

#: A delivery to acknowledge, whichever worker has it now: the keys of its subscription and item, its notice,
#: the item's id and the subscription's secret. A rollback or a failover can give a key to something else, so
#: the id and the secret are checked too.
Handled = tuple[int, int, int, str, str]


def acknowledge(tx: Transaction, handled: Sequence[Handled]) -> int:
    """Take deliveries out of their queues, and return how many were in them."""
    locked = settling.by_key(progress.lock_accounts(tx, list({each[0] for each in handled})))
    genuine = [each[:4] for each in handled if (its := locked.get(each[0])) and its.secret == each[4]]
    rows = list(dict.fromkeys(genuine))
    now = tx.now()
    count = _close(tx, locked, pending.remove.rows(tx, rows), now)
    tx.changed = tx.changed or count > 0
    if count < len(rows):
        _note_late.rows(tx, [(key, item, name) for key, item, notice, name in rows if not notice], now=now)
    progress.save_accounts(tx, locked.values(), now)
    return count


def acknowledge_ids(tx: Transaction, scope: Scope, subscriber: str, names: Sequence[str]) -> int:
    """The same by id. An id stands for its item until that is acknowledged, and then for a notice of it."""
    if not (locked := progress.lock_named_account(tx, scope, subscriber)):
        return 0
    [subscription], now = locked, tx.now()
    which = {"subscription": subscription.id, "channel": subscription.channel_id, "names": to_json(names)}
    removed = pending.remove_named.rows(tx, now=now, **which)
    count = _close(tx, settling.by_key(locked), removed, now)
    if count < len(names):
        answered = {item for _, item, *_ in removed}.union(_note_late_by_name.column(tx, now=now, **which))
        if subscription.notices:
            count += _remove_notices(
                tx, subscription, Counter(names), answered, _notices_handed_out.rows(tx, **which)
            )
    progress.save_accounts(tx, locked, now)
    return count


def _close(tx: Transaction, locked: dict[int, Account], removed: list[Row], now: int) -> int:
    """Account for `Removed` rows, and return how many of them had not expired."""
    in_time: list[Row] = []
    expired: list[Row] = []
    for row in removed:
        key, _, _, state, due_at, item_time, _, _, _ = row
        is_too_old = item_time is not None and item_time < now - (locked[key].age_limit_ms or 0)
        (expired if is_too_old and not (state == "leased" and due_at > now) else in_time).append(row)
    settling.close(tx, locked, in_time, None, now)
    if expired:
        settling.close(tx, locked, expired, "expired", now)
    return len(in_time)


def _remove_notices(
    tx: Transaction,
    subscription: Account,
    mentions: Counter[str],
    answered: set[int],
    notices: list[Row],
) -> int:
    """Each mention of an id that its item has not answered removes one notice, oldest first."""
    rows = []
    for item, notice, name in sorted(notices):
        if mentions[name] > (item in answered):
            mentions[name] -= 1
            rows.append((subscription.id, item, notice, name))
    pending.remove.send(tx, rows)
    return len(rows)


def _noting_late(*which: Expression) -> Update:
    unanswered = deliveries.c.outcome.is_not(None), deliveries.c.acknowledged_late.is_(None)
    noted = (
        deliveries.update()
        .where(*which, *unanswered)
        .values(acknowledged_late=True, acknowledged_at=param("now"))
    )
    return noted.returning(deliveries.c.item_id)


@for_each(subscription=int, item=int, name=str)
def _note_late(given: Given) -> Statement:
    """Record the acknowledgement of deliveries that had expired or been retracted."""
    same_item = is_named(given.item, given.name)
    return _noting_late(given.picks(deliveries, same_item, item_id="item", subscription_id="subscription"))


@Query
def _note_late_by_name() -> Statement:
    """The same for the items with the listed ids. Returns their keys."""
    its_own = deliveries.c.subscription_id == param("subscription")
    return _noting_late(among(deliveries.c.item_id, pending.keys_of_named()), its_own)


@Query
def _notices_handed_out() -> Statement:
    """The notices about the items with the listed ids that were handed out and not given back, or failed."""
    row = tables.pending.c
    about_them = pending.MINE, among(row.item_id, pending.keys_of_named()), row.notice > 0
    name = select(items.c.name).where(items.c.id == row.item_id).scalar_subquery()
    is_out = or_(row.token.is_not(None), row.state == "failed")
    return select(row.item_id, row.notice, name).where(*about_them, is_out)
