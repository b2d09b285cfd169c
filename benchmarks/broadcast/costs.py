"""What the rest of a crowd's life costs, each beside a plain broadcast or the call that it replaces."""

from collections import defaultdict
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from statistics import median

from benchmarks import databases
from benchmarks.broadcast.job import (
    BATCH,
    PER_DAY,
    REPORTS,
    Ours,
    Report,
    crowd_size,
    drain,
    expect_everyone,
    readers,
)
from benchmarks.databases import Database
from benchmarks.harness import Stopwatch, expect, in_turns
from benchmarks.report import Table, Target, growth

_BACKLOG = 200
_URGENT = 1000
_ROUNDS = 3


class _Clock:
    """It runs, and can be put forward."""

    ahead = timedelta(0)

    def __call__(self) -> datetime:
        return datetime.now(UTC) + self.ahead


def _against_the_first(title: str, method: str, seconds: dict[str, float], bounds: dict[str, float]) -> Table:
    first = next(iter(seconds))
    return Table(
        title,
        f"{method} Processor time includes the server's.",
        ("Job", "Processor time (µs)"),
        [(job, each * 1e6) for job, each in seconds.items()],
        [
            Target(f"{title}: {job} ÷ {first}", seconds[job] / seconds[first], "at most", bound)
            for job, bound in bounds.items()
        ],
    )


def _through_a_backlog(database: Database, size: int) -> dict[str, float]:
    crowd, clock = readers(size), _Clock()
    (plain_db, plain_place), (db, place) = database.open(clock=clock), database.open(clock=clock)
    plain, behind = Ours(plain_db), Ours(db)
    plain.subscribe(crowd)
    behind.subscribe(crowd, urgent_score=_URGENT, max_age="7d")
    for score in range(_BACKLOG):
        behind.add(Report(f"old{score}", score, f"old{score}", "an earlier report"))
    best_first = (f"old{score}" for score in reversed(range(_BACKLOG)))
    expect_everyone(drain(db), crowd, [next(best_first) for _ in range(PER_DAY)])
    sending, urgent, new_day = plain_place.stopwatch(), place.stopwatch(), place.stopwatch()
    for report in REPORTS[:_ROUNDS]:
        with sending:
            pushes = plain.send(report)
        expect_everyone(pushes, crowd, [report.id])
        with urgent:
            pushes = behind.send(report._replace(score=_URGENT))
        expect_everyone(pushes, crowd, [report.id])
        clock.ahead += timedelta(days=1)
        with new_day:
            pushes = drain(db)
        expect_everyone(pushes, crowd, [next(best_first) for _ in range(PER_DAY)])
    return {
        "a plain broadcast": sending.seconds / (_ROUNDS * size),
        "an urgent item": urgent.seconds / (_ROUNDS * size),
        "a new day": new_day.seconds / (_ROUNDS * size * PER_DAY),
    }


def backlog(quick: bool) -> Iterator[Table]:
    """A crowd with a backlog: an urgent item past spent limits, and a new day's allowance."""
    size = crowd_size(quick)
    for database in databases.both():
        yield _against_the_first(
            f"A crowd with a backlog on {database.name}",
            f"The cost of one delivery. Each of {size:,} subscribers has about {_BACKLOG} items waiting and "
            f"its limit spent. An urgent item passes the limit, and a new day gives everyone {PER_DAY}.",
            _through_a_backlog(database, size),
            {"an urgent item": 1.5, "a new day": 2},
        )


def _correcting(database: Database, size: int, notices: bool) -> dict[str, float]:
    crowd, (db, place) = readers(size), database.open()
    ours = Ours(db)
    ours.subscribe(crowd, notices=notices)
    watches = defaultdict[str, Stopwatch](place.stopwatch)
    for report in REPORTS[:_ROUNDS]:
        with watches["sending"]:
            pushes = ours.send(report)
        expect_everyone(pushes, crowd, [report.id])
        with watches["correcting"]:
            changed = db.revise(report.id, data={"title": f"corrected: {report.title}"})
        with watches["sending what a correction brings"]:
            pushes = drain(db)
        expect_everyone(pushes, crowd, [report.id] if notices else [])
        with watches["retracting"]:
            recipients = db.retract(report.id)
        with watches["sending what a retraction brings"]:
            pushes = drain(db)
        expect_everyone(pushes, crowd, [report.id] if notices else [])
        expect("the results", (changed, len(recipients)), (True, size))
    return {job: watch.seconds / (_ROUNDS * size) for job, watch in watches.items()}


def corrections(quick: bool) -> Iterator[Table]:
    """Correcting and retracting a story that a whole crowd was sent, beside sending it."""
    size = crowd_size(quick)
    for database in databases.both():
        for notices in False, True:
            yield _against_the_first(
                f"Taking a story back on {database.name}, {'with' if notices else 'without'} notices",
                f"The cost for each of {size:,} subscribers. Sending a notice is a delivery of its own.",
                _correcting(database, size, notices),
                {"correcting": 1, "retracting": 1},
            )


def subscribing(quick: bool) -> Iterator[Table]:
    """`subscribe_many` beside `subscribe` in a transaction."""
    rules = {reader.name: reader.rule() for reader in readers(100 if quick else BATCH)}
    rows, targets = [], []
    for database in databases.both():
        seconds: dict[bool, list[float]] = {False: [], True: []}
        for at_once in in_turns(list(seconds), _ROUNDS):
            db, place = database.open()
            with (watch := place.stopwatch()), db.transaction():
                if at_once:
                    db.subscribe_many(rules)
                else:
                    for name, rule in rules.items():
                        db.subscribe(name, **rule)
            seconds[at_once].append(watch.seconds / len(rules))
            expect("subscriptions", db.channels()[0].subscriptions, len(rules))
        each, many = median(seconds[False]), median(seconds[True])
        rows.append((database.name, each * 1e6, many * 1e6))
        bound = 3 if database.name == "SQLite" else 10
        targets.append(
            Target(f"{database.name}: `subscribe` ÷ `subscribe_many`", each / many, "at least", bound)
        )
    yield Table(
        "Subscribing a crowd",
        f"Processor time, with the server's, for each of {len(rules):,} new subscribers in one commit.",
        ("Database", "`subscribe` (µs)", "`subscribe_many` (µs)"),
        rows,
        targets,
    )


def tenfold(quick: bool) -> Iterator[Table]:
    """A broadcast to 200,000 subscribers beside one to 20,000."""
    sizes = crowd_size(quick), 10 * crowd_size(quick)
    seconds = {}
    for database in databases.both():
        sides = []
        for size in sizes:
            db, place = database.open()
            sides.append((Ours(db), readers(size), place.stopwatch()))
        for ours, crowd, _ in sides:
            ours.subscribe(crowd)
        for report in REPORTS[:_ROUNDS]:
            for ours, crowd, watch in sides:
                with watch:
                    pushes = ours.send(report)
                expect_everyone(pushes, crowd, [report.id])
        seconds[f"A delivery on {database.name}"] = [
            watch.seconds / (_ROUNDS * len(crowd)) for _, crowd, watch in sides
        ]
    yield growth(
        "Ten times the crowd",
        f"Processor time, with the server's, over {_ROUNDS} broadcasts.",
        (f"{sizes[0]:,} subscribers", f"{sizes[1]:,} subscribers"),
        seconds,
        bound=1.3,
    )
