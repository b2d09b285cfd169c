"""Records one feed's answer, in an order that makes a kill or a second fetch harmless at any point.

1. The fetch claims the feed's row. On a first fetch, the same commit fixes which entries are withheld.
2. New entries are added, and edits applied. Doing either twice changes nothing.
3. The validators are stored. Until then, the server is asked for the whole document again.

A fetch that finds the row changed has been overtaken by another, whose answer may be the newer one. It adds
its new entries all the same, but revises nothing and records nothing.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import Any

from newsdb import InvalidInputError, Item, NewsDB, NotFoundError, StoredItem, checks
from newsdb.feeds import addresses
from newsdb.feeds.download import Answer
from newsdb.feeds.entries import edited, records_of
from newsdb.feeds.model import Fetched, Outcome
from newsdb.feeds.rows import FeedRows, KnownIds, Row
from newsdb.ingest.records import Record
from newsdb.ingest.revising import revised
from newsdb.ingest.scores import Boosts
from newsdb.stories import Mode, Stories

FRESH = timedelta(days=1)
_FAILURES_BEFORE_BACKING_OFF, _TOO_MANY_REQUESTS = 3, 429
_FIRST_PAUSE, _LONGEST_PAUSE = timedelta(minutes=15), timedelta(hours=6)
_ITEMS_PER_COMMIT = 20
_LONGEST_TITLE = 200


@dataclass
class _Matcher:
    stories: Stories
    #: `FeedRows.total_added` when it was last up to date.
    total_added: int


class Storer:
    """Stores the answers of one `fetch`."""

    def __init__(self, db: NewsDB, rows: FeedRows) -> None:
        self._db, self._rows, self._now = db, rows, rows.companion.now
        self._matchers: dict[Mode, _Matcher] = {}

    def store(self, row: Row, answer: Answer) -> Fetched | None:
        """`row` is the feed as it was before it was asked. Returns None if it has since been unfollowed."""
        if answer.error:
            return self._fail(row, answer, answer.error)
        if answer.document is None:
            self._rows.update(row, **self._success(row, answer))
            return self._report(row, "unchanged")
        try:
            records = records_of(self._db, row, answer)
        except InvalidInputError as error:
            return self._fail(row, answer, str(error))
        return self._take(row, answer, records)

    def _take(self, row: Row, answer: Answer, records: list[Record]) -> Fetched | None:
        with self._db.transaction():
            self._rows.companion.lock_channel()
            if self._rows.find(row.name) is None:
                return None
            known, withheld = self._known_ids(row, records)
            # Should this fetch die, some entries are no longer as the old validators describe them.
            claimed = self._rows.update(row, validators=None)
        wanted = [record for record in records if known.withheld.isdisjoint(_ids_of([record]))]
        fresh, stored = self._fresh_and_stored(wanted, known)
        new = edits = 0
        try:
            for start in range(0, len(fresh), _ITEMS_PER_COMMIT):
                new += self._add(row, [record.item() for record in fresh[start : start + _ITEMS_PER_COMMIT]])
            # Offering them again records their new aliases, and tells `prune` that their ids are in use.
            self._db.add_stream(record.item() for record, _ in stored)
            if claimed and row.settings.revise:
                edits = sum(self._revise(claimed, item, record) for record, item in stored if item)
        except InvalidInputError as error:
            return self._fail(claimed or row, answer, f"has an entry that cannot be stored: {error}")
        if claimed:
            title = row.title or next((_title(record) for record in records), None)
            changes = self._success(row, answer) | {"title": title}
            with self._db.transaction():
                if self._rows.update(claimed, **changes) and wanted:
                    self._rows.save_ids(row.name, known._replace(latest=_ids_of(wanted)))
        return self._report(row, "changed", new=new, revised=edits, withheld=withheld)

    def _known_ids(self, row: Row, records: list[Record]) -> tuple[KnownIds, int]:
        """What the feed remembers, and how many entries have just been withheld."""
        known, old = self._rows.ids(row.name), []
        if known is None and not row.settings.backlog:
            since = self._now() - FRESH
            old = [record for record in records if record.time is None or record.time < since]
        if known is None or (known.withheld and row.settings.backlog):
            known = KnownIds(_ids_of(old), known.latest if known else set())
            self._rows.save_ids(row.name, known)
            self._rows.count_withheld(row.name, len(old))
        return known, len(old)

    def _fresh_and_stored(
        self, records: list[Record], known: KnownIds
    ) -> tuple[list[Record], list[tuple[Record, StoredItem | None]]]:
        """An entry that `prune` has forgotten, and the feed has not, is in neither list."""
        fresh, stored = [], []
        for record in records:
            try:
                stored.append((record, self._db.item(record.id)))
            except NotFoundError:
                if known.latest.isdisjoint(_ids_of([record])):
                    fresh.append(record)
        return fresh, stored

    def _add(self, row: Row, items: Sequence[Item]) -> int:
        """Add items with their stories. If another fetch adds any meanwhile, the stories are found again."""
        mode = row.settings.stories
        while True:
            total, matcher = self._rows.total_added(), self._matchers.get(mode)
            if matcher is None or matcher.total_added != total:
                matcher = _Matcher(Stories(self._db, mode, clock=self._now), total)
            self._matchers.pop(mode, None)  # It will know these items, so it is right only once they are in.
            with_stories = matcher.stories.assign(items)
            with self._db.transaction():
                self._rows.companion.lock_channel()
                if self._rows.total_added() != total:
                    continue
                if new := self._db.add_many(with_stories):
                    self._rows.count_added(row.name, new, self._now())
            self._matchers[mode] = replace(matcher, total_added=total + new)
            return new

    def _revise(self, claimed: Row, stored: StoredItem, record: Record) -> bool:
        item = edited(stored, revised(stored, record, Boosts(claimed.settings.boosts), self._now()))
        if item is None:
            return False
        assert item.time is not None  # A stored item always has one.
        with self._db.transaction():
            self._rows.companion.lock_channel()
            current = self._rows.find(claimed.name)
            if current is None or current.version != claimed.version:
                return False
            return self._db.revise(
                item.id, score=item.score, topics=item.topics, data=item.data, time=item.time
            )

    def _success(self, row: Row, answer: Answer) -> dict[str, Any]:
        """A move is believed only here, once it has led to a feed: a hotel's login page also redirects."""
        moved = answer.moved_to != addresses.without_login(row.address)
        return {
            "validators": answer.validators,
            "moved_to": answer.moved_to if moved else None,
            "succeeded_at": self._now(),
            "http_status": answer.http_status,
            "failures": 0,
            "error": None,
            "retry_at": None,
        }

    def _fail(self, row: Row, answer: Answer, reason: str) -> Fetched | None:
        pause = max(_pause(row.failures + 1, answer.http_status), answer.retry_after or timedelta(0))
        self._rows.update(
            row,
            failures=row.failures + 1,
            error=checks.error("error", reason),
            http_status=answer.http_status,
            retry_at=self._now() + pause if pause else None,
        )
        fetched = self._report(row, "failed")
        # If this fetch was overtaken, the row does not say why it failed.
        return fetched and replace(fetched, feed=replace(fetched.feed, error=checks.error("error", reason)))

    def _report(self, row: Row, outcome: Outcome, **counts: int) -> Fetched | None:
        current = self._rows.find(row.name)
        return None if current is None else Fetched(current.public(), outcome, **counts)


def is_due(row: Row, now: datetime) -> bool:
    return not row.public().gone and (row.retry_at is None or row.retry_at <= now)


def _pause(failures: int, http_status: int | None) -> timedelta:
    """How long to leave a feed alone after this many failures in a row."""
    doublings = failures - (1 if http_status == _TOO_MANY_REQUESTS else _FAILURES_BEFORE_BACKING_OFF)
    return timedelta(0) if doublings < 0 else min(_FIRST_PAUSE * (1 << min(doublings, 10)), _LONGEST_PAUSE)


def _ids_of(records: Iterable[Record]) -> set[str]:
    return {id for record in records for id in (record.id, *record.aliases)}


def _title(record: Record) -> str | None:
    title = record.data.get("feed")
    return title[:_LONGEST_TITLE] if isinstance(title, str) else None
