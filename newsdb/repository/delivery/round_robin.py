"""Serving every subscriber of a label in turn, without asking those that have nothing.

A *round* starts with a scan for those that are worth serving. If they are few, the handle keeps the whole
line of them. A crowd is read a page at a time, each just before it is served: whoever has been served has
gone to the back, so several workers share a crowd without meeting the same subscribers.

Scans that could be long take no lock. A transaction's work is in proportion to the number asked for.
"""

from bisect import bisect_right
from functools import partial
from itertools import accumulate
from typing import NamedTuple

from newsdb.repository.channels import Scope
from newsdb.repository.delivery import progress, readiness, serve
from newsdb.repository.delivery.progress import Subscription
from newsdb.repository.delivery.readiness import Mark, Ready
from newsdb.repository.delivery.serve import Served
from newsdb.repository.delivery.shares import Request, Serving, Share
from newsdb.storage.transaction import Transaction
from newsdb.values.checks import INT_MAX

#: A line is kept whole if it has at most this many subscribers, or a sixteenth of the channel's.
FEW = 1000
#: A transaction passes over at most this many that have nothing, or as many as were asked for.
MOST_PASSED_OVER = 500
_SHORTEST_PAGE = 4


class Round(NamedTuple):
    """A handle's place in the round. It only saves work: a handle that starts with none serves the same.

    Every subscription that an arrival up to the `mark` gave something to has been served, or is still in
    `line` from `place` on, or is in `missed` because another worker got to it.
    """

    via_key: int
    mark: Mark = Mark()
    line: tuple[Ready, ...] = ()
    place: int = 0
    missed: frozenset[int] = frozenset()
    #: For a crowd, the last turn of the round. The line is then one page of it.
    last_turn: int | None = None

    def has_next(self) -> bool:
        return self.place < len(self.line)

    def is_good_without_a_look(self) -> bool:
        """Whether the line can be used as it is. In a crowd, other workers may have served the rest of it."""
        return self.last_turn is None and self.has_next()


class Lined(NamedTuple):
    round: Round
    #: Whether the round has just begun.
    is_new: bool
    #: If nobody is in line, how long until the clock alone may put somebody there.
    idle_ms: int | None = None


def line_up(tx: Transaction, scope: Scope, round_: Round, n: int) -> Lined:
    """Read the next page of a crowd, or else start a round. This only reads."""
    size = _page_size(n)
    if page := _next_page(tx, scope, round_, n, size):
        return Lined(round_._replace(line=tuple(page), place=0), False)
    if (channel := readiness.summary(tx, scope, round_.via_key)) is None:
        return Lined(Round(round_.via_key), True)
    now = tx.now()
    most = max(FEW, channel.subscribers // 16, size)
    ready = readiness.scan(tx, channel, round_.mark, now, most, round_.missed) or []
    if len(ready) > most:
        return Lined(round_._replace(line=tuple(ready), place=0, last_turn=channel.last_turn), True)
    return Lined(
        Round(round_.via_key, channel.mark, tuple(ready)),
        True,
        None if ready else readiness.idle_ms(tx, channel, now),
    )


def _next_page(tx: Transaction, scope: Scope, round_: Round, n: int, size: int) -> list[Ready]:
    if (
        round_.last_turn is None
        or not round_.place
        or not (channel := readiness.summary(tx, scope, round_.via_key, for_scan=False))
    ):
        return []
    scan_on = partial(
        readiness.scan_on, tx, channel, round_.mark, tx.now(), size, after=round_.line[round_.place - 1]
    )
    page = scan_on(last_turn=round_.last_turn)
    # The last batch of a round is filled with those who have had a turn.
    return scan_on(last_turn=INT_MAX) if 0 < len(page) < n else page


def _page_size(n: int) -> int:
    """A page has some to spare, in case the first have nothing."""
    return min(n + n // 8 + _SHORTEST_PAGE, 2**31)


def receive(
    tx: Transaction, scope: Scope, round_: Round, request: Request, *, is_new: bool
) -> tuple[Served, Round]:
    """Share `request.n` deliveries among the subscribers in line, longest unserved first."""
    if (channel := readiness.summary(tx, scope, round_.via_key, for_scan=False)) is None:
        return Served([], {}), round_
    serving, turn = Serving(channel.id, request, tx.now()), channel.last_turn
    # `patience` is how many more visits may give nothing before the transaction lets other writers in.
    wanted, patience = request.n, max(request.n, MOST_PASSED_OVER)
    given, locked_out = list[Share](), set[int]()
    unfinished, done = set[int](), set(request.done)
    # Another scan can find somebody only if the line is an old one, or if one of those served has more.
    may_be_others = not is_new
    while wanted and patience > 0 and serving.entries_left > 0:
        if not round_.has_next() and may_be_others:
            round_, may_be_others = _next_round(tx, scope, round_, serving, locked_out), False
        if not (next_up := _that_fit(round_, wanted, request.n)):
            break
        locked, overtaken = _lock(tx, round_.via_key, next_up, serving.now, locked_out, done)
        round_ = _move_on(round_, next_up, locked)
        patience -= len(next_up)
        for share in serve.serve(tx, serving, _shares(locked, next_up, wanted)):
            if share.offers:
                share.subscription.go_to_the_back(turn := turn + 1)
                given.append(share)
                wanted, patience = wanted - len(share.offers), patience + 1
            elif share.is_unfinished:
                unfinished.add(share.subscription.id)
            if share.is_done and not share.has_more:
                done.add(share.subscription.id)
            may_be_others |= share.has_more
        unfinished |= overtaken
        progress.save(tx, locked, serving.now)
    if given:
        return serve.conclude(tx, serving, given), round_
    return Served([], {}, unfinished, done=done, last_item=max(serving.last_item, channel.last_item)), round_


def _that_fit(round_: Round, wanted: int, n: int) -> tuple[Ready, ...]:
    """The next in line that there is room for, in a batch of `n` that still lacks `wanted`.

    A digest needs room for the most that it could hold, and one that may not fit begins the next batch.
    Digests that prove shorter leave some room, but filling that would take many ever smaller steps. So a
    batch that is half full takes no more, unless all the rest fit.
    """
    ahead = round_.line[round_.place : round_.place + wanted]
    count = bisect_right(list(accumulate([each.size for each in ahead])), wanted)
    if count < len(ahead) and 2 * wanted < n:
        return ()
    return ahead[: max(count, wanted == n)]


def _shares(locked: list[Subscription], next_up: tuple[Ready, ...], wanted: int) -> list[Share]:
    """Each gets the room that it needs, and an equal part of the rest."""
    extra = {each.id: each.size - 1 for each in next_up if each.size > 1}
    room = (wanted - sum(extra.values())) // len(next_up)
    return [Share(each, room + extra.get(each.id, 0), []) for each in locked]


def _next_round(
    tx: Transaction, scope: Scope, round_: Round, serving: Serving, locked_out: set[int]
) -> Round:
    """Start another round inside the transaction, unless that would take long."""
    if round_.last_turn is not None or (channel := readiness.summary(tx, scope, round_.via_key)) is None:
        return round_
    most = max(FEW, min(serving.request.n, 2**31))
    ready = readiness.scan(tx, channel, round_.mark, serving.now, most, round_.missed, quickly=True)
    if ready is None:
        return round_
    return Round(
        round_.via_key,
        channel.mark,
        tuple(each for each in ready if each.id not in locked_out),
        0,
        frozenset(locked_out),
    )


def _lock(
    tx: Transaction, via_key: int, next_up: tuple[Ready, ...], now: int, locked_out: set[int], done: set[int]
) -> tuple[list[Subscription], set[int]]:
    """Lock them in turn, unless they are `done`. Those that are locked already are added to `locked_out`.

    Also returns those that were left out because another worker has served them since the scan, or since
    `now`. Those whose label has changed since the scan are simply left out.
    """
    wanted = [each for each in next_up if each.id not in done] if done else next_up
    found = {each.id: each for each in progress.lock(tx, [each.id for each in wanted], wait=False)}
    locked, overtaken = [], set()
    for turn, key, _, _ in wanted:
        if (subscription := found.get(key)) is None:
            locked_out.add(key)
        elif subscription.via_key != via_key:
            continue
        elif subscription.turn == turn and not _is_from_since(tx, subscription.dated_at, now):
            locked.append(subscription)
        else:
            overtaken.add(key)
    return locked, overtaken


def _is_from_since(tx: Transaction, dated_at: int | None, now: int) -> bool:
    """Whether another worker dated a subscription after this transaction read `now`.

    A date that is ahead of a fresh reading too is not another worker's: the clock has stepped back.
    """
    return dated_at is not None and now < dated_at <= tx.now()


def _move_on(round_: Round, next_up: tuple[Ready, ...], locked: list[Subscription]) -> Round:
    """Step past `next_up`, and remember those of them that could not be locked.

    That is needless in a crowd's round. It does not move the mark, so the next scan finds them again.
    """
    missed = round_.missed
    if len(locked) < len(next_up) and round_.last_turn is None:
        missed |= {each.id for each in next_up}.difference(each.id for each in locked)
    return round_._replace(place=round_.place + len(next_up), missed=missed)
