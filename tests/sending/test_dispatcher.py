"""Sending to the stored addresses."""

import subprocess
import sys
import threading
from contextlib import ExitStack

import pytest

from newsdb import BusyError, NewsDB, StorageError
from newsdb.sending import Dispatcher, Sender, Settler, courier, dispatcher
from tests.safety.running import DEADLINE_S, eventually, in_background
from tests.sending.phones import add_stories, give_address, messages, titles


@pytest.fixture(autouse=True)
def hurried(monkeypatch):
    for name in "LOOK_EVERY_S", "RECHECK_S", "SLOW_S":
        monkeypatch.setattr(dispatcher, name, 0.02)


@pytest.fixture
def complaints():
    return []


@pytest.fixture
def send_round(db, complaints):
    def send_round():
        (sender := Dispatcher(db, complaints.append)).send_round()
        return sender.sent, sender.has_failed

    return send_round


@pytest.fixture
def start(db, server, complaints):
    """Runs a dispatcher until the test ends, or the function that this returns is called."""
    with ExitStack() as stack:

        def start(sender=None):
            stopping = threading.Event()
            result = in_background((sender or Dispatcher(db, complaints.append)).run, stopping)

            def stop():
                stopping.set()
                result()

            stack.callback(stop)
            return stop

        yield start
        server.stopping.set()


def hanging(handler):
    handler.server.stopping.wait(DEADLINE_S)
    handler.reply(200)


def answering(*statuses, headers=None):
    """Gives these statuses, and then takes everything."""
    left = iter(statuses)
    return lambda handler: handler.reply(next(left, 200), headers=headers)


def test_each_gets_its_items_singly_and_in_order_and_others_are_left_alone(db, server, send_round):
    give_address(db, server, "phone")
    give_address(db, server, "best", limit="1/h")
    db.subscribe("own workers", ["*"], via="notify")
    stories = [f"story {n}" for n in range(2 * courier.MESSAGES_PER_TURN + 1)]
    add_stories(db, *stories)
    add_stories(db, "scoop", score=9)
    assert send_round() == (len(stories) + 2, False)
    assert (titles(server, "phone"), titles(server, "best")) == ([*stories, "scoop"], ["scoop"])
    assert send_round() == (0, False)
    for name in "reader", "own workers":
        assert [each.attempt for each in db.receive(name)] == [1] * (len(stories) + 1)


def test_a_digest_is_one_message_and_so_is_its_retry(db, server, clock, send_round):
    give_address(db, server, "inbox", answering(500), limit="3/d", digest="07:00 UTC", max_age="3d")
    add_stories(db, *"abcde")
    assert send_round() == (0, False)
    clock.advance(days=1)
    assert send_round() == (0, True)
    clock.advance(minutes=1)
    assert send_round() == (3, False)
    assert titles(server, "inbox") == ["a, and 2 more"] * 2


def test_a_digest_that_is_held_delays_no_single_message(db, server, clock, start, complaints):
    give_address(db, server, "inbox", limit="3/d", digest="07:00 UTC", max_age="3d")
    give_address(db, server, "phone")
    clock.advance(days=1)
    add_stories(db, "stale")
    (sender := Dispatcher(db, complaints.append)).hold_digests(DEADLINE_S)
    start(sender)
    eventually(lambda: titles(server, "phone"))
    add_stories(db, "fresh", score=1)
    sender.hold_digests(0)
    eventually(lambda: titles(server, "inbox") == ["fresh, and 1 more"])


def test_many_addresses_that_hang_delay_nobody_else(db, server, start, monkeypatch):
    monkeypatch.setattr(dispatcher, "ACTIVE_TURNS", 2)
    for number in range(12):
        give_address(db, server, f"slow{number}", hanging)
    give_address(db, server, "phone")
    start()
    for stories in ["a"], ["a", "b"]:
        add_stories(db, stories[-1])
        eventually(lambda: titles(server, "phone") == stories)  # noqa: B023
    # Nothing more was leased for those that hang.
    assert {row.leased for row in db.status(brief=True) if row.subscriber.startswith("slow")} <= {0, 1}


def test_threads_are_bounded_and_a_failing_address_leaves_half_of_them_to_others(
    db, server, start, monkeypatch
):
    monkeypatch.setattr(dispatcher, "ACTIVE_TURNS", 2)
    monkeypatch.setattr(dispatcher, "MOST_TURNS", 4)
    monkeypatch.setattr(courier, "MESSAGES_PER_TURN", 1)

    def failing_and_then_hanging(handler):
        (hanging if len(titles(server, handler.path[1:])) > 1 else answering(500))(handler)

    def sent(story):
        return sum(count for (_, title), count in messages(server).items() if title == story)

    for number in range(6):
        give_address(db, server, f"bad{number}", failing_and_then_hanging)
    add_stories(db, "a", "b")
    start()
    eventually(lambda: (sent("a"), sent("b")) == (6, 2))
    for number in range(6):
        give_address(db, server, f"new{number}", hanging)
    add_stories(db, "c")
    eventually(lambda: sent("c") == 2)
    threading.Event().wait(10 * dispatcher.SLOW_S)
    assert (sent("b"), sent("c")) == (2, 2)
    server.stopping.set()
    eventually(lambda: (sent("b"), sent("c")) == (6, 12))


def test_a_slow_database_brings_no_more_threads(db, server, start, monkeypatch):
    monkeypatch.setattr(dispatcher, "ACTIVE_TURNS", 6)
    calls, is_quick = [], threading.Event()

    def receive(*arguments, receive=db.receive, **options):
        calls.append(arguments)
        is_quick.wait(DEADLINE_S)
        return receive(*arguments, **options)

    for number in range(12):
        give_address(db, server, f"phone{number}")
    add_stories(db, "a")
    monkeypatch.setattr(db, "receive", receive)
    before = set(threading.enumerate())
    start()
    eventually(lambda: len(calls) >= 4)
    threading.Event().wait(10 * dispatcher.SLOW_S)
    found = len(calls), sum(each.name == "newsdb-courier" for each in set(threading.enumerate()) - before)
    is_quick.set()
    assert found == (4, 6)
    eventually(lambda: len(messages(server)) == 12)


def test_a_busy_service_is_left_alone_by_every_process_until_its_pause_ends(
    db, server, clock, send_round, start, complaints
):
    give_address(db, server, "busy", answering(429, headers={"Retry-After": 600}), max_attempts=1)
    give_address(db, server, "phone")
    add_stories(db, "a")
    assert send_round() == (1, True)
    assert send_round() == (0, True)
    assert [line[:45] for line in complaints] == [
        "busy: the notification was put off after HTTP",
        "busy: nothing is sent for another 600 s, beca",
    ]
    start()
    clock.advance(seconds=599)
    for story in "bc":
        add_stories(db, story)
        eventually(lambda: story in titles(server, "phone"))  # noqa: B023
    assert titles(server, "busy") == ["a"]
    clock.advance(seconds=1)
    eventually(lambda: titles(server, "busy") == ["a", "a", "b", "c"])


def test_a_round_gives_up_on_a_dead_address_and_loses_nothing(db, server, send_round, monkeypatch):
    monkeypatch.setattr(dispatcher, "MOST_FAILURES", 4)
    monkeypatch.setattr(courier, "MESSAGES_PER_TURN", 2)
    give_address(db, server, "dead", lambda handler: handler.reply(404))
    add_stories(db, *"abcdefg")
    assert send_round() == (0, True)
    assert (titles(server, "dead"), db.status("dead")[0].pending) == (list("abcd"), 7)


def test_a_change_of_address_applies_from_the_next_message(db, server, start):
    other = server.answer("/other", 200).replace("http", "json")
    changes = iter([other, None])

    def change_address(handler):
        db.set_address("phone", next(changes))
        handler.reply(200)

    give_address(db, server, "phone", change_address)
    server.handle_with("/other", change_address)
    add_stories(db, *"abc")
    stop = start()
    eventually(lambda: db.status("phone")[0].delivered == 2)
    stop()
    assert (titles(server, "phone"), titles(server, "other")) == (["a"], ["b"])
    assert [each.item.id for each in db.receive("phone")] == ["c"]


def test_one_that_had_only_the_label_is_served_once_it_has_an_address(db, server, start):
    db.subscribe("late", ["*"], via="notify")
    db.receive("late")
    give_address(db, server, "phone")
    start()
    add_stories(db, "a")
    eventually(lambda: titles(server, "phone"))
    give_address(db, server, "late", via="notify")
    eventually(lambda: titles(server, "late") == ["a"])


def test_a_busy_database_is_reported_once_and_waited_for(db, server, start, complaints, monkeypatch):
    faults = iter([BusyError("it is locked")] * 3)

    def receive(*arguments, receive=db.receive, **options):
        if fault := next(faults, None):
            raise fault
        return receive(*arguments, **options)

    monkeypatch.setattr(db, "receive", receive)
    give_address(db, server, "phone")
    add_stories(db, "a")
    start()
    eventually(lambda: titles(server, "phone") == ["a"])
    assert complaints == ["sending waits for the database, and will try again in 0.1 s: it is locked"]


def test_two_dispatchers_send_each_message_once(db, opened, server, start, complaints):
    names = [f"phone{number}" for number in range(10)]
    for name in names:
        give_address(db, server, name, **({"limit": "9/h"} if name < "phone5" else {}))
    stops = [start(Dispatcher(opened(NewsDB), complaints.append)) for _ in range(2)]
    add_stories(db, *"abc")
    eventually(lambda: sum(db.status(name)[0].delivered for name in names) == 30)
    for stop in stops:
        stop()
    assert (messages(server), complaints) == ({(name, story): 1 for name in names for story in "abc"}, [])


def test_stopping_gives_back_a_message_that_hangs_at_no_cost(db, server, start, monkeypatch):
    monkeypatch.setattr(dispatcher, "GRACE_S", 0.01)
    give_address(db, server, "slow", hanging, max_attempts=1)
    add_stories(db, "a")
    stop = start()
    eventually(lambda: titles(server, "slow"))
    stop()
    assert [each.attempt for each in db.receive("slow")] == [1]
    server.stopping.set()
    eventually(lambda: db.status("slow")[0].delivered)


def test_a_message_that_is_left_behind_makes_no_noise_once_the_database_is_closed(db, monkeypatch):
    monkeypatch.setattr(threading, "excepthook", (crashes := []).append)
    add_stories(db, "a")
    with Settler(db, "3ms").holding(db.receive("reader")):
        db.close()
        threading.Event().wait(0.05)
    assert crashes == []


def test_an_error_in_sending_concerns_one_address_and_is_not_quoted(
    db, server, send_round, complaints, monkeypatch
):
    def send(sender, batch, send=Sender.send):
        if batch[0].subscriber == "odd":
            raise KeyError("hush-hush")
        return send(sender, batch)

    monkeypatch.setattr(Sender, "send", send)
    for name in "odd", "phone":
        give_address(db, server, name)
    add_stories(db, "a")
    assert send_round() == (1, True)
    assert complaints == ["odd: nothing can be sent, because of a KeyError"]


def test_a_failure_of_the_database_ends_a_round(db, server, send_round, monkeypatch):
    def receive(*_, **__):
        raise StorageError("the disk is full")

    give_address(db, server, "phone")
    add_stories(db, "a")
    monkeypatch.setattr(db, "receive", receive)
    with pytest.raises(StorageError, match="the disk is full"):
        send_round()


def test_a_refused_mailbox_is_not_named(db, mail, send_round, complaints):
    mail.refusals["hush"] = "550 no such user"
    port = mail.server_address[1]
    db.set_address("reader", f"mailto://127.0.0.1:{port}?from=a@example.org&to=hush@example.org")
    add_stories(db, "a")
    assert send_round() == (0, True)
    assert "SMTP 550 (a recipient was refused)" in complaints[0]
    assert "hush" not in f"{complaints} {db.history('reader')} {db.why('reader', 'a')}"


def test_a_lookout_names_who_has_something_and_leases_nothing(db):
    db.subscribe_many({name: {"topics": [name], "via": "mail"} for name in "ab"})
    assert db.receive(via="mail") == []
    lookout = db.lookout(via="mail")
    assert lookout.ready() == []
    db.add("first", ["b"])
    assert (lookout.ready(), db.lookout().ready()) == (["b"], ["reader"])
    assert (lookout.ready(), lookout.is_ready("a"), lookout.is_ready("b")) == ([], False, True)
    assert [each.attempt for each in db.receive("b")] == [1]
    assert (lookout.ready(), lookout.is_ready("b")) == ([], False)


@pytest.mark.parametrize("limit", [None, "9/h"])
def test_a_turn_ends_with_its_last_message_and_not_with_an_empty_receive(
    db, server, send_round, monkeypatch, limit
):
    give_address(db, server, "phone", limit=limit)
    add_stories(db, "a", "b")
    asked, receive = [], NewsDB.receive
    monkeypatch.setattr(
        NewsDB, "receive", lambda db, name, **options: asked.append(name) or receive(db, name, **options)
    )
    assert (send_round(), asked) == ((2, False), ["phone", "phone"])


def test_a_host_that_mounts_the_application_keeps_its_requests_and_logs():
    code = """if True:
        import logging, requests
        send = requests.Session.send
        import newsdb, newsdb.web
        newsdb.web.create_app(db := newsdb.NewsDB(":memory:"), token="a long enough secret")
        db.subscribe("phone", ["*"])
        db.set_address("phone", "json://localhost/hook")
        logs = [logging.getLogger(name) for name in ("apprise", "urllib3")]
        print(requests.Session.send is send, [(log.propagate, log.level) for log in logs])
    """
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "True [(True, 0), (True, 0)]\n"
