"""`Stories`: goes through items in order of time, and gives each the story that it joins or begins."""

import marshal
import sqlite3
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, suppress
from dataclasses import replace
from datetime import UTC, datetime
from time import monotonic
from typing import Literal, get_args

from newsdb import Item, NewsDB, NotFoundError, StorageError
from newsdb.stories.matching import RELATED, SIMILAR, sources_of, story_for
from newsdb.stories.reports import Clues, Report, clues_of, name_after
from newsdb.stories.window import Window
from newsdb.values import checks, times

Mode = Literal["copies", "similar", "related", "off"]
MODES: tuple[Mode, ...] = get_args(Mode)
_LIKENESS = {"similar": SIMILAR, "related": RELATED}

# Each call reads the stored items afresh while they are few. Many are read again only after a while.
_FEW_ITEMS, _TRUSTED_S = 200, 60


class Stories:
    """Finds the stories of items that are about to be added to `db`. It never writes there.

    An item is compared with those within 48 hours of its time: the stored ones that have a story, and those
    that this object has been given before. An undated item counts as dated now, by `clock` if there is one.
    It is for one thread at a time. A bad argument raises `InvalidInputError`.
    """

    def __init__(self, db: NewsDB, mode: Mode, *, clock: Callable[[], datetime] | None = None) -> None:
        if mode not in MODES:
            raise checks.refusal("mode", "copies, similar, related or off", mode)
        self._db, self._mode = db, mode
        self._clock = clock or (lambda: datetime.now(UTC))
        self._window = Window(db, with_terms=mode in _LIKENESS)
        self._trusted_until = monotonic() + _TRUSTED_S

    def assign(self, items: Iterable[Item]) -> list[Item]:
        """The items in the order given, each with its story. With the mode "off" they are unchanged.

        An item that has a story keeps it, and one that is already stored gets the story that it has there,
        unless its time has since moved by days.
        """
        items = list(items)
        return [
            item if item.story == story else replace(item, story=story)
            for item, story in zip(items, self.names(items), strict=True)
        ]

    def names(self, items: Iterable[Item]) -> Iterator[str | None]:
        """The story that `assign` would give each item, for more items than fit in memory.

        It takes all the items before it yields the first name. Raises `StorageError` if the temporary file
        in which it sorts them cannot be written.
        """
        if self._mode == "off":
            yield from (item.story for item in items)
            return
        are_few = max(self._window.items_read, len(self._window.by_id)) <= _FEW_ITEMS
        if are_few or monotonic() > self._trusted_until:
            self._window.forget_stored()
            self._trusted_until = monotonic() + _TRUSTED_S
        try:
            # With no path, SQLite uses a private file, and only once its cache is full.
            with closing(sqlite3.connect("")) as scratch:
                yield from self._names_by_way_of(scratch, items)
        except sqlite3.OperationalError as error:
            raise StorageError(f"cannot sort the items in a temporary file: {error}") from error

    def sources(self, item: Item) -> int:
        """How many sources tell the story of an item that `assign` has just returned, its own among them."""
        report = self._window.by_id.get(item.id)
        return len(sources_of(report, self._window)) if report else 1

    def _names_by_way_of(self, scratch: sqlite3.Connection, items: Iterable[Item]) -> Iterator[str]:
        """In order of time, each stored day is read once, and the order of a file makes no difference."""
        scratch.execute("CREATE TABLE offered (place INTEGER PRIMARY KEY, id, time_ms, story, clues)")
        scratch.execute("CREATE TABLE named (id PRIMARY KEY, story) WITHOUT ROWID")
        scratch.executemany("INSERT INTO offered VALUES (NULL, ?, ?, ?, ?)", self._rows(items))
        # Of several items with one id, it is the first that `add` would store.
        oldest_first = scratch.execute(
            "SELECT id, clues FROM offered WHERE place IN (SELECT min(place) FROM offered GROUP BY id) "
            "ORDER BY time_ms, place"
        )
        named = ((id, self._story_of(*marshal.loads(clues))) for id, clues in oldest_first)
        scratch.executemany("INSERT INTO named VALUES (?, ?)", named)
        for (story,) in scratch.execute(
            "SELECT coalesce(offered.story, named.story) FROM offered JOIN named USING (id) ORDER BY place"
        ):
            yield story

    def _rows(self, items: Iterable[Item]) -> Iterator[tuple[str, int, str | None, bytes]]:
        now_ms = times.time_ms("clock's result", self._clock())
        for item in items:
            if not isinstance(item, Item):
                raise checks.refusal("each of items", 'an Item, such as Item("wire-17", ["markets"])', item)
            clues = clues_of(item, now_ms if item.time is None else times.time_ms("time", item.time))
            aliases = checks.aliases("aliases", item.aliases) if item.aliases else ()
            # A dated item that is stored under its own id will be among the stored items of its time.
            to_look_up = (clues.id, *aliases) if aliases or item.time is None else ()
            yield clues.id, clues.time_ms, clues.story, marshal.dumps((tuple(clues), to_look_up))

    def _story_of(self, values: Sequence[object], to_look_up: Sequence[str]) -> str:
        clues, window = Clues._make(values), self._window
        # A duplicate will not be stored, so it must not be taken for a second report of its story.
        if to_look_up and (story := self._story_under(to_look_up)):
            return story
        window.move_to(clues.time_ms)
        if known := window.by_id.get(clues.id):
            return known.story
        report = Report.of(clues, is_stored=False)
        # Its id may yet be a stored item's alias. That is worth a query only where it looks like a copy.
        may_be_stored = not to_look_up and window.has_link_or_title_of(report)
        if may_be_stored and (story := self._story_under([clues.id])):
            return story
        if clues.story is None and (story := story_for(report, window, _LIKENESS.get(self._mode))):
            report.story, report.is_first = story, False
        window.add(report)
        return report.story

    def _story_under(self, ids: Sequence[str]) -> str | None:
        """The story of the item that has used any of these ids, or None if they are all unused."""
        for id in ids:
            if report := self._window.by_id.get(id):
                return report.story
            with suppress(NotFoundError):
                stored = self._db.item(id)
                return (stored and stored.story) or name_after(id)
        return None
