"""The values that `Feeds` returns. None of them holds a password or token."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal, NamedTuple, cast

from newsdb.feeds import addresses
from newsdb.repository.feeds import Row
from newsdb.stories import Mode
from newsdb.values.model import Score

LONGEST_TITLE = 200
#: A publisher's categories become topics under this, so that none is taken for one of the reader's folders.
CATEGORY_PREFIX = "category/"
#: The fields of `Feed` that `Feeds.follow` sets, by the same names.
SETTINGS = ("title", "topics", "score", "boosts", "stories", "revise", "backlog", "signals", "source")
#: A feed is skipped while it is backing off or gone, or its host has asked for a pause.
Outcome = Literal["changed", "unchanged", "failed", "skipped"]


@dataclass(frozen=True)
class Feed:
    """A followed feed: its settings, then its health."""

    #: Names it for good. Its items have this under "feed_key" in their data.
    key: str
    #: Where it was first followed, and where it has since moved for good.
    address: str
    moved_to: str | None
    #: Whether a password or token is left out of the address at which it is asked.
    has_secret: bool
    title: str | None
    topics: list[str]
    score: Score
    boosts: dict[str, Score]
    stories: Mode
    revise: bool
    backlog: bool
    signals: bool
    #: The source of its entries, if that is not the host of its site.
    source: str | None
    #: Over the 30 days before it was last read, or None until it has had an entry.
    entries_per_day: float | None
    last_success_at: datetime | None
    last_new_entry_at: datetime | None
    #: How many fetches in a row have failed, and why the last did. `error` is None unless it is failing.
    failures: int
    error: str | None
    #: That of the last answer, or None if none came.
    http_status: int | None
    #: While it is backing off or its host is paused, when it may next be asked.
    retry_at: datetime | None
    #: It answered 410, so it is not asked until it is named or followed again.
    gone: bool


def public(row: Row) -> Feed:
    address = addresses.shown(row.address)
    moved_to = row.moved_to and addresses.Secrets(row.address).shown(row.moved_to)
    return Feed(
        key=row.name,
        address=address,
        moved_to=moved_to,
        has_secret=(address, moved_to) != (row.address, row.moved_to),
        title=row.title,
        topics=row.settings.topics,
        score=row.settings.score,
        boosts=row.settings.boosts,
        stories=cast(Mode, row.settings.stories),
        revise=row.settings.revise,
        backlog=row.settings.backlog,
        signals=row.settings.signals,
        source=row.settings.source,
        entries_per_day=row.entries_per_day,
        last_success_at=row.succeeded_at,
        last_new_entry_at=row.added_at,
        failures=row.failures,
        error=row.error,
        http_status=row.http_status,
        retry_at=row.retry_at,
        gone=row.gone,
    )


class Followed(NamedTuple):
    feed: Feed
    #: False if it was followed already.
    is_new: bool


@dataclass(frozen=True)
class Fetched:
    """What one `fetch` did with one feed."""

    #: The feed as it is afterwards.
    feed: Feed
    outcome: Outcome
    new: int = 0
    revised: int = 0
    #: Old or undated entries that a first fetch remembered and did not add.
    withheld: int = 0
    #: New entries that were already past the shortest `max_age` among the subscribers.
    too_old: int = 0
