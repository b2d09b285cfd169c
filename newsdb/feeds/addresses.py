"""A feed's address: checking it, naming the feed by it, and keeping its secrets out of sight."""

import re
from collections.abc import Iterator
from typing import Any, TypeVar, cast
from urllib.parse import quote, unquote, urlsplit, urlunsplit

from newsdb import InvalidInputError, checks
from newsdb.ingest.records import stable_id

T = TypeVar("T")
HIDDEN = "***"

_USUAL_PORTS = {"http": 80, "https": 443}
_LOGIN = re.compile(r"(?<=://)([^/?#]*)@")
_PARAMETER = re.compile(r"(?<=[?&;])([^=&;#?]*)=([^&;#]+)")
_SECRET_NAME = re.compile(
    r"token|secret|passw|passcode|signature|credential|session|authoriz|jwt"
    r"|(?:^|[_.-]|api|access|auth|feed|private|rss|user)(?:key|auth|sig|pass|pwd?|hash)$",
    re.IGNORECASE,
)
_AFTER_TELLING_FOLDER = re.compile(r"/(?:private|secret|token|key|auth)/((?=[\w-]*[A-Z\d])[\w-]{8,})")
# Longer than the public ids of YouTube channels and podcasts, and than any part of a UUID.
_RANDOM_RUN = re.compile(r"(?<![A-Za-z0-9])(?=[A-Za-z]*[0-9])[A-Za-z0-9]{28,}")


def checked(address: object) -> str:
    """The address in its usual spelling. A refusal never repeats it, since it may hold a secret."""
    if not isinstance(address, str):
        raise InvalidInputError("a feed's address must be a string")
    address = address.strip()
    if len(address.encode(errors="replace")) > checks.MAX_TEXT_BYTES:
        raise InvalidInputError(f"a feed's address must be at most {checks.MAX_TEXT_BYTES:,} bytes long")
    if not address.lower().startswith(("http://", "https://")):
        raise InvalidInputError("a feed's address must begin with http:// or https://")
    try:
        parts = urlsplit(address)
        port = parts.port
    except ValueError:
        raise InvalidInputError(
            "a feed's address has a bad host or port; in a password, write / ? and # as %2F, %3F and %23"
        ) from None
    if not parts.hostname or " " in parts.hostname or not address.isprintable():
        raise InvalidInputError("a feed's address must have a host, and no control characters")
    login, at, host = parts.netloc.rpartition("@")
    host = host.lower().removesuffix(f":{port}" if port == _USUAL_PORTS[parts.scheme] else "")
    return urlunsplit(parts._replace(netloc=login + at + host, path=parts.path or "/"))


def without_login(address: str) -> str:
    return _LOGIN.sub("", address, count=1)


def with_login_of(given: str, address: str) -> str:
    """`address` with the user and password of `given`. Refuses to take them to another host."""
    new, old = urlsplit(given), urlsplit(without_login(address))
    if new.hostname != old.hostname or (new.scheme, old.scheme) == ("https", "http"):
        raise InvalidInputError(
            f"this feed is followed at {shown(address)}; unfollow it to give it a password here"
        )
    return urlunsplit(old._replace(netloc=f"{new.netloc.rpartition('@')[0]}@{old.netloc}"))


def key_of(address: str) -> str:
    """A new password leaves it the same. Changing how it is made would deliver old items again."""
    return stable_id("feed", without_login(address))


def shown(address: str) -> str:
    """The address with no user or password, and with *** for whatever looks like a token."""
    address = without_login(address)
    for start, end in sorted(_tokens(address), reverse=True):
        address = address[:start] + HIDDEN + address[end:]
    return address


def _tokens(address: str) -> Iterator[tuple[int, int]]:
    """Where the tokens start and end. They do not overlap."""
    start = address.find("/", address.find("://") + 3)
    path_end = len(re.split("[?#]", address)[0])
    if marked := _AFTER_TELLING_FOLDER.search(address, start, path_end):
        yield marked.span(1)
    for run in _RANDOM_RUN.finditer(address, start, path_end):
        if not (marked and marked.start(1) <= run.start() < marked.end(1)):
            yield run.span()
    if (bare := _RANDOM_RUN.match(address, path_end + 1)) and not _PARAMETER.match(address, path_end + 1):
        yield bare.span()
    for parameter in _PARAMETER.finditer(address, path_end):
        name, value = parameter.groups()
        if _SECRET_NAME.search(name) or (_RANDOM_RUN.search(value) and not name.lower().endswith("id")):
            yield parameter.span(2)


class Secrets:
    """Takes the secrets of some addresses out of text. A feed often repeats them in its links."""

    def __init__(self, *addresses: str | None) -> None:
        self._replacements: dict[str, str] = {}
        for address in filter(None, addresses):
            if login := _LOGIN.search(address):
                self._add(f"//{login[0]}", "//")
                user, _, password = login[1].partition(":")
                self._add_if_unlike_a_word(password or user)
            for start, end in _tokens(address):
                lead = re.split("[?&;/]", address[:start])[-1] or address[start - 1]  # such as "token="
                self._add(lead + address[start:end], lead + HIDDEN)
                self._add_if_unlike_a_word(address[start:end])
        longest_first = sorted(self._replacements, key=len, reverse=True)
        self._pattern = re.compile("|".join(map(re.escape, longest_first)))

    def _add(self, secret: str, replacement: str) -> None:
        for spelling in secret, unquote(secret), quote(secret, safe=""), quote(unquote(secret), safe=""):
            self._replacements[spelling] = replacement

    def _add_if_unlike_a_word(self, secret: str) -> None:
        """Hiding "harbour" wherever it stands would spoil the news, and show what the password is."""
        if len(secret) >= (16 if secret.isalpha() and secret.islower() else 8):
            self._add(secret, HIDDEN)

    def removed_from(self, value: T) -> T:
        """A copy of text, or of anything that JSON can hold, without them."""
        return cast(T, self._cleaned(value)) if self._replacements else value

    def _cleaned(self, value: Any) -> Any:
        if isinstance(value, str):
            return self._pattern.sub(lambda found: self._replacements[found[0]], value)
        if isinstance(value, dict):
            return {name: self._cleaned(inner) for name, inner in value.items()}
        return [self._cleaned(inner) for inner in value] if isinstance(value, list) else value
