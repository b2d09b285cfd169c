"""From what an application passes to `using` to the driver's connection beneath it.

None of these libraries is imported here: an application that has one of their objects has imported it.
"""

import sqlite3
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

from sqlalchemy import Connection, Engine, PoolProxiedConnection
from sqlalchemy.exc import DBAPIError, InvalidRequestError, MissingGreenlet

from newsdb.errors import DisconnectedError, InvalidInputError
from newsdb.storage import event_loops

_RUN_SYNC = "await session.run_sync(lambda s: db.using(s).add(...))"
_ASYNCHRONOUS = (
    ("sqlalchemy.ext.asyncio", "AsyncSession"),
    ("sqlalchemy.ext.asyncio", "AsyncConnection"),
    ("sqlalchemy.ext.asyncio", "async_scoped_session"),
    ("asyncpg", "Connection"),
    ("psycopg", "AsyncConnection"),
    ("aiosqlite", "Connection"),
)


class Loan(NamedTuple):
    """An application's connection, as it stands for one call."""

    #: What was passed, or what that stands for on this thread.
    lender: Any
    driver: Any
    #: Gives a function that says whether the transaction which is open now is still open.
    watch: Callable[[], Callable[[], bool]]
    #: Tells the lender that the database has rolled back, so that it does not commit the rest without a word.
    doom: Callable[[], object] = lambda: None
    #: The SQLAlchemy connection, if there is one.
    connection: Connection | None = None
    #: Makes a call on the thread that the driver belongs to.
    run: Callable[[Callable[[], Any]], Any] = lambda call: call()
    #: Whether the event loop goes on while the call waits.
    is_asynchronous: bool = False


def is_a(value: object, module: str, name: str) -> bool:
    return isinstance(value, getattr(sys.modules.get(module), name, ()))


def lending(connection: object) -> Callable[[Any], Loan]:
    """The function that makes a `Loan` of this kind of connection. Refuses any other object."""
    if is_a(connection, "sqlalchemy.orm", "scoped_session"):
        return lambda scoped: _from_sqlalchemy(scoped())
    if isinstance(connection, Connection) or is_a(connection, "sqlalchemy.orm", "Session"):
        return _from_sqlalchemy
    if is_a(connection, "django.utils.connection", "ConnectionProxy"):
        return lambda proxy: _from_django(sys.modules["django.db"].connections[proxy.alias])
    if is_a(connection, "django.db.backends.base.base", "BaseDatabaseWrapper"):
        return _from_django
    if isinstance(connection, PoolProxiedConnection):
        return lambda pooled: _from_driver(pooled.dbapi_connection)
    if _is_supported_driver(connection):
        return _from_driver
    if any(is_a(connection, module, name) for module, name in _ASYNCHRONOUS):
        raise InvalidInputError(
            f"using cannot take {_kind(connection)} itself; "
            f"with SQLAlchemy's AsyncSession or AsyncConnection, write {_RUN_SYNC}"
        )
    is_engine = isinstance(connection, Engine) or is_a(connection, "sqlalchemy.ext.asyncio", "AsyncEngine")
    raise InvalidInputError(
        "using takes a SQLAlchemy Session or Connection, Django's connection, or a connection of sqlite3, "
        f"psycopg or psycopg2; this is {_kind(connection)}"
        + ("; an engine has no transaction, so pass what its begin() yields" if is_engine else "")
    )


def no_transaction() -> InvalidInputError:
    return InvalidInputError(
        "the connection given to using commits each statement by itself, so there is no transaction to join; "
        "begin one, or make this call without using"
    )


def unusable(reason: object) -> InvalidInputError:
    return InvalidInputError(f"the connection given to using cannot be used: {reason}")


def another_database(label: str) -> InvalidInputError:
    return InvalidInputError(
        f"the connection given to using is to another database than {label}; "
        "to share a commit, open newsdb on the application's database"
    )


def _from_sqlalchemy(lender: Any) -> Loan:
    try:
        connection = lender if isinstance(lender, Connection) else lender.connection()
        if not connection.in_transaction():
            connection.begin()  # As any statement would. Otherwise its commit() would do nothing.
        driver = connection.connection.dbapi_connection
    except MissingGreenlet:
        raise _outside_run_sync() from None
    except InvalidRequestError as error:
        raise unusable(error.args[0]) from None
    transaction = connection.get_transaction()
    assert transaction
    loan = Loan(lender, driver, lambda: lambda: transaction.is_active, connection.invalidate, connection)
    if connection.dialect.is_async:
        return _asynchronous(loan, connection)
    return loan._replace(driver=_checked(driver))


def _asynchronous(loan: Loan, connection: Connection) -> Loan:
    """The loan, with the driver's own connection in place of SQLAlchemy's adapter."""
    if not event_loops.is_under_run_sync():
        raise _outside_run_sync()
    driver: Any = connection.connection.driver_connection
    if is_a(driver, "aiosqlite", "Connection"):
        loan = loan._replace(run=partial(event_loops.on_the_thread_of, driver))
        driver = _checked(event_loops.sqlite3_beneath(driver))
    elif is_a(driver, "asyncpg", "Connection"):
        if not has_transaction(driver):
            try:
                connection.exec_driver_sql("SELECT 1")  # The adapter sends BEGIN with its first statement.
            except DBAPIError as error:
                raise DisconnectedError(f"the connection given to using is lost: {error.orig}") from None
    elif not is_a(driver, "psycopg", "AsyncConnection"):
        raise _unknown_driver(driver)
    return loan._replace(driver=driver, is_asynchronous=True)


def _from_django(wrapper: Any) -> Loan:
    if not wrapper.in_atomic_block:
        raise InvalidInputError(
            "Django has no transaction to join here; call this inside atomic(), or without using"
        )
    if wrapper.needs_rollback:
        raise unusable("its atomic() block has failed, and will roll back")

    def watch() -> Callable[[], bool]:
        def marker() -> None:
            """Django forgets this when the transaction ends, whichever way."""

        wrapper.on_commit(marker)
        return lambda: any(marker in entry for entry in wrapper.run_on_commit)

    return Loan(wrapper, _checked(wrapper.connection), watch, lambda: wrapper.set_rollback(True))


def _from_driver(driver: Any) -> Loan:
    """A driver does not tell one transaction from the next."""
    return Loan(driver, _checked(driver), lambda: lambda: has_transaction(driver))


def has_transaction(driver: Any) -> bool:
    if is_a(driver, "asyncpg", "Connection"):
        return not driver.is_closed() and bool(driver.is_in_transaction())
    if not isinstance(driver, sqlite3.Connection):
        return not driver.closed and bool(driver.info.transaction_status)  # libpq's 0 is "idle".
    with suppress(sqlite3.ProgrammingError):  # It is closed.
        return driver.in_transaction
    return False


def _is_supported_driver(driver: Any) -> bool:
    return (
        isinstance(driver, sqlite3.Connection)
        or is_a(driver, "psycopg", "Connection")
        or (is_a(driver, "psycopg2.extensions", "connection") and not driver.async_)
    )


def _checked(driver: object) -> object:
    if driver is None:
        raise unusable("it is closed")
    if not _is_supported_driver(driver):
        raise _unknown_driver(driver)
    return driver


def _outside_run_sync() -> InvalidInputError:
    return InvalidInputError(
        "a call in an asynchronous transaction must be made inside run_sync, as in "
        f"{_RUN_SYNC} or await session.run_sync(lambda _: delivery.ack())"
    )


def _unknown_driver(driver: object) -> InvalidInputError:
    return InvalidInputError(
        "using works with the drivers sqlite3, psycopg and psycopg2, and in SQLAlchemy's run_sync with "
        f"aiosqlite, asyncpg and psycopg; this connection is {_kind(driver)}"
    )


def _kind(value: object) -> str:
    """Never its `repr`, which may hold a password."""
    return f"a {type(value).__module__}.{type(value).__qualname__}".replace("builtins.", "")
