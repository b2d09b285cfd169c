"""Runs history through the real engine, on a clock that jumps from one event to the next."""

from bisect import bisect_right
from collections import Counter, deque
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from operator import attrgetter

from newsdb import Explanation, Item, NewsDB, Rule
from newsdb.values import times

_READER = "reader"
_PAGE = 10_000
#: The verdicts on an item that the rule did not want, which is therefore no loss.
_UNWANTED = ("topic_mismatch", "excluded", "repeat")

_time_of = attrgetter("time")


@dataclass(slots=True)
class Arrival:
    """What a rule can see of an item, and when the rule delivered it, if it did."""

    id: str
    topics: tuple[str, ...]
    score: float
    time: datetime
    title: str | None
    source: str | None = None
    story: str | None = None
    delivered_at: datetime | None = None

    @classmethod
    def of(cls, item: Item) -> "Arrival":
        assert item.time is not None
        return cls(item.id, tuple(item.topics), item.score, item.time, item.title, item.source, item.story)

    def item(self) -> Item:
        data = self.title and {"title": self.title}
        return Item(self.id, self.topics, self.score, self.time, data, (), self.source, self.story)

    @property
    def delay(self) -> timedelta | None:
        return None if self.delivered_at is None else self.delivered_at - self.time


@dataclass(frozen=True)
class Outcome:
    #: Oldest first.
    arrivals: list[Arrival]
    #: In the order of delivery.
    delivered: list[Arrival] = field(default_factory=list)
    best_missed: list[tuple[Arrival, Explanation]] = field(default_factory=list)
    #: How many items the rule did not want, by verdict, and the best with each verdict.
    unwanted: Counter[str] = field(default_factory=Counter)
    best_unwanted: list[tuple[Arrival, Explanation]] = field(default_factory=list)


def simulate(
    history: Iterable[Arrival],
    rule: Rule,
    *,
    explain: int,
    progress: Callable[[int], object],
    until: datetime | None = None,
) -> Outcome:
    """What a reader who is always listening, and acknowledges at once, gets `until` the last item or later.

    There must be at least one item, and ids must be distinct. The `explain` best that it missed come with
    the reason. `progress` is told how many items have arrived.
    """
    outcome = Outcome(sorted(history, key=_time_of))
    arrivals, by_id = outcome.arrivals, {arrival.id: arrival for arrival in outcome.arrivals}
    now, arrived = arrivals[0].time, 0
    with NewsDB(":memory:", clock=lambda: now) as db:
        db.subscribe(_READER, **rule)
        alarm = _Alarm(db, rule, arrivals, until or arrivals[-1].time)
        wake_at: datetime | None = now
        while wake_at is not None:
            # What came while the reader slept is added at the first one's time, and so none of it is late.
            if due := arrivals[arrived : bisect_right(arrivals, wake_at, key=_time_of)]:
                now, arrived = due[0].time, arrived + len(due)
                db.add_many(arrival.item() for arrival in due)
            now = wake_at
            for id in _take_all(db):
                by_id[id].delivered_at = now
                outcome.delivered.append(by_id[id])
                alarm.note_delivery(by_id[id], now)
            progress(arrived)
            wake_at = alarm.next_after(now, arrived)
        _explain(db, rule, outcome, explain)
    return outcome


class _Alarm:
    """Knows the next moment at which the reader might be handed something."""

    def __init__(self, db: NewsDB, rule: Rule, arrivals: list[Arrival], end: datetime) -> None:
        self._db, self._arrivals, self._end = db, arrivals, end
        self._can_be_held = bool(rule["limit"] or rule["quiet"])
        urgent_score = rule["urgent_score"]
        self._urgent = [each for each in arrivals if urgent_score is not None and each.score >= urgent_score]
        window_ms = times.rate_limit("limit", rule["limit"])[1] if rule["per_source"] else None
        self._source_window = None if window_ms is None else times.to_timedelta(window_ms)
        self._reopenings: deque[datetime] = deque()

    def note_delivery(self, arrival: Arrival, now: datetime) -> None:
        """A source that is at its cap reopens one window after one of its deliveries."""
        if arrival.source and self._source_window and self._source_window <= self._end - now:
            self._reopenings.append(now + self._source_window)

    def next_after(self, now: datetime, arrived: int) -> datetime | None:
        """None once the time is up."""
        if now >= self._end:
            return None
        while self._reopenings and self._reopenings[0] <= now:
            self._reopenings.popleft()
        status = self._db.status(_READER, brief=True)[0] if self._can_be_held else None
        if status and status.held_by in ("limit", "quiet") and status.next_allowance_at:
            # Until the hold ends, only an urgent item can change anything.
            upcoming = bisect_right(self._urgent, now, key=_time_of)
            return min(
                self._end, status.next_allowance_at, *map(_time_of, self._urgent[upcoming : upcoming + 1])
            )
        next_arrival = self._arrivals[arrived].time if arrived < len(self._arrivals) else self._end
        return min(next_arrival, self._reopenings[0]) if self._reopenings else next_arrival


def _take_all(db: NewsDB) -> list[str]:
    taken: list[str] = []
    while ids := [delivery.item.id for delivery in db.receive(_READER, n=_PAGE)]:
        db.ack(_READER, ids)
        taken += ids
    return taken


def _explain(db: NewsDB, rule: Rule, outcome: Outcome, most: int) -> None:
    wants_all = "*" in rule["topics"] and not (
        rule["require"] or rule["exclude"] or rule["mute"] or rule["distinct"]
    )
    undelivered = (arrival for arrival in outcome.arrivals if arrival.delivered_at is None)
    for arrival in sorted(undelivered, key=lambda arrival: -arrival.score):
        if wants_all and len(outcome.best_missed) == most:
            break
        why = db.why(_READER, arrival.id)
        if why.verdict in _UNWANTED:
            outcome.unwanted[why.verdict] += 1
            if outcome.unwanted[why.verdict] <= most:
                outcome.best_unwanted.append((arrival, why))
        elif len(outcome.best_missed) < most:
            outcome.best_missed.append((arrival, why))
