"""PostgreSQL beside SQLite, on a throwaway server with default settings on this machine."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import partial
from itertools import count
from pathlib import Path

import psycopg

from benchmarks import peers, publish, waking
from benchmarks.harness import Meter, Remote, expect, median_seconds, scratch
from benchmarks.peers import Newsdb
from benchmarks.peers.base import BATCH
from benchmarks.report import Table, Target, UnavailableError, growth
from benchmarks.scripts import CROWD, SPECIFIED
from benchmarks.work import FAN_OUT, messages
from newsdb import NewsDB, NewsProvider
from tests.postgresql_server import running_server

_WORKERS = (1, 2, 4)
_numbers = count()


@contextmanager
def server() -> Iterator[str]:
    """The URL of a throwaway server."""
    with ExitStack() as stack:
        try:
            url = stack.enter_context(running_server()).url
        except SystemExit as not_installed:
            raise UnavailableError(not_installed) from None
        yield url


def new_database(server_url: str) -> str:
    name = f"bench{next(_numbers)}"
    with psycopg.connect(server_url, autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {name}")
    return f"{server_url.rpartition('/')[0]}/{name}"


class _OnSqlite(Newsdb):
    name = "SQLite"


def run(quick: bool) -> Iterator[Table]:
    """PostgreSQL beside SQLite: fan-out, publish, workers, history and waking."""
    with server() as url:

        class OnPostgresql(Newsdb):
            name = "PostgreSQL"

            def location(self, folder: Path) -> str:
                return new_database(url)

        both = (_OnSqlite, OnPostgresql)
        yield _side_by_side(both, url, quick)
        yield _workers(both, quick)
        yield _history(OnPostgresql, url, quick)
        rows = [(name, *result) for name, result in waking.measure(both, "full", quick).items()]
        yield Table("PostgreSQL: waking a waiter", waking.METHOD, ("Database", *waking.COLUMNS), rows)


def _side_by_side(both: Sequence[type[Newsdb]], url: str, quick: bool) -> Table:
    rates = FAN_OUT.rates(both, "full", rounds=1 if quick else 3)
    with (
        scratch() as folder,
        NewsProvider(folder / "news.db") as on_file,
        NewsProvider(new_database(url)) as on_server,
    ):
        turns = {"SQLite": publish.prepared(on_file, CROWD), "PostgreSQL": publish.prepared(on_server, CROWD)}
        seconds = publish.seconds_per_publish(turns, rounds=2 if quick else 15)
    with psycopg.connect(url) as connection:
        version = connection.info.parameter_status("server_version")
    return Table(
        "PostgreSQL beside SQLite",
        f"PostgreSQL {version} with default settings, over loopback TCP; durability `full`. The fan-out is "
        f"the one that the peers run. The publish has {CROWD.subscribers:,} subscribers and about "
        f"{CROWD.window} items in the window.",
        ("Database", "Fan-out (deliveries a second)", "`publish` (ms)"),
        [(name, rate, 1000 * seconds[name]) for name, rate in rates.items()],
        [Target("`publish`: PostgreSQL ÷ SQLite", seconds["PostgreSQL"] / seconds["SQLite"], "at most", 3)],
    )


def _drain(db: NewsDB, subscribers: Sequence[str]) -> int:
    acknowledged = 0
    for subscriber in subscribers:
        while deliveries := db.receive(subscriber, n=10):
            acknowledged += db.ack(subscriber, [delivery.item.id for delivery in deliveries])
    return acknowledged


def _share_out(peer: Newsdb, workers: Sequence[Remote], meter: Meter) -> None:
    peer.add_many(messages(BATCH))
    with meter:
        for n, worker in enumerate(workers):
            worker.start(_drain, peer.subscribers[n :: len(workers)])
        acknowledged = sum(worker.result() for worker in workers)
    expect("deliveries acknowledged", acknowledged, BATCH * len(peer.subscribers))


def _workers(both: Sequence[type[Newsdb]], quick: bool) -> Table:
    subscribers = 4 if quick else 12
    with peers.opened(both, "full", subscribers) as contenders, ExitStack() as stack:
        turns = {}
        for peer in contenders:
            workers = [stack.enter_context(Remote(NewsDB, peer.target)) for _ in range(max(_WORKERS))]
            turns |= {(peer.name, n): partial(_share_out, peer, workers[:n]) for n in _WORKERS}
        seconds = median_seconds(turns, rounds=3 if quick else 5)
    return Table(
        "PostgreSQL: worker processes",
        f"Deliveries a second. The workers divide {subscribers} subscribers between them, and receive and "
        "acknowledge ten at a time. They share this machine's cores with the server.",
        ("Workers", *(kind.name for kind in both)),
        [(n, *(BATCH * subscribers / seconds[kind.name, n] for kind in both)) for n in _WORKERS],
    )


def _history(kind: type[Newsdb], url: str, quick: bool) -> Table:
    subscribers, batches, publishes, rounds = (2, 1, 5, 2) if quick else (10, 10, 50, 5)
    with peers.opened([kind, kind], "full", subscribers) as pair, ExitStack() as stack:
        fan_outs, publishing = {}, {}
        for peer, times in zip(pair, (1, 10), strict=True):
            for _ in range(times * batches):
                peer.add_many(messages(BATCH))
                for subscriber in peer.subscribers:
                    peer.consume(subscriber)
            fan_outs[times] = partial(FAN_OUT.turn, peer)
            provider = stack.enter_context(NewsProvider(new_database(url)))
            publishing[f"{times} times"] = publish.prepared(provider, SPECIFIED, times * publishes)
        seconds = {
            "A delivery of the fan-out": [
                each / (BATCH * subscribers) for each in median_seconds(fan_outs, rounds).values()
            ],
            "`publish`": list(publish.seconds_per_publish(publishing, rounds).values()),
        }
    return growth(
        "PostgreSQL: ten times the history",
        f"The short history is {batches * BATCH * subscribers:,} acknowledged deliveries for the fan-out, "
        f"and {publishes:,} publishes of ten items for `publish`. Each history has a database of its own.",
        ("short history", "ten times as long"),
        seconds,
        bound=1.3,
    )
