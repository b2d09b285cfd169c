"""Runs history through the real engine, on a clock that jumps from one event to the next."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta
from heapq import nlargest

from newsdb import Explanation, Item, NewsDB, Rule

_READER = "reader"
_PAGE = 10_000


@dataclass(slots=True)
class Story:
    """An item without its data, and when the rule delivered it, if it did."""

    id: str
    topics: tuple[str, ...]
    score: float
    time: datetime
    title: str | None
    delivered_at: datetime | None = None

    @property
    def delay(self) -> timedelta | None:
        return None if self.delivered_at is None else self.delivered_at - self.time


@dataclass(frozen=True)
class Outcome:
    stories: list[Story]  # oldest first
    delivered: list[Story]  # in the order of delivery
    best_missed: list[tuple[Story, Explanation]]


def simulate(
    history: Iterable[Story], rule: Rule, *, explain: int, progress: Callable[[int], object]
) -> Outcome:
    """What a reader who is always listening, and acknowledges at once, gets until the last story's time.

    There must be at least one story, and ids must be distinct. The `explain` best that it missed come with
    the reason. `progress` is told how many stories have arrived.
    """
    stories = sorted(history, key=lambda story: story.time)
    by_id = {story.id: story for story in stories}
    times = [story.time for story in stories]
    urgent_score = rule["urgent_score"]
    urgent_times = [s.time for s in stories if urgent_score is not None and s.score >= urgent_score]
    delivered: list[Story] = []
    now, arrived = times[0], 0
    with NewsDB(":memory:", clock=lambda: now) as db:
        db.subscribe(_READER, **rule)
        while True:
            due = stories[arrived : bisect_right(times, now)]
            db.add_many(Item(story.id, story.topics, story.score, story.time) for story in due)
            arrived += len(due)
            for id in _take_all(db):
                by_id[id].delivered_at = now
                delivered.append(by_id[id])
            progress(arrived)
            if arrived == len(stories):
                break
            status = db.status(_READER)[0]
            if status.held_by == "limit" and status.next_allowance_at:
                # Until allowance comes back, only an urgent story can change anything.
                upcoming = bisect_left(urgent_times, times[arrived])
                now = min(status.next_allowance_at, times[-1], *urgent_times[upcoming : upcoming + 1])
            else:
                now = times[arrived]
        missed = nlargest(explain, (s for s in stories if s.delivered_at is None), key=lambda s: s.score)
        return Outcome(stories, delivered, [(story, db.why(_READER, story.id)) for story in missed])


def _take_all(db: NewsDB) -> list[str]:
    taken: list[str] = []
    while ids := [delivery.item.id for delivery in db.receive(_READER, n=_PAGE)]:
        db.ack(_READER, ids)
        taken += ids
    return taken
