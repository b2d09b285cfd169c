"""The job that every side is given, and newsdb's way of doing it."""

from collections.abc import Sequence
from datetime import UTC, datetime
from itertools import cycle, islice
from typing import Any, NamedTuple, Protocol

from benchmarks.databases import Database
from benchmarks.harness import Clock, expect
from newsdb import NewsDB

BATCH = 500
PER_DAY = 5
QUIET_HOURS = 6
DAY_MS = 86_400_000
LEASE_MS = 30_000
TOPIC = "breaking"


class Reader(NamedTuple):
    name: str
    #: The hour, in UTC, at which its quiet hours begin.
    quiet_from: int | None = None
    muted: str | None = None
    distinct: bool = False

    def rule(self) -> dict[str, Any]:
        rule: dict[str, Any] = {"topics": [TOPIC], "limit": f"{PER_DAY}/d", "distinct": self.distinct}
        if self.quiet_from is not None:
            rule["quiet"] = f"{self.quiet_from:02}:00-{(self.quiet_from + QUIET_HOURS) % 24:02}:00 UTC"
        if self.muted:
            rule["mute"] = [self.muted]
        return rule


class Report(NamedTuple):
    id: str
    score: int
    story: str
    title: str

    def data(self) -> dict[str, str]:
        return {"title": self.title, "summary": self.title.ljust(180, ".")}


class Push(NamedTuple):
    """What a worker would hand to the gateway."""

    reader: str
    report: str
    title: str


#: The first meets new subscriptions, the third repeats a story, and the last finds most limits spent.
REPORTS = [
    Report("quake", 4, "quake", "strong quake shakes the coast"),
    Report("vote", 6, "vote", "parliament calls an early vote"),
    Report("vote-date", 5, "vote", "the early vote is set for may"),
    Report("final", 7, "final", "the football final goes to penalties"),
    Report("rates", 8, "rates", "central bank cuts its rates"),
    Report("storm", 9, "storm", "storm closes the northern ports"),
]


def crowd_size(quick: bool) -> int:
    """The size of the broadcast that the manual times."""
    return 60 if quick else 20_000


def sample_size(quick: bool) -> int:
    """The size of a crowd that is only compared with another, where a few full batches are enough."""
    return 60 if quick else 4000


def readers(n: int, *, choosy: bool = False) -> list[Reader]:
    """Choosy ones have `quiet`, `mute` and `distinct`. A tenth are asleep, and a tenth mute football."""
    if not choosy:
        return [Reader(f"reader{number}") for number in range(n)]
    now = datetime.now(UTC).hour
    later = (now + 12) % 24
    kinds = [(now, "opera"), (later, "football"), *[(later, "opera")] * 8]
    return [Reader(f"reader{number}", *kind, True) for number, kind in enumerate(islice(cycle(kinds), n))]


class Side(Protocol):
    def subscribe(self, crowd: Sequence[Reader]) -> None: ...

    def send(self, report: Report) -> list[Push]:
        """Add the report, then lease and acknowledge in batches until nothing is left."""

    def unacknowledged(self) -> int: ...


class Ours:
    def __init__(self, db: NewsDB) -> None:
        self.db = db

    def subscribe(self, crowd: Sequence[Reader], **options: Any) -> None:
        self.db.subscribe_many({reader.name: reader.rule() | options for reader in crowd})

    def add(self, report: Report) -> None:
        self.db.add(report.id, [TOPIC], score=report.score, story=report.story, data=report.data())

    def send(self, report: Report) -> list[Push]:
        self.add(report)
        return drain(self.db)

    def unacknowledged(self) -> int:
        return sum(status.pending for status in self.db.status(brief=True))


def take_batch(db: NewsDB) -> list[Push]:
    if batch := db.receive(n=BATCH):
        expect("acknowledged", db.ack_many(batch), len(batch))
    return [Push(each.subscriber, each.item.id, each.item.title) for each in batch]


def drain(db: NewsDB) -> list[Push]:
    pushes = []
    while batch := take_batch(db):
        pushes += batch
    return pushes


class Crowd(Ours):
    """Readers with one rule, in a database of their own. It keeps the processor time of its broadcasts."""

    def __init__(self, database: Database, size: int, clock: Clock | None = None, **options: Any) -> None:
        self.db, self.place = database.open(clock=clock)
        self.readers, self._watch, self._deliveries = readers(size), self.place.stopwatch(), 0
        self.subscribe(self.readers, **options)

    def broadcast(self, report: Report) -> None:
        with self._watch:
            pushes = self.send(report)
        self.expect_all_got(pushes, [report.id])
        self._deliveries += len(pushes)

    def seconds_each(self) -> float:
        """For a delivery of the broadcasts so far."""
        return self._watch.seconds / self._deliveries

    def expect_all_got(self, pushes: Sequence[Push], ids: Sequence[str]) -> None:
        """Each reader got each of these reports once, and nothing else."""
        wanted = sorted((reader.name, id) for reader in self.readers for id in ids)
        expect("the pairs of reader and report", sorted(push[:2] for push in pushes), wanted)
