"""What the rest of a crowd's life costs, each beside a plain broadcast or the call that it replaces."""

from collections import defaultdict
from collections.abc import Iterator
from datetime import timedelta
from statistics import median

from benchmarks.broadcast.job import (
    BATCH,
    PER_DAY,
    REPORTS,
    TOPIC,
    Crowd,
    Report,
    drain,
    readers,
    sample_size,
)
from benchmarks.databases import Database, on_both
from benchmarks.harness import Clock, Stopwatch, expect, in_turns
from benchmarks.report import Ratio

PLAIN = "a plain delivery"
URGENT = 1000
TEN_WEIGHTS = {
    "topic_weights": {TOPIC: 1, "sport/*": -2, "arts/*": 2},
    "source_weights": {"wire": 1, "blog": 3, "tabloid": -3},
    "word_weights": {"quake": 2, "vote": 1, "football": -1, "bank": 3},
}
_BACKLOG = 200
_ROUNDS = 3


@on_both
def tastes(database: Database, quick: bool) -> Iterator[Ratio]:
    """A crowd whose readers each have ten weights, two limits and pacing.

    Processor time, with the server's, for each delivery of five stories. Each is better than the last, so
    it reaches the bars.
    """
    plain = Crowd(database, size := sample_size(quick))
    personal = Crowd(database, size, **TEN_WEIGHTS, limit=[f"{PER_DAY}/d", f"{PER_DAY}/h"], pace=True)
    for place, report in enumerate(REPORTS[:PER_DAY]):
        report = report._replace(score=10 * place)
        plain.broadcast(report)
        personal.broadcast(report)
    yield Ratio("A delivery", personal.seconds_each(), PLAIN, plain.seconds_each(), at_most=3)


@on_both
def backlog(database: Database, quick: bool) -> Iterator[Ratio]:
    """A crowd with a backlog.

    Processor time, with the server's, for each delivery. Each reader has about 200 items waiting and its
    limit spent. An urgent item passes the limit, and a new day gives everyone five.
    """
    size, clock = sample_size(quick), Clock()
    plain, behind = Crowd(database, size), Crowd(database, size, clock, urgent_score=URGENT, max_age="7d")
    for score in range(_BACKLOG):
        behind.add(Report(f"old{score}", score, f"old{score}", "an earlier report"))
    best_first = (f"old{score}" for score in reversed(range(_BACKLOG)))
    behind.expect_all_got(drain(behind.db), [next(best_first) for _ in range(PER_DAY)])
    new_day = behind.place.stopwatch()
    for report in REPORTS[:_ROUNDS]:
        plain.broadcast(report)
        behind.broadcast(report._replace(score=URGENT))
        clock.now += timedelta(days=1)
        with new_day:
            pushes = drain(behind.db)
        behind.expect_all_got(pushes, [next(best_first) for _ in range(PER_DAY)])
    yield Ratio("An urgent item", behind.seconds_each(), PLAIN, plain.seconds_each(), at_most=1.5)
    yield Ratio("A new day", new_day.seconds / (_ROUNDS * size * PER_DAY), PLAIN, plain.seconds_each(), 2)


@on_both
def corrections(database: Database, quick: bool) -> Iterator[Ratio]:
    """Counting, correcting and retracting a story that a whole crowd was sent.

    Processor time, with the server's, for each reader. All have `notices`.
    """
    crowd = Crowd(database, size := sample_size(quick), notices=True)
    db, watches = crowd.db, defaultdict[str, Stopwatch](crowd.place.stopwatch)
    crowd.broadcast(REPORTS[-1])
    db.reach(REPORTS[-1].id)  # The first call builds its query.
    for report in REPORTS[:_ROUNDS]:
        crowd.broadcast(report)
        with watches["`reach`"]:
            reach = db.reach(report.id)
        with watches["`revise`"]:
            changed = db.revise(report.id, data={"title": f"corrected: {report.title}"})
        with watches["Sending the notices"]:
            pushes = drain(db)
        crowd.expect_all_got(pushes, [report.id])
        with watches["`retract`"]:
            recipients = db.retract(report.id)
        crowd.expect_all_got(drain(db), [report.id])
        expect("the results", (reach, changed, len(recipients)), ({"delivered": size}, True, size))
    for job, watch in watches.items():
        bound = None if job == "Sending the notices" else 1
        yield Ratio(job, watch.seconds / (_ROUNDS * size), "sending it", crowd.seconds_each(), bound)


@on_both
def subscribing(database: Database, quick: bool) -> Iterator[Ratio]:
    """Subscribing a crowd.

    Processor time, with the server's, for each new subscriber in one commit.
    """
    rules = {reader.name: reader.rule() for reader in readers(50 if quick else BATCH)}
    seconds: dict[bool, list[float]] = {False: [], True: []}
    for at_once in in_turns(list(seconds), 1 if quick else _ROUNDS):
        db, place = database.open()
        with (watch := place.stopwatch()), db.transaction():
            if at_once:
                db.subscribe_many(rules)
            else:
                for name, rule in rules.items():
                    db.subscribe(name, **rule)
        seconds[at_once].append(watch.seconds / len(rules))
        expect("subscriptions", db.channels()[0].subscriptions, len(rules))
    bound = 0.33 if database.name == "SQLite" else 0.1
    yield Ratio("`subscribe_many`", median(seconds[True]), "`subscribe`", median(seconds[False]), bound)
