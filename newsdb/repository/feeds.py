"""The feeds that a channel follows, as `newsdb.feeds` stores them. The engine never reads them.

A row's `version` rises with every change to it, other than to its counts and its host's pause. A fetch reads
it before it asks the server, and records the answer only if it is still the same, so an older answer never
overwrites a newer.
"""

import json
from collections.abc import Iterable, Sequence, Set
from dataclasses import asdict, dataclass, field, replace
from datetime import datetime
from functools import cache
from typing import Any, NamedTuple

from sqlalchemy import BigInteger, Table, Text, and_, func, select

from newsdb.repository import channels, corrections
from newsdb.repository.channels import Scope
from newsdb.repository.inspection import reports
from newsdb.storage.feed_tables import feed_ids, feeds
from newsdb.storage.query import Query, RowInserter, Statement
from newsdb.storage.sql import Expression, contains, param, params_for, proposed
from newsdb.storage.tables import items
from newsdb.storage.transaction import Transaction
from newsdb.values import checks, times
from newsdb.values.model import Score


@dataclass(frozen=True)
class Settings:
    topics: list[str] = field(default_factory=list)
    score: Score = 0
    boosts: dict[str, Score] = field(default_factory=dict)
    stories: str = "copies"
    revise: bool = False
    backlog: bool = False
    signals: bool = True
    source: str | None = None
    #: Whether a score or boosts, and topics, were ever given. If so, even 0 or none revises a stored item's.
    sets_score: bool = False
    sets_topics: bool = False
    #: It was never given a title, so it has whichever its publisher gives it.
    takes_title: bool = False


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
    #: When its pause ends, and when that began.
    retry_at: datetime | None = None
    paused_at: datetime | None = None
    gone: bool = False
    #: When a fetch last came to ask for it.
    asked_at: datetime | None = None
    #: The next fetch tries the followed address before `moved_to`.
    doubts_move: bool = False
    #: The followed address is a web page that names the feed.
    from_page: bool = False
    #: When it was first read, if it had no entries then.
    found_empty_at: datetime | None = None
    #: As of the last document that had entries.
    entries_per_day: float | None = None

    @property
    def location(self) -> str:
        """Where to ask for it."""
        return self.moved_to or self.address


class Sighting(NamedTuple):
    """One of a feed's latest entries."""

    id: str
    time_s: int
    #: Its count of points, comments or views, or 0.
    popularity: int


class KnownIds(NamedTuple):
    """The ids and aliases that a feed remembers by itself, whatever `prune` forgets."""

    #: Those of the entries that its first fetch withheld.
    withheld: Set[str]
    #: Those of the other entries in the last document that had any, and the marks of its undated entries.
    latest: Set[str]
    sightings: Sequence[Sighting] = ()


def every(tx: Transaction, scope: Scope) -> list[Row]:
    return _read(tx, scope, _every)


def find(tx: Transaction, scope: Scope, key: str) -> Row | None:
    return next(iter(_read(tx, scope, _one, key=key)), None)


def find_moved(tx: Transaction, scope: Scope, address: str) -> Row | None:
    """The feed that has moved to this address."""
    return next(iter(_read(tx, scope, _moved, address=address)), None)


def lock(tx: Transaction, scope: Scope, key: str) -> Row | None:
    """`find`, and keep others from adding items or unfollowing the feed until the transaction ends."""
    channels.claim(tx, scope)
    return find(tx, scope, key)


def insert(tx: Transaction, scope: Scope, row: Row) -> None:
    values = _encoded(vars(row)) | {"channel": scope.name}
    _new_feeds.run(tx, [tuple(values[column.name] for column in feeds.c)])


def update(tx: Transaction, scope: Scope, row: Row, /, **changes: Any) -> Row | None:
    """Change the named fields and return the new row, or None if `row` is no longer the current one."""
    changes["version"] = row.version + 1
    which = {"in_channel": scope.name, "key": row.name, "seen": row.version}
    return replace(row, **changes) if _update(*changes).run(tx, **which, **_encoded(changes)) else None


def overrule(tx: Transaction, scope: Scope, key: str, /, **changes: Any) -> None:
    """Change the named fields of the row, whatever its version. Answers on their way are then stale."""
    while (row := find(tx, scope, key)) and not update(tx, scope, row, **changes):
        pass


def note(tx: Transaction, scope: Scope, key: str, /, **changes: Any) -> None:
    """Change the counts or the pause, which leaves the version as it is."""
    _update(*changes).run(tx, in_channel=scope.name, key=key, **_encoded(changes))


def delete(tx: Transaction, scope: Scope, key: str) -> None:
    for table in feeds, feed_ids:
        _delete(table).run(tx, in_channel=scope.name, key=key)


def sendable_items(tx: Transaction, scope: Scope, key: str, after: int = 0) -> tuple[list[str], int]:
    """The ids of a feed's items that may yet be sent, in order of arrival, and the channel's last key.

    Pass that key as `after` to get only the items that have arrived since.
    """
    if (channel := channels.find(tx, scope)) is None:
        return [], after
    keys = {"after": max(after, channel.first_key), "last": channel.last_item}
    mark = checks.to_json({"feed_key": key}).strip("{}")
    return _items_with_mark.column(tx, mark=mark, **keys), channel.last_item


def stop_items(tx: Transaction, scope: Scope, key: str, names: Iterable[str]) -> None:
    """Send these items no more. One that has the key only somewhere inside its data is not the feed's."""
    found = (reports.find_item(tx, scope, name) for name in names)
    own = [
        item.id for item in found if item and isinstance(item.data, dict) and item.data.get("feed_key") == key
    ]
    corrections.stop_unfollowed(tx, scope, own)


def total_added(tx: Transaction, scope: Scope) -> int:
    """It changes whenever any fetch adds an item."""
    return int(_total_added.value(tx, in_channel=scope.name) or 0)


def ids(tx: Transaction, scope: Scope, key: str) -> KnownIds | None:
    """None until the feed's first document with entries has been read."""
    if not (rows := _ids.rows(tx, in_channel=scope.name, key=key)):
        return None
    withheld, latest, sightings = (json.loads(each or "[]") for each in rows[0])
    return KnownIds(set(withheld), set(latest), [*map(Sighting._make, sightings)])


def save_ids(tx: Transaction, scope: Scope, key: str, known: KnownIds) -> None:
    """Call this in the transaction that updates the feed's row."""
    lists = sorted(known.withheld), sorted(known.latest), known.sightings
    _new_ids.run(tx, [(scope.name, key, *(json.dumps(each, separators=(",", ":")) for each in lists))])


def _read(tx: Transaction, scope: Scope, query: Query, **values: str) -> list[Row]:
    rows, now = query.dicts(tx, in_channel=scope.name, **values), times.to_datetime(tx.now())
    return [_without_future(_decoded(row), now) for row in rows]


def _without_future(row: Row, now: datetime) -> Row:
    """Set aside what a clock that was ahead has stored, so that the feed does not wait for that time."""
    if row.retry_at and row.paused_at and row.paused_at - now > row.retry_at - row.paused_at:
        row = replace(row, retry_at=None)  # A step back that is shorter than the pause does not end it.
    if row.asked_at and row.asked_at > now:
        row = replace(row, asked_at=None)
    if row.found_empty_at and row.found_empty_at > now:
        row = replace(row, found_empty_at=now)
    return row


def _encoded(fields: dict[str, Any]) -> dict[str, Any]:
    def stored(value: Any) -> Any:
        if isinstance(value, Settings | Validators):
            return json.dumps(asdict(value))
        if isinstance(value, bool):
            return int(value)
        return times.time_ms("a time", value) if isinstance(value, datetime) else value

    return {name: stored(value) for name, value in fields.items()}


def _decoded(row: dict[str, Any]) -> Row:
    del row["channel"]
    row["settings"] = Settings(**json.loads(row["settings"]))
    row["validators"] = row["validators"] and Validators(**json.loads(row["validators"]))
    for name in "succeeded_at", "added_at", "retry_at", "paused_at", "asked_at", "found_empty_at":
        row[name] = None if row[name] is None else times.to_datetime(row[name])
    for name in "gone", "doubts_move", "from_page":
        row[name] = bool(row[name])
    return Row(**row)


_new_feeds = RowInserter(feeds)
_new_ids = RowInserter(feed_ids, **{name: proposed(name) for name in KnownIds._fields})
_in_channel = feeds.c.channel == param("in_channel", Text)


def _keyed(table: Table) -> Expression:
    return and_(table.c.channel == param("in_channel", Text), table.c.name == param("key", Text))


@Query
def _every() -> Statement:
    """A channel's feeds."""
    return select(feeds).where(_in_channel)


@Query
def _one() -> Statement:
    """The feed with a key."""
    return select(feeds).where(_keyed(feeds))


@Query
def _moved() -> Statement:
    """The feeds that have moved to an address."""
    return select(feeds).where(_in_channel, feeds.c.moved_to == param("address", Text))


@Query
def _total_added() -> Statement:
    """How many entries a channel's feeds have added."""
    return select(func.sum(feeds.c.added, type_=BigInteger)).where(_in_channel)


@Query
def _items_with_mark() -> Statement:
    """The ids of the items between two keys that are not retracted, and whose data has a text."""
    item = items.c
    between = item.id > param("after"), item.id <= param("last")
    found = select(item.name).where(*between, ~item.retracted, contains(item.data, param("mark", Text)))
    return found.order_by(item.id)


@Query
def _ids() -> Statement:
    """A feed's `KnownIds`."""
    return select(*feed_ids.c[KnownIds._fields]).where(_keyed(feed_ids))


@cache
def _update(*names: str) -> Query:
    """Set these columns of a feed. If the version is among them, it must still be the one that was seen."""
    is_current = [feeds.c.version == param("seen")] if "version" in names else []
    return Query(lambda: feeds.update().where(_keyed(feeds), *is_current).values(params_for(feeds, names)))


@cache
def _delete(table: Table) -> Query:
    return Query(lambda: table.delete().where(_keyed(table)))
