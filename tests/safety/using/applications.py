"""Applications that have a table of orders beside newsdb's, each reaching it through another library."""

import asyncio
import sqlite3
import threading
from contextlib import closing, contextmanager
from importlib import import_module

import django
import pytest
from django import db
from django.conf import settings
from django.db.transaction import atomic
from sqlalchemy import URL, create_engine, make_url, text
from sqlalchemy.ext.asyncio import AsyncSession, create_async_engine
from sqlalchemy.orm import Session, scoped_session, sessionmaker
from sqlalchemy.util import await_only, greenlet_spawn

from tests.support import is_postgresql

_setting_up = threading.Lock()


class ChangeOfMindError(Exception):
    """Rolls a transaction or a savepoint back."""


class Application:
    """`connection` is what it passes to `using`."""

    @staticmethod
    def call(function, *arguments):
        """Call a function that uses such an application, on a new thread or in a new process."""
        return function(*arguments)

    def order(self, number):
        self.run(f"INSERT INTO orders VALUES ({number})")

    def close(self):
        self.connection.close()


class OnDriver(Application):
    def __init__(self, target, driver):
        if driver == "sqlite3":
            self.connection = sqlite3.connect(target, timeout=60, check_same_thread=False)
        else:
            self.connection = import_module(driver).connect(target)

    def run(self, sql):
        with closing(self.connection.cursor()) as cursor:
            cursor.execute(sql)
            return cursor.fetchall() if cursor.description else []

    @contextmanager
    def transaction(self):
        try:
            yield
        except BaseException:
            self.connection.rollback()
            raise
        self.connection.commit()

    @contextmanager
    def savepoint(self):
        self.run("SAVEPOINT newsdb")  # Not even this name is confused with newsdb's own.
        try:
            yield
        except BaseException:
            self.run("ROLLBACK TO newsdb")
            raise
        finally:
            self.run("RELEASE newsdb")


def engine_for(target, driver, **options):
    if is_postgresql(target):
        return create_engine(make_url(target).set(drivername=f"postgresql+{driver}"), **options)
    return create_engine(URL.create("sqlite", database=target), connect_args={"timeout": 60}, **options)


class OnConnection(Application):
    def __init__(self, target, driver):
        self.engine = engine_for(target, driver)
        self.connection = self.connect()

    def connect(self):
        return self.engine.connect()

    def run(self, sql):
        result = self.connection.execute(text(sql))
        return [tuple(row) for row in result] if result.returns_rows else []

    def transaction(self):
        return self.connection.begin()

    def savepoint(self):
        return self.connection.begin_nested()

    def close(self):
        self.connection.close()
        self.engine.dispose()


class OnSession(OnConnection):
    def connect(self):
        return Session(self.engine)


class OnScopedSession(OnConnection):
    def connect(self):
        return scoped_session(sessionmaker(self.engine))


def async_engine_for(target, driver, **options):
    if is_postgresql(target):
        return create_async_engine(make_url(target).set(drivername=f"postgresql+{driver}"), **options)
    url = URL.create("sqlite+aiosqlite", database=target)
    return create_async_engine(url, connect_args={"timeout": 60}, **options)


class OnAsyncConnection(OnConnection):
    """`connection` is what `run_sync` passes to its function, and can be used only in such a greenlet."""

    @staticmethod
    def call(function, *arguments):
        return asyncio.run(greenlet_spawn(function, *arguments))

    def __init__(self, target, driver):
        self.engine = async_engine_for(target, driver)
        self.connection = self.connect()

    def connect(self):
        self.outer = await_only(self.engine.connect().start())
        return self.outer.sync_connection

    def close(self):
        await_only(self.outer.close())
        await_only(self.engine.dispose())


class OnAsyncSession(OnAsyncConnection):
    def connect(self):
        self.outer = AsyncSession(self.engine)
        return self.outer.sync_session


class OnDjango(OnDriver):
    """It belongs to the thread that made it."""

    def __init__(self, target, driver):
        with _setting_up:
            if not settings.configured:
                settings.configure(LOGGING_CONFIG=None)
                django.setup()
        if is_postgresql(target):
            url = make_url(target)
            address = {"HOST": url.host, "PORT": url.port, "USER": url.username, "PASSWORD": url.password}
            options = {"ENGINE": "django.db.backends.postgresql", "NAME": url.database, **address}
        else:
            options = {"ENGINE": "django.db.backends.sqlite3", "NAME": target, "OPTIONS": {"timeout": 60}}
        db.connections["default"] = db.ConnectionHandler({"default": options})["default"]
        self.connection = db.connection

    def transaction(self):
        return atomic()

    savepoint = transaction


def cases(*pairs):
    """Parameters for the fixture `kind`."""
    return [
        pytest.param(
            ("sqlite" if "sqlite" in driver else "postgresql", cls, driver),
            id=f"{cls.__name__[2:]}-{driver}",
            marks=() if "sqlite" in driver else pytest.mark.postgresql,
        )
        for cls, driver in pairs
    ]


DRIVERS = "sqlite3", "psycopg", "psycopg2"
ASYNC_DRIVERS = "aiosqlite", "asyncpg", "psycopg_async"
EVERY_KIND = cases(
    *((cls, driver) for cls in (OnAsyncSession, OnAsyncConnection) for driver in ASYNC_DRIVERS),
    *((cls, driver) for cls in (OnSession, OnConnection, OnDriver) for driver in DRIVERS),
    (OnScopedSession, "sqlite3"),
    (OnDjango, "sqlite3"),
    (OnDjango, "psycopg"),
)


def through(*pairs):
    """Runs a test on these kinds of application only."""
    return pytest.mark.parametrize("kind", cases(*pairs), indirect=True)


PLAIN = [(OnDriver, driver) for driver in DRIVERS]
ASYNC = [(OnAsyncSession, driver) for driver in ASYNC_DRIVERS]
each_plain_driver, each_async_driver, each_driver = through(*PLAIN), through(*ASYNC), through(*PLAIN, *ASYNC)
on_servers = through(*PLAIN[1:], *ASYNC[1:])
on_files = through(PLAIN[0], ASYNC[0])
on_sqlite3 = through(PLAIN[0])
