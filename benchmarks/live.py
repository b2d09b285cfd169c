"""The HTTP API under a crowd of streams, with one of its two workers killed midway."""

import asyncio
import json
import os
import statistics
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any
from uuid import uuid4

from aiohttp import ClientError, ClientSession, ClientTimeout, TCPConnector

from benchmarks import databases
from benchmarks.databases import Database
from benchmarks.harness import expect
from benchmarks.report import Cell, Table, Target
from newsdb import NewsDB
from tests.web.workers import TOKEN, Service, running_service

_ITEMS_A_SECOND = 50
_ACKS_AT_ONCE = 32
_PATIENCE_S = 180
_HEADERS = {"Authorization": f"Bearer {TOKEN}"}
_SINGLE, _BROADCAST, _KILL = "An item for one", "A broadcast", "A broadcast, and the kill"


class _Crowd:
    """Clients that each follow a stream, acknowledge what comes, and reconnect when it breaks."""

    def __init__(self, db: NewsDB, http: ClientSession, size: int) -> None:
        self._db, self._http, self.names = db, http, [f"s{n}" for n in range(size)]
        self._ack_turns = asyncio.Semaphore(_ACKS_AT_ONCE)
        #: The time of the add and the kind of item, for each delivery that has yet to arrive.
        self._awaited: dict[tuple[str, str], tuple[float, str]] = {}
        self._unacknowledged: set[tuple[str, str]] = set()
        self.latencies: dict[str, list[float]] = defaultdict(list)
        self.connected = self.breaks = self.repeats = 0

    async def follow(self, name: str) -> None:
        while True:
            with suppress(ClientError):
                async with self._http.get("/api/stream", params={"subscriber": name}) as stream:
                    expect("a stream's status", stream.status, 200)
                    self.connected += 1
                    try:
                        async for line in stream.content:
                            if line.startswith(b"data:"):
                                await self._handle(name, json.loads(line[5:]))
                    finally:
                        self.connected, self.breaks = self.connected - 1, self.breaks + 1
            await asyncio.sleep(0.1)

    async def _handle(self, name: str, event: dict[str, Any]) -> None:
        if awaited := self._awaited.pop(key := (name, event["id"]), None):
            self.latencies[awaited[1]].append(time.perf_counter() - awaited[0])
        else:
            self.repeats += 1
        body = {"receipts": [event["receipt"]]}
        while True:
            with suppress(ClientError):
                async with self._ack_turns, self._http.post("/api/ack", json=body) as answer:
                    expect("an acknowledgement's status", answer.status, 200)
                    await answer.read()
                    self._unacknowledged.discard(key)
                    return

    async def add(self, kind: str, topic: str) -> None:
        id = uuid4().hex
        keys = [(name, id) for name in (self.names if topic == "everyone" else [topic])]
        self._awaited |= dict.fromkeys(keys, (time.perf_counter(), kind))
        self._unacknowledged.update(keys)
        await asyncio.to_thread(self._db.add, id, [topic], data={"title": "Yen jumps"})

    async def add_steadily(self, seconds: float) -> None:
        start = time.monotonic()
        for n in range(round(seconds * _ITEMS_A_SECOND)):
            await asyncio.sleep(start + n / _ITEMS_A_SECOND - time.monotonic())
            await self.add(_SINGLE, self.names[n * 7 % len(self.names)])
        await self.settle()

    async def settle(self) -> None:
        await _until(lambda: self.connected == len(self.names) and not self._unacknowledged)


async def _until(condition: Callable[[], object]) -> None:
    async with asyncio.timeout(_PATIENCE_S):
        while not condition():
            await asyncio.sleep(0.002)


async def _drive(db: NewsDB, service: Service, size: int, seconds: float) -> _Crowd:
    async with (
        ClientSession(
            service.url, connector=TCPConnector(limit=0), timeout=ClientTimeout(), headers=_HEADERS
        ) as http,
        asyncio.TaskGroup() as tasks,
    ):
        async with http.get("/api/stream?subscriber=offline") as visit:
            expect("the visitor's status", visit.status, 200)
        crowd = _Crowd(db, http, size)
        followers = [tasks.create_task(crowd.follow(name)) for name in crowd.names]
        await crowd.settle()
        await crowd.add_steadily(seconds)
        for kind in _BROADCAST, _BROADCAST, _KILL, _BROADCAST, _BROADCAST:
            await crowd.add(kind, "everyone")
            if kind == _KILL:
                await _until(lambda: len(crowd.latencies[_KILL]) >= size // 4)
                service.kill_the_busier_worker()
                await _until(lambda: crowd.breaks and service.log().count("startup complete") > 2)
            await crowd.settle()
        await crowd.add_steadily(seconds)
        breaks = crowd.breaks
        for follower in followers:
            follower.cancel()
    crowd.breaks = breaks
    return crowd


def _run(target: str, size: int, seconds: float) -> _Crowd:
    with NewsDB(target) as db:
        with db.transaction():
            db.subscribe("offline", ["everyone"], limit="5/h")
            for n in range(size):
                db.subscribe(f"s{n}", ["everyone", f"s{n}"])
        with running_service(target) as service:
            crowd = asyncio.run(_drive(db, service, size, seconds))
        offline, *rows = db.status(brief=True)
    expected = 2 * round(seconds * _ITEMS_A_SECOND) + 5 * size
    expect("deliveries that arrived", sum(map(len, crowd.latencies.values())), expected)
    expect("deliveries made", sum(row.delivered for row in rows), expected)
    expect("deliveries unacknowledged", sum(row.pending + row.failed for row in rows), 0)
    expect("the offline subscriber's allowance", (offline.subscriber, offline.allowance), ("offline", 5))
    return crowd


def _table(database: Database, quick: bool) -> Table:
    sizes, load = [8] if quick else [50, 2000], os.getloadavg()[0]
    crowds = {size: _run(str(database.new_place().target), size, 0.1 if quick else 4) for size in sizes}
    small, large = sizes[0], sizes[-1]
    rows: list[tuple[Cell, ...]] = [
        (kind, size, len(taken), 1e3 * statistics.median(taken), 1e3 * _p99(taken))
        for kind in (_SINGLE, _BROADCAST, _KILL)
        for size, crowd in crowds.items()
        for taken in [crowd.latencies[kind]]
    ]
    few, many = (statistics.median(crowd.latencies[_SINGLE]) for crowd in (crowds[small], crowds[large]))
    return Table(
        f"{database.name}: streams of events",
        f"From the start of `add` until the event reaches its client. Items for one subscriber come at "
        f"{_ITEMS_A_SECOND} a second, before and after five broadcasts. A quarter of the way through the "
        f"third, the busier of two workers is killed: that broke {crowds[large].breaks:,} of {large:,} "
        f"streams, and {crowds[large].repeats} deliveries came twice. Every delivery arrived and was "
        "acknowledged, and a subscriber that had gone offline spent no allowance. Durability is `full`. "
        f"Clients, workers and database share the machine, whose load was {load:.1f} at the start.",
        ("Item", "Streams", "Deliveries", "Median (ms)", "99th percentile (ms)"),
        rows,
        [Target(f"{database.name}, an item for one: {large:,} streams ÷ {small}", many / few, "at most", 2)],
    )


def _p99(samples: list[float]) -> float:
    return statistics.quantiles(samples, n=100, method="inclusive")[98]


def run(quick: bool) -> Iterator[Table]:
    """The HTTP API: 2,000 streams on two workers, one of which is killed."""
    for database in databases.both():
        yield _table(database, quick)
