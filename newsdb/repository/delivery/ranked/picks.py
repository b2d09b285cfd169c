"""A *pick* is one search for one ranked subscriber's best items. It starts from where that stands."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import NamedTuple

from sqlalchemy import and_, case, func, select

from newsdb.repository.delivery.digesting import Digest
from newsdb.repository.delivery.pending import QueueState
from newsdb.repository.delivery.progress import Subscription
from newsdb.repository.delivery.ranked import choosing, rankings, retries, short_list
from newsdb.repository.delivery.ranked.best import Candidate
from newsdb.repository.delivery.ranked.choosing import Bounds, Choice
from newsdb.repository.delivery.ranked.parking import Reopened
from newsdb.repository.delivery.shares import Serving, Share
from newsdb.repository.policy import allowance, pacing, spending
from newsdb.repository.policy.pacing import Pace
from newsdb.storage.given import Given, for_each
from newsdb.storage.query import Statement, as_records
from newsdb.storage.sql import param
from newsdb.storage.tables import candidates, channels, items, subscription_topics, subscriptions
from newsdb.storage.transaction import Transaction
from newsdb.values.checks import INT_MAX

# Most of a crowd have the same bounds, and can share one object.
_bounds = lru_cache(maxsize=256)(Bounds)


class Standing(NamedTuple):
    subscription: int
    #: What each of `allowance.QUOTAS` leaves. None means any number.
    left_by_digest: int | None
    left_by_quiet: int | None
    left_by_limit: int | None
    left_by_max_pending: int
    #: The date of its last spending, if that is ahead of the clock by which its limit goes.
    spent_ahead_at: int | None
    #: Under `pace`: from when it has a spare place, and when its candidates last had to wait.
    spare_at: int | None
    waited_until: int | None
    #: The time of the oldest item in its short list, and the first end of an embargo there.
    oldest_time: int | None
    first_due_at: int | None
    #: Whether there may be urgent candidates at or below the floor of its short list.
    floor_is_urgent: bool
    #: Whether it has no `per_source`, and no filter beyond the topic index. None if it has no topics.
    is_lean: bool | None
    #: The channel's last item, and whether any of its items is dated in the future.
    last_item: int
    has_embargoes: bool
    #: How many arrivals its short list has yet to take in, and how many rankings it reads. These two are None
    #: if the pick was not expected to use the list.
    unlisted: int | None
    rankings: int | None

    def left(self, chosen: int = 0) -> tuple[int, str]:
        """How many ordinary items it may have after those chosen, and the first option that leaves none."""
        if self.left_by_digest is not None and self.left_by_digest <= chosen:
            return self.left_by_digest - chosen, "digest"
        if self.left_by_quiet is not None:
            return -chosen, "quiet"
        if self.left_by_digest and self.left_by_digest < min(
            self.left_by_limit or 0, self.left_by_max_pending
        ):
            return self.left_by_digest - chosen, "digest"
        if self.left_by_limit is not None and self.left_by_limit <= max(chosen, self.left_by_max_pending):
            return min(self.left_by_limit, self.left_by_max_pending) - chosen, "limit"
        return self.left_by_max_pending - chosen, "max_pending"


@dataclass(slots=True, eq=False)
class Pick:
    """It lasts for one transaction, in which it may go through several passes."""

    share: Share
    subscription: Subscription
    #: What the subscriber's queue had in store when the pick began. None means that it was empty.
    queue: QueueState | None
    #: Whether the bars apply to this call, and whether a delivery would renew them.
    is_paced: bool
    bars_are_due: bool
    #: Whether the top of its rankings will not do, so that it must use its short list.
    needs_list: bool
    #: How long the periods of its rankings are: see `rankings`.
    period_bits: int
    #: Whether nothing reached the bars, so that the best candidate is to have the spare place.
    takes_spare_place: bool = False
    has_chosen: bool = False
    #: Whether it owed a renewal of its bars when it began, and whether a renewal has changed them.
    owed_renewal: bool = False
    has_new_bars: bool = False
    #: Whether its last choice was made from the top of its rankings, and left a capped source's item there.
    has_read_top: bool = False
    has_left_capped: bool = False
    #: None unless its rule has `digest`.
    digest: Digest | None = None

    # `look` sets these for each pass.
    standing: Standing = field(init=False)
    bounds: Bounds = field(init=False)
    #: None if no bar applies to this pass.
    pace: Pace | None = None
    has_spare_place: bool = False
    #: The last of the channel's items that it goes through.
    last_item: int = 0
    #: Whether there is anything in its short list.
    has_list: bool = False

    # `listing` sets these, in a pass that uses the short list.
    #: How many arrivals the list has yet to take in, and whether it starts afresh instead.
    unlisted: int = 0
    afresh: bool = False
    reopened: tuple[Reopened, ...] = ()
    #: Whether the page includes a walk down its rankings. Only then can its floor be lowered.
    walks: bool = False
    #: Its best candidates, and the most of them that were asked for.
    page: list[Candidate] = field(init=False)
    size: int = 0

    @property
    def takes_in_arrivals(self) -> bool:
        """Whether the ranking query reads its arrivals. Otherwise a walk or weighing finds them."""
        return not (self.afresh or self.subscription.weighted)

    def renews_if_it_sends(self) -> bool:
        """In quiet hours the bars are not in use, so an urgent item does not wait for them."""
        return self.bars_are_due and self.standing.left_by_quiet is None

    def choose(self, page: list[Candidate], now: int, *, is_full: bool = False) -> Choice:
        """Choose from its best candidates. A page that `is_full` may have more behind it."""
        cutoff = self.digest.cutoff if self.digest else None
        return choosing.choose(page, self.bounds, self.pace, cutoff, now, is_full=is_full)

    def turn_to_spare_place(self, choice: Choice) -> bool:
        """If a choice has shown that nothing reaches the bars, set them aside for the best candidate."""
        if not self.has_spare_place or choice.chosen or choice.has_more:
            return False
        self.takes_spare_place, self.has_spare_place, self.pace = True, False, None
        self.bounds = replace(self.bounds, ordinary=1, most=1)
        return True


def begin(share: Share, serving: Serving, queue: QueueState | None) -> Pick:
    subscription = share.subscription
    is_paced = bars_are_due = False
    if subscription.pace:
        is_paced = serving.request.waits or subscription.has_asked_lately(serving.now)
        bars_are_due = subscription.renew_at is None or subscription.renew_at <= serving.now
    # Only the short list finds a requeued delivery, which is a candidate whatever the rule now says.
    needs_list = queue is not None and queue.has_requeued
    paced_window_ms = subscription.window_ms if subscription.pace else None
    period_bits = rankings.period_bits(subscription.age_limit_ms or 0, paced_window_ms)
    return Pick(share, subscription, queue, is_paced, bars_are_due, needs_list, period_bits)


def look(tx: Transaction, serving: Serving, picks: list[Pick]) -> list[Pick]:
    """Read where they stand, and return those that could take anything. The others are held."""
    now, by_key = serving.now, {pick.subscription.id: pick for pick in picks}
    asked = [(*retries.places_taken(pick.share), _expects_list(pick, now)) for pick in picks]
    most = short_list.worth_counting([pick.share for pick in picks])
    rows = _standings.rows(tx, asked, channel=serving.channel, now=now, most=most)
    able = []
    for standing in as_records(Standing, rows):
        pick = by_key[standing.subscription]
        subscription, (ordinary, option) = pick.subscription, standing.left()
        pick.standing, serving.last_item = standing, standing.last_item
        # A digest that quiet hours or unacknowledged deliveries would leave empty stays due.
        if pick.digest and pick.digest.is_due(now) and (ordinary > 0 or option == "limit"):
            pick.digest.begin(ordinary, standing.last_item, now)
        if pick.takes_spare_place:
            most = ordinary = 0 if pick.has_chosen else 1
        elif subscription.urgent_score is not None:
            most = max(0, standing.left_by_max_pending) if subscription.max_pending else INT_MAX
        elif (most := ordinary) <= 0:
            subscription.hold(option)
            continue
        # Bars are renewed and a digest is closed after the last item, so it must be known which that is.
        must_know_of_more = pick.digest is not None or pick.renews_if_it_sends()
        pick.bounds = _bounds(ordinary, most, pick.share.room, must_know_of_more)
        pick.last_item, pick.has_list = standing.last_item, standing.oldest_time is not None
        if serving.request.horizons:
            horizon = serving.request.horizons.get(subscription.id, INT_MAX)
            pick.last_item = min(standing.last_item, max(horizon, subscription.read_to_item))
        if pick.is_paced:
            _set_pace(pick, now)
        able.append(pick)
    return able


def are_lean(picks: Iterable[Pick]) -> bool:
    """Whether the lean forms of the statements will do, which know nothing of filters, stories or sources."""
    return all(pick.standing.is_lean for pick in picks)


def _expects_list(pick: Pick, now: int) -> bool:
    stays_held = pick.subscription.held_by is not None and pick.subscription.is_asleep(now)
    return pick.needs_list or not (pick.is_paced or stays_held)


def _set_pace(pick: Pick, now: int) -> None:
    spare_at, waited_until = pick.standing.spare_at, pick.standing.waited_until
    assert spare_at is not None
    assert waited_until is not None
    bars = pick.subscription.bars
    applies = pick.bounds.ordinary > 0 and not pick.takes_spare_place
    pick.pace = Pace(bars, waited_until) if applies else None
    pick.has_spare_place = applies and spare_at <= now and bars != pacing.NO_BARS


@for_each(subscription=int, places_taken=int, may_be_failing=bool, expects_list=bool)
def _standings(given: Given) -> Statement:
    """The `Standing` of each. Some of the `places_taken` may be by failing deliveries, and not count."""
    rule, now, channel = subscriptions.c, param("now"), param("channel")
    failing = case((given.may_be_failing, retries.count_failing(rule.id, now)), else_=0)
    limit_clock = allowance.clock_at_visit(now)
    usage = allowance.Usage(now, allowance.window_start(limit_clock), given.places_taken - failing)
    last_time = select(func.max(items.c.timestamp)).where(items.c.channel_id == channel).scalar_subquery()
    any_topic = select(subscription_topics.c.has_filters).where(
        subscription_topics.c.subscription_id == rule.id
    )
    has_filters = any_topic.limit(1).scalar_subquery()
    return select(
        rule.id,
        *(quota.left(usage) for quota in allowance.QUOTAS),
        spending.last_spent_at(rule.id, after=limit_clock),
        case((rule.pace, pacing.spare_at(now))),
        case((rule.pace, pacing.waited_until(now))),
        short_list.earliest(candidates.c.tie_time),
        short_list.earliest(candidates.c.due_at),
        allowance.reaches_urgent_score(rule.floor_priority),
        and_(rule.per_source.is_(None), ~has_filters),
        select(channels.c.last_item).where(channels.c.id == channel).scalar_subquery(),
        func.coalesce(last_time > now, False),
        *(case((given.expects_list, count)) for count in short_list.arrears()),
    ).select_from(given.rules)
