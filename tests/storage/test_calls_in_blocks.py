"""On PostgreSQL, a call inside `transaction()` waits for the server no more often than one outside."""

from contextlib import closing, suppress

import pytest

from newsdb import NewsDB, NotFoundError
from tests.safety.relays import TripCounter

pytestmark = [pytest.mark.postgresql, pytest.mark.parametrize("new_target", ["postgresql"], indirect=True)]


def refused(db):
    with pytest.raises(NotFoundError):
        db.update("nobody", limit="1/h")


CALLS = {
    "subscribe": lambda db: db.subscribe("phone", ["news"], limit="100/h"),
    "add": lambda db: db.add("a", ["news"]),
    "receive": lambda db: db.receive("phone"),
    "ack": lambda db: db.ack("phone", ["a"]),
    "items": lambda db: db.items(),
    "refused": refused,
}


def test_a_call_takes_no_more_round_trips_inside_a_block(target, clock):
    def trips(db):
        return {name: relay.count(call, db)[0] for name, call in CALLS.items()}

    with closing(TripCounter(target)) as relay:
        with NewsDB(relay.url, channel="outside", clock=clock) as db:
            outside = trips(db)
        with NewsDB(relay.url, channel="inside", clock=clock) as db, db.transaction():
            inside = trips(db)
    assert all(inside.values())
    assert not {name for name in CALLS if inside[name] > outside[name]}, (inside, outside)


def test_after_each_call_the_application_has_its_own_settings(db):
    with db.transaction() as connection:
        for name, call in CALLS.items():
            call(db)
            assert connection.exec_driver_sql("SHOW enable_seqscan").scalar() == "on", name


def test_even_the_drivers_connection_sees_a_call_at_once_and_is_undone_with_a_nested_block(db, sql):
    with db.transaction() as connection:
        driver = connection.connection.driver_connection
        driver.execute("CREATE TABLE public.orders (id integer)")
        db.add("a", [])
        assert driver.execute("SELECT name FROM newsdb.items").fetchall() == [("a",)]
        with suppress(ZeroDivisionError), db.transaction():
            driver.execute("INSERT INTO public.orders VALUES (1)")
            raise ZeroDivisionError
    assert sql("SELECT count(*) FROM public.orders") == [(0,)]
    assert [item.id for item in db.items()] == ["a"]
