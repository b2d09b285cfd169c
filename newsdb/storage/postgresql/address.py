"""From a PostgreSQL URL or keyword string to libpq's options.

libpq's parser has the last word. Its errors are never passed on, since they quote what they could not read.
"""

import re
from collections.abc import Hashable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import takewhile, zip_longest
from urllib.parse import quote, unquote, unquote_to_bytes

import psycopg
from psycopg import pq
from psycopg.conninfo import conninfo_to_dict
from sqlalchemy import URL
from sqlalchemy.dialects.postgresql import psycopg as psycopg_dialect
from sqlalchemy.exc import ArgumentError

from newsdb.errors import InvalidInputError

_OPTION_NAMES = {"ssl", "requiressl", *(option.keyword.decode() for option in pq.Conninfo.parse(b""))}
_START_OF_OPTIONS = re.compile(rf"\?([^?@]*&)?({'|'.join(_OPTION_NAMES)})=")
_SSL_MODES = ("disable", "allow", "prefer", "require", "verify-ca", "verify-full")
_ESCAPE_HINT = "write an @ or a / in a user name or password as %40 or %2F"


@dataclass(frozen=True, repr=False)
class Address:
    """A database and how to log in to it."""

    #: What the target says, under libpq's names. The rest comes from libpq's environment and defaults.
    options: dict[str, str]

    @property
    def label(self) -> str:
        """A URL for messages, made only of the options that say where the database is."""
        user, dbname, service = (self.options.get(name) for name in ("user", "dbname", "service"))
        hosts = (self.options.get("host") or self.options.get("hostaddr", "")).split(",")
        ports = self.options.get("port", "").split(",")
        servers = ",".join(
            (f"[{host}]" if ":" in host else _quote(host)) + (f":{port}" if port else "")
            for host, port in zip_longest(hosts, ports, fillvalue="")
        )
        login, path = f"{_quote(user)}@" if user else "", f"/{dbname}" if dbname else ""
        query = f"?service={service}" if service else ""
        return f"postgresql://{login}{servers}{path}{query}"

    @property
    def identity(self) -> Hashable:
        """Equal for two addresses that name one database in the same way."""
        return tuple(self.options.get(name) for name in ("host", "hostaddr", "port", "dbname", "service"))


def from_keywords(text: str) -> Address:
    """Read a string such as `host=db dbname=news`, or raise `InvalidInputError`."""
    return _parse(
        text,
        "target is not a list of libpq's options such as host=db dbname=news; "
        "check their names, and put a value that has a space in single quotes",
    )


def from_url(url: str | URL) -> Address:
    """Read a URL, whatever driver it names, or raise `InvalidInputError`."""
    if isinstance(url, URL):
        url = "postgresql://?" + "&".join(f"{name}={_quote(value)}" for name, value in _options_of(url))
    return _parse(_escaped(url), "target is not a URL such as postgresql://user@host:5432/database")


def _parse(text: str, complaint: str) -> Address:
    options = None
    with suppress(psycopg.Error, UnicodeError):
        options = {name: str(value) for name, value in conninfo_to_dict(text).items()}
    if options is None or "\0" in text:
        raise InvalidInputError(complaint)
    _refuse_misplaced_password(options)
    hosts, ports = options.get("host") or options.get("hostaddr"), options.get("port", "")
    if hosts and ports.count(",") not in (0, hosts.count(",")):
        raise InvalidInputError("target has hosts and ports that do not pair up")
    return Address(options)


def _refuse_misplaced_password(options: dict[str, str]) -> None:
    """After a slip such as `user= password=x`, the password is part of an option that messages show."""
    for name, value in options.items():
        if "password" not in name and re.search(r"password\s*=|://.*@", value, re.IGNORECASE):
            raise InvalidInputError(f"target has a password inside its {name}; check what separates the two")
    if not re.fullmatch(r"[\d,\s]*", options.get("port", "")):
        raise InvalidInputError(f"target has a port that is not a number; {_ESCAPE_HINT}")


def _escaped(url: str) -> str:
    """The URL with each part percent-encoded, so that libpq divides it where its writer meant.

    People leave a / in a password and an @ in an option. libpq would take either for the edge of the host.
    """
    credentials, rest = _split_credentials(url.partition("://")[2])
    location, _, query = rest.partition("?")
    hosts, _, database = location.partition("/")
    if credentials and "@" in location:
        raise InvalidInputError(f"target has more than one @; {_ESCAPE_HINT}")
    if "/" in credentials and "/" not in location:  # host:5432/my@database reads the same way.
        raise InvalidInputError(f"target has a / before its @; {_ESCAPE_HINT}")
    user, _, password = credentials.partition(":")
    options = "&".join(f"{name}={_requote(value)}" for name, value in _query_options(query))
    return f"postgresql://{_requote(user)}:{_requote(password)}@{hosts}/{_requote(database)}?{options}"


def _split_credentials(text: str) -> tuple[str, str]:
    """`user:password`, which may be empty, and what follows its @."""
    credentials, at, rest = text.partition("@")
    in_path = "/" in credentials.partition(":")[0]
    if not at or in_path or _START_OF_OPTIONS.search(credentials):
        return "", text
    return credentials, rest


def _query_options(query: str) -> list[tuple[str, str]]:
    """The names and still encoded values after a URL's ?. SQLAlchemy's spellings become libpq's."""
    pairs = [part.partition("=") for part in _without_asyncpgs_spellings(query.split("&")) if part]
    # What follows a password may be the rest of it, and so may what comes before an @.
    for name in takewhile(lambda name: "password" not in name, (name for name, _, _ in pairs)):
        if name.isidentifier() and name not in _OPTION_NAMES and "@" not in query:
            raise InvalidInputError(f"target has an option that libpq does not know: {name!r}")
    options = [
        # To libpq a + is itself, but around a server option's -c it can only be SQLAlchemy's space.
        (name, re.sub(r"(?<=-c)\+|\+(?=-)", " ", value) if name == "options" else value)
        for name, equals, value in pairs
        if value or not equals
    ]
    hosts = [unquote(value) for name, value in options if name == "host"]
    if len(hosts) > 1 or (hosts and re.fullmatch(r"[\w.-]+:\d+", hosts[0])):  # host=a:1&host=b:2
        listed = _options_of(URL.create("postgresql", query={"host": hosts}))
        options += [(name, _quote(value)) for name, value in listed]
    return options


def _without_asyncpgs_spellings(options: list[str]) -> Iterator[str]:
    """asyncpg says `ssl` for libpq's `sslmode`. Its cache of statements is no concern of newsdb's."""
    for option in options:
        name, _, value = option.partition("=")
        if name == "ssl" and value in _SSL_MODES:
            yield f"sslmode={value}"
        elif name == "ssl" and value not in ("true", ""):  # libpq itself reads ssl=true.
            raise InvalidInputError(f"target's ssl, like sslmode, must be one of {', '.join(_SSL_MODES)}")
        elif name != "prepared_statement_cache_size":
            yield option


def _options_of(url: URL) -> list[tuple[str, str]]:
    """The options of a URL that SQLAlchemy has read. It leaves a socket's folder encoded."""
    url = url.set(host=url.host and unquote(url.host))
    with suppress(ArgumentError, ValueError):
        options = psycopg_dialect.dialect().create_connect_args(url)[1]  # type: ignore[no-untyped-call]
        return [(name, str(value)) for name, value in options.items()]
    raise InvalidInputError("target has hosts and ports that do not pair up")


def _quote(text: str) -> str:
    return quote(text, safe="", errors="surrogatepass")


def _requote(text: str) -> str:
    """Encode whatever is not encoded yet."""
    return quote(unquote_to_bytes(text.encode(errors="surrogatepass")), safe="")
