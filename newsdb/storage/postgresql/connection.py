"""A connection to PostgreSQL: which host it goes to, how long it waits, and what its failures mean."""

import os
import re
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any, TypeVar

import psycopg
from psycopg import errors, pq, waiting
from psycopg.abc import PQGen
from psycopg.conninfo import conninfo_attempts

from newsdb.errors import BusyError, DisconnectedError, StorageError
from newsdb.storage.sql import Row

T = TypeVar("T")

# libpq gives no SQLSTATE for a failed login, only the server's words. In each of its languages, these are
# from "too many connections for" a role or a database, and "is not currently accepting connections".
_NO_ROOM_YET = (
    *("too many connections", "not currently accepting"),
    *("zu viele Verbindungen", "gegenwärtig keine"),
    *("demasiadas conexiones", "no acepta conexiones"),
    *("trop de connexions", "n'accepte plus"),
    *("troppe connessioni", "non accetta connessioni"),
    *("för många uppkopplingar", "för närvarande inte"),
    *("слишком много подключений", "не принимает подключения"),
    *("занадто багато підключень", "не приймає підключення"),
    *("ბევრი კავშირი", "მიერთებებს არ იღებს"),
    *("接続が多すぎます", "接続を受け付けません"),
    *("접속수를 초과", "현재 접속을"),
    *("连接过多", "不接受连接"),
    *("連線太多", "不接受連線"),
    "\N{REPLACEMENT CHARACTER}",  # Words that are not in UTF-8 might be any of these.
)
# PgBouncer speaks only English, and does not quote the name that it refuses.
_POOLER_REFUSALS = ("authentication failed", "no such database", "no such user")
_CANCEL_WAIT_AFTER_CTRL_C_S = 0.5


class LoginRefusedError(psycopg.OperationalError):
    """The server is up, and will not have this role, password, database or client."""


class SilenceError(psycopg.OperationalError):
    """The server has owed an answer for too long."""


class Connection(psycopg.Connection[Row]):
    """A connection that gives up on a silent server, which TCP alone does not when the host is still up.

    A slow statement is silent too. So the server is first asked to cancel it, and only a dead one does not.
    """

    #: How long the server may be silent while it owes an answer.
    patience_s: float
    #: How long it then has to cancel the statement. With 0 it is not asked to.
    grace_s = 0.0
    #: If set, it is asked when patience runs out, and True renews that.
    is_at_work: Callable[[], bool] | None = None
    #: The last exchange was answered only after a request to cancel it.
    was_cancelled = False
    #: The server has refused a write because it is read-only.
    refused_to_write = False
    #: The address leads to other hosts too, and leaves the choice to newsdb.
    has_alternatives = False

    @property
    def should_seek_primary(self) -> bool:
        """Whether the next call needs a new connection, since only that can find a host that takes writes.

        A standby that stands in for the primary may be far behind it, so it serves one call at a time.
        """
        return self.refused_to_write or (self.has_alternatives and self.server_is_read_only)

    @property
    def server_is_read_only(self) -> bool:
        """What the server last reported. Asking costs no round trip."""
        reports = ("in_hot_standby", "default_transaction_read_only")
        return any(self.info.parameter_status(name) == "on" for name in reports)

    def wait(self, gen: PQGen[T], interval: float = 0.1, *arguments: Any, **options: Any) -> T:
        """psycopg runs each exchange with the server through this. Its later releases pass more arguments."""
        try:
            return waiting.wait(self._until_silent(gen), self.fileno(), interval, *arguments, **options)
        except errors.ReadOnlySqlTransaction:
            self.refused_to_write = True
            raise
        except SilenceError:
            self.close()
            raise
        except (KeyboardInterrupt, SystemExit):
            try:
                self._cancel_within(_CANCEL_WAIT_AFTER_CTRL_C_S)  # Or it would run on, and keep its locks.
            finally:
                self.close()
            raise

    def _until_silent(self, exchange: PQGen[T]) -> PQGen[T]:
        """Pass an exchange on. psycopg resumes it after each interval, even if the socket is not ready."""
        self.was_cancelled = cancelling = False
        try:
            awaited, deadline = next(exchange), time.monotonic() + self.patience_s
            while True:
                if ready := (yield awaited):
                    self.was_cancelled |= cancelling
                    deadline, cancelling = time.monotonic() + self.patience_s, False
                elif time.monotonic() > deadline:
                    if cancelling or not self.grace_s:
                        raise SilenceError(f"the server gave no answer in {self.patience_s:g} s")
                    if self.is_at_work and self.is_at_work():
                        deadline = time.monotonic() + self.patience_s
                    else:
                        deadline, cancelling = time.monotonic() + self.grace_s, True
                        self._cancel_within(self.grace_s)
                awaited = exchange.send(ready)
        except StopIteration as end:
            result: T = end.value
            return result

    def _cancel_within(self, timeout_s: float) -> None:
        # Before libpq 17, a request to cancel waits for ever for a stalled server.
        if psycopg.capabilities.has_cancel_safe():
            with suppress(psycopg.Error):
                self.cancel_safe(timeout=timeout_s)

    def error_from(self, result: pq.abc.PGresult) -> psycopg.Error:
        """The error that psycopg would raise for a failed result."""
        error = errors.error_from_result(result)
        self.refused_to_write |= isinstance(error, errors.ReadOnlySqlTransaction)
        if self.was_cancelled and isinstance(error, errors.QueryCanceled):
            return errors.QueryCanceled(
                f"a statement took over {self.patience_s:g} s and was cancelled; a longer timeout allows more"
            )
        return error if error.sqlstate else psycopg.OperationalError(str(error))


def connect(options: Mapping[str, Any], patience_s: float) -> Connection:
    """Connect to the first host that takes writes, or else to the first that answers, which can serve reads.

    A `target_session_attrs` overrides that choice. With no connection, this raises `LoginRefusedError` if any
    host refused the login, and otherwise the driver's error.
    """
    libpq_chooses = "target_session_attrs" in options or "PGTARGETSESSIONATTRS" in os.environ
    answered: list[Connection] = []
    failures: list[psycopg.OperationalError] = []
    attempts = conninfo_attempts(options)
    try:
        for attempt in attempts:
            try:
                answered.append(Connection.connect(autocommit=True, **attempt))  # type: ignore[arg-type]
            except psycopg.OperationalError as failure:
                failures.append(failure)
                continue
            if libpq_chooses or not answered[-1].server_is_read_only:
                answered.reverse()
                break
        if answered:
            answered[0].patience_s = patience_s
            answered[0].has_alternatives = len(attempts) > 1 and not libpq_chooses
            return answered.pop(0)
    finally:
        for unused in answered:
            unused.close()
    kind = LoginRefusedError if any(map(_is_refusal, failures)) else psycopg.OperationalError
    raise kind("; ".join(map(str, failures)))


def _is_refusal(failure: psycopg.OperationalError) -> bool:
    """Whether a login failed for a reason that waiting does not cure. In doubt, it did not.

    In any language, the server quotes the role or the database when it objects to one of them. It quotes
    neither when it is starting, stopping or full.
    """
    if (attempt := failure.pgconn) is None:
        return False
    # libpq puts a colon and two spaces between the severity and the server's own words.
    said = " ".join(re.findall(r":  (.*)", str(failure)))
    if any(words in said for words in _NO_ROOM_YET):
        return False
    names = "|".join(re.escape(name.decode(errors="replace")) for name in (attempt.user, attempt.db))
    quotes_a_name = re.search(rf'["«»]\s?({names})\s?["«»]', said)
    return bool(attempt.needs_password or quotes_a_name) or any(words in said for words in _POOLER_REFUSALS)


def translate(error: psycopg.Error, label: str) -> StorageError:
    """`BusyError` and `DisconnectedError` are for the faults that waiting may cure."""
    cause = error.diag.message_primary or " ".join(str(error).split())
    if isinstance(error, errors.DeadlockDetected):
        return BusyError(f"{label} is busy: two transactions waited for each other, so this one ended")
    if isinstance(error, errors.LockNotAvailable):
        return BusyError(f"{label} is busy: another transaction held a lock past the timeout")
    if isinstance(error, errors.QueryCanceled):
        return BusyError(f"{label} is busy: {cause}")
    return (DisconnectedError if _is_outage(error) else StorageError)(f"cannot use {label}: {cause}")


def _is_outage(error: psycopg.Error) -> bool:
    if error.sqlstate is None:  # The server gave no answer.
        return isinstance(error, psycopg.OperationalError) and not isinstance(error, LoginRefusedError)
    # A connection fault, a shutdown, a read-only server, and two time limits that end the session.
    return error.sqlstate.startswith(("08", "57P", "25006", "25P03", "25P04"))
