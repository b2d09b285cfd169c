"""A failure names its cause. A busy or slow service, and a dead recipient, cause no copies."""

import socket
import ssl
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta
from email.utils import format_datetime

import pytest
import requests

from newsdb import Item
from newsdb.sending import Sender, Settler
from tests.sending.services import DISCORD, NTFY, SLACK, TELEGRAM, WEBHOOK

SECRET = "hunter2"


@pytest.fixture(autouse=True)
def ferry(db, reader):
    db.add("ferry", [])


def counts(db):
    [row] = db.status("reader")
    return row.delivered, row.pending, row.failed


def hook(server, path="/", scheme="json"):
    return server.url(path).replace("http", scheme)


@pytest.mark.parametrize("url", [DISCORD, NTFY, SLACK, TELEGRAM, WEBHOOK], ids=lambda url: url[:4])
def test_a_refusal_gives_the_status_and_none_of_the_services_words(db, send, transport, url):
    transport.answer = lambda: (401, {}, f'{{"code": 40101, "error": "{SECRET}"}}'.encode())
    error = "the notification failed with HTTP 401 (the password or token was refused)"
    assert send(url) == [f"{error} on ferry (attempt 1)"]
    assert db.history("reader")[0].error == error


def test_a_refusal_in_the_text_of_an_answer_is_a_failure(db, send, transport):
    transport.answer = lambda: (200, {}, b"channel_not_found")
    assert "HTTP 200 (the answer did not confirm" in send(SLACK)[0]
    assert counts(db) == (0, 1, 0)


def test_an_optional_url_that_fails_acknowledges_nothing(db, send, transport):
    transport.answer = lambda: (500, {}, b"")
    send(f"{WEBHOOK}?optional=yes")
    assert counts(db) == (0, 1, 0)


@pytest.mark.parametrize(
    ("refusals", "mode", "cause"),
    [
        ({"auth": f"535 {SECRET} is wrong"}, "insecure", "SMTP 535 (the user name or password was refused)"),
        ({"rcpt": "550 no"}, "insecure", "SMTP 550 (the recipient reader@example.org was refused)"),
        ({"mail from": "553 no"}, "insecure", "SMTP 553 (the sender was refused)"),
        ({"mail from": "530 no"}, "insecure", "SMTP 530 (the server demands a password or TLS)"),
        ({"data": "554 no"}, "insecure", "SMTP 554 (the message was refused)"),
        ({"ehlo": "250 hello"}, "insecure", "a server that takes no password"),
        ({}, "starttls", "a server that offers no TLS"),
        ({}, "ssl", "a TLS error on port"),
    ],
)
def test_a_mail_that_fails_says_why(db, send, mail, refusals, mode, cause):
    mail.refusals = refusals
    [complaint] = send(mail.url(login=f"me:{SECRET}@", mode=mode))
    assert f"failed with {cause}" in complaint
    assert SECRET not in complaint
    assert counts(db) == (0, 1, 0)


@pytest.mark.parametrize("url", ["json://{}/" + SECRET, "mailto://{}?from=a@example.org"])
def test_a_closed_port_is_named(send, url):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        port = closed.getsockname()[1]
        assert f"with a refused connection to port {port} on" in send(url.format(f"127.0.0.1:{port}"))[0]


def test_tls_to_a_plain_port_is_named(send, mail):
    port = mail.server_address[1]
    assert f"a TLS error on port {port}" in send(f"jsons://127.0.0.1:{port}/")[0]


@pytest.mark.parametrize(
    ("error", "cause"),
    [(ssl.SSLCertVerificationError(SECRET), "a TLS certificate"), (socket.gaierror(SECRET), "a host name")],
)
def test_the_cause_is_found_beneath_the_error_of_requests(send, transport, error, cause):
    def fail():
        raise requests.ConnectionError(SECRET) from error

    transport.answer = fail
    [complaint] = send(WEBHOOK)
    assert cause in complaint
    assert SECRET not in complaint


@pytest.mark.parametrize("field", [",", "&cc=", "&bcc="])
def test_a_dead_mailbox_causes_no_copies(db, send, mail, field):
    mail.refusals = {"left@": "550 no such user"}
    [complaint] = send(mail.url(f"{field}left@example.org"))
    assert "only some recipients, and failed with SMTP 550 (the recipient left@example.org" in complaint
    assert (mail.recipients, counts(db)) == (["reader@example.org"], (1, 0, 0))
    assert "left@example.org" in db.why("reader", "ferry").detail


@pytest.mark.parametrize("url", [f"{TELEGRAM}/200", f"{NTFY}/more", f"{WEBHOOK},{DISCORD}"])
@pytest.mark.parametrize(("dead", "settled"), [({1}, (1, 0, 0)), ({2}, (1, 0, 0)), ({1, 2}, (0, 1, 0))])
def test_a_message_is_retried_only_if_nobody_has_it(db, send, transport, url, dead, settled):
    transport.answer = lambda: (404 if len(transport.sent) in dead else 200, {}, b"{}")
    assert "HTTP 404" in send(url)[0]
    assert counts(db) == settled


def test_the_url_that_failed_is_named_by_its_place(send, server):
    server.answer("/live", 200)
    assert "path) at URL 2 on ferry" in send(f"{hook(server, '/live')},{hook(server, '/gone')}")[0]


@pytest.mark.parametrize(
    "url", [DISCORD, f"{NTFY}/more", f"{WEBHOOK}?retry=3&wait=0"], ids=lambda url: url[:4]
)
@pytest.mark.parametrize(
    ("status", "wait", "pause_s"),
    [(429, "300", 300), (429, "20.2", 20), (503, "60", 60), (429, "soon", 30), (429, "9" * 400, 86_400)],
    ids=["seconds", "fraction", "503", "unreadable", "huge"],
)
def test_a_busy_service_is_asked_once_and_costs_no_attempt(
    db, clock, send, transport, url, status, wait, pause_s
):
    db.update("reader", max_attempts=1)
    db.add_many(Item(f"{n} {'word ' * 40}", []) for n in range(30))
    transport.answer = lambda: (status, {"Retry-After": wait}, b"{}")
    [complaint] = send(url)
    assert f"put off after HTTP {status}" in complaint
    assert (len(transport.sent), counts(db)) == (1, (0, 31, 0))
    another = Sender(url, Settler(db, "30s"))
    assert another.pause("reader").left == another.pause(None).left == timedelta(seconds=pause_s)
    clock.advance(seconds=pause_s)
    assert another.pause("reader") is None
    assert {delivery.attempt for delivery in db.receive("reader")} == {1}


def test_the_wait_may_be_a_date(db, send, transport):
    date = format_datetime(datetime.now(UTC) + timedelta(hours=2), usegmt=True)
    transport.answer = lambda: (429, {"Retry-After": date}, b"")
    send(WEBHOOK)
    assert timedelta(hours=1) < db.retries()[0].due_in <= timedelta(hours=2)


def test_a_short_wait_is_waited_out(db, send, transport, monkeypatch):
    monkeypatch.setattr(time, "sleep", (waits := []).append)
    transport.answer = lambda: (429 if len(transport.sent) == 1 else 200, {"Retry-After": "3"}, b"")
    assert send(WEBHOOK) == []
    assert (3 in waits, len(transport.sent), counts(db)) == (True, 2, (1, 0, 0))


def test_a_pause_that_the_service_does_not_name_doubles_until_a_message_arrives(db, transport):
    sender, statuses, pauses = Sender(WEBHOOK, Settler(db, "30s")), [429, 429, 200, 429], []
    transport.answer = lambda: (statuses.pop(0), {}, b"")
    db.add("bus", [])
    while statuses:
        sender.send(db.receive("reader", n=1))
        pauses += [retry.due_in.seconds for retry in db.retries()]
        db.release("reader")
    assert pauses == [30, 60, 30]


def test_a_busy_recipient_pauses_the_address_though_another_has_the_message(db, transport):
    sender = Sender(f"{NTFY}/more", Settler(db, "30s"))
    transport.answer = lambda: (200 if len(transport.sent) == 1 else 429, {}, b"{}")
    assert "only some recipients" in sender.send(db.receive("reader"))[0]
    assert counts(db) == (1, 0, 0)
    assert "HTTP 429" in sender.pause("reader").reason


def test_a_mail_server_that_says_later_costs_no_attempt(db, send, mail):
    db.update("reader", max_attempts=1)
    mail.refusals = {"rcpt": "451 greylisted"}
    assert "put off after SMTP 451" in send(mail.url())[0]
    assert counts(db) == (0, 1, 0)


def test_an_answer_is_awaited_for_a_minute_unless_the_url_says(db, send, monkeypatch):
    timeouts = []

    def time_out(_, request, timeout, **__):
        timeouts.append(timeout[1])
        raise requests.ReadTimeout

    monkeypatch.setattr(requests.adapters.HTTPAdapter, "send", time_out)
    for query in "", "?rto=2":
        send(WEBHOOK + query)
        db.release("reader")
    assert timeouts == [60, 2]


@pytest.mark.parametrize("url", ["json://{}/?rto=0.05", "mailto://{}?from=a@example.org&rto=0.05"])
def test_a_service_that_never_answers_is_left_alone_and_costs_no_attempt(db, send, url):
    db.update("reader", max_attempts=1)
    with socket.create_server(("127.0.0.1", 0)) as silent:
        [complaint] = send(url.format(f"127.0.0.1:{silent.getsockname()[1]}"))
    assert "put off after a timeout on port" in complaint
    assert counts(db) == (0, 1, 0)


def test_a_slow_address_delays_no_other_and_each_sees_its_own_faults(db, send, server):
    is_asked, may_answer = threading.Event(), threading.Event()

    def slow(handler):
        is_asked.set()
        handler.reply(200 if may_answer.wait(30) else 500)

    server.handle_with("/slow", slow)
    with ThreadPoolExecutor(1) as pool:
        first = pool.submit(send, hook(server, "/slow"))
        assert is_asked.wait(30)
        db.add("bus", [])
        assert "HTTP 404" in send(hook(server, "/gone"))[0]
        may_answer.set()
        assert first.result() == []


def test_a_programs_own_requests_are_left_alone(send, server):
    server.answer("/", 429, headers={"Retry-After": "60"})
    send(hook(server))
    assert requests.get(server.url("/")).status_code == 429
