"""`NewsDB.receive` costs the same whatever the window, the number of subscribers or the backlog.

The files use `durability="process"`: the fixed cost of a sync would hide growth.
"""

import random
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from functools import partial
from itertools import count, islice

from benchmarks.harness import Meters, expect, median_seconds_by_step, scratch
from benchmarks.report import Table, growth
from newsdb import Delivery, Item, NewsDB

Turn = Callable[[Meters], None]


def compare(
    prepare: Callable[[NewsDB, int], Turn], sizes: Sequence[int], rounds: int, calls: int = 1
) -> dict[str, list[float]]:
    """For each step, the seconds of one call at each size. A turn makes that many `calls` of each."""
    with scratch() as folder, ExitStack() as stack:
        turns = {
            size: prepare(stack.enter_context(NewsDB(folder / f"{size}.db", durability="process")), size)
            for size in sizes
        }
        seconds = median_seconds_by_step(turns, rounds)
    return {step: [seconds[size][step] / calls for size in sizes] for step in seconds[sizes[0]]}


def _ids(deliveries: Sequence[Delivery]) -> list[str]:
    return [delivery.item.id for delivery in deliveries]


def _prepare_window(db: NewsDB, size: int) -> Turn:
    scores = random.Random(0).sample(range(size), size)
    db.add_many(Item(f"item{score}", ["odd" if score % 2 else "even"], score) for score in scores)
    best_first = [f"item{score}" for score in reversed(range(size))]
    cases = {  # Each is a subscriber: its topics, what they match, and how much of that it has seen.
        "Nothing new, nothing matches": (["other"], [], 0),
        "Nothing new, half the window seen": (["odd"], best_first[::2], size // 2),
        "One item": (["odd", "even"], best_first, 0),
        "One item, half the window seen": (["odd", "even"], best_first, size // 2),
    }
    unseen = {}
    for case, (topics, matching, seen) in cases.items():
        db.subscribe(case, topics, max_pending=500, max_age="24h")
        for _ in range(seen // 500):
            db.ack(case, _ids(db.receive(case, n=500)))
        unseen[case] = iter(matching[seen:])

    def turn(meters: Meters) -> None:
        for case, due in unseen.items():
            with meters[case]:
                deliveries = db.receive(case, n=1)
            expect(case, _ids(deliveries), list(islice(due, 1)))
            db.ack(case, _ids(deliveries))

    return turn


def window(quick: bool) -> Iterator[Table]:
    """A ranked `receive` with 1,000 and with 100,000 items inside `max_age`."""
    small, large = 1000, 5000 if quick else 100_000
    yield growth(
        "A large window",
        "`receive(n=1)` for a ranked subscriber. The median leaves out its first call.",
        (f"{small:,} items", f"{large:,} items"),
        compare(_prepare_window, (small, large), rounds=400),
        bound=2,
    )


def _prepare_listening(to_all: bool, deliveries: int, db: NewsDB, size: int) -> Turn:
    names, chance, ids = [f"reader{n}" for n in range(size)], random.Random(0), count()
    with db.transaction():
        for name in names:
            db.subscribe(name, ["everyone", name], limit="1000/h")
    expect("deliveries before any item", db.receive(), [])
    listener = db.listen()
    case = "Each item is for everyone" if to_all else "Each item is for one subscriber"

    def turn(meters: Meters) -> None:
        for _ in range(deliveries // size if to_all else deliveries):
            id, topic = f"item{next(ids)}", "everyone" if to_all else chance.choice(names)
            due = {(name, id) for name in (names if to_all else [topic])}
            with meters[case]:
                db.add(id, [topic])
            served = set()
            for _ in due:
                with meters[case]:
                    delivery = next(listener)
                served.add((delivery.subscriber, delivery.item.id))
                delivery.ack()
            expect("who was served", served, due)

    return turn


def listen(quick: bool) -> Iterator[Table]:
    """One `listen()` for 50 and for 5,000 ranked subscribers."""
    small, large = 50, 200 if quick else 5000
    seconds = {}
    for to_all, deliveries, rounds in ((True, large, 3), (False, 20, 9)):
        prepare = partial(_prepare_listening, to_all, deliveries)
        seconds |= compare(prepare, (small, large), rounds, deliveries)
    yield growth(
        "One listener for many subscribers",
        "Add an item, then take its deliveries from one `listen()`. The cost of a delivery includes its "
        "share of the add, but not its acknowledgement.",
        (f"{small:,} subscribers", f"{large:,} subscribers"),
        seconds,
        bound=2,
    )


def _prepare_backlog(db: NewsDB, size: int) -> Turn:
    db.subscribe("behind", ["news"])
    db.add_many(Item(f"item{n}", ["news"]) for n in range(size))
    db.subscribe("prompt", ["news"])
    numbers = count(size)

    def turn(meters: Meters) -> None:
        n = next(numbers)
        with meters["`add` for both"]:
            db.add(f"item{n}", ["news"])
        for subscriber, whose, due in (("behind", "Its own", n - size), ("prompt", "Another's", n)):
            with meters[f"{whose} `receive`"]:
                deliveries = db.receive(subscriber, n=1)
            expect(f"what {subscriber} got", _ids(deliveries), [f"item{due}"])
            with meters[f"{whose} `ack`"]:
                acknowledged = db.ack(subscriber, [f"item{due}"])
            expect("acknowledged", acknowledged, 1)

    return turn


def backlog(quick: bool) -> Iterator[Table]:
    """Calls beside a subscriber with 100 and with 100,000 pending."""
    small, large = 100, 5000 if quick else 100_000
    yield growth(
        "A subscriber far behind",
        "Two instant subscribers share every item. One keeps up, and the other stays that far behind.",
        (f"{small:,} pending", f"{large:,} pending"),
        compare(_prepare_backlog, (small, large), rounds=400),
        bound=1.3,
    )
