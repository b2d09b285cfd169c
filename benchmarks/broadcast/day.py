"""A realistic day: a paced crowd on many topics, partly weighted and partly asleep, on a simulated clock."""

import random
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import Any
from zoneinfo import ZoneInfo

from benchmarks.broadcast.job import PER_DAY, Crowd, Report, drain
from benchmarks.databases import Database, on_both
from benchmarks.harness import Clock, expect
from benchmarks.report import Ratio
from newsdb import Item

_DAY, _HOUR = timedelta(days=1), timedelta(hours=1)
_DAYS_OF_HISTORY = 3
_BROADCASTS_A_DAY = 4
_TOPICS = [f"topic{n}" for n in range(300)]
_POPULARITY = [1 / rank for rank in range(1, len(_TOPICS) + 1)]
_WORDS = [f"word{n}" for n in range(200)]
_BEDTIME, _MORNING = 22, 7
_ZONES = [
    *("America/Vancouver", "America/Toronto", "America/Santiago", "Europe/Lisbon"),
    *("Europe/Paris", "Asia/Karachi", "Asia/Seoul", "Australia/Melbourne"),
]


@dataclass(frozen=True)
class _Shape:
    readers: int = 500
    days: int = 3
    items_a_day: int = 500
    #: The worker asks this often, and after each arrival.
    poll: timedelta = timedelta(minutes=5)
    #: The plain broadcast goes to at least this many, so that its batches are full.
    least_audience: int = 2000
    distinct: bool = False
    equal_scores: bool = False


_QUICK = _Shape(readers=20, days=2, items_a_day=40, poll=2 * _HOUR, least_audience=20)


class _Service:
    """A crowd, its news and one worker. Each delivery is checked against its reader's rule."""

    def __init__(self, database: Database, shape: _Shape) -> None:
        self._shape, self._chance, self.clock = shape, random.Random(0), Clock()
        self.db, self.place = database.open(clock=self.clock)
        self.rules = {f"reader{n}": self._rule() for n in range(shape.readers)}
        self._items: dict[str, Item] = {}
        self._sent: dict[str, dict[str, datetime]] = defaultdict(dict)
        self.db.subscribe_many(self.rules)
        drain(self.db)  # A reader's first call is not paced, so it is made while there is nothing to send.
        self.db.add_many(self.news(self.clock.now - _DAYS_OF_HISTORY * _DAY, _DAYS_OF_HISTORY * _DAY))

    def _rule(self) -> dict[str, Any]:
        chance, topics = self._chance, set[str]()
        for count in range(chance.randint(2, 6)):
            while len(topics) == count:
                topics.update(chance.choices(_TOPICS, _POPULARITY))
        rule = {
            "topics": sorted(topics),
            "limit": f"{PER_DAY}/d",
            "pace": True,
            "distinct": self._shape.distinct,
        }
        if chance.random() < 0.3:
            rule["topic_weights"] = {
                each: chance.choice([-1, 1, 2]) for each in chance.sample(sorted(topics), 2)
            }
            rule["word_weights"] = {each: chance.choice([-2, 1]) for each in chance.sample(_WORDS, 2)}
        if chance.random() < 0.7:
            rule["quiet"] = f"{_BEDTIME}:00-{_MORNING:02}:00 {chance.choice(_ZONES)}"
        return rule

    def news(self, start: datetime, span: timedelta) -> list[Item]:
        """The items of a span, in order of time. One in five tells a recent story again."""
        chance, news = self._chance, []
        count = round(self._shape.items_a_day * span / _DAY)
        for second in sorted(chance.sample(range(int(span.total_seconds())), count)):
            number, time = len(self._items), start + timedelta(seconds=second)
            topics = chance.choices(_TOPICS, _POPULARITY, k=chance.randint(1, 2))
            score = 1 if self._shape.equal_scores else round(chance.lognormvariate(0.7, 0.6), 3)
            data = {"title": " ".join(chance.sample(_WORDS, 8)), "summary": "." * 200}
            story = number - (chance.randint(1, 20) if number % 5 == 0 else 0)
            news.append(item := Item(f"item{number}", topics, score, time, data, story=f"story{story}"))
            self._items[item.id] = item
        return news

    def serve(self, span: timedelta) -> tuple[float, int]:
        """Live through a span, and return its processor time and its number of deliveries."""
        start, poll, rounds = self.clock.now, self._shape.poll, []
        moments: dict[Any, Item | None] = dict.fromkeys(start + n * poll for n in range(1, span // poll + 1))
        moments |= {item.time: item for item in self.news(start, span)}
        with (watch := self.place.stopwatch()):
            for self.clock.now in sorted(moments):
                if item := moments[self.clock.now]:
                    self.db.add(item.id, item.topics, score=item.score, data=item.data, story=item.story)
                rounds.append((self.clock.now, drain(self.db)))
        for now, pushes in rounds:
            for push in pushes:
                self._check(push.reader, self._items[push.report], now)
        return watch.seconds, sum(len(pushes) for _, pushes in rounds)

    def _check(self, reader: str, item: Item, now: datetime) -> None:
        rule, earlier = self.rules[reader], self._sent[reader]
        hour = now.astimezone(ZoneInfo(rule["quiet"].split()[1])).hour if "quiet" in rule else _MORNING
        faults = {
            "a repeat": item.id in earlier,
            "off its topics": set(item.topics).isdisjoint(rule["topics"]),
            "over its limit": sum(now - time < _DAY for time in earlier.values()) >= PER_DAY,
            "in its quiet hours": not _MORNING <= hour < _BEDTIME,
        }
        expect(f"what is wrong with {item.id} for {reader}", [name for name in faults if faults[name]], [])
        earlier[item.id] = now


def _against_a_broadcast(database: Database, name: str, shape: _Shape, at_most: float) -> Ratio:
    service = _Service(database, shape)
    plain = Crowd(database, max(shape.readers, shape.least_audience), service.clock)
    service.serve(_DAY)  # The first day has everyone's first look at the history.
    seconds, deliveries = 0.0, 0
    for n in range((shape.days - 1) * _BROADCASTS_A_DAY):
        more_seconds, more_deliveries = service.serve(_DAY / _BROADCASTS_A_DAY)
        seconds, deliveries = seconds + more_seconds, deliveries + more_deliveries
        plain.broadcast(Report(f"story{n}", 1, f"story{n}", "a headline"))
    expect("whether anything was delivered", deliveries > 0, True)
    job = f"{name}: {deliveries:,} deliveries to {shape.readers:,} readers"
    return Ratio(job, seconds / deliveries, "a plain delivery", plain.seconds_each(), at_most)


@on_both
def run(database: Database, quick: bool) -> Iterator[Ratio]:
    """A realistic day.

    Processor time, with the server's, over the number of deliveries. Each reader follows 2 to 6 of 300
    topics, under `5/d` and `pace`. Three in ten have weights, and seven in ten have quiet hours in one of
    eight zones. Each day 500 items arrive, with long-tailed scores. A worker drains after each, and every
    five minutes. The first day is left out. A plain broadcast runs every six simulated hours.
    """
    shape, on_sqlite = _QUICK if quick else _Shape(), database.name == "SQLite"
    yield _against_a_broadcast(database, "The day", shape, 7 if on_sqlite else 10)
    yield _against_a_broadcast(database, "With `distinct`", replace(shape, distinct=True), 13)
    yield _against_a_broadcast(database, "With equal scores", replace(shape, equal_scores=True), 13)
    if on_sqlite:
        yield _against_a_broadcast(
            database, "A larger crowd", replace(shape, readers=6 * shape.readers, days=2), 5
        )


@on_both
def absence(database: Database, quick: bool) -> Iterator[Ratio]:
    """`status()` for the crowd of the realistic day, when its workers have been away.

    Processor time, with the server's, for one call. Items go on arriving during the hour away.
    """
    service, rounds = _Service(database, _QUICK if quick else _Shape()), 1 if quick else 4
    service.serve(_DAY / 2)
    service.db.status()  # The first call builds its query.
    drained, away = service.place.stopwatch(), service.place.stopwatch()
    for _ in range(rounds):
        service.serve(2 * _HOUR)
        with drained:
            before = service.db.status()
        service.db.add_many(service.news(service.clock.now, _HOUR))
        service.clock.now += _HOUR
        with away:
            after = service.db.status()
        expect("rows", (len(before), len(after)), (len(service.rules),) * 2)
    yield Ratio(
        "After an hour away", away.seconds / rounds, "just drained", drained.seconds / rounds, at_most=2
    )
