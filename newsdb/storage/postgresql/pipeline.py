"""newsdb's cursor on PostgreSQL, which sends statements in batches so that each batch is one round trip.

It uses libpq's pipeline mode. A batch ends with a single Sync, so the server skips whatever follows a
statement that fails, and a pooler sees one request. psycopg's own `pipeline()` would not do: it does not say
which statement of a batch failed, and a call's outcome depends on whether that came before its COMMIT.
"""

import itertools
import re
import time
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple, Self

import psycopg
from psycopg import errors, pq, waiting
from psycopg.abc import Buffer, PQGen
from psycopg.adapt import AdaptersMap, Dumper, Loader, PyFormat, Transformer
from psycopg.pq.abc import PGresult
from psycopg.types.numeric import Int8Dumper

from newsdb.storage.postgresql.connection import Connection
from newsdb.storage.sql import Row
from newsdb.values.checks import INT_MAX, INT_MIN
from newsdb.values.model import Score

_PLACEHOLDER = re.compile(r"%%|%(?:\((\w+)\))?s")
_SUCCESSES = pq.ExecStatus.COMMAND_OK, pq.ExecStatus.TUPLES_OK


class _Statement(NamedTuple):
    sql: bytes
    values: Sequence[Buffer | None] | None = None
    #: The types of the values. None for a statement that is not worth preparing.
    types: tuple[int, ...] | None = None


_READ_CLOCK = _Statement(
    b"SELECT CAST(floor(extract(epoch FROM clock_timestamp()) * 1000000) AS bigint)", types=()
)
_COMMIT = _Statement(b"COMMIT")


class Pipeline:
    """A `Cursor` that also has a queue, which travels with the next statement whose result is wanted."""

    #: The rows that the last `execute` or `executemany` changed.
    rowcount = 0
    #: Whether to keep statements prepared on the server.
    prepares = True
    #: The last `commit` failed at a queued statement, so the server never ran its COMMIT.
    commit_skipped = False
    #: How long it has waited for the server, in all.
    busy_s = 0.0

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        # Numbers are adapted here only, since the application's statements share the connection.
        context = connection.cursor()
        adapt_numbers(context.adapters)
        self._transformer = Transformer(context)
        self._prepared: dict[tuple[bytes, tuple[int, ...]], bytes] = {}
        self._numbers = itertools.count()
        self.start()

    def start(self, *opening: str, single_query: bool = False) -> None:
        """Forget the last transaction, and hold the statements that open the next until it has more to send.

        With `single_query`, each batch is a whole transaction.
        """
        self._opening = [_Statement(sql.encode(), types=()) for sql in opening]
        self._single_query = single_query
        self._queue: list[_Statement] = []
        self._rows: list[Row] = []
        self._clock_offset_ns: int | None = None

    def send(self, sql: str, values: Mapping[str, Any] | Row | None = None) -> None:
        """Queue a statement. If it fails, so does the call that it travels with."""
        if values is None:
            self._queue.append(_Statement(sql.encode()))
            return
        text, keys = numbered_placeholders(sql)
        ordered = [values[key] for key in keys]
        dumped = self._transformer.dump_sequence(ordered, [PyFormat.TEXT] * len(keys))
        self._queue.append(_Statement(text, dumped, self._transformer.types or ()))

    def execute(self, sql: str, values: Mapping[str, Any] | None = None, /) -> Self:
        self.send(sql, values)
        answer = self.flush()[-1]
        self.rowcount, self._rows = answer.command_tuples or 0, []
        if answer.ntuples:
            self._transformer.set_pgresult(answer)
            self._rows = self._transformer.load_rows(0, answer.ntuples, tuple)
        return self

    def executemany(self, sql: str, values: Iterable[Row], /) -> None:
        earlier = len(self._queue)
        for row in values:
            self.send(sql, row)
        self.rowcount = sum(answer.command_tuples or 0 for answer in self.flush()[earlier:])

    def fetchall(self) -> list[Row]:
        rows, self._rows = self._rows, []
        return rows

    def flush(self) -> list[PGresult]:
        """Run the queued statements, and return an answer for each.

        The server's clock is read after them, and so after any lock that they waited for.
        """
        first, end = len(self._opening), len(self._opening) + len(self._queue)
        answers, failure = self._exchange(_READ_CLOCK, *([_COMMIT] if self._single_query else []))
        if failure:
            raise failure
        self._clock_offset_ns = int(answers[end].get_value(0, 0) or 0) * 1000 - time.monotonic_ns()
        return answers[first:end]

    def now_ms(self) -> int:
        """The server's last reading, plus the time since that arrived.

        This lags the server by the answer's journey and never leads it, so the next holder of a lock, who
        reads the server's clock afresh, cannot get an earlier time.
        """
        while self._clock_offset_ns is None:
            self.flush()
        return (time.monotonic_ns() + self._clock_offset_ns) // 1_000_000

    def commit(self, afterwards: str | None) -> None:
        """Run the queued statements and COMMIT, and raise only if that is not known to have succeeded.

        `afterwards` travels with them but runs in a transaction of its own, and its failure is ignored.
        """
        self.commit_skipped = False
        if self._opening and not self._queue:  # No transaction is open on the server.
            return
        before_commit = len(self._opening) + len(self._queue)
        answers, failure = self._exchange(_COMMIT, *([_Statement(afterwards.encode())] if afterwards else []))
        if failure and len(answers) <= before_commit:
            # A lost connection proves nothing, even if a pooler reports it: answers may have gone with it.
            refused = failure.sqlstate is not None and not failure.sqlstate.startswith("08")
            self.commit_skipped = refused and len(answers) < before_commit
            raise failure
        if self._connection.was_cancelled:
            # Cancelling ends a commit's wait for a synchronous standby, and the server reports success.
            raise psycopg.OperationalError("the server did not confirm the commit in time")

    def forget_prepared(self) -> None:
        self._prepared.clear()
        self.send("DEALLOCATE ALL")

    def _exchange(self, *closing: _Statement) -> tuple[list[PGresult], psycopg.Error | None]:
        """One round trip. Returns the answers of the statements that succeeded, and the first failure."""
        batch, self._queue = [*self._opening, *self._queue, *closing], []
        if not self._single_query:
            self._opening = []
        pgconn, results = self._connection.pgconn, list[PGresult]()
        preparations: dict[int, tuple[bytes, tuple[int, ...]]] = {}
        failure, began = None, time.monotonic()
        try:
            pgconn.enter_pipeline_mode()
            self._write(batch, preparations)
            pgconn.pipeline_sync()
            self._connection.wait(self._collect(results))
            pgconn.exit_pipeline_mode()
        except psycopg.Error as error:
            self._connection.close()
            failure = error
        self.busy_s += time.monotonic() - began
        succeeded = list(itertools.takewhile(lambda result: result.status in _SUCCESSES, results))
        if len(succeeded) < len(results):
            failure = self._connection.error_from(results[len(succeeded)])
        for place, key in preparations.items():
            if place >= len(succeeded):
                del self._prepared[key]
        if isinstance(failure, errors.InvalidSqlStatementName):  # The application has deallocated them.
            self._prepared.clear()
        return [result for place, result in enumerate(succeeded) if place not in preparations], failure

    def _write(self, batch: list[_Statement], preparations: dict[int, tuple[bytes, tuple[int, ...]]]) -> None:
        """Hand a batch to libpq. Preparing a statement has a result too, whose place is noted."""
        pgconn = self._connection.pgconn
        for place, (sql, values, types) in enumerate(batch):
            if types is None or not self.prepares:
                pgconn.send_query_params(sql, values, types)
                continue
            if (name := self._prepared.get((sql, types))) is None:
                name = self._prepared[sql, types] = b"newsdb_%d" % next(self._numbers)
                preparations[place + len(preparations)] = sql, types
                pgconn.send_prepare(name, sql, types)
            pgconn.send_query_prepared(name, values)

    def _collect(self, results: list[PGresult]) -> PQGen[None]:
        """Add each result to the list as it comes, so that a later failure does not lose it."""
        pgconn = self._connection.pgconn
        while pgconn.flush():
            # The server stops reading a long batch while its answers go unread.
            if (yield waiting.Wait.RW) & waiting.Ready.R:
                pgconn.consume_input()
        while True:
            while pgconn.is_busy():
                if (yield waiting.Wait.R):
                    pgconn.consume_input()
            if (result := pgconn.get_result()) is None:  # This comes between any two statements.
                if pgconn.status == pq.ConnStatus.BAD:
                    raise errors.OperationalError("the connection is lost")
            elif result.status == pq.ExecStatus.PIPELINE_SYNC:
                return
            else:
                results.append(result)


@lru_cache(maxsize=1024)
def numbered_placeholders(sql: str) -> tuple[bytes, list[Any]]:
    """The statement with `$1` and so on for psycopg's placeholders, and the name or index of each value."""
    numbers: dict[str | int, int] = {}

    def number(placeholder: re.Match[str]) -> str:
        if placeholder[0] == "%%":
            return "%"
        return f"${numbers.setdefault(placeholder[1] or len(numbers), len(numbers) + 1)}"

    return _PLACEHOLDER.sub(number, sql).encode(), list(numbers)


def adapt_numbers(adapters: AdaptersMap) -> None:
    adapters.register_dumper(int, Int8Dumper)
    adapters.register_dumper(float, _ScoreDumper)
    adapters.register_loader("numeric", _ScoreLoader)


def read_score(digits: bytes) -> Score:
    return int(digits) if b"." not in digits and INT_MIN <= int(digits) <= INT_MAX else float(digits)


class _ScoreDumper(Dumper):
    """Sends floats as numeric: the server's own cast keeps only 15 digits."""

    oid = psycopg.adapters.types["numeric"].oid

    def dump(self, obj: float) -> bytes:
        return repr(obj).encode()


class _ScoreLoader(Loader):
    def load(self, data: Buffer) -> Score:
        return read_score(bytes(data))
