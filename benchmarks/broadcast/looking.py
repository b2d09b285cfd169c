"""What it costs to look at a crowd."""

from collections.abc import Iterator
from datetime import timedelta

from benchmarks.broadcast.job import REPORTS, Crowd, crowd_size
from benchmarks.databases import Database, on_both
from benchmarks.harness import Clock, expect
from benchmarks.report import Ratio

_ROUNDS = 3


@on_both
def stats(database: Database, quick: bool) -> Iterator[Ratio]:
    """`stats` for a crowd, beside `status(brief=True)`.

    Processor time, with the server's, after three broadcasts, and again when the workers have been away for
    an hour in which 1,000 items arrived.
    """
    clock, arrivals = Clock(), 10 if quick else 1000
    crowd = Crowd(database, crowd_size(quick), clock)

    def compared(job: str, lag: timedelta | None) -> Ratio:
        ours, theirs = crowd.place.stopwatch(), crowd.place.stopwatch()
        for _ in range(_ROUNDS):
            with ours:
                totals = crowd.db.stats()
            with theirs:
                rows = crowd.db.status(brief=True)
        expect("delivered", totals.delivered, sum(row.delivered for row in rows))
        expect("lag", totals.lag, lag)
        return Ratio(job, ours.seconds / _ROUNDS, "`status(brief=True)`", theirs.seconds / _ROUNDS, 1 / 3)

    for report in REPORTS[:3]:
        crowd.broadcast(report)
    yield compared("`stats`", None)
    for n in range(arrivals):
        crowd.add(REPORTS[n % len(REPORTS)]._replace(id=f"later{n}"))
        clock.now += timedelta(hours=1) / arrivals
    yield compared("`stats` in an outage", timedelta(hours=1))
