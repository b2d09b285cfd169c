"""A feed's address: checking it, naming the feed by it, and keeping its secrets out of sight."""

import re
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple, TypeVar, cast
from urllib.parse import quote, unquote, urlsplit, urlunsplit

from newsdb import InvalidInputError
from newsdb.ingest.records import stable_id
from newsdb.values import checks

T = TypeVar("T")
HIDDEN = "***"

_USUAL_PORTS = {"http": 80, "https": 443}
_LOGIN = re.compile(r"(?<=://)([^/?#]*)@")
_PARAMETER = re.compile(r"(?<=[?&;])([^=&;#?]*)=([^&;#]+)")
_FEED_SCHEME = re.compile(r"feed(?P<secure>s)?:(?://)?(?:(?P<inner>https?):?//)?", re.IGNORECASE)
# These three are matched against a parameter's name, in lower case and with _ between its words.
_SECRET_NAME = re.compile(
    r"(?:token|secret|passw(?:or)?d|passphrase|passcode|signature|credentials?|authori[sz]ation|jwt)"
    r"(?:key|id|code|value|hash|string)?(?![a-z])"
    r"|(?:^|_|api|access|auth|feed|private|rss|user)(?:auth|sig|pass|pwd?)$"
    r"|(?:api|access|auth|feed|private|rss|user)_?(?:key|hash)$"
)
_LIKELY_SECRET_NAME = re.compile(r"(?:^|_)(?:key|hash)$")
_SESSION_NAME = re.compile(r"session|sessid")  # A parliament has sessions too.
_WORD_BREAK = re.compile(r"[.-]|(?<=[a-z])(?=[A-Z])")
_WORD = re.compile(r"[A-Z]?[a-z]{1,15}")
#: Words, years and short codes, such as "2025-2026", "Spring+2025" or "119th".
_PLAIN_TEXT = re.compile(
    rf"(?:(?:{_WORD.pattern}(?:(?:19|20)\d\d)?|[A-Z]{{1,5}}|\d{{1,4}}[A-Za-z]{{0,2}}\d?|(?:19|20)\d{{4,6}})"
    r"(?:[-_.,/+ ]|%20|$))++"
)
_AFTER_TELLING_FOLDER = re.compile(r"/(?:private|secret|token|key|auth)/((?=[\w-]*[A-Z\d])[\w-]{8,})")
# Longer than the public ids of YouTube channels and podcasts, and than any part of a UUID.
_RANDOM_RUN = re.compile(r"(?<![A-Za-z0-9])(?=[A-Za-z]*[0-9])[A-Za-z0-9]{28,}")


def with_web_scheme(address: str) -> str:
    """A `feed:` address as http or https, and any other as it is. It means http, unless it has a secret."""
    if not (scheme := _FEED_SCHEME.match(address)):
        return address
    rest = address[scheme.end() :]
    if scheme["inner"]:
        return f"{scheme['inner']}://{rest}"
    if re.match(r"\w+://", rest):
        return rest
    is_secure = scheme["secure"] or shown(f"http://{rest}") != f"http://{rest}"
    return f"{'https' if is_secure else 'http'}://{rest}"


def is_address(text: str) -> bool:
    """Whether it is meant as an address, rather than a key or a file's name."""
    return "://" in with_web_scheme(text)


def checked(address: object) -> str:
    """The address in its usual spelling. A refusal never repeats it, since it may hold a secret."""
    if not isinstance(address, str):
        raise InvalidInputError("a feed's address must be a string")
    address = with_web_scheme(address.strip())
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


def host_of(address: str) -> str:
    """With its port, if that is not the usual one."""
    return urlsplit(address).netloc.rpartition("@")[2]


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
    for start, end, _ in sorted(_tokens(address), reverse=True):
        address = address[:start] + HIDDEN + address[end:]
    return address


class _Token(NamedTuple):
    start: int
    end: int
    #: False if only its place suggests a secret, as in "?key=climate-change".
    is_certain: bool = True


def _tokens(address: str) -> Iterator[_Token]:
    """They do not overlap."""
    start = address.find("/", address.find("://") + 3)
    path_end = len(re.split("[?#]", address)[0])
    if marked := _AFTER_TELLING_FOLDER.search(address, start, path_end):
        yield _Token(*marked.span(1), is_certain=False)
    for run in _RANDOM_RUN.finditer(address, start, path_end):
        if not (marked and marked.start(1) <= run.start() < marked.end(1)):
            yield _Token(*run.span())
    if (bare := _RANDOM_RUN.match(address, path_end + 1)) and not _PARAMETER.match(address, path_end + 1):
        yield _Token(*bare.span())
    for parameter in _PARAMETER.finditer(address, path_end):
        name, value = _WORD_BREAK.sub("_", parameter[1]).lower(), parameter[2]
        if _SECRET_NAME.search(name) or (_RANDOM_RUN.search(value) and not name.endswith("id")):
            yield _Token(*parameter.span(2))
        elif _LIKELY_SECRET_NAME.search(name) or (
            _SESSION_NAME.search(name) and not _PLAIN_TEXT.fullmatch(value)
        ):
            yield _Token(*parameter.span(2), is_certain=False)


def _spellings(text: str) -> set[str]:
    return {text, unquote(text), quote(text, safe=""), quote(unquote(text), safe="")}


def _any_of(texts: Iterable[str]) -> str:
    return "|".join(map(re.escape, sorted(texts, key=len, reverse=True))) or "(?!)"


def _whole(texts: Iterable[str]) -> str:
    """A pattern for any of them that is not part of a longer word."""
    return rf"(?:(?<![A-Za-z0-9])|(?<=%[0-9A-Fa-f]{{2}}))(?:{_any_of(texts)})(?![A-Za-z0-9])"


class Secrets:
    """Takes the secrets of some addresses out of text. A feed often repeats them in its links.

    A secret that could be a word of the news is hidden only beside what marks it, such as "key=". Hiding
    "harbour" wherever it stands would spoil the news, and show what the password is.
    """

    def __init__(self, *addresses: str | None) -> None:
        self._values: set[str] = set()
        self._anywhere: dict[str, str] = {}
        self._marked: dict[str, str] = {}
        for address in filter(None, addresses):
            if login := _LOGIN.search(address):
                self._anywhere |= dict.fromkeys(_spellings(f"//{login[0]}"), "//")
                user, _, password = login[1].partition(":")
                self._add_if_unlike_news(password or user, is_certain=True)
            for start, end, is_certain in _tokens(address):
                value = address[start:end]
                mark = re.split("[?&;/]", address[: start - 1])[-1] + address[start - 1]  # "key=", "private/"
                self._values |= _spellings(value)
                self._marked |= dict.fromkeys(_spellings(mark + value), mark + HIDDEN)
                self._add_if_unlike_news(value, is_certain=is_certain)
        self._replacements = self._marked | self._anywhere
        self._pattern = re.compile(f"{_any_of(self._anywhere)}|{_whole(self._marked)}")

    def _add_if_unlike_news(self, secret: str, *, is_certain: bool) -> None:
        if len(secret) >= 8 and not (_WORD if is_certain else _PLAIN_TEXT).fullmatch(secret):
            self._anywhere |= dict.fromkeys(_spellings(secret), HIDDEN)

    def shown(self, address: str) -> str:
        """An address that one of these led to, without its own secrets or theirs, however short."""
        address = self.removed_from(shown(address))
        origin = re.split(r"(?<![:/])[/?#]", address)[0]
        return origin + re.sub(_whole(self._values), HIDDEN, address[len(origin) :])

    def removed_from(self, value: T) -> T:
        """A copy of text, or of anything that JSON can hold, without them."""
        return cast(T, self._cleaned(value)) if self._replacements else value

    def _cleaned(self, value: Any) -> Any:
        if isinstance(value, str):
            return self._pattern.sub(lambda found: self._replacements[found[0]], value)
        if isinstance(value, dict):
            return {name: self._cleaned(inner) for name, inner in value.items()}
        return [self._cleaned(inner) for inner in value] if isinstance(value, list) else value
