"""What a crowd's morning digests cost."""

from collections.abc import Iterator
from datetime import timedelta

from benchmarks.broadcast.costs import PLAIN
from benchmarks.broadcast.job import BATCH, REPORTS, Crowd, crowd_size, drain, sample_size
from benchmarks.databases import Database, on_both
from benchmarks.harness import Clock, expect
from benchmarks.report import Ratio

_A_DAYS_ITEMS, _IN_A_DIGEST = 30, 10


@on_both
def run(database: Database, quick: bool) -> Iterator[Ratio]:
    """20,000 digests of ten items that fall due together, and pushes beside them.

    Processor time, with the server's, for each delivery. The digests have a label, and are due while the
    pushes are measured.
    """
    size, clock = sample_size(quick), Clock()
    plain, beside = Crowd(database, size), Crowd(database, size, clock)
    rule = {"limit": f"{_IN_A_DIGEST}/d", "digest": "07:00 UTC", "via": "mail"}
    names = [f"mail{number}" for number in range(crowd_size(quick))]
    beside.db.subscribe_many({name: {"topics": ["*"], **rule} for name in names})
    for number in range(_A_DAYS_ITEMS):
        beside.db.add(f"night{number}", ["elsewhere"], score=number)
    expect("deliveries before seven", (drain(beside.db), beside.db.receive(via="mail")), ([], []))
    clock.now += timedelta(hours=7)
    for report in REPORTS[:4]:
        plain.broadcast(report)
        beside.broadcast(report)
    watch, sent = beside.place.stopwatch(), 0
    with watch:
        while batch := beside.db.receive(n=BATCH, via="mail"):
            sent += beside.db.ack_many(batch)
    expect("deliveries in digests", sent, len(names) * _IN_A_DIGEST)
    yield Ratio("A digest's item", watch.seconds / sent, PLAIN, plain.seconds_each(), at_most=2)
    yield Ratio("A push beside the digests", beside.seconds_each(), PLAIN, plain.seconds_each(), at_most=1.2)
