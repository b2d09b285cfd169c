"""Hot calls must not do more work as the database grows. Work is counted in SQLite's instructions."""

import sqlite3
from contextlib import contextmanager
from datetime import timedelta
from functools import partial

import pytest

from newsdb import Item, NewsDB, NewsProvider, NewsSubscriptionEngine
from newsdb.receiving.watcher import Watcher
from newsdb.repository.delivery.ranked import top
from newsdb.stories import Stories
from newsdb.values.rules import NO_LABEL
from tests.support import Clock

SMALL, LARGE = 20, 400


def driver_of(handle):
    with handle.transaction() as connection:
        return connection.connection.driver_connection


@contextmanager
def recording(handle, work, name):
    driver, instructions = driver_of(handle), bytearray()
    driver.set_progress_handler(partial(instructions.append, 0), 1)  # Far quicker than a function in Python.
    yield
    driver.set_progress_handler(None, 0)
    work[name] = len(instructions)


def provider_work(size):
    work = {}
    with NewsProvider() as provider:
        provider.add_subscription(0, 0, 1, ["a"])
        provider.add_subscription(-1, 0, 100, ["a"])
        for n in range(1, size):
            provider.add_subscription(n, 0, 1, ["elsewhere"])
            provider.news_received(n, 1000 * n, 1, ["a"])
            provider.publish(1000 * n, 2000)
        with recording(provider, work, "news_received"):
            provider.news_received(size, 1000 * size, 1, ["a"])
        with recording(provider, work, "publish"):
            assert provider.publish(1000 * size, 2000) == {size: [-1, 0]}
        with recording(provider, work, "published_since"):
            assert provider.published_since(1000 * size - 1)
        with recording(provider, work, "add_subscription"):
            provider.add_subscription(0, 1, 1, ["b"])
        with recording(provider, work, "remove_subscription"):
            assert provider.remove_subscription(0)
    return work


def engine_work(size):
    work = {}
    with NewsSubscriptionEngine() as engine:
        engine.register_subscriber("slow", "*", 1)
        for n in range(size):
            engine.register_subscriber(f"s{n}", *(("a", 9) if n % 2 else ("b", 1)))
            engine.publish_item(f"n{n}", "a", 1)
        with recording(engine, work, "register_subscriber"):
            engine.register_subscriber("quick", "a", 1)
            engine.register_subscriber("slow", "a", 1)
        with recording(engine, work, "publish_item"):
            assert engine.publish_item("last", "a", 1) == ["quick", "slow"]
        with recording(engine, work, "get_pending"):
            assert engine.get_pending("quick") == ["last"]
        with recording(engine, work, "ack_delivery"):
            assert engine.ack_delivery("slow", "n7")
    return work


def db_work(size):
    work, clock = {}, Clock()
    with NewsDB(":memory:", clock=clock) as db:
        readers = {"instant": {}, "ranked": {"limit": "100000/h", "urgent_score": 99}}
        for name, rule in readers.items():
            db.subscribe(name, ["a/*"], **rule)
        db.subscribe("absent", ["a/*"], limit="1/h")
        db.add_many(Item(f"later{n}", ["a/b"], 0, clock.now + timedelta(days=1)) for n in range(size))
        db.add_many(Item(f"n{n}", ["a/b"], n % 7) for n in range(2 * size))
        for n in range(size):
            db.subscribe(f"s{n}", [f"other/{n:05}/*"], limit="1/h")
            clock.advance(milliseconds=1)
            for name in readers:
                db.receive(name, n=1, lease="1h")  # Half of the window is seen, and still pending.
        for name in readers:
            with recording(db, work, f"receive one, {name}"):
                [delivery] = db.receive(name, n=1)
            with recording(db, work, f"extend, retry and ack, {name}"):
                assert all([delivery.extend("1m"), delivery.retry(), delivery.ack()])
            with recording(db, work, f"ack by id, {name}"):
                assert db.ack(name, ["n6"]) == 1
            with recording(db, work, f"why, {name}"):
                assert db.why(name, "later1").verdict == "not_due"
        db.receive(n=10 * size, lease="1h")
        for name in readers:
            with recording(db, work, f"receive nothing, {name}"):
                assert db.receive(name) == []
        with recording(db, work, "add"):
            db.add("new", ["a/b", "other/00003/c"])
        with recording(db, work, "receive for everyone"):
            assert {delivery.subscriber for delivery in db.receive()} == {"instant", "ranked", "s3"}
        db.add("lone", ["a/b"])
        with recording(db, work, "revise and retract"):
            assert db.revise("lone", score=5)
            assert db.retract("lone") == []
        with recording(db, work, "v_why"):
            sql = "SELECT verdict, detail FROM v_why WHERE subscriber = 'absent' AND item = 'n6'"
            assert len(driver_of(db).execute(sql).fetchall()) == 1
    return work


def backlog_work(size):
    work, clock = {}, Clock()
    with NewsDB(":memory:", clock=clock) as db:
        db.subscribe("requeued", ["now"], limit="100000/h", max_attempts=1)
        db.subscribe("released", ["later"])
        db.add_many(Item(f"a{n}", ["now"]) for n in range(size))
        db.add_many(Item(f"b{n}", ["later"], time=clock.now + timedelta(hours=1)) for n in range(size))
        db.receive("requeued", n=size)
        clock.advance(hours=2)
        assert db.requeue("requeued") == size
        for name in "requeued", "released":
            db.receive(name, n=1)
            with recording(db, work, name):
                assert db.receive(name, n=1)
    return work


def window_work(size):
    """A mean over many calls, so that the rare ones which read the whole window count too."""
    work, tastes = {}, {"weighted": {"word_weights": {"oil": 3}}, "paced": {"pace": True}}
    for name, options in (tastes | {"both": tastes["weighted"] | tastes["paced"]}).items():
        clock, window = Clock(), 5 * size

        def item(n, now=clock.now):
            return Item(
                f"n{n}", ["a"], n * 7919 % 101, now + timedelta(minutes=n), {"title": "oil" * (n % 2)}
            )

        with NewsDB(":memory:", clock=clock) as db:
            db.add_many(map(item, range(-window, 0)))
            db.subscribe(name, ["a"], limit="5/50m", max_age=f"{window}m", **options)
            received = db.ack_many(db.receive(name))
            with recording(db, work, name):
                for n in range(1, 200):
                    clock.advance(minutes=1)
                    db.add_many([item(n)])
                    received += db.ack_many(db.receive(name))
        assert received > 10
    return work


def crowd_work(size):
    work, names = {}, [f"s{n}" for n in range(size)]
    with NewsDB(":memory:", clock=Clock()) as db:
        db.subscribe_many({name: {"topics": ["all", name], "limit": "5/d"} for name in names})
        db.add("first", ["all"])
        assert db.ack_many(db.receive(n=size)) == size
        with recording(db, work, "a delivery of a broadcast"):
            db.add("second", ["all"])
            while batch := db.receive(n=10):
                db.ack_many(batch)
        work["a delivery of a broadcast"] /= size
        with recording(db, work, "an item for one, by listen"):
            db.add("own", ["s7"])
            assert next(db.listen()).subscriber == "s7"
        with recording(db, work, "status of one"):
            assert db.status("s7")[0].pending == 1
    return work


def night_work(size):
    """What arrived while they were held must not stand before an urgent item."""
    work, clock = {}, Clock()
    rule = {
        "topics": ["a"],
        "limit": "5/d",
        "urgent_score": 9,
        "quiet": "00:00-07:00 UTC",
        "word_weights": {"oil": 1},
    }
    for name, options in {"weighted": {}, "paced": {"pace": True}}.items():
        with NewsDB(":memory:", clock=clock) as db:
            db.subscribe_many({f"s{n}": rule | options for n in range(10)})
            assert db.receive() == []
            db.add_many(Item(f"n{n}", ["a"], n % 8, data={"title": "oil"}) for n in range(size))
            assert db.receive() == []
            db.add("urgent", ["a"], score=9)
            with recording(db, work, name):
                assert len(db.receive()) == 10
    return work


def list_work(size):
    work = {}
    for option in "mute", "exclude":
        with NewsDB(":memory:", clock=Clock()) as db:
            db.subscribe("phone", ["*"], limit="5/h", **{option: [f"word{n}" for n in range(2 * size)]})
            db.add_many(
                Item(f"n{n}", ["port"], n, data={"title": f"A calm day at quay {n}"}) for n in range(50)
            )
            with recording(db, work, f"status under {option}"):
                assert db.status("phone")[0].waiting == 50
            with recording(db, work, f"missed under {option}"):
                db.missed("phone")
    return work


def story_work(size):
    work, clock = {}, Clock()

    def report(day, story=None):
        title = f"Harbour report {day} is published"
        return Item(f"n{day}", [], 0, clock.now - timedelta(days=day), {"title": title}, story=story)

    with NewsDB(":memory:", clock=clock) as db:
        db.add_many(report(day, story=str(day)) for day in range(1, size))
        for mode in "copies", "similar", "related":
            with recording(db, work, mode):
                assert Stories(db, mode).assign([report(0)])[0].story
    return work


@pytest.mark.parametrize(
    "measure",
    [
        provider_work,
        engine_work,
        db_work,
        backlog_work,
        window_work,
        night_work,
        crowd_work,
        list_work,
        story_work,
    ],
)
def test_hot_calls_scan_no_growing_table(measure, monkeypatch):
    monkeypatch.setattr(top, "MOST_WEIGHED_ENTRIES", SMALL)  # Work does grow up to this bound.
    small, large = measure(SMALL), measure(LARGE)
    assert all(small.values())
    assert {name: (small[name], large[name]) for name in small if large[name] > 1.25 * small[name]} == {}


def test_one_generous_rate_does_not_lengthen_everyones_short_list():
    work = {}
    for rate in 5, 1000:
        with NewsProvider() as provider:
            for n in range(100):
                provider.add_subscription(n, 0, 5, ["a"])
                provider.news_received(n, 0, n, ["a"])
            provider.add_subscription(-1, 0, rate, ["a"])
            with recording(provider, work, rate):
                provider.publish(0, 0)
    assert work[1000] < 1.25 * work[5]


OUT_OF_THE_WAY = {
    "digests that are not due": {"limit": "5/d", "digest": "07:00 UTC"},
    "digests of another label that are due": {"limit": "5/d", "digest": "00:30 UTC", "via": "mail"},
    "ranked, of another label": {"limit": "5/d", "via": "mail"},
    "instant, of another label": {"via": "mail"},
}


@pytest.mark.parametrize("crowd", OUT_OF_THE_WAY)
def test_a_push_worker_does_nothing_for_a_crowd_of(crowd):
    def work_beside(size):
        work, clock = {}, Clock()
        with NewsDB(":memory:", clock=clock) as db:
            db.subscribe_many({"phone": {"topics": ["a"], "limit": "5/d"}, "desk": {"topics": ["a"]}})
            db.subscribe_many({f"s{n}": {"topics": ["a"], **OUT_OF_THE_WAY[crowd]} for n in range(size)})
            watcher = Watcher(db._scope)
            clock.advance(hours=1)
            for item in "first", "second":
                db.add(item, ["a"])
                with recording(db, work, f"{item}, waiting"):
                    assert sorted(watcher.survey(db._store, [NO_LABEL]), key=str) == [
                        NO_LABEL,
                        "desk",
                        "phone",
                    ]
                    watcher.seen = None
                with recording(db, work, f"{item}, receiving"):
                    assert (db.ack_many(db.receive()), db.receive()) == (2, [])
        return work

    small, large = work_beside(SMALL), work_beside(LARGE)
    if "via" not in OUT_OF_THE_WAY[crowd]:  # A new handle begins by asking each subscriber of its label.
        del small["first, waiting"], small["first, receiving"]
    assert [name for name in small if large[name] > 1.05 * small[name]] == []


def test_a_digest_costs_less_than_twice_a_broadcast_for_each_delivery():
    work, clock = {}, Clock()
    for name, rule in ("broadcast", {}), ("digest", {"digest": "07:00 UTC"}):
        with NewsDB(":memory:", clock=clock) as db:
            db.subscribe_many({f"s{n}": {"topics": ["a"], "limit": "5/d", **rule} for n in range(200)})
            db.receive()
            db.add_many(Item(f"n{n}", ["a"], n) for n in range(LARGE if rule else 1))
            clock.advance(hours=24)
            with recording(db, work, name):
                sent = sum(map(db.ack_many, iter(partial(db.receive, n=100), [])))
            assert sent == (1000 if rule else 200)
            work[name] /= sent
    assert work["digest"] < 2 * work["broadcast"]


def test_the_count_does_show_a_scan():
    work = {}
    with NewsDB(":memory:") as db:
        for size in SMALL, LARGE:
            db.add_many(Item(f"n{n}", []) for n in range(size))
            with recording(db, work, size):
                db.items(match="nothing")
    assert work[LARGE] > 10 * work[SMALL]


def test_a_publish_ranks_in_one_windowed_statement():
    statements = []
    with NewsProvider() as provider:
        for n in range(10):
            provider.add_subscription(n, 0, n + 1, ["a"])
            provider.news_received(n, 0, n, ["a"])
        driver_of(provider).set_trace_callback(statements.append)
        assert len(provider.publish(0, 0)) == 10
    [ranking] = [sql for sql in statements if "row_number() OVER (PARTITION BY" in sql]
    assert [sql for sql in statements if "INTO deliveries" in sql] == [ranking]


def test_no_call_needs_more_bound_variables_as_its_input_grows():
    ids = [f"n{n}" for n in range(200)]
    with NewsDB(":memory:") as db:
        driver_of(db).setlimit(sqlite3.SQLITE_LIMIT_VARIABLE_NUMBER, 60)
        db.subscribe("desk", ids, limit="1000/h")
        assert db.add_many(Item(id, ids) for id in ids) == 200
        assert len(db.receive("desk", n=1000)) == db.ack("desk", ids) == 200


@pytest.mark.postgresql
@pytest.mark.parametrize("new_target", ["postgresql"], indirect=True)
def test_a_server_keeps_the_statements_prepared_even_after_a_shared_transaction(db):
    with db.transaction():
        pass
    db.subscribe("desk", ["news"])
    db.add("a", [])
    prepared = driver_of(db).execute("SELECT statement FROM pg_prepared_statements").fetchall()
    assert any("INSERT INTO newsdb.deliveries" in statement for (statement,) in prepared)


@pytest.mark.parametrize("weights", [None, {"a": 1}])
def test_a_paced_receive_does_not_read_again_what_is_too_old_for_its_bar(weights):
    clock, work = Clock(), {}
    with NewsDB(":memory:", clock=clock) as db:
        ages = (timedelta(minutes=30 + n / 2) for n in range(2000))
        db.add_many(Item(f"n{n}", ["a"], n * 7919 % 2000, clock.now - age) for n, age in enumerate(ages))
        db.subscribe("phone", ["a"], limit="200/d", pace=True, topic_weights=weights)
        while db.ack_many(db.receive("phone", n=5, wait="1ms")):
            pass
        for name in "the call that may weigh the window again", "the next":
            db.add(name, ["a"], score=-1)
            with recording(db, work, name):
                assert db.receive("phone", n=5) == []
        assert db.status("phone")[0].allowance == 85
    assert work["the next"] < 50 * 2000  # Reading them all again takes about 300 instructions for each.


def test_a_broadcast_takes_far_fewer_statements_than_deliveries():
    statements = []
    with NewsDB(":memory:") as db:
        rule = {"topics": ["a"], "limit": "5/d", "mute": ["opera"], "distinct": True}
        db.subscribe_many({f"s{n}": rule for n in range(1000)})
        driver_of(db).set_trace_callback(statements.append)
        db.add("news", ["a"], story="yen")
        assert sum(db.ack_many(db.receive(n=500)) for _ in range(3)) == 1000
    assert len(statements) < 150


def test_a_file_stops_growing_under_an_endless_stream_with_prune():
    clock, pages = Clock(), []
    with NewsDB(":memory:", clock=clock) as db:
        db.subscribe("instant", ["a"])
        db.subscribe("ranked", ["a"], limit="5/h", max_age="2h")
        for hour in range(48):
            clock.advance(hours=1)
            db.add_many(Item(f"{hour:02}.{n}", ["a"], n, data={"summary": "." * 200}) for n in range(100))
            assert db.ack_many(db.receive(n=200)) == 105
            db.prune("3h", forget_ids_after="6h")
            pages += driver_of(db).execute("PRAGMA page_count").fetchone()
    assert pages[-1] < 1.05 * pages[23]
