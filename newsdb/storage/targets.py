"""From what the user passes as `target` to a backend. No message repeats a URL: it may hold a password."""

import os
from pathlib import Path

from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from newsdb.errors import InvalidInputError, StorageError
from newsdb.storage.backend import Backend, Settings
from newsdb.storage.sqlite import SQLite

Target = str | os.PathLike[str] | URL
MEMORY = ":memory:"


def backend_for(target: Target, settings: Settings) -> Backend:
    if isinstance(target, str) and "://" in target:
        target = _parse(target)
    if not isinstance(target, URL):
        return SQLite(None if target == MEMORY else file_path("target", target), settings)
    if target.drivername in ("sqlite", "sqlite+pysqlite"):
        if target.query or target.host or target.username:
            raise InvalidInputError("target must be a SQLite URL with only a path, such as sqlite:///news.db")
        return backend_for(target.database or "", settings)
    if target.drivername in ("postgresql", "postgresql+psycopg", "postgres"):
        return _postgresql(target, settings)
    raise InvalidInputError(f"target must be a path, sqlite:// or postgresql://, not {target.drivername}://")


def file_path(name: str, value: object) -> Path:
    path = os.fspath(value) if isinstance(value, os.PathLike) else value
    if not isinstance(path, str) or not path.strip() or "\0" in path:
        found = repr(value) if value is None or value == "" else f"this {type(value).__name__}"
        memory = f', or "{MEMORY}" for a database that is not kept' if name == "target" else ""
        raise InvalidInputError(f'{name} must be a path such as "news.db"{memory}, not {found}')
    return Path(path)


def _parse(text: str) -> URL:
    # With a second @, a part of the password would be taken for the host and shown.
    if text.count("@") > 1 and not text.startswith("sqlite"):
        raise InvalidInputError("target has more than one @; write an @ in a user name or password as %40")
    try:
        return make_url(text)
    except (ArgumentError, ValueError):
        raise InvalidInputError("target is not a URL such as postgresql://user@host:5432/database") from None


def _postgresql(url: URL, settings: Settings) -> Backend:
    try:
        from newsdb.storage.postgresql import PostgreSQL
    except ImportError as error:
        raise StorageError(
            f"PostgreSQL needs psycopg ({error}): install newsdb with its extra, newsdb[postgresql]"
        ) from None
    try:
        return PostgreSQL(url, settings)
    except ArgumentError:
        raise InvalidInputError("target has hosts and ports that do not pair up") from None
