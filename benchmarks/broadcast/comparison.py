"""newsdb beside bare SQL and Redis."""

import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing
from typing import NamedTuple

from benchmarks import databases
from benchmarks.broadcast.bare_sql import BareSql
from benchmarks.broadcast.job import BATCH, PER_DAY, REPORTS, Ours, Reader, Side, crowd_size, readers
from benchmarks.broadcast.lua import Lua
from benchmarks.databases import Database
from benchmarks.harness import Stopwatch, expect, in_turns, process_seconds, scratch
from benchmarks.peers.streams import redis_server
from benchmarks.report import Table, Target

_RULES = {"A limit alone": False, "With `quiet`, `mute` and `distinct`": True}


class _Entrant(NamedTuple):
    side: Side
    cpu: Stopwatch
    wall: Stopwatch


def _enter(database: Database) -> dict[str, _Entrant]:
    (db, ours), bare = database.open(), database.new_place()
    bare_sql = database.resources.enter_context(closing(BareSql(bare.target)))
    folder = database.resources.enter_context(scratch())
    client = database.resources.enter_context(redis_server(folder, "full"))
    pid = client.info()["process_id"]
    with_redis = Stopwatch(lambda: time.process_time() + process_seconds(pid))
    return {
        "newsdb": _Entrant(Ours(db), ours.stopwatch(), Stopwatch()),
        "Bare SQL": _Entrant(bare_sql, bare.stopwatch(), Stopwatch()),
        "Redis with Lua": _Entrant(Lua(client), with_redis, Stopwatch()),
    }


def _race(entrants: Mapping[str, _Entrant], crowd: Sequence[Reader]) -> int:
    """Have each side send each report, and return the number of deliveries that each made."""
    for entrant in entrants.values():
        entrant.side.subscribe(crowd)
    turns, total = in_turns(list(entrants), len(REPORTS)), 0
    for report in REPORTS:
        pushes = {}
        for _ in entrants:
            side, cpu, wall = entrants[name := next(turns)]
            with cpu, wall:
                pushes[name] = side.send(report)
        for name in entrants:
            expect(f"who got {report.id} from {name}", sorted(pushes[name]), sorted(pushes["newsdb"]))
        total += len(pushes["newsdb"])
    for name, entrant in entrants.items():
        expect(f"unacknowledged deliveries in {name}", entrant.side.unacknowledged(), 0)
    return total


def run(quick: bool) -> Iterator[Table]:
    """Breaking news to 20,000 capped subscribers, beside bare SQL and Redis with a Lua limiter."""
    size = crowd_size(quick)
    for database in databases.both():
        rows, targets = [], []
        for rule, choosy in _RULES.items():
            total = _race(entrants := _enter(database), readers(size, choosy=choosy))
            rows += [
                (rule, name, total, cpu.seconds / total * 1e6, wall.seconds / total * size)
                for name, (_, cpu, wall) in entrants.items()
            ]
            ratio = entrants["newsdb"].cpu.seconds / entrants["Bare SQL"].cpu.seconds
            targets.append(Target(f"{rule}, on {database.name}: newsdb ÷ bare SQL", ratio, "at most", 5.5))
        yield Table(
            f"A broadcast on {database.name}",
            f"{size:,} subscribers may each have {PER_DAY} items a day, and {len(REPORTS)} arrive. After "
            f"each, one worker takes and acknowledges {BATCH} at a time. Every commit is synced, and all "
            "sides deliver the same pairs. Processor time includes the servers'. Neither of the others has "
            "retries, expiry or a second worker, and Redis drops what it cannot send at once.",
            ("Rule", "Side", "Deliveries", "Processor time for each (µs)", f"Elapsed for {size:,} (s)"),
            rows,
            targets,
        )
