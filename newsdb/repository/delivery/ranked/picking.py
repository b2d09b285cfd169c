"""Serving ranked subscriptions: the best of each one's candidates, up to its allowance.

1. `picks` reads where each subscriber stands, and so how many items it may be given. A digest that is due
   begins here.
2. Its best candidates come from the `top` of its rankings if few can go, and otherwise from `listing`.
   `choosing` goes down them, and `recording` writes the deliveries.
3. Under `pace`, `renewing` then works out new bars if they are due.
4. `sleeping` decides when, and for which arrivals, the subscriber is next worth a visit.

Each step takes all the subscribers at once. One for whom the transaction's budget of work has no room is left
unfinished, and the next transaction carries on with it. So the budget changes when it is served, but never
what it gets.
"""

from newsdb.errors import NewsDBError
from newsdb.repository.delivery import digesting, progress
from newsdb.repository.delivery.pending import QueueState
from newsdb.repository.delivery.ranked import filling, listing, picks, recording, renewing, sleeping, top
from newsdb.repository.delivery.ranked.picks import Pick
from newsdb.repository.delivery.shares import Serving, Share
from newsdb.storage.transaction import Transaction

#: Each pass's pages and walks are this many times as long as those of the one before.
_GROWTH = 4


class UnfilledError(NewsDBError):
    """The rankings of the subscriptions with these keys must be filled before they can be served."""


def offer_best(tx: Transaction, serving: Serving, shares: list[Share], queues: dict[int, QueueState]) -> None:
    """Offer each share its best candidates, and spend the allowance."""
    if with_others := {share.subscription.id: share for share in shares if share.subscription.unless_sent_to}:
        for share in with_others.values():
            share.subscription.regather_if_due(serving.now)
        # During the choice another worker may record a lapse or hand a delivery out, so this is done twice.
        sleeping.foresee_lapses(tx, serving, with_others)
    gathering = [share.subscription.id for share in shares if share.subscription.must_gather]
    if gathering and filling.gaps(tx, gathering, serving.now):  # The clock has stepped back.
        raise UnfilledError(gathering)
    begun = [picks.begin(share, serving, queues.get(share.subscription.id)) for share in shares]
    if with_digests := {pick.subscription.id: pick for pick in begun if pick.subscription.digest_zone}:
        for digest in digesting.read(tx, list(with_digests), serving.now):
            with_digests[digest.subscription].digest = digest

    _choose_and_renew(tx, serving, begun)

    if with_digests:
        sleeping.await_next_digests(tx, with_digests.values(), serving.now)
    if with_others:
        sleeping.foresee_lapses(tx, serving, with_others)
    sleeping.put_to_sleep(tx, serving, [pick for pick in begun if not pick.share.is_unfinished])


def _choose_and_renew(tx: Transaction, serving: Serving, begun: list[Pick]) -> None:
    # What a renewal costs shows only afterwards, so those that may renew come a few at a time.
    with_due_bars = [pick for pick in begun if pick.bars_are_due]
    others, unserved = [pick for pick in begun if not pick.bars_are_due], set(with_due_bars)
    for group in serving.in_groups(with_due_bars) if with_due_bars else [[]]:
        _choose(tx, serving, others + group)
        renewing.renew(tx, serving, group)
        others = []
        unserved.difference_update(group)
    for pick in unserved:
        pick.share.leave_unfinished()


def _choose(tx: Transaction, serving: Serving, waiting: list[Pick]) -> None:
    """Make passes until each pick has made its whole choice, or the budget is spent."""
    scale = 1
    while waiting:
        able, chosen = picks.look(tx, serving, waiting), recording.Changes()
        rest = top.serve(tx, serving, able, chosen)
        listing.drop_aged(tx, [pick for pick in able if pick.has_read_top], serving.now)
        waiting = [pick for pick in rest if not pick.needs_list]
        if with_lists := [pick for pick in rest if pick.needs_list]:
            unsettled = listing.serve(tx, serving, with_lists, scale, chosen)
            waiting += unsettled.cut_short + unsettled.put_off
            scale = min(scale * _GROWTH, 2**20) if unsettled.cut_short else scale
        else:
            recording.write(tx, serving, chosen)
        if waiting:
            progress.save(tx, [pick.subscription for pick in waiting], serving.now)
            digesting.save(tx, [pick.digest for pick in waiting if pick.digest])
        if serving.entries_left <= 0:
            waiting = [pick for pick in waiting if not pick.share.leave_unfinished()]
