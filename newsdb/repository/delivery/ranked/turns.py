"""A ranked subscriber's turn: where it stands, and so how many items it may be given."""

from dataclasses import dataclass

from newsdb.repository.delivery.progress import Subscription
from newsdb.repository.delivery.ranked import rankings, retries, short_list, standing
from newsdb.repository.delivery.ranked.best import Candidate
from newsdb.repository.delivery.ranked.parking import Reopened
from newsdb.repository.delivery.ranked.standing import Standing
from newsdb.repository.delivery.shares import Serving, Share
from newsdb.repository.policy.pacing import Pace
from newsdb.storage.query import as_records
from newsdb.storage.transaction import Transaction

#: Under weights, arrivals are counted up to this many, and weighed at most this many at a time.
WEIGHED_PER_STEP = 2000


@dataclass(slots=True, eq=False)
class Turn:
    """One subscriber in one pass."""

    share: Share
    subscription: Subscription
    standing: Standing
    #: How many ordinary items its allowance permits, and how many items it may be given if they are urgent.
    ordinary: int
    room: int
    #: Whether its short list starts afresh, and whether that has anything in it.
    afresh: bool
    has_list: bool
    #: Its best candidates, and the most of them that were asked for.
    page: list[Candidate]
    size: int = 0
    #: Whether the page includes a walk down its rankings. Only then can its floor be lowered.
    walks: bool = False
    reopened: tuple[Reopened, ...] = ()
    pace: Pace | None = None

    def may_choose_below_floor(self) -> bool:
        has_floor = self.subscription.floor_item is not None
        return has_floor and (self.ordinary > 0 or self.standing.floor_is_urgent)


def begin(tx: Transaction, serving: Serving, shares: list[Share]) -> list[Turn]:
    """The turns of those that could take anything. The others are held."""
    by_key = {share.subscription.id: share for share in shares}
    holdings, most = list(map(retries.holding, shares)), min(max(map(_worth_counting, shares)) + 1, 2**31)
    rows = standing.before.rows(tx, holdings, channel=serving.channel, now=serving.now, most=most)
    turns = []
    for stands in as_records(Standing, rows):
        share = by_key[stands.subscription]
        subscription, (left, option), room = share.subscription, stands.left(), share.room
        if subscription.urgent_score is None:
            if left <= 0:
                subscription.hold(option)
                continue
            room = min(room, left)
        elif subscription.max_pending:
            room = max(0, min(room, stands.left_by_max_pending))
        afresh = subscription.must_gather
        if stands.unread and not subscription.weighted:
            left_over = stands.unread - max(0, min(left, room))
            afresh |= subscription.collected + left_over > short_list.capacity(subscription)
        has_list = stands.oldest_time is not None
        turns.append(Turn(share, subscription, stands, left, room, afresh, has_list, []))
    return turns


def _worth_counting(share: Share) -> int:
    """Beyond this many arrivals, their number makes no difference to the turn."""
    subscription = share.subscription
    return WEIGHED_PER_STEP if subscription.weighted else short_list.capacity(subscription) + share.room


def period_bits(subscription: Subscription) -> int:
    return rankings.period_bits(
        subscription.age_limit_ms or 0, subscription.window_ms if subscription.pace else None
    )
