"""Fresh databases of either kind, each with a stopwatch that counts its server's processor time too."""

import atexit
import inspect
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import cache, wraps
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

import psycopg

from benchmarks.harness import Stopwatch, process_seconds, scratch
from benchmarks.report import Part, Ratio, Table, UnavailableError, ratios
from newsdb import NewsDB
from tests.postgresql_server import running_server

_numbers = count()


class Place(NamedTuple):
    """An empty database."""

    target: Path | str
    #: The processor time so far of this process, and of those that serve its connections.
    cpu_seconds: Callable[[], float]

    def stopwatch(self) -> Stopwatch:
        return Stopwatch(self.cpu_seconds)


class Database(NamedTuple):
    name: str
    new_place: Callable[[], Place]
    #: Whatever is entered here is closed before the database goes.
    resources: ExitStack

    def open(self, **options: Any) -> tuple[NewsDB, Place]:
        place = self.new_place()
        return self.resources.enter_context(NewsDB(place.target, **options)), place


@contextmanager
def sqlite() -> Iterator[Database]:
    with scratch() as folder, ExitStack() as resources:
        yield Database("SQLite", lambda: Place(folder / f"{next(_numbers)}.db", time.process_time), resources)


@cache
def _server_url() -> str:
    """One throwaway server with default settings serves the whole run."""
    atexit.register((stack := ExitStack()).close)
    try:
        return stack.enter_context(running_server()).url
    except SystemExit as not_installed:
        raise UnavailableError(not_installed) from None


@contextmanager
def postgresql() -> Iterator[Database]:
    with psycopg.connect(_server_url(), autocommit=True) as observer, ExitStack() as resources:

        def new_place() -> Place:
            name, seen = f"bench{next(_numbers)}", dict[int, float]()
            observer.execute(f"CREATE DATABASE {name}")
            # Or the server would be vacuuming it during the next benchmark.
            resources.callback(observer.execute, f"DROP DATABASE {name} WITH (FORCE)")
            sql = "SELECT pid FROM pg_stat_activity WHERE backend_type = 'client backend' AND datname = %s"

            def cpu_seconds() -> float:
                seen.update((pid, process_seconds(pid)) for (pid,) in observer.execute(sql, [name]))
                return time.process_time() + sum(seen.values())

            return Place(f"{_server_url().rpartition('/')[0]}/{name}", cpu_seconds)

        yield Database("PostgreSQL", new_place, resources)


def both() -> Iterator[Database]:
    for kind in sqlite, postgresql:
        with kind() as database:
            yield database


def on_both(measure: Callable[[Database, bool], Iterator[Ratio]]) -> Part:
    """Makes a part with a table for each database. The function's docstring is its title and its method."""
    title, _, method = (inspect.getdoc(measure) or "").partition(".\n\n")

    @wraps(measure)
    def part(quick: bool) -> Iterator[Table]:
        for database in both():
            if not quick:
                list(measure(database, True))  # A rehearsal, which compiles the statements.
            yield ratios(f"{title}, on {database.name}", method, list(measure(database, quick)))

    return part
