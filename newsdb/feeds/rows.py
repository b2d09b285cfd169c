"""The tables `feeds` and `feed_ids`.

A row's `version` rises with every change to it, other than to its counts and its host's pause. A fetch reads
it before it asks the server, and records the answer only if it is still the same, so an older answer never
overwrites a newer.
"""

import json
from collections.abc import Set
from dataclasses import asdict, dataclass, field
from datetime import datetime
from functools import cache
from typing import Any, NamedTuple

from sqlalchemy import BigInteger, ClauseElement, ColumnElement, Table, and_, bindparam, func, select

from newsdb import NewsDB, times
from newsdb.companion import Companion
from newsdb.feeds import addresses
from newsdb.feeds.model import Feed
from newsdb.model import Score
from newsdb.storage.feed_tables import feed_ids, feeds
from newsdb.stories import Mode


@dataclass(frozen=True)
class Settings:
    topics: list[str] = field(default_factory=list)
    score: Score = 0
    boosts: dict[str, Score] = field(default_factory=dict)
    stories: Mode = "copies"
    revise: bool = False
    backlog: bool = False
    #: Whether a score or boosts, and topics, were ever given. If so, even 0 or none revises a stored item's.
    sets_score: bool = False
    sets_topics: bool = False


@dataclass(frozen=True)
class Validators:
    """What tells that a feed's document is still the one whose entries are stored."""

    #: The key of the address that sent it, after any redirects. The next two mean nothing elsewhere.
    sender: str
    etag: str | None
    last_modified: str | None
    #: A hash of the document, for servers that send it again regardless.
    digest: str
    #: When the server last sent the whole document.
    received_ms: int = 0


@dataclass(frozen=True)
class Row:
    """A feed as it is stored, secrets and all."""

    name: str
    address: str = field(repr=False)
    moved_to: str | None = field(default=None, repr=False)
    title: str | None = None
    settings: Settings = Settings()
    version: int = 0
    validators: Validators | None = None
    succeeded_at: datetime | None = None
    added_at: datetime | None = None
    #: How many entries have been added, and how many its first fetch withheld.
    added: int = 0
    withheld: int = 0
    failures: int = 0
    http_status: int | None = None
    error: str | None = None
    retry_at: datetime | None = None
    gone: bool = False
    #: When it last had its turn to be asked.
    turn_at: datetime | None = None
    #: The next fetch tries the followed address before `moved_to`.
    doubts_move: bool = False
    #: The followed address is a web page that names the feed.
    from_page: bool = False
    #: When it was first read, if it had no entries then.
    found_empty_at: datetime | None = None

    @property
    def location(self) -> str:
        """Where to ask for it."""
        return self.moved_to or self.address

    def public(self) -> Feed:
        address = addresses.shown(self.address)
        moved_to = self.moved_to and addresses.Secrets(self.address).shown(self.moved_to)
        return Feed(
            key=self.name,
            address=address,
            moved_to=moved_to,
            has_secret=(address, moved_to) != (self.address, self.moved_to),
            title=self.title,
            topics=self.settings.topics,
            score=self.settings.score,
            boosts=self.settings.boosts,
            stories=self.settings.stories,
            revise=self.settings.revise,
            backlog=self.settings.backlog,
            last_success_at=self.succeeded_at,
            last_new_entry_at=self.added_at,
            failures=self.failures,
            error=self.error,
            http_status=self.http_status,
            retry_at=self.retry_at,
            gone=self.gone,
        )


class KnownIds(NamedTuple):
    """The ids and aliases that a feed remembers by itself, whatever `prune` forgets."""

    #: Those of the entries that its first fetch withheld.
    withheld: Set[str]
    #: Those of the other entries in the last document that had any.
    latest: Set[str]


class FeedRows:
    """The feeds of one handle's channel."""

    def __init__(self, db: NewsDB) -> None:
        self.companion = Companion(db)

    def _rows(self, statement: ClauseElement, **values: Any) -> list[tuple[Any, ...]]:
        return self.companion.rows(statement, in_channel=self.companion.channel, **values)

    def _change(self, statement: ClauseElement, **values: Any) -> bool:
        return self.companion.change(statement, in_channel=self.companion.channel, **values) > 0

    def all(self) -> list[Row]:
        return sorted(map(_decoded, self._rows(_ALL)), key=lambda row: addresses.without_login(row.address))

    def find(self, key: str) -> Row | None:
        """The feed with this key."""
        return next(map(_decoded, self._rows(_ONE, key=key)), None)

    def find_moved(self, address: str) -> Row | None:
        """The feed that has moved to this address."""
        return next(map(_decoded, self._rows(_MOVED, moved_to=address)), None)

    def insert(self, row: Row) -> None:
        self._change(_insert(feeds), **_encoded({name: getattr(row, name) for name in _COLUMNS}))

    def update(self, row: Row, **changes: Any) -> Row | None:
        """Change the named fields and return the new row, or None if `row` is no longer the current one."""
        changes["version"] = row.version + 1
        done = self._change(_update(*changes), key=row.name, seen=row.version, **_encoded(changes))
        return Row(**vars(row) | changes) if done else None

    def overrule(self, key: str, **changes: Any) -> None:
        """Change the named fields of the row, whatever its version. Answers on their way are then stale."""
        while (row := self.find(key)) and not self.update(row, **changes):
            pass

    def delete(self, key: str) -> None:
        for statement in _DELETES.values():
            self._change(statement, key=key)

    def count_added(self, key: str, count: int, now: datetime) -> None:
        self._change(_COUNT_ADDED, key=key, count=count, now=times.time_ms("now", now))

    def count_withheld(self, key: str, count: int) -> None:
        self._change(_COUNT_WITHHELD, key=key, count=count)

    def pause(self, key: str, until: datetime) -> None:
        self._change(_PAUSE, key=key, until=times.time_ms("until", until))

    def total_added(self) -> int:
        """It changes whenever any fetch adds an item."""
        return int(self._rows(_TOTAL_ADDED)[0][0] or 0)

    def ids(self, key: str) -> KnownIds | None:
        """None until the feed's first document with entries has been read."""
        rows = self._rows(_IDS, key=key)
        return KnownIds(*(set(json.loads(ids)) for ids in rows[0])) if rows else None

    def save_ids(self, key: str, ids: KnownIds) -> None:
        """Call this in the transaction that updates the feed's row."""
        self._change(_DELETES[feed_ids], key=key)
        lists = {
            name: json.dumps(sorted(each), separators=(",", ":")) for name, each in ids._asdict().items()
        }
        self._change(_insert(feed_ids), name=key, **lists)


def _encoded(fields: dict[str, Any]) -> dict[str, Any]:
    def stored(value: Any) -> Any:
        if isinstance(value, Settings | Validators):
            return json.dumps(asdict(value))
        if isinstance(value, bool):
            return int(value)
        return times.time_ms("a time", value) if isinstance(value, datetime) else value

    return {name: stored(value) for name, value in fields.items()}


def _decoded(values: tuple[Any, ...]) -> Row:
    row = dict(zip(_COLUMNS, values, strict=True))
    row["settings"] = Settings(**json.loads(row["settings"]))
    row["validators"] = row["validators"] and Validators(**json.loads(row["validators"]))
    for name in "succeeded_at", "added_at", "retry_at", "turn_at", "found_empty_at":
        row[name] = None if row[name] is None else times.to_datetime(row[name])
    for name in "gone", "doubts_move", "from_page":
        row[name] = bool(row[name])
    return Row(**row)


def _value(name: str, like: ColumnElement[Any]) -> ColumnElement[Any]:
    return bindparam(name, type_=like.type, required=True)


def _in_channel(table: Table) -> ColumnElement[bool]:
    return table.c.channel == _value("in_channel", table.c.channel)


def _keyed(table: Table) -> ColumnElement[bool]:
    return and_(_in_channel(table), table.c.name == _value("key", table.c.name))


@cache
def _insert(table: Table) -> ClauseElement:
    values = {column.name: _value(column.name, column) for column in table.c}
    return table.insert().values(values | {"channel": _value("in_channel", table.c.channel)}).inline()


@cache
def _update(*names: str) -> ClauseElement:
    current = feeds.update().where(_keyed(feeds), feeds.c.version == _value("seen", feeds.c.version))
    return current.values({name: _value(name, feeds.c[name]) for name in names})


_COLUMNS = tuple(name for name in feeds.c.keys() if name != "channel")  # noqa: SIM118
_ALL = select(*feeds.c[_COLUMNS]).where(_in_channel(feeds))
_ONE = select(*feeds.c[_COLUMNS]).where(_keyed(feeds))
_MOVED = _ALL.where(feeds.c.moved_to == _value("moved_to", feeds.c.moved_to))
_TOTAL_ADDED = select(func.sum(feeds.c.added, type_=BigInteger)).where(_in_channel(feeds))
_COUNT_ADDED = (
    feeds.update()
    .where(_keyed(feeds))
    .values(added=feeds.c.added + _value("count", feeds.c.added), added_at=_value("now", feeds.c.added_at))
)
_COUNT_WITHHELD = feeds.update().where(_keyed(feeds)).values(withheld=_value("count", feeds.c.withheld))
_PAUSE = feeds.update().where(_keyed(feeds)).values(retry_at=_value("until", feeds.c.retry_at))
_IDS = select(feed_ids.c.withheld, feed_ids.c.latest).where(_keyed(feed_ids))
_DELETES = {table: table.delete().where(_keyed(table)) for table in (feeds, feed_ids)}
