"""Bringing short lists up to date with the clock before they are read, or starting them afresh."""

from newsdb.repository.delivery.ranked import parking, short_list
from newsdb.repository.delivery.ranked.parking import Reopened
from newsdb.repository.delivery.ranked.turns import Turn, period_bits
from newsdb.storage.transaction import Transaction


def refresh(tx: Transaction, turns: list[Turn], now: int) -> None:
    aged, due = [], []
    for turn in turns:
        stands, subscription = turn.standing, turn.subscription
        if stands.oldest_time is not None and not turn.afresh:
            if stands.oldest_time < now - (subscription.age_limit_ms or 0):
                aged.append(subscription)
            if stands.first_due_at is not None and stands.first_due_at <= now:
                due.append(subscription)
    if aged:
        before = now - min(each.age_limit_ms or 0 for each in aged)
        short_list.drop_aged.send(tx, [(each.id,) for each in aged], now=now, before=before)
    if due:
        short_list.end_embargoes.send(tx, [(each.id,) for each in due], now=now)
    for subscription in aged + due:
        subscription.note_time(now)
    if afresh := [turn for turn in turns if turn.afresh]:
        _start_afresh(tx, now, afresh)
    if with_sources := [turn for turn in turns if turn.subscription.per_source and not turn.afresh]:
        _find_reopened(tx, now, with_sources)


def _start_afresh(tx: Transaction, now: int, turns: list[Turn]) -> None:
    """Empty their lists, but for the candidates that no walk would find."""
    afresh = [turn.subscription for turn in turns]
    short_list.clear.send(tx, [(turn.subscription.id,) for turn in turns if turn.has_list])
    parking.unpark_all.send(tx, [(each.id,) for each in afresh if each.per_source or each.must_gather])
    listed = short_list.add_requeued.rows(tx, [(each.id,) for each in afresh], now=now)
    listed += short_list.add_future_periods.rows(
        tx, [(each.id, period_bits(each)) for each in afresh], now=now
    )
    with_list = {key for (key,) in listed}
    for turn in turns:
        turn.has_list = turn.subscription.id in with_list
        if not turn.subscription.weighted:
            turn.subscription.start_list()


def _find_reopened(tx: Transaction, now: int, turns: list[Turn]) -> None:
    by_key = {turn.subscription.id: turn for turn in turns}
    for source in map(Reopened._make, parking.reopened.rows(tx, [(key,) for key in by_key], now=now)):
        by_key[source.subscription].reopened += (source,)
