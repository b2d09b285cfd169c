"""From what an application passes to `using` to the driver's connection beneath it.

None of these libraries is imported here: an application that has one of their objects has imported it.
"""

import sqlite3
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple

from sqlalchemy import Connection, Engine, PoolProxiedConnection
from sqlalchemy.exc import InvalidRequestError

from newsdb.errors import InvalidInputError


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
    hint = "; an Engine has no transaction, so pass what its begin() yields"
    raise InvalidInputError(
        "using takes a SQLAlchemy Session or Connection, Django's connection, or a connection of sqlite3, "
        f"psycopg or psycopg2, and none that is asynchronous; this is {_kind(connection)}"
        + (hint if isinstance(connection, Engine) else "")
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
    except InvalidRequestError as error:
        raise unusable(error.args[0]) from None
    transaction = connection.get_transaction()
    assert transaction
    return Loan(
        lender, _checked(driver), lambda: lambda: transaction.is_active, connection.invalidate, connection
    )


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
        raise InvalidInputError(
            "using works with the drivers sqlite3, psycopg and psycopg2, and none that is asynchronous; "
            f"this connection is {_kind(driver)}"
        )
    return driver


def _kind(value: object) -> str:
    """Never its `repr`, which may hold a password."""
    return f"a {type(value).__module__}.{type(value).__qualname__}".replace("builtins.", "")
