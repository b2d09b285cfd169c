"""Fresh databases of either kind, each with a stopwatch that counts its server's processor time too."""

import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

import psycopg

from benchmarks.harness import Stopwatch, process_seconds, scratch
from benchmarks.postgresql import new_database, server
from newsdb import NewsDB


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
    numbers = count()
    with scratch() as folder, ExitStack() as resources:
        yield Database("SQLite", lambda: Place(folder / f"{next(numbers)}.db", time.process_time), resources)


@contextmanager
def postgresql() -> Iterator[Database]:
    with server() as url, psycopg.connect(url, autocommit=True) as observer, ExitStack() as resources:

        def new_place() -> Place:
            target, seen = new_database(url), dict[int, float]()
            sql = "SELECT pid FROM pg_stat_activity WHERE backend_type = 'client backend' AND datname = %s"

            def cpu_seconds() -> float:
                backends = observer.execute(sql, [target.rpartition("/")[2]])
                seen.update((pid, process_seconds(pid)) for (pid,) in backends)
                return time.process_time() + sum(seen.values())

            return Place(target, cpu_seconds)

        yield Database("PostgreSQL", new_place, resources)


def both() -> Iterator[Database]:
    for kind in sqlite, postgresql:
        with kind() as database:
            yield database
