"""A web server on loopback whose feeds a test can change, and which remembers what it was asked."""

import hashlib
import threading
from contextlib import contextmanager, suppress
from email.message import Message
from email.utils import format_datetime
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple
from xml.sax.saxutils import escape


class Request(NamedTuple):
    path: str
    headers: Message
    body: bytes


def entry(name, time=None, *, title=None, link=None, more=""):
    date = f"<pubDate>{format_datetime(time)}</pubDate>" if time else ""
    link = escape(link or f"https://pebble.example/{name}")
    named = f'<guid isPermaLink="false">{name}</guid><title>{escape(title or name)}</title>'
    return f"<item>{named}<link>{link}</link>{date}{more}</item>"


def rss(*entries, site="https://pebble.example/", head=""):
    site = site and f"<link>{site}</link>"
    channel = f"<title>Pebble Bay News</title>{site}{head}{''.join(entries)}"
    return f'<rss version="2.0"><channel>{channel}</channel></rss>'


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self):
        length = int(self.headers.get("Content-Length", 0))
        if len(body := self.rfile.read(length)) < length:
            return  # The client died in the middle of its request, so no real service would take it.
        self.server.requests.append(Request(self.path, self.headers, body))
        with suppress(ConnectionError):
            self.server.pages.get(self.path, lambda handler: handler.reply(404))(self)

    do_POST = do_GET

    def reply(self, status, body=b"", headers=None):
        body = body.encode() if isinstance(body, str) else body
        self.start(status, {"Content-Length": len(body)} | (headers or {}))
        self.wfile.write(body)

    def start(self, status, headers):
        self.send_response_only(status)
        for name, value in headers.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.close_connection = "Content-Length" not in headers

    def log_message(self, *_):
        pass


class Server(ThreadingHTTPServer):
    request_queue_size = 128

    def __init__(self, host="127.0.0.1"):
        super().__init__((host, 0), Handler)
        self.pages, self.requests, self.stopping = {}, [], threading.Event()

    def handle_error(self, *_):
        """A client that hangs up is no news."""

    def url(self, path):
        return f"http://{self.server_address[0]}:{self.server_port}{path}"

    def handle_with(self, path, page):
        self.pages[path] = page
        return self.url(path)

    def answer(self, path, status, body=b"", headers=None):
        return self.handle_with(path, lambda handler: handler.reply(status, body, headers))

    def serve(self, path, document):
        """Serve a document with an ETag, and 304 to whoever has it."""
        etag = f'"{hashlib.sha256(document.encode()).hexdigest()[:8]}"'

        def page(handler):
            if handler.headers["If-None-Match"] == etag:
                handler.reply(304)
            else:
                handler.reply(200, document, {"ETag": etag})

        return self.handle_with(path, page)

    @property
    def paths(self):
        return [request.path for request in self.requests]


@contextmanager
def running():
    with Server() as server:
        thread = threading.Thread(target=server.serve_forever, args=(0.01,))
        thread.start()
        try:
            yield server
        finally:
            server.stopping.set()
            server.shutdown()
            thread.join()
