"""`history` gives the same pages however it searches, and its work does not grow with the crowd."""

import random

import pytest

from newsdb import Item, NewsDB, NewsProvider
from tests.storage.test_work import recording
from tests.support import Clock, plain_connection

ITEMS = 12


def subscribe(db, size, **rule):
    db.subscribe_many({str(n): {"topics": ["news"], **rule} for n in range(size)})


def add_items(db):
    db.add_many(Item(f"n{n}", ["news"]) for n in range(ITEMS))


def instant(path, size):
    with NewsDB(path) as db:
        subscribe(db, size)
        add_items(db)
    return NewsDB(path)


def ranked(path, size, receive):
    db = NewsDB(path, clock=(clock := Clock()), durability="process")
    subscribe(db, size, limit="100/d")
    add_items(db)
    for n in range(size):
        clock.advance(milliseconds=1)
        receive(db, str(n))
    return db


def ranked_together(path, size):
    return ranked(path, size, lambda db, _: db.receive(n=100))


def ranked_by_name(path, size):
    return ranked(path, size, NewsDB.receive)


def published(path, size):
    with NewsProvider(path, durability="process") as provider:
        for n in range(size):
            provider.add_subscription(n, 0, 100, ["news"])
        for n in range(ITEMS):
            provider.news_received(n, 1000 * n, 1, ["news"])
            provider.publish(1000 * n, 500)
    return NewsDB(path, channel="provider")


@pytest.mark.parametrize("fill", [instant, ranked_together, ranked_by_name, published])
def test_ten_times_the_crowd_takes_no_more_work(tmp_path, fill):
    work = {}
    for size in 40, 400:
        with fill(tmp_path / f"{size}.db", size) as db, recording(db, work, size):
            assert len(db.history("0", n=ITEMS + 1)) == ITEMS
    assert 0 < work[400] < 1.25 * work[40]


def test_items_with_one_recipient_are_read_only_once():
    work = {}
    for others in 1, 30:  # With so few subscribers as the first, there is no looking ahead.
        with NewsDB(":memory:") as db:
            db.subscribe_many({str(n): {"topics": [str(n)]} for n in range(others + 1)})
            db.add("rare", [str(others)])
            db.add_many(Item(f"n{n}", [str(n % others)]) for n in range(2000))
            with recording(db, work, others):
                assert len(db.history(str(others), n=5)) == 1
    assert work[30] < 1.1 * work[1]


def pages(db, name, n, state):
    entries = []
    while page := db.history(name, n=n, state=state, before=entries[-1] if entries else None):
        assert len(page) <= n
        assert not [entry for entry in page if entry in entries]
        entries += page
    return [entry.item.id for entry in entries]


@pytest.mark.parametrize("fill", [instant, ranked_together, ranked_by_name, published])
def test_paging_through_a_crowd_gives_each_entry_once(tmp_path, fill):
    with fill(tmp_path / "news.db", 100) as db:
        whole = [entry.item.id for entry in db.history("70")]
        assert len(whole) == ITEMS
        assert pages(db, "70", 5, None) == whole


@pytest.mark.parametrize("seed", range(3))
def test_every_way_of_searching_gives_the_pages_that_the_view_does(target, db, clock, seed):
    chance = random.Random(seed)
    rules = {f"instant{n}": {"topics": ["all", f"only{n}"]} for n in range(20)}
    rules |= {f"ranked{n}": {"topics": ["all", "best"], "limit": "100/d"} for n in range(40)}
    db.subscribe_many(rules)
    for n in range(30):
        db.add(f"n{n}", [chance.choice(["all", "best", "best", "only0", "only1"])], score=chance.random())
        for _ in range(chance.randrange(5)):
            clock.advance(milliseconds=chance.randrange(3))
            db.ack_many(db.receive(chance.choice([None, None, "ranked0"]), n=chance.choice([5, 60]))[::2])
    with plain_connection(target) as connection:
        rows = connection.exec_driver_sql("SELECT time_ms, item, subscriber, state FROM v_deliveries").all()
    rows.sort(key=lambda row: (row.time_ms, int(row.item[1:])), reverse=True)
    for name in "instant0", "instant3", "ranked0", "ranked5":
        for n, state in (1, None), (3, None), (2, "delivered"), (30, None), (2**62, "pending"):
            expected = [row.item for row in rows if row.subscriber == name and state in (None, row.state)]
            assert pages(db, name, n, state) == expected
        assert db.history(name)
