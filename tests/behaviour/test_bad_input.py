"""Bad input is refused with an error that names the argument, and changes nothing."""

import math
from datetime import date, datetime, timedelta
from fractions import Fraction

import numpy as np
import pytest

from newsdb import InvalidInputError, NewsDB, NewsProvider, NewsSubscriptionEngine
from tests.behaviour.helpers import add, one, snapshot

NAIVE = datetime(2030, 1, 1)  # noqa: DTZ001
LOOP = []
LOOP.append(LOOP)

# Values that are wrong for each kind of argument.
INTEGER = ["1", 1.0, True, np.True_, [1], 2**63, -(2**63) - 1, 10**5000]
COUNT = [*INTEGER, 0, -1]
SCORE = ["7", True, math.nan, math.inf, -math.inf, np.float32("nan"), 1j, 2**63]
TEXT = [1.5, b"a", ["a"], "a\0b", "\ud800", "x" * 2001, "é" * 1001]
NAME = [*TEXT, ""]
LIST = ["news", b"news", {"news": 1}, 7, [7], [None], [["news"]], ["a\0b"], ["x" * 2001]]
TOPICS = [*LIST, [str(n) for n in range(10_001)]]
TIME = [NAIVE, date(2030, 1, 1), 1_700_000_000, "2030-01-01T00:00:00Z"]
PAUSE = [30, 1.5, "30", "30 sheep", "1 month", "-1s", "", timedelta(seconds=-1)]
DURATION = [*PAUSE, "0s", timedelta(0)]
LIMIT = [5, "5", "0/h", "-1/h", "1.5/h", "5/0s", "5/10", "5/month", "5 hours", (5, "1h")]
DATA = [(1, 2), {1, 2}, {1: "a"}, {"a": [b"x"]}, [math.nan], NAIVE, ["\ud800"], LOOP, "x" * 2**20]

# For each call, every argument with a good value and the bad ones to put in its place.
PROVIDER_CALLS = {
    "add_subscription": {
        "sub_id": (1, INTEGER),
        "min_interest": (5, INTEGER),
        "max_per_second": (5, INTEGER),
        "topics": (["oil"], TOPICS),
    },
    "remove_subscription": {"sub_id": (1, INTEGER)},
    "news_received": {
        "news_id": (2, INTEGER),
        "timestamp": (0, INTEGER),
        "interest": (0, INTEGER),
        "topics": (["news"], TOPICS),
    },
    "publish": {"timestamp": (1, INTEGER), "max_age": (1, INTEGER)},
    "published_since": {"timestamp": (0, INTEGER)},
    "rewind": {"timestamp": (-9, INTEGER)},
}
ENGINE_CALLS = {
    "register_subscriber": {"subscriber_id": ("s", TEXT), "topic": ("b", TEXT), "min_urgency": (2, INTEGER)},
    "unregister_subscriber": {"subscriber_id": ("s", TEXT)},
    "publish_item": {"news_id": ("N2", TEXT), "topic": ("a", TEXT), "urgency": (1, INTEGER)},
    "ack_delivery": {"subscriber_id": ("s", TEXT), "news_id": ("N1", TEXT)},
    "get_pending": {"subscriber_id": ("s", TEXT)},
}
NEWSDB_CALLS = {
    "subscribe": {
        "subscriber": ("desk", NAME),
        "topics": (["oil"], TOPICS),
        "min_score": (None, SCORE),
        "limit": ("5/h", LIMIT),
        "max_age": (None, DURATION),
        "max_pending": (None, COUNT),
        "urgent_score": (None, SCORE),
        "max_attempts": (None, COUNT),
    },
    "unsubscribe": {"subscriber": ("desk", NAME)},
    "add": {
        "id": ("new", [*NAME, 17]),
        "topics": (["news"], TOPICS),
        "score": (0, SCORE),
        "time": (None, TIME),
        "data": (None, DATA),
    },
    "add_many": {"items": ([], ["a", 7, ["a"], [("a", ["news"])], [{"id": "a"}]])},
    "revise": {"id": ("a", NAME), "score": (9, SCORE), "topics": (["oil"], TOPICS), "data": (None, DATA)},
    "retract": {"id": ("a", NAME)},
    "receive": {
        "subscriber": (None, NAME),
        "n": (1, COUNT),
        "lease": (None, DURATION),
        "wait": (None, PAUSE),
    },
    "listen": {"subscriber": (None, NAME), "lease": (None, DURATION)},
    "alisten": {"subscriber": (None, NAME), "lease": (None, DURATION)},
    "ack": {"subscriber": ("desk", NAME), "ids": (["a"], [*LIST, ["a", 7]])},
    "requeue": {"subscriber": ("desk", NAME)},
    "why": {"subscriber": ("desk", TEXT), "id": ("a", TEXT)},
    "status": {"subscriber": (None, TEXT)},
    "history": {"subscriber": ("desk", TEXT), "n": (1, COUNT), "before": (None, TIME)},
    "items": {"match": (None, TEXT), "n": (1, COUNT)},
    "prune": {"older_than": ("1ms", PAUSE), "forget_ids_after": (None, PAUSE)},
    "backup": {"path": ("unused", [7, ""])},
}


def assert_each_is_refused(call, arguments):
    good = {name: value for name, (value, _) in arguments.items()}
    for name, (value, bad_values) in arguments.items():
        optional = value is None or name == "limit"
        for bad in bad_values if optional else [*bad_values, None]:
            with pytest.raises(InvalidInputError, match=rf"\b{name}\b") as refusal:
                call(**good | {name: bad})
            assert len(str(refusal.value)) < 300


@pytest.mark.parametrize("method", PROVIDER_CALLS)
def test_the_provider_checks_every_argument(provider, sql, method):
    provider.add_subscription(1, 0, 1, ["news"])
    provider.news_received(1, 0, 0, ["news"])
    provider.publish(-1, 0)
    before = snapshot(sql)
    assert_each_is_refused(getattr(provider, method), PROVIDER_CALLS[method])
    assert (snapshot(sql), provider.last_publish) == (before, -1)


@pytest.mark.parametrize("method", ENGINE_CALLS)
def test_the_engine_checks_every_argument(engine, sql, method):
    engine.register_subscriber("s", "a", 1)
    engine.publish_item("N1", "a", 1)
    before = snapshot(sql)
    assert_each_is_refused(getattr(engine, method), ENGINE_CALLS[method])
    assert snapshot(sql) == before


@pytest.mark.parametrize("method", NEWSDB_CALLS)
def test_newsdb_checks_every_argument(db, sql, method):
    db.subscribe("desk", ["*"])
    add(db, a=1)
    before = snapshot(sql), db.status()
    assert_each_is_refused(getattr(db, method), NEWSDB_CALLS[method])
    assert (snapshot(sql), db.status()) == before


def test_a_delivery_checks_its_arguments_and_keeps_its_lease(db):
    db.subscribe("desk", ["*"])
    add(db, a=1)
    delivery = one(db)
    assert_each_is_refused(delivery.retry, {"after": (None, PAUSE)})
    assert_each_is_refused(delivery.extend, {"lease": ("1s", DURATION)})
    assert delivery.retry() is True


@pytest.mark.parametrize("cls", [NewsDB, NewsProvider, NewsSubscriptionEngine])
def test_opening_checks_every_argument(target, cls):
    arguments = {
        "target": (target, ["", 7]),
        "channel": ("news", NAME),
        "durability": ("full", ["FULL", "none", True]),
        "timeout": ("1s", PAUSE),
    }
    assert_each_is_refused(cls, arguments)


@pytest.mark.parametrize("clock", [NAIVE, lambda: NAIVE, lambda: 1_700_000_000.0])
def test_a_clock_must_be_a_function_that_gives_aware_times(target, clock):
    with pytest.raises(InvalidInputError, match="clock"), NewsDB(target, clock=clock) as db:
        db.add("a", [])


@pytest.mark.parametrize(
    ("mistake", "advice"),
    [
        (lambda db: db.receive(lease=30), '"30s"'),
        (lambda db: db.subscribe("desk", ["*"], limit=5), '"5/h"'),
        (lambda db: db.subscribe("desk", "markets"), '["markets"]'),
        (lambda db: db.add("a", [], time=NAIVE), "datetime.now(UTC)"),
        (lambda db: db.add("a", [], score="7"), "7.5"),
        (lambda db: db.add_many([("a", [])]), "Item("),
    ],
)
def test_the_error_shows_the_right_form(db, mistake, advice):
    with pytest.raises(InvalidInputError) as refusal:
        mistake(db)
    assert advice in str(refusal.value)


@pytest.mark.parametrize(
    ("options", "missing"),
    [
        ({"max_age": "1h"}, "limit"),
        ({"max_pending": 5}, "max_age"),
        ({"urgent_score": 9}, "limit"),
        ({"urgent_score": 9, "max_pending": 5, "max_age": "1h"}, "limit"),
    ],
)
def test_an_option_that_needs_another_names_it(db, options, missing):
    with pytest.raises(InvalidInputError, match=missing):
        db.subscribe("desk", ["*"], **options)
    assert db.status() == []


def test_ids_cannot_be_forgotten_sooner_than_their_items(db):
    with pytest.raises(InvalidInputError, match="forget_ids_after"):
        db.prune("2d", forget_ids_after="1d")


@pytest.mark.parametrize(
    ("name", "value"), [("score", Fraction(10**400)), ("data", (10**5000,))], ids=["score", "data"]
)
def test_a_number_too_large_even_to_convert_or_print_is_refused_like_any_other(db, name, value):
    with pytest.raises(InvalidInputError, match=name):
        db.add("a", [], **{name: value})
