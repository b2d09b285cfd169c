"""Clients and servers for the application."""

import asyncio
import json
import socket
import threading
from contextlib import contextmanager

import httpx
import uvicorn

from tests.safety.running import DEADLINE_S, eventually
from tests.web.workers import TOKEN


def bearer(token):
    return {"Authorization": f"Bearer {token}"}


class _InProcess(httpx.BaseTransport):
    """Calls the application, with no server. What a route raises by mistake is raised in the test."""

    def __init__(self, app):
        self._transport = httpx.ASGITransport(app)

    def handle_request(self, request):
        async def exchange():
            response = await self._transport.handle_async_request(request)
            return httpx.Response(
                response.status_code, headers=response.headers, content=await response.aread()
            )

        request.read()
        return asyncio.run(exchange())


def client_of(app, token=None, base_url="http://news.test"):
    """It keeps cookies, and follows no redirect."""
    headers = bearer(token) if token else {}
    return httpx.Client(transport=_InProcess(app), base_url=base_url, headers=headers, trust_env=False)


def ok(response):
    assert response.status_code == 200, response.text
    return response.json()


def refusal(response):
    """The status and the detail."""
    assert list(response.json()) == ["detail"], response.text
    return response.status_code, response.json()["detail"]


def ids(entries):
    return [each["id"] for each in entries]


@contextmanager
def serving(app, token=TOKEN):
    """A client of a real server, on a loopback port. Only that can stream, or hang up."""
    server = uvicorn.Server(uvicorn.Config(app, log_config=None, ws="none", timeout_graceful_shutdown=1))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        (thread := threading.Thread(target=server.run, args=([listener],))).start()
        try:
            eventually(lambda: server.started)
            headers = bearer(token) if token else {}
            with httpx.Client(base_url=url, headers=headers, timeout=DEADLINE_S, trust_env=False) as client:
                client.open_requests = server.server_state.tasks
                yield client
        finally:
            server.should_exit = True
            thread.join()


@contextmanager
def following(client, subscriber, **options):
    """The deliveries of a stream."""
    with client.stream("GET", "/api/stream", params={"subscriber": subscriber}, **options) as response:
        assert response.headers["content-type"].startswith("text/event-stream"), response.read()
        yield (json.loads(line[5:]) for line in response.iter_lines() if line.startswith("data:"))
