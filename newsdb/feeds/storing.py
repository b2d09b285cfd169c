"""Records one feed's answer, in an order that makes a kill or a second fetch harmless at any point.

1. The fetch claims the feed's row. On a first fetch, the same commit fixes which entries are withheld.
2. New entries are added, edits applied and scores raised. Doing any of it twice changes nothing.
3. The validators are stored. Until then, the server is asked for the whole document again.

A fetch that finds the row changed has been overtaken by another, whose answer may be the newer one. It adds
its new entries all the same, but revises nothing and records nothing.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from functools import cached_property, partial
from typing import cast

from newsdb import AgeLimit, InvalidInputError, Item, NewsDB, NotFoundError, StoredItem
from newsdb.feeds import addresses, health, recognising, signals
from newsdb.feeds.answers import Answer
from newsdb.feeds.entries import edited, is_reworded, records_of, timed_as_news
from newsdb.feeds.model import LONGEST_TITLE, Fetched, Outcome, public
from newsdb.feeds.rates import Rates, entries_per_day, sightings_after
from newsdb.ingest import edits
from newsdb.ingest.records import Record
from newsdb.ingest.scores import Boosts
from newsdb.repository import channels, feeds
from newsdb.repository.feeds import KnownIds, Row
from newsdb.storage.store import Store
from newsdb.stories import Mode, Stories
from newsdb.values import checks, times

FRESH = timedelta(days=1)
_ITEMS_PER_COMMIT = 20


class Storer:
    """Stores the answers of one `fetch`."""

    def __init__(self, db: NewsDB, store: Store, scope: channels.Scope) -> None:
        self._db, self._read, self._write, self._scope = db, store.read, store.write, scope
        #: The last one used, under its mode and the `feeds.total_added` for which it is up to date.
        self._stories: dict[tuple[Mode, int], Stories] = {}
        self._paused_hosts: dict[str, datetime] = {}

    def now(self) -> datetime:
        """The time by the handle's clock."""
        return times.to_datetime(self._read(lambda tx: tx.now()))

    def store(self, row: Row, answer: Answer) -> Fetched | None:
        """`row` is the feed as it was before it was asked. Returns None if it has since been unfollowed."""
        if answer.is_put_off:
            return self._report(row, "skipped")
        if answer.error:
            return self._fail(row, answer, answer.error)
        if answer.document is None:
            return self._keep(row, answer)
        try:
            records = records_of(self._db, row, answer)
        except InvalidInputError as error:
            return self._fail(row, answer, str(error))
        return self._take(row, answer, records)

    def pause_hosts(self) -> list[Row]:
        """Leave alone the feeds of each host that answered 429, and return those that this changes.

        Call it last, since a success that is stored later would end its feed's pause.
        """
        if not self._paused_hosts:
            return []
        paused, now = [], self.now()
        with self._db.transaction():
            self._write(channels.claim, self._scope)
            for row in self._read(feeds.every, self._scope):
                until = self._paused_hosts.get(addresses.host_of(row.location))
                if until and (row.retry_at is None or row.retry_at < until):
                    self._write(feeds.note, self._scope, row.name, retry_at=until, paused_at=now)
                    paused.append(replace(row, retry_at=until))
        return paused

    @cached_property
    def _strictest(self) -> AgeLimit | None:
        return self._db.shortest_max_age()

    def _keep(self, row: Row, answer: Answer) -> Fetched | None:
        """Record that the document is unchanged. Once a day, bring down the rate of a feed that is silent."""
        now = self.now()
        changes = health.after_success(row, answer, now)
        is_new_day = row.succeeded_at and row.succeeded_at.date() != now.date()
        if is_new_day and (known := self._read(feeds.ids, self._scope, row.name)) and known.sightings:
            changes["entries_per_day"] = entries_per_day(known.sightings, now)
        self._write(feeds.update, self._scope, row, **changes)
        return self._report(row, "unchanged")

    def _take(self, row: Row, answer: Answer, records: list[Record]) -> Fetched | None:
        """Store a changed document, by the three steps at the top of this module."""
        with self._db.transaction():
            if self._write(feeds.lock, self._scope, row.name) is None:
                return None
            known, withheld = self._known_ids(row, records)
            # Should this fetch die, some entries are no longer as the old validators describe them.
            claimed = self._write(feeds.update, self._scope, row, validators=None)
        old = [record for record in records if not known.withheld.isdisjoint(record.ids)]
        wanted = [each for each in records if row.settings.backlog or known.withheld.isdisjoint(each.ids)]
        fresh, stored = self._fresh_and_stored(wanted, known)
        marks = recognising.undated_marks(row.name, records)
        if not (row.settings.backlog and known.withheld):
            fresh = [record for record in fresh if marks.get(record.id) not in known.latest]
        now, fresh_ids = self.now(), {record.id for record in fresh}
        sightings = sightings_after(known.sightings, records, fresh_ids, row.succeeded_at, now)
        rates = Rates(sightings, now)
        # An entry that was withheld is not late: it was there at the last read.
        fresh = [
            timed_as_news(each, row.succeeded_at if known.withheld.isdisjoint(each.ids) else None, now)
            for each in fresh
        ]
        new = revised = too_old = 0
        try:
            for start in range(0, len(fresh), _ITEMS_PER_COMMIT):
                items = [record.item() for record in fresh[start : start + _ITEMS_PER_COMMIT]]
                new += (added := self._add(row, items, rates))
                if added and self._strictest:
                    too_old += min(added, self._strictest.count_too_old((item.time for item in items), now))
            # Offering them again records their new aliases, and tells `prune` that their ids are in use.
            self._db.add_stream(record.item() for record, _ in stored)
            if claimed and row.settings.revise:
                boosts = Boosts(row.settings.boosts)
                edit = partial(edited, boosts=boosts, now=now, with_signals=row.settings.signals)
                revised = self._revise(claimed, stored, edit)
            if claimed and row.settings.signals:
                self._revise(claimed, stored, lambda item, record: signals.raised(item, record.data, rates))
        except InvalidInputError as error:
            return self._fail(claimed or row, answer, f"has an entry that cannot be stored: {error}")
        if claimed:
            own_title = _feed_title(records[0]) if records else None
            title = (own_title or row.title) if row.settings.takes_title else (row.title or own_title)
            changes = health.after_success(row, answer, self.now()) | {"title": title}
            if records:
                changes["entries_per_day"] = entries_per_day(sightings, now)
            elif not row.succeeded_at:
                changes["found_empty_at"] = now
            # Withheld entries that an earlier release read have fewer ids than they would be given now.
            still_withheld = known.withheld | _ids_of([] if row.validators else old)
            still_withheld = set() if row.settings.backlog else still_withheld
            with self._db.transaction():
                if self._write(feeds.update, self._scope, claimed, **changes) and records:
                    latest = _ids_of(wanted) | set(marks.values())
                    ids = KnownIds(still_withheld, latest or known.latest, sightings)
                    self._write(feeds.save_ids, self._scope, row.name, ids)
                    if known.withheld and not still_withheld:
                        self._write(feeds.note, self._scope, row.name, withheld=0)
        return self._report(row, "changed", new=new, revised=revised, withheld=withheld, too_old=too_old)

    def _known_ids(self, row: Row, records: list[Record]) -> tuple[KnownIds, int]:
        """What the feed remembers, and how many entries have just been withheld."""
        if known := self._read(feeds.ids, self._scope, row.name):
            return known, 0
        since = (row.found_empty_at or self.now()) - FRESH
        # In a feed that was empty, an undated entry has appeared since.
        old = [each for each in records if (each.time < since if each.time else not row.found_empty_at)]
        old = [] if row.settings.backlog else old
        known = KnownIds(_ids_of(old), set())
        if records:
            self._write(feeds.save_ids, self._scope, row.name, known)
            self._write(feeds.note, self._scope, row.name, withheld=len(old))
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
                if known.latest.isdisjoint(record.ids):
                    fresh.append(record)
        return fresh, stored

    def _add(self, row: Row, items: Sequence[Item], rates: Rates) -> int:
        """Add items with their stories and signals. If another fetch adds any meanwhile, it starts again."""
        mode = cast(Mode, row.settings.stories)
        while True:
            total = self._read(feeds.total_added, self._scope)
            stories = self._stories.get((mode, total)) or Stories(self._db, mode, clock=self.now)
            self._stories.clear()  # It will know these items, so it is right only once they are in.
            ready = stories.assign(items)
            if row.settings.signals:
                ready = [signals.signalled(item, rates, stories.sources(item)) for item in ready]
            with self._db.transaction():
                if (current := self._write(feeds.lock, self._scope, row.name)) is None:
                    return 0  # It has just been unfollowed.
                if self._read(feeds.total_added, self._scope) != total:
                    continue
                if new := self._db.add_many(ready):
                    self._write(
                        feeds.note, self._scope, row.name, added=current.added + new, added_at=self.now()
                    )
            self._stories[mode, total + new] = stories
            return new

    def _revise(self, claimed: Row, stored: list[tuple[Record, StoredItem | None]], edit: edits.Edit) -> int:
        def is_still_claimed() -> bool:
            current = self._write(feeds.lock, self._scope, claimed.name)
            return current is not None and current.version == claimed.version

        changed = (record for record, item in stored if item and edit(item, record))
        return edits.apply(self._db, changed, edit, is_still_claimed, is_reworded)

    def _fail(self, row: Row, answer: Answer, reason: str) -> Fetched | None:
        error, now = checks.error("error", reason) or reason, self.now()
        self._write(feeds.update, self._scope, row, **health.after_failure(row, answer, error, now))
        if pause := health.host_pause(answer):
            host = addresses.host_of(answer.sender)
            self._paused_hosts[host] = max(now + pause, self._paused_hosts.get(host, now))
        fetched = self._report(row, "failed")
        # If this fetch was overtaken, the row does not say why it failed.
        return fetched and replace(fetched, feed=replace(fetched.feed, error=error))

    def _report(self, row: Row, outcome: Outcome, **counts: int) -> Fetched | None:
        current = self._read(feeds.find, self._scope, row.name)
        return None if current is None else Fetched(public(current), outcome, **counts)


def _ids_of(records: Iterable[Record]) -> set[str]:
    return {id for record in records for id in record.ids}


def _feed_title(record: Record) -> str | None:
    title = record.data.get("feed")
    return title[:LONGEST_TITLE] if isinstance(title, str) else None
