"""The best items that a replayed limit had room for, and how soon the reader got them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from newsdb import NewsDB, Rule
from newsdb.cli.options import is_weights
from newsdb.cli.phrases import limits_of
from newsdb.cli.simulation import Arrival
from newsdb.values import times

PROMPT = timedelta(minutes=10)
#: With the weights, these options say which items a reader wants. The rest say how many may go, and when.
_TASTE = ("topics", "require", "exclude", "mute", "distinct")
_MS = timedelta(milliseconds=1)


@dataclass(frozen=True)
class Best:
    """How many such items there were, how many were delivered, and how many within ten minutes."""

    items: int
    delivered: int
    prompt: int
    #: Of those that were delivered.
    median_delay: timedelta | None


def best_of(arrivals: Sequence[Arrival], rule: Rule) -> Best | None:
    """The arrivals are oldest first. Without a limit, or an item that the rule wants, there is no best."""
    if not (limits := limits_of(rule)):
        return None
    span_ms = (arrivals[-1].time - arrivals[0].time) // _MS
    room = min(
        n * (span_ms // window_ms + 1)
        for n, window_ms in (times.rate_limit("limit", each) for each in limits)
    )
    delays = _delays(arrivals, by_story=bool(rule["distinct"]))
    # Among equals any will do, so those that came soonest count.
    soonest_first = sorted(arrivals, key=lambda arrival: delays.get(arrival.id, timedelta.max))
    if not (best := _chosen(soonest_first, rule, min(room, len(arrivals)))):
        return None
    waits = sorted(delays[id] for id in best if id in delays)
    median = waits[len(waits) // 2] if waits else None
    return Best(len(best), len(waits), sum(wait <= PROMPT for wait in waits), median)


def _delays(arrivals: Sequence[Arrival], *, by_story: bool) -> dict[str, timedelta]:
    """How long after each item the reader had it, or another of its story. Those never had are left out."""
    told: dict[str, datetime] = {}
    for each in arrivals:
        if by_story and each.story and each.delivered_at:
            told[each.story] = min(each.delivered_at, told.get(each.story, each.delivered_at))
    had = ((each, each.delivered_at or told.get(each.story or "")) for each in arrivals)
    return {each.id: max(at - each.time, timedelta(0)) for each, at in had if at}


def _chosen(arrivals: Sequence[Arrival], rule: Rule, room: int) -> list[str]:
    """The ids that the engine picks when it sees all the items at once. Of equals it takes the first."""
    now = arrivals[0].time
    taste = {name: value for name, value in rule.items() if name in _TASTE or is_weights(name)}
    with NewsDB(":memory:", clock=lambda: now) as db:
        db.add_many(replace(each, time=now - place * _MS).item() for place, each in enumerate(arrivals))
        db.subscribe_many({"judge": taste | {"limit": f"{room}/d"}})
        chosen: list[str] = []
        while deliveries := db.receive("judge", n=room):
            chosen += [delivery.item.id for delivery in deliveries]
        return chosen
