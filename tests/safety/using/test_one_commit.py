"""The application's write and newsdb's commit together or not at all."""

from contextlib import closing, suppress
from functools import partial

import pytest

from newsdb import InvalidInputError, Item, NewsDB, NotFoundError, StorageError
from newsdb.receiving import watcher
from tests.safety.running import eventually, hear, in_background, in_threads, tell
from tests.safety.script import Cast, steps, transaction
from tests.safety.test_interrupts import sweep
from tests.safety.using.applications import (
    ASYNC,
    ChangeOfMindError,
    OnAsyncConnection,
    OnConnection,
    OnDjango,
    OnScopedSession,
    OnSession,
    each_driver,
    each_plain_driver,
    through,
)

a_few_kinds = through(
    (OnSession, "sqlite3"), (OnDjango, "sqlite3"), (OnSession, "psycopg2"), (OnDjango, "psycopg"), *ASYNC
)


@pytest.mark.parametrize("item_first", [True, False])
def test_an_order_and_its_item_commit_together_or_not_at_all(app, db, stored, item_first):
    def write(number):
        both = [partial(app.order, number), partial(db.using(app.connection).add, str(number), [])]
        for step in both[:: -1 if item_first else 1]:
            step()
        assert db.using(app.connection).item(str(number))
        assert stored() == ([], [])

    with suppress(ChangeOfMindError), app.transaction():
        write(1)
        raise ChangeOfMindError
    with app.transaction():
        write(2)
    assert stored() == ([2], ["2"])


def test_the_applications_savepoint_undoes_only_what_is_inside_it(app, db, stored):
    joined = db.using(app.connection)
    with app.transaction():
        joined.add("before", [])
        with suppress(ChangeOfMindError), app.savepoint():
            joined.add("undone", [])
            app.order(1)
            raise ChangeOfMindError
        with app.savepoint():
            joined.add("kept", [])
            app.order(2)
    assert stored() == ([2], ["before", "kept"])


def test_a_call_that_is_refused_midway_leaves_the_transaction_usable(app, db, opened, stored):
    with app.transaction():
        app.order(1)
        with pytest.raises(NotFoundError):
            db.using(app.connection).receive("nobody")
        # The clock is read after the channel has been created.
        with pytest.raises(InvalidInputError, match="clock"):
            opened(NewsDB, channel="other", clock=lambda: None).using(app.connection).add("a", [])
        db.using(app.connection).add("b", [])
        app.order(2)
    assert stored() == ([1, 2], ["b"])
    assert [channel.name for channel in db.channels()] == ["default"]


@through((OnConnection, "sqlite3"), (OnSession, "sqlite3"), (OnAsyncConnection, "asyncpg"), *ASYNC)
def test_a_commit_counts_though_only_newsdb_has_used_the_connection(app, db, stored):
    db.using(app.connection).add("a", [])
    app.connection.commit()
    assert stored() == ([], ["a"])


@through((OnScopedSession, "sqlite3"))
def test_a_scoped_session_stands_for_the_calling_threads_own(app, db, stored):
    joined = db.using(app.connection)

    def add_and_commit():
        with app.transaction():
            joined.add("a", [])
        app.connection.remove()

    in_background(add_and_commit)()
    assert not app.connection().in_transaction()
    assert stored() == ([], ["a"])


class JoinedCast(Cast):
    def join(self, plain, connection):
        self.clock = plain.clock
        for name in "db", "provider", "engine":
            setattr(self, name, getattr(plain, name).using(connection))
        return self


@each_driver
def test_every_call_of_all_three_classes_gives_what_it_gives_alone(app, target, new_target):
    with Cast.on(new_target()) as alone, Cast.on(target) as plain:
        joined = JoinedCast().join(plain, app.connection)
        for step in steps(rounds=3):
            if step.call is not transaction:
                with app.transaction():
                    assert joined.play(step) == alone.play(step), step
        with app.transaction():
            assert joined.observe() == plain.observe() == alone.observe()


@each_driver
def test_extreme_values_pass_through_the_applications_driver_unchanged(app, db):
    scores = [-(2**63), -1e300, -0.1, 0, 0.1 + 0.2, 2**53 + 1, 2**63 - 1]
    items = [Item(f"{n}'%s%(a)s\\ é😀", ["100%"], score) for n, score in enumerate(scores)]
    with app.transaction():
        joined = db.using(app.connection)
        joined.subscribe("'; --", ["100%"], limit="9/h", min_score=-1e301)
        joined.add_many(items)
        got = [(d.item.id, repr(d.item.score)) for d in joined.receive("'; --")]
    assert got == [(item.id, repr(item.score)) for item in sorted(items, key=lambda item: -item.score)]


def test_a_delivery_acts_in_its_transaction_and_afterwards_alone(app, db):
    db.subscribe("desk", ["*"])
    db.add_many([Item("a", []), Item("b", [])])
    with app.transaction():
        first, second = db.using(app.connection).receive("desk")
        with suppress(ChangeOfMindError), app.savepoint():
            assert first.ack()
            raise ChangeOfMindError
        assert first.ack()
        assert db.status("desk")[0].pending == 2
    assert db.status("desk")[0].pending == 1
    assert second.ack()
    assert db.status("desk")[0].pending == 0


@a_few_kinds
def test_a_delivery_never_joins_a_later_transaction(app, db):
    db.subscribe("desk", ["*"])
    db.add("a", [])
    with app.transaction():
        [delivery] = db.using(app.connection).receive("desk")
    with suppress(ChangeOfMindError), app.transaction():
        assert delivery.ack()
        raise ChangeOfMindError
    assert db.status("desk")[0].pending == 0


def test_an_acknowledgement_by_receipt_rolls_back_with_the_application(app, db):
    db.subscribe("desk", ["*"])
    db.add("a", [])
    [delivery] = db.receive("desk")
    with suppress(ChangeOfMindError), app.transaction():
        assert db.using(app.connection).delivery(delivery.receipt).ack()
        raise ChangeOfMindError
    assert db.status("desk")[0].pending == 1


@each_driver
def test_a_waiter_wakes_at_the_applications_commit(app, db, monkeypatch):
    monkeypatch.setattr(watcher, "TICK_S", 10**6)  # Only the commit can wake it.
    db.subscribe("desk", ["*"])
    received = in_background(partial(db.receive, "desk", wait="1h"))
    keeping_watch = db._receiver.waiters()._watcher
    eventually(lambda: keeping_watch.seen == db._store.changes.count and db._store.changes._watching)
    with app.transaction():
        db.using(app.connection).add("a", [])
        assert db.receive("desk") == []
    assert [delivery.item.id for delivery in received()] == ["a"]


@a_few_kinds
def test_order_and_limits_hold_among_joined_and_plain_writers(new_app, kind, db, sql):
    db.subscribe("desk", ["*"])
    db.subscribe("phone", ["*"], limit="7/h", max_pending=100)
    heard = []

    def work(thread):
        rung = []
        with closing(new_app()) as app:
            for number in range(thread * 100, thread * 100 + 15):
                if thread == 0:
                    db.add(f"plain-{number}", [])
                    rung += db.receive("phone", n=1)
                    heard.extend(db.receive("desk"))
                    continue
                with suppress(ChangeOfMindError), app.transaction():
                    if thread % 2:
                        app.order(number)
                    db.using(app.connection).add(str(number), [])
                    got = db.using(app.connection).receive("phone", n=1)
                    if not thread % 2:
                        app.order(number)
                    if number % 3 == 0:
                        raise ChangeOfMindError
                    rung += got
        return [delivery.item.id for delivery in rung]

    rung = [id for ids in in_threads(5, partial(kind[1].call, work)) for id in ids]
    assert len(rung) == len(set(rung)) == 7
    ids = [delivery.item.id for delivery in heard + db.receive("desk")]
    assert ids == [name for (name,) in sql("SELECT name FROM items ORDER BY id")]
    assert sorted(int(id) for id in ids if id.isdigit()) == sorted(
        id for (id,) in sql("SELECT id FROM orders")
    )
    assert len(ids) == 15 + 4 * 10


@each_plain_driver
def test_threads_that_share_a_connection_take_turns_on_it(app, db, stored):
    def add(thread):
        for number in range(10):
            with suppress(NotFoundError):
                db.using(app.connection).receive("nobody")
            db.using(app.connection).add(f"{thread}-{number}", [])

    with app.transaction():
        in_threads(4, add)
    assert len(stored()[1]) == 40


def order_until_killed(new_app, target):
    app, db = new_app(), NewsDB(target)
    for number in range(3):
        with app.transaction():
            app.order(number)
            db.using(app.connection).add(str(number), [])
            if number == 2:
                tell()
                hear()


@a_few_kinds
def test_an_application_that_is_killed_leaves_neither_half_and_no_lock(
    new_app, kind, start, target, db, stored
):
    child = start(kind[1].call, order_until_killed, new_app, target)
    child.hear()
    child.kill()
    assert db.add("2", [])
    assert stored() == ([0, 1], ["0", "1", "2"])


@through((OnSession, "sqlite3"), (OnConnection, "sqlite3"), (OnDjango, "sqlite3"), ASYNC[0])
def test_nothing_commits_after_a_full_disk_has_rolled_the_application_back(app, db, stored):
    def carry_on_regardless():
        with app.transaction():
            app.order(1)
            app.run("PRAGMA max_page_count = 1")
            with pytest.raises(StorageError, match="whole transaction was rolled back"):
                db.using(app.connection).add("a", [], data="x" * 500_000)
            app.order(2)

    with pytest.raises(Exception, match=r"invalid transaction|error occurred in the current transaction"):
        carry_on_regardless()
    assert stored() == ([], [])


def sweep_joined(new_app, target, stride):
    app, db = new_app(), NewsDB(target, timeout="10s", durability="process")
    db.subscribe("desk", ["*"])
    settings = "SHOW enable_seqscan" if db._store.backend.locks_rows else "PRAGMA busy_timeout"
    before = app.run(settings)

    def check(id):
        nonlocal app
        try:
            assert app.run(settings) == before
            app.connection.commit()
        except Exception as error:  # As after Ctrl-C in one of its own statements.
            if not type(error).__module__.startswith("psycopg"):
                raise
            app.close()
            app = new_app()
        assert db.add(f"{id}next", [])
        assert len({db.why("desk", f"{id}{half}").verdict for half in "ab"}) == 1

    def call(id):
        db.using(app.connection).add_many([Item(f"{id}a", []), Item(f"{id}b", [])])

    return sweep(call, check, stride)


@each_plain_driver
def test_after_ctrl_c_a_joined_call_is_whole_or_absent_even_if_the_application_commits(
    new_app, start, target, kind
):
    assert start(sweep_joined, new_app, target, 1 if kind[2] == "sqlite3" else 13).result() > 20
