"""What a changed rule would have sent, beside the saved one. Both are replayed as `newsdb replay` does."""

import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from itertools import islice

from newsdb import InvalidInputError, NewsDB, Rule, StoredItem
from newsdb.replay import Arrival, Best, best_of, from_stored, simulate
from newsdb.stories.window import stored_items
from newsdb.values import rules
from newsdb.values.rule_warnings import patterns_matching
from newsdb.web.console import charts
from newsdb.web.console.subscribers import MOST_DOTS

PERIOD = timedelta(days=7)
#: Someone is waiting for the page, so a replay is bounded in both size and time.
MOST_ITEMS = 3000
LONGEST_S = 30


@dataclass(frozen=True)
class Run:
    """How one rule did."""

    sent: list[Arrival]
    best: Best | None


@dataclass(frozen=True)
class Trial:
    rule: Rule
    #: How many items were replayed, and whether older ones were left out.
    items: int = 0
    is_cut_short: bool = False
    #: None where there was no item to replay. There is no saved rule for a new subscriber.
    saved: Run | None = None
    changed: Run | None = None
    chart: charts.Dots | None = None
    #: What only the changed rule sends, and what only the saved one does, best first.
    gained: list[Arrival] = field(default_factory=list)
    lost: list[Arrival] = field(default_factory=list)


def compare(db: NewsDB, saved: Rule | None, changed: Rule) -> Trial:
    """Raises `InvalidInputError` for a bad rule, and for one that takes too long to replay."""
    rules.parse(changed)
    now, deadline = db.now(), time.monotonic() + LONGEST_S
    topics = {*changed["topics"], *(saved["topics"] if saved else ())}
    items = list(islice(stored_items(db, now - PERIOD), MOST_ITEMS + 1))
    if (
        len(items) > MOST_ITEMS
    ):  # In a busy channel, the few that can be replayed should be the ones that count.
        items = list(islice(_on_topics(db, now, topics), MOST_ITEMS + 1))
    if not (arrivals := from_stored(items[:MOST_ITEMS], now).arrivals):
        return Trial(changed)
    before = _run(arrivals, saved, now, deadline) if saved else None
    after = _run(arrivals, changed, now, deadline)
    sent_before, sent_after = ({each.id for each in run.sent} if run else set() for run in (before, after))
    best_first = sorted(arrivals, key=lambda each: -each.score)
    wanted = [each for each in best_first if _is_on(each.topics, set(changed["topics"]))][:MOST_DOTS]
    points = [
        charts.Point(each.item(), each.time, each.score, "sent" if each.id in sent_after else "missed")
        for each in wanted
    ]
    return Trial(
        changed,
        items=len(arrivals),
        is_cut_short=len(items) > MOST_ITEMS,
        saved=before,
        changed=after,
        chart=charts.dots(points, {}, arrivals[0].time, now),
        gained=[each for each in best_first if each.id in sent_after and each.id not in sent_before],
        lost=[each for each in best_first if each.id in sent_before and each.id not in sent_after],
    )


def _on_topics(db: NewsDB, now: datetime, patterns: set[str]) -> Iterator[StoredItem]:
    return (item for item in stored_items(db, now - PERIOD) if _is_on(item.topics, patterns))


def _is_on(topics: Sequence[str], patterns: set[str]) -> bool:
    return "*" in patterns or any(patterns & patterns_matching(topic) for topic in topics)


def _run(arrivals: list[Arrival], rule: Rule, now: datetime, deadline: float) -> Run:
    def keep_deadline(_arrived: int) -> None:
        if time.monotonic() > deadline:
            raise InvalidInputError("this rule takes too long to try here; `newsdb replay` can take its time")

    fresh = [replace(each) for each in arrivals]  # A run notes its deliveries in them.
    outcome = simulate(fresh, rule, explain=0, progress=keep_deadline, until=now)
    return Run(outcome.delivered, best_of(outcome.arrivals, rule))
