"""From what the user passes as `target` to a backend. No message repeats a target: it may hold a password."""

import os
import re
from contextlib import suppress
from pathlib import Path

from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from newsdb.errors import InvalidInputError, StorageError
from newsdb.storage.backend import Backend, Settings
from newsdb.storage.sqlite.database import SQLite

Target = str | os.PathLike[str] | URL
MEMORY = ":memory:"

_POSTGRESQL_SCHEME = re.compile(r"postgres(ql)?(\+\w+)?")
# Known here without libpq, which may not be installed. Each keyword string needs one of these to be of use.
_KEYWORD = re.compile(r"(^|[\s;])(host|hostaddr|port|dbname|user|password|passfile|service|ssl\w+)\s*=", re.I)


def backend_for(target: Target, settings: Settings) -> Backend:
    """The backend for a path, a URL or libpq's keyword string. Nothing is opened yet."""
    if isinstance(target, URL):
        scheme = target.drivername
    elif isinstance(target, str) and _is_keyword_string(target):
        if os.path.exists(target):
            raise InvalidInputError(
                "target reads as PostgreSQL's options, but a file here has that very name; "
                "put ./ before it to open the file, or rename the file to use the server"
            )
        return _postgresql(target, settings)
    elif isinstance(target, str) and "://" in target:
        scheme = target.partition("://")[0]
    else:
        return _sqlite(target, settings)
    if _POSTGRESQL_SCHEME.fullmatch(scheme):
        return _postgresql(target, settings)
    if scheme in ("sqlite", "sqlite+pysqlite", "sqlite+aiosqlite"):
        return _sqlite(_path_in(target), settings)
    found = f", not {scheme}://" if re.fullmatch(r"[\w+]+", scheme) else ""
    raise InvalidInputError(f"target must be a path, sqlite:// or postgresql://{found}")


def file_path(name: str, value: object) -> Path:
    """The argument called `name` as a path. What is meant for a server is refused, not made a file's name."""
    path = os.fspath(value) if isinstance(value, os.PathLike) else value
    if not isinstance(path, str) or not path.strip() or "\0" in path:
        found = repr(value) if value is None or value == "" else f"this {type(value).__name__}"
        memory = f', or "{MEMORY}" for a database that is not kept' if name == "target" else ""
        raise InvalidInputError(f'{name} must be a path such as "news.db"{memory}, not {found}')
    if _is_keyword_string(path) or re.match(f"{_POSTGRESQL_SCHEME.pattern}:/", path):
        raise InvalidInputError(
            f"{name} is given as a file's path, but looks like the address of a PostgreSQL server; "
            "an address is text such as postgresql://host/database, and such a file needs its full path"
        )
    return Path(path)


def _is_keyword_string(text: str) -> bool:
    """Whether this is like `host=db dbname=news`. A name such as `user=42.db` is a file's."""
    if re.fullmatch(r"(?!password)[^\s;]+\.(db|sqlite3?)", text):
        return False
    return bool(re.match(r"\s*\w[\w ]*=", text) and _KEYWORD.search(text))


def _path_in(sqlite_url: str | URL) -> str:
    with suppress(ArgumentError, ValueError):
        url = make_url(sqlite_url)
        if not (url.query or url.host or url.username):
            return url.database or ""
    raise InvalidInputError("target must be a SQLite URL with only a path, such as sqlite:///news.db")


def _sqlite(path: object, settings: Settings) -> Backend:
    return SQLite(None if path == MEMORY else file_path("target", path), settings)


def _postgresql(target: str | URL, settings: Settings) -> Backend:
    try:
        from newsdb.storage.postgresql.address import from_keywords, from_url
        from newsdb.storage.postgresql.database import PostgreSQL
    except ImportError as error:
        raise StorageError(
            f"PostgreSQL needs psycopg ({error}): install newsdb with its extra, newsdb[postgresql]"
        ) from None
    if isinstance(target, str) and _is_keyword_string(target):
        return PostgreSQL(from_keywords(target), settings)
    return PostgreSQL(from_url(target), settings)
