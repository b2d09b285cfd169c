"""Whether an application's connection leads to the handle's database, by whatever address.

Each of the handle's connections notes where it has arrived as it opens. So `using` seldom has to ask, which
matters behind a pooler: the application's transactions may hold every connection to the server.
"""

from collections.abc import Callable
from typing import NamedTuple

from newsdb.storage.event_loops import off_the_loop
from newsdb.storage.postgresql.connection import SilenceError
from newsdb.storage.sql import Row

#: Runs a query on a new connection to the handle's database, and waits so many seconds for its rows.
Ask = Callable[[str, float], list[Row]]

_LONGEST_WAIT_FOR_POOLER_S = 1.0

#: The columns of a `Whereabouts`.
WHEREABOUTS = (
    "(SELECT concat_ws(' ', datname, oid, pg_is_in_recovery()) FROM pg_database "
    "WHERE datname = current_database()), CAST(extract(epoch FROM pg_postmaster_start_time()) AS text)"
)


class Whereabouts(NamedTuple):
    #: The database's name and number, and whether it is on a standby. A restart or a failover keeps these.
    database: str
    #: When the server started, which tells the database from its copy on another server.
    started_at: str


class Identity:
    """What a handle knows of where its database is."""

    def __init__(self, ask: Ask, patience_s: float) -> None:
        self._ask, self._patience_s = ask, patience_s
        #: Where the handle's latest connection arrived, and whether that was through a pooler.
        self.last_seen: Whereabouts | None = None
        self.pooled = False

    def matches(self, theirs: Whereabouts) -> bool:
        if theirs != self.last_seen:  # The server may have restarted since.
            self.last_seen = off_the_loop(lambda: self._look_again(theirs))
        return theirs == self.last_seen

    def _look_again(self, theirs: Whereabouts) -> Whereabouts:
        """If only the start differs and the pooler has no connection to spare, the server has restarted."""
        may_assume = self.pooled and self.last_seen is not None and theirs.database == self.last_seen.database
        try:
            wait_s = _LONGEST_WAIT_FOR_POOLER_S if may_assume else self._patience_s
            return Whereabouts(*self._ask(f"SELECT {WHEREABOUTS}", wait_s)[0])
        except SilenceError:
            if may_assume:
                return theirs
            raise
