import io
import json
import socket
from urllib.parse import parse_qsl

import pytest
import requests
from apprise import URLBase

from newsdb.sending import Sender, Settler
from tests.feeds.conftest import server as server
from tests.sending import mail_server


@pytest.fixture(autouse=True)
def reader(db, monkeypatch):
    monkeypatch.setattr(URLBase, "throttle", lambda *_, **__: None)
    db.subscribe("reader", ["*"], notices=True)


@pytest.fixture
def send(db):
    """Send all that the reader has as one batch, and return the complaints."""
    return lambda url: Sender(url, Settler(db, "30s")).send(db.receive("reader", n=10_000))


@pytest.fixture
def mail():
    with mail_server.running() as server:
        yield server


class Transport:
    """Stands in for services whose hosts are fixed. It keeps each request's fields, and opens no socket."""

    def __init__(self):
        self.sent, self.headers = [], []
        self.answer = lambda: (200, {}, b'{"ok": true}')

    def send(self, request, **_):
        is_json = "json" in request.headers["Content-Type"]
        self.sent.append(json.loads(request.body) if is_json else dict(parse_qsl(request.body)))
        self.headers.append(request.headers)
        response = requests.Response()
        response.status_code, headers, body = self.answer()
        response.headers.update(headers)
        response.request, response.raw = request, io.BytesIO(body)
        return response


@pytest.fixture
def transport(monkeypatch):
    transport = Transport()
    monkeypatch.setattr(requests.adapters.HTTPAdapter, "send", transport.send)
    monkeypatch.setattr(socket, "getaddrinfo", lambda *_, **__: pytest.fail("a host was looked up"))
    return transport
