"""A script that makes every kind of write through all three classes, and ways to see what it did."""

from contextlib import ExitStack, closing, contextmanager, nullcontext
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from itertools import count
from sqlite3 import connect
from typing import Any, NamedTuple

import psycopg

from newsdb import Item, NewsDB, NewsProvider, NewsSubscriptionEngine
from newsdb.storage.tables import metadata
from tests.models import EngineModel, ProviderModel
from tests.models.causes import ExplainingModel
from tests.support import Clock, is_postgresql

START = datetime(2001, 1, 1, tzinfo=UTC)


class Step(NamedTuple):
    number: int
    handle: str
    call: Any  # a method's name, or a function of the handle
    arguments: tuple
    options: dict

    @property
    def name(self):
        return getattr(self.call, "__name__", self.call)


def _call(handle, call, *arguments, **options):
    return handle, call, arguments, options


def transaction(db, id):
    with getattr(db, "transaction", nullcontext)():
        db.add_many(Item(f"{id}.{n}", ["desk"], data={"title": "x" * 3000}) for n in range(3))
        first, second, third = db.receive("desk", n=3, lease="2s")
        return first.ack(), second.retry("1s"), third.extend("3s")


def _round(r):
    return [
        _call("db", "subscribe", "desk", ["*"], max_attempts=1),
        _call("db", "subscribe", "phone", ["news/*"], limit="2/20s", max_age="40s", min_score=r % 2),
        _call("db", "subscribe", "guest", ["news/a"]),
        _call("db", "add", f"a{r}", ["news/a"], score=5),
        _call("db", "add_many", [Item(f"{id}{r}", ["news/b"], score) for score, id in enumerate("bcd")]),
        _call("db", "receive", "desk", n=2, lease="2s"),
        _call("db", "receive", "phone", lease="5s"),
        _call("db", "revise", f"b{r}", score=9, topics=["news/a"]),
        _call("db", "retract", f"d{r}"),
        _call("db", transaction, f"t{r}"),
        _call("db", "requeue", "desk"),
        _call("db", "ack", "desk", [f"a{r}", f"b{r}", f"c{r}", *(f"t{r - 1}.{n}" for n in range(3))]),
        _call("db", "unsubscribe", "guest"),
        _call("provider", "add_subscription", 1, r % 2, 1, ["tech"]),
        _call("provider", "add_subscription", 2, 0, 5, ["tech", "oil"]),
        _call("provider", "news_received", 2 * r, 1000 * r, 3, ["tech"]),
        _call("provider", "news_received", 2 * r + 1, 1000 * r, 4, ["tech", "oil"]),
        _call("provider", "publish", 1000 * r + 500, 3000),
        _call("provider", "rewind", 1000 * r + 100),
        _call("provider", "remove_subscription", 2),
        _call("engine", "register_subscriber", "desk", "*", 1),
        _call("engine", "register_subscriber", "guest", "FX", 2),
        _call("engine", "publish_item", f"N{r}", "FX", 3),
        _call("engine", "ack_delivery", "desk", f"N{r}"),
        _call("engine", "unregister_subscriber", "guest"),
        _call("db", "prune", "10s"),
    ]


def steps(rounds=None):
    """The script, by default without end. Each step is one commit, except `prune`."""
    calls = (call for r in (count() if rounds is None else range(rounds)) for call in _round(r))
    return (Step(number, *call) for number, call in enumerate(calls))


class Cast(ExitStack):
    """The three classes, or their models. Each step happens a second after the one before."""

    def __init__(self):
        super().__init__()
        self.clock = Clock(START)

    @classmethod
    def on(cls, target, **options):
        with cls() as cast:
            cast.db = cast.enter_context(NewsDB(target, clock=cast.clock, **options))
            cast.provider = cast.enter_context(NewsProvider(target, **options))
            cast.engine = cast.enter_context(NewsSubscriptionEngine(target, **options))
            opened = cast.pop_all()
        cast.push(opened)
        return cast

    @classmethod
    def of_models(cls):
        cast = cls()
        cast.db, cast.provider, cast.engine = ExplainingModel(cast.clock), ProviderModel(), EngineModel()
        return cast

    def move_to(self, step):
        self.clock.now = START + timedelta(seconds=step.number)

    def play(self, step):
        self.move_to(step)
        handle = getattr(self, step.handle)
        if callable(step.call):
            return step.call(handle, *step.arguments)
        result = getattr(handle, step.call)(*step.arguments, **step.options)
        return [(d.item, d.attempt) for d in result] if step.call == "receive" else result

    def observe(self):
        status = [replace(row, stalled_for=None) for row in self.db.status()]  # The model has no such field.
        return {
            "status": status,
            "items": self.db.items(n=10**6),
            "history": [self.db.history(row.subscriber, n=10**6) for row in status],
            "published": (self.provider.last_publish, self.provider.published_since(-1)),
            "pending": [self.engine.get_pending(name) for name in ("desk", "guest")],
        }


@contextmanager
def onlooker(target):
    """A function that gives every row of every table, as another program sees them."""
    if is_postgresql(target):
        rows = (f"ARRAY(SELECT t::text FROM newsdb.{table} t ORDER BY 1)" for table in metadata.tables)
        query = f"SELECT {', '.join(rows)}"
        with psycopg.connect(target, autocommit=True) as server:
            yield lambda: dict(zip(metadata.tables, server.execute(query).fetchone(), strict=True))
    else:
        with closing(connect(target, timeout=60)) as file:
            yield lambda: {name: file.execute(f"SELECT * FROM {name}").fetchall() for name in metadata.tables}
            assert file.execute("PRAGMA integrity_check").fetchall() == [("ok",)]


def dump(target):
    """Every row of every table. A SQLite file must also pass its own check."""
    with onlooker(target) as look:
        return look()
