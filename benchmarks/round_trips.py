"""Round trips to PostgreSQL, counted by a relay on loopback. On a distant server, they decide the speed."""

from collections.abc import Iterator
from contextlib import ExitStack, closing

from benchmarks.harness import expect
from benchmarks.postgresql import server
from benchmarks.report import Table, Target
from newsdb import NewsDB
from tests.safety.relays import TripCounter

_BOUNDS = {"`add`": 4, "A ranked `receive`": 10, "`ack`": 4, "An empty `receive`": 2}


def run(quick: bool) -> Iterator[Table]:
    """Round trips to PostgreSQL for each call."""
    rounds = 3 if quick else 30
    with server() as url, ExitStack() as stack:
        relay = stack.enter_context(closing(TripCounter(url)))
        db = stack.enter_context(NewsDB(relay.url))
        db.subscribe("desk", ["news"])
        db.subscribe("phone", ["news"], limit="1000/h")
        _count(relay, db, "first")  # This gathers the ranked subscriber's candidates.
        counts = [_count(relay, db, str(n)) for n in range(rounds)]
    most = dict(zip(_BOUNDS, map(max, zip(*counts, strict=True)), strict=True))
    yield Table(
        "PostgreSQL: round trips",
        f"The most in {rounds} rounds, with one instant and one ranked subscriber.",
        ("Call", "Round trips"),
        list(most.items()),
        [Target(f"{call}: round trips", most[call], "at most", bound) for call, bound in _BOUNDS.items()],
    )


def _count(relay: TripCounter, db: NewsDB, id: str) -> tuple[int, ...]:
    add, added = relay.count(db.add, id, ["news"])
    receive, [delivery] = relay.count(db.receive, "phone")
    ack, acked = relay.count(delivery.ack)
    empty, nothing = relay.count(db.receive, "phone")
    expect("the results", (added, delivery.item.id, acked, nothing), (True, id, True, []))
    return add, receive, ack, empty
