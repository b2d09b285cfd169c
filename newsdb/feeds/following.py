"""`Feeds`: the feeds that one channel follows."""

import builtins
from collections.abc import Iterable, Mapping
from contextlib import closing
from dataclasses import replace
from datetime import datetime
from typing import Any

from newsdb import InvalidInputError, NewsDB, NotFoundError
from newsdb.feeds import addresses, health
from newsdb.feeds.model import Feed, Fetched, Followed, public
from newsdb.repository import channels, feeds
from newsdb.repository.feeds import Row, Settings
from newsdb.stories import MODES, Mode
from newsdb.values import checks, rule_warnings, times
from newsdb.values.model import Duration, Score

#: How many of an unfollowed feed's items are stopped in one commit.
ITEMS_PER_STEP = 20


class Feeds:
    """Follows feeds for a `NewsDB`, on its channel and by its clock.

    Where a call takes a feed's `name`, that is its address, the address as `list` shows it, or its key.
    A bad argument raises `InvalidInputError` and changes nothing.
    """

    def __init__(self, db: NewsDB) -> None:
        if not isinstance(db, NewsDB):
            raise checks.refusal("db", "a NewsDB", type(db).__name__)
        # Items go through the handle's public calls. The feeds' own tables share its store and its blocks.
        self._db, self._store, self._scope = db, db._store, db._scope

    def follow(
        self,
        address: str,
        *,
        title: str | None = None,
        topics: Iterable[str] | None = None,
        score: Score | None = None,
        boosts: Mapping[str, Score] | None = None,
        stories: Mode | None = None,
        revise: bool | None = None,
        backlog: bool | None = None,
        signals: bool | None = None,
        source: str | None = None,
    ) -> Followed:
        """Follow the feed at an http, https or feed address, or that the page there names.

        Nothing is downloaded until `fetch`. For a feed that is followed already, this changes only what is
        given, and ends any backing off. An empty `topics`, `boosts` or `source` clears that setting.
        """
        address, title = addresses.checked(address), None if title is None else checks.text("title", title)
        given = _checked_settings(
            topics, score, boosts, stories, source, revise=revise, backlog=backlog, signals=signals
        )
        with self._db.transaction():
            self._store.write(channels.claim, self._scope)
            row = self._followed_at(address)
            key = row.name if row else addresses.key_of(address)
            title = addresses.Secrets(address).removed_from(title)  # Some exports use the address as a title.
            if row is None:
                new = Row(
                    key, address, title=title or None, settings=Settings(**given, takes_title=not title)
                )
                self._store.write(feeds.insert, self._scope, new)
            else:
                given["takes_title"] = row.settings.takes_title and not title
                self._follow_again(row, address, title, replace(row.settings, **given))
            return Followed(public(self._named(key)), is_new=row is None)

    def _followed_at(self, address: str) -> Row | None:
        if addresses.HIDDEN not in address:
            row = self._store.read(feeds.find, self._scope, addresses.key_of(address))
            return row or self._store.read(feeds.find_moved, self._scope, addresses.without_login(address))
        try:
            return self._named(address)
        except NotFoundError:
            raise InvalidInputError(f"{addresses.shown(address)} has *** where its token should be") from None

    def _follow_again(self, row: Row, address: str, title: str | None, settings: Settings) -> None:
        changes: dict[str, Any] = {"title": title or row.title, "settings": settings, "retry_at": None}
        if settings != row.settings:
            changes["validators"] = None
        if row.gone:
            changes |= {"gone": False, "http_status": None}
        if addresses.shown(address) == addresses.shown(row.address):
            # The move is not forgotten yet, since the followed address may be long dead.
            changes["doubts_move"] = True
        if address != addresses.without_login(address):
            changes["address"] = addresses.with_login_of(address, row.address)
        self._store.write(feeds.overrule, self._scope, row.name, **changes)

    def unfollow(self, name: str) -> Feed:
        """Forget a feed, and return it as it was. Raises `NotFoundError` if there is none.

        Its items stay, but are sent no more, and nobody gets a notice. That takes short steps, between which
        others write. If it is interrupted, the feed is still followed, and the call can be made again.
        """
        key = self._named(name).name
        ids, last_item = self._store.read(feeds.sendable_items, self._scope, key)
        for start in range(0, len(ids), ITEMS_PER_STEP):
            self._store.write(feeds.stop_items, self._scope, key, ids[start : start + ITEMS_PER_STEP])
        with self._db.transaction():
            self._store.write(channels.claim, self._scope)
            row = self._named(key)
            added_meanwhile, _ = self._store.read(feeds.sendable_items, self._scope, key, last_item)
            self._store.write(feeds.stop_items, self._scope, key, added_meanwhile)
            self._store.write(feeds.delete, self._scope, key)
        return public(row)

    def get(self, name: str) -> Feed:
        """One followed feed. Raises `NotFoundError` if there is none."""
        return public(self._named(name))

    def list(self) -> builtins.list[Feed]:
        """Every followed feed, sorted by address. This is one query, and waits for no writer."""
        return [public(row) for row in self._rows()]

    def fetch(
        self,
        names: Iterable[str] | None = None,
        *,
        timeout: Duration = "30s",
        revise: bool = False,
        backlog: bool = False,
    ) -> builtins.list[Fetched]:
        """Ask every feed that is not backing off or gone, or else the named ones, and add what is new.

        Returns a result for each feed, sorted by address. A feed that fails raises nothing. `timeout` bounds
        each feed's download and parsing. `revise` and `backlog` turn those settings on for this call.
        """
        # Imported here, so that no other command waits for an HTTP client to load.
        from newsdb.feeds.asking import answers
        from newsdb.feeds.storing import Storer

        timeout_s = times.duration_ms("timeout", timeout) / 1000
        if self._store.in_transaction():
            raise InvalidInputError("cannot fetch inside transaction(): writers would wait for the network")
        storer = Storer(self._db, self._store, self._scope)
        now = storer.now()
        if names is None:
            rows = self._rows()
            due = [row for row in rows if health.is_due(row, now)]
        else:
            named = map(self._named, checks.each("names", names, '["https://example.org/feed.xml"]'))
            due = rows = [*{row.name: row for row in named}.values()]
        results: dict[str, Fetched | None] = {row.name: Fetched(public(row), "skipped") for row in rows}
        due = [_for_this_fetch(row, now, revise, backlog, is_named=names is not None) for row in due]
        with closing(answers(due, timeout_s)) as answered:
            for row, answer in answered:
                results[row.name] = storer.store(row, answer)
        for row in storer.pause_hosts():
            if fetched := results.get(row.name):
                results[row.name] = replace(fetched, feed=replace(fetched.feed, retry_at=row.retry_at))
        return sorted(filter(None, results.values()), key=lambda fetched: fetched.feed.address)

    def _rows(self) -> builtins.list[Row]:
        rows = self._store.read(feeds.every, self._scope)
        return sorted(rows, key=lambda row: addresses.without_login(row.address))

    def _named(self, name: str) -> Row:
        if not isinstance(name, str):
            raise InvalidInputError("a feed's name must be a string")
        is_address = addresses.is_address(name)
        name = addresses.without_login(addresses.checked(name)) if is_address else name
        key = addresses.key_of(name) if is_address else name
        if key.isascii() and key.isalnum() and (row := self._store.read(feeds.find, self._scope, key)):
            return row
        listed = ((row, public(row)) for row in self._rows())
        alike = [row for row, feed in listed if name in (row.moved_to, feed.address, feed.moved_to)]
        if len(alike) > 1:
            keys = ", ".join(row.name for row in alike)
            raise InvalidInputError(
                f"several feeds are at {addresses.shown(name)}; name one by its key: {keys}"
            )
        if not alike:
            what = (
                f"at {addresses.shown(name)}" if is_address else "with that key; an address begins with http"
            )
            raise NotFoundError(f"no feed is followed {what}")
        return alike[0]


def _checked_settings(
    topics: object, score: object, boosts: object, stories: object, source: object, **switches: object
) -> dict[str, Any]:
    """Those that are given."""
    given: dict[str, Any] = {name: value for name, value in switches.items() if value is not None}
    for name, value in given.items():
        if value not in (True, False):
            raise checks.refusal(name, "True or False", value)
        given[name] = bool(value)
    if topics is not None:
        given |= {"topics": checks.topics("topics", topics), "sets_topics": True}
    if score is not None:
        given |= {"score": checks.score("score", score), "sets_score": True}
    if boosts is not None:
        given |= {"boosts": _checked_boosts(boosts), "sets_score": True}
    if stories is not None:
        if stories not in MODES:
            raise checks.refusal("stories", "copies, similar, related or off", stories)
        given["stories"] = stories
    if source is not None:
        given["source"] = checks.text("source", source).strip() or None
    return given


def _checked_boosts(boosts: object) -> dict[str, Score]:
    if not isinstance(boosts, Mapping):
        raise checks.refusal("boosts", 'a dict, such as {"sqlite": 4}', boosts)
    checked = {}
    for word, amount in boosts.items():
        word = checks.identifier("a boosted word", checks.text("a boosted word", word).strip())
        checked[word] = checks.score("a boost", amount)
    rule_warnings.about_phrases("boost", checked)
    return checked


def _for_this_fetch(row: Row, now: datetime, revise: bool, backlog: bool, *, is_named: bool) -> Row:
    settings = replace(
        row.settings, revise=revise or row.settings.revise, backlog=backlog or row.settings.backlog
    )
    must_read_again = settings.backlog and row.withheld
    validators = None if must_read_again else health.validators_to_use(row, now, is_named=is_named)
    return replace(row, settings=settings, validators=validators)
