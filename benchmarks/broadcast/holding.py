"""What a crowd costs while its rules hold items back."""

from collections.abc import Iterator
from datetime import timedelta

from benchmarks.broadcast.costs import PLAIN, TEN_WEIGHTS, URGENT
from benchmarks.broadcast.job import REPORTS, TOPIC, Crowd, Report, sample_size
from benchmarks.databases import Database, on_both
from benchmarks.harness import Clock, expect
from benchmarks.report import Ratio
from newsdb import Item

_ROUNDS = 3
_MINUTE = timedelta(minutes=1)


@on_both
def unsent(database: Database, quick: bool) -> Iterator[Ratio]:
    """An item that is under the bar of every reader in a paced, weighted crowd.

    Processor time, with the server's, to add it and find that there is nothing to send. The readers have
    allowance left. The plain crowd is as large.
    """
    size, clock = sample_size(quick), Clock()
    plain, paced = Crowd(database, size), Crowd(database, size, clock, **TEN_WEIGHTS, pace=True, max_age="1h")
    times = (clock.now - (120 + 20 * n) * _MINUTE for n in range(200))
    paced.db.add_many(
        Item(f"old{n}", [TOPIC], 20, time) for n, time in enumerate(times)
    )  # These set the bar.
    paced.broadcast(Report("best", 99, "best", "a great report"))
    paced.send(Report("first poor", 0, "first poor", "a dull report"))  # This may end the work of the last.
    watch, poor = (
        paced.place.stopwatch(),
        [Report(f"poor{n}", 0, f"poor{n}", "a dull report") for n in range(4)],
    )
    for report in poor:
        clock.now += _MINUTE
        with watch:
            pushes = paced.send(report)
        expect("deliveries of a poor item", pushes, [])
        plain.broadcast(report)
    expect("what holds it back", paced.db.why(paced.readers[0].name, poor[-1].id).cause, "pace")
    yield Ratio("The item", watch.seconds / len(poor), "a plain broadcast", plain.seconds_each() * size, 0.02)


@on_both
def night(database: Database, quick: bool) -> Iterator[Ratio]:
    """An urgent item for a weighted crowd, at the end of a night.

    Processor time, with the server's, for each delivery. Each night 300 items arrive in the readers' quiet
    hours, and a worker asks after each.
    """
    size, clock = sample_size(quick), Clock()
    rule = {**TEN_WEIGHTS, "urgent_score": URGENT, "quiet": "00:00-07:00 UTC", "max_age": "8h"}
    plain, asleep = Crowd(database, size), Crowd(database, size, clock, **rule)
    midnight = clock.now
    for day, urgent in enumerate(REPORTS[:_ROUNDS]):
        clock.now = midnight + timedelta(days=day)
        for n in range(10 if quick else 300):
            clock.now += _MINUTE
            report = REPORTS[n % len(REPORTS)]._replace(id=f"{day}.{n}", score=n * 37 % 100)
            expect("deliveries at night", asleep.send(report), [])
        asleep.broadcast(urgent._replace(score=URGENT))
        plain.broadcast(urgent)
    yield Ratio("The urgent item", asleep.seconds_each(), PLAIN, plain.seconds_each(), at_most=2)
