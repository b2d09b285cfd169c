"""Runs past items through the real engine, on a clock that jumps from event to event."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from datetime import datetime
from operator import attrgetter

from newsdb import Explanation, NewsDB, Rule
from newsdb.replay.past import Arrival
from newsdb.values import times

_READER = "reader"
_PAGE = 10_000
#: The verdicts on an item that the rule did not want, which is therefore no loss.
_UNWANTED = ("topic_mismatch", "excluded", "repeat")

_time_of = attrgetter("time")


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
    """What a reader gets if it is always listening, and acknowledges at once.

    The run ends at `until`, or else with the last item. There must be at least one item, and ids must be
    distinct. `explain` is how many of the best missed items come with their reason; with 0, nothing that
    was not sent is looked into. At each step `progress` is told how many items have arrived, and may raise
    to stop the run.
    """
    outcome = Outcome(sorted(history, key=_time_of))
    arrivals, by_id = outcome.arrivals, {arrival.id: arrival for arrival in outcome.arrivals}
    now, end, arrived = arrivals[0].time, until or arrivals[-1].time, 0
    with NewsDB(":memory:", clock=lambda: now) as db:
        db.subscribe_many({_READER: {**rule, "paused": False, "unless_sent_to": None}})
        while True:
            if due := arrivals[arrived : bisect_right(arrivals, now, key=_time_of)]:
                db.add_many(arrival.item() for arrival in due)
            progress(arrived := arrived + len(due))
            while (taken := db._take(_READER, _PAGE)).deliveries:
                db.ack(_READER, ids := [delivery.item.id for delivery in taken.deliveries])
                for id in ids:
                    by_id[id].delivered_at = now
                    outcome.delivered.append(by_id[id])
            if now >= end:
                break
            # The engine says when the clock alone may bring more, so nothing here knows the rule's options.
            next_arrival = arrivals[arrived].time if arrived < len(arrivals) else end
            if taken.idle_s > (next_arrival - now).total_seconds():
                now = next_arrival
            else:
                now = times.to_datetime(times.time_ms("now", now) + round(1000 * taken.idle_s))
        if explain:
            _explain(db, rule, outcome, explain)
    return outcome


def _explain(db: NewsDB, rule: Rule, outcome: Outcome, most: int) -> None:
    wants_all = "*" in rule["topics"] and not any(
        rule.get(name) for name in ("require", "exclude", "exclude_sources", "mute", "keywords", "distinct")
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
