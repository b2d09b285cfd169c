"""What `newsdb serve` does beside answering requests. Each job has a thread, so none waits for another."""

import math
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from newsdb import NewsDB
from newsdb.cli import output
from newsdb.cli.following import fetch_and_report
from newsdb.cli.repeating import repeat
from newsdb.sending import Dispatcher, dispatcher
from newsdb.values.phrases import counted

_PRUNE_EVERY_S = 3600
#: A digest waits this long for the first fetch. After a night switched off, the stored news is stale.
_LONGEST_WAIT_FOR_FEEDS_S = 60
#: A sender that has not ended by then is waiting for the database. Its leases run out by themselves.
_GRACE_S = dispatcher.GRACE_S + 2


class Jobs:
    """Fetches, sends and prunes. A fault of the database that is not an outage stops them all."""

    def __init__(self, db: NewsDB, fetch_every_s: float, keep: str | None) -> None:
        self._db, self._fetch_every_s, self._keep = db, fetch_every_s, keep
        self._dispatcher = Dispatcher(db, output.complain)
        self.stopping = threading.Event()
        self._failure: Exception | None = None
        self._deadline = math.inf

    @contextmanager
    def running(self) -> Iterator[None]:
        """At the end, wait for the messages that are on their way, and raise what stopped a job, if any did.

        A fetch or a prune is simply cut off, since each of its commits leaves the database whole.
        """
        self._dispatcher.hold_digests(_LONGEST_WAIT_FOR_FEEDS_S)
        sender = self._in_background(partial(self._dispatcher.run, self.stopping))
        self._in_background(partial(repeat, "fetch", self._fetch, self._fetch_every_s, self.stopping))
        if self._keep is not None:
            prune = partial(self._prune, self._keep)
            self._in_background(partial(repeat, "hourly prune", prune, _PRUNE_EVERY_S, self.stopping))
        try:
            yield
        finally:
            self.stop()
            sender.join(max(0, self._deadline - time.monotonic()))
        if self._failure:
            raise self._failure

    def stop(self) -> None:
        self._deadline = min(self._deadline, time.monotonic() + _GRACE_S)
        self.stopping.set()

    def _fetch(self) -> None:
        fetch_and_report(self._db)
        self._dispatcher.hold_digests(0)

    def _prune(self, keep: str) -> None:
        if count := self._db.prune(keep):
            output.say(f"Pruned {counted(count, 'item')}")

    def _in_background(self, job: Callable[[], None]) -> threading.Thread:
        def run() -> None:
            try:
                job()
            except Exception as error:
                if self._deadline == math.inf:  # Later on, a job that is cut off finds the database closed.
                    self._failure = error
                    self.stop()

        thread = threading.Thread(target=run, name="newsdb-job", daemon=True)
        thread.start()
        return thread
