"""Four invented feeds, served on a loopback port so that following them needs no network."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from email.utils import format_datetime
from http.server import BaseHTTPRequestHandler, HTTPServer

#: The title of each, the time between its entries, and how long ago it stopped. The last is not served.
FEEDS = {
    "/notices.xml": ("Harbour notices", timedelta(hours=14), timedelta(0)),
    "/arrivals.xml": ("Ship arrivals", timedelta(minutes=40), timedelta(0)),
    "/allotments.xml": ("Allotment society", timedelta(days=9), timedelta(days=70)),
    "/lifeboat.xml": ("Lifeboat station", None, None),
}


@contextmanager
def publishing(clock: Callable[[], datetime]) -> Iterator[str]:
    """Yields the address that the paths of `FEEDS` follow."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            title, gap, age = FEEDS.get(self.path, ("", None, None))
            if gap is None or age is None:
                self.send_error(404)
                return
            entries = "".join(
                f"<item><guid>{self.path}-{n}</guid><title>{title}, number {400 - n}</title>"
                f"<pubDate>{format_datetime(clock() - age - n * gap)}</pubDate></item>"
                for n in range(1, 31)
            )
            self.send_response(200)
            self.end_headers()
            self.wfile.write(
                f'<rss version="2.0"><channel><title>{title}</title>{entries}</channel></rss>'.encode()
            )

        def log_message(self, *_: object) -> None:
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()
