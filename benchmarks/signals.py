"""What signals add to the time of a fetch."""

import random
import time
from collections.abc import Iterator
from contextlib import ExitStack
from datetime import UTC, datetime, timedelta
from email.utils import format_datetime
from http.server import BaseHTTPRequestHandler

from benchmarks.harness import LoopbackServer, expect, scratch
from benchmarks.report import Ratio, Table, ratios
from newsdb import NewsDB
from newsdb.feeds import Feeds, signal_of

START = datetime(2030, 1, 1, tzinfo=UTC)
ENTRIES, NEW_EACH_HOUR = 30, 3
MOST_RATIO = 1.25


class Server(LoopbackServer):
    hour = 0


class BusyFeed(BaseHTTPRequestHandler):
    """Each hour brings new entries. Under /points/, the count of every entry grows too."""

    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: Server

    def do_GET(self) -> None:
        newest = self.server.hour * NEW_EACH_HOUR
        entries = "".join(self.entry(newest - age, age) for age in range(ENTRIES))
        site = f"https://{self.path.rpartition('/')[2]}.example/"
        body = f'<rss version="2.0"><channel><link>{site}</link>{entries}</channel></rss>'.encode()
        self.send_response_only(200)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def entry(self, number: int, age: int) -> str:
        dice = random.Random(f"{self.path}/{number}")
        title = " ".join("".join(dice.choices("abcdefghilmnoprt", k=6)) for _ in range(7))
        points = f"Points: {int(dice.paretovariate(1) * (age + 1))}" if "points" in self.path else ""
        published = format_datetime(START + timedelta(hours=number / NEW_EACH_HOUR))
        return (
            f"<item><title>{title}</title><link>https://news.example{self.path}/{number}</link>"
            f"<pubDate>{published}</pubDate><description>{'Some words. ' * 30}{points}</description></item>"
        )


def seconds_to_fetch(server: Server, kind: str, feeds: int, hours: int) -> list[float]:
    """Without signals and with them. The two take turns, so that a busy machine slows both alike."""
    seconds = [0.0, 0.0]
    with scratch() as folder, ExitStack() as stack:
        dbs = [
            stack.enter_context(NewsDB(folder / name, clock=lambda: START + timedelta(hours=server.hour)))
            for name in ("without.db", "with.db")
        ]
        for signals, db in enumerate(dbs):
            db.subscribe("phone", ["*"], limit="20/d", distinct=True)
            for number in range(feeds):
                address = f"http://127.0.0.1:{server.server_port}/{kind}/feed-{number}"
                Feeds(db).follow(address, signals=bool(signals))
        for server.hour in range(hours + 1):
            for signals, db in enumerate(dbs):
                start = time.process_time()
                new = sum(fetched.new for fetched in Feeds(db).fetch())
                if server.hour:  # The first fetch also pays for imports.
                    seconds[signals] += time.process_time() - start
                    expect("new entries", new, feeds * NEW_EACH_HOUR)
                db.ack_many(db.receive("phone"))
        expect("who has signals", [signal_of(db.items(n=1)[0]) is not None for db in dbs], [False, True])
    return seconds


def run(quick: bool) -> Iterator[Table]:
    """What signals add to the time of a fetch."""
    feeds, hours = (2, 2) if quick else (8, 12)
    with Server(BusyFeed) as server:
        seconds = {
            "No counts": seconds_to_fetch(server, "plain", feeds, hours),
            "Every count grows": seconds_to_fetch(server, "points", feeds, hours),
        }
        server.shutdown()
    yield ratios(
        "Signals",
        f"{hours} hourly fetches of {feeds} feeds of {ENTRIES} entries, {NEW_EACH_HOUR} of them new. "
        "This is processor time, so no wait for the network hides the cost.",
        [Ratio(case, taken, "no signals", without, MOST_RATIO) for case, (without, taken) in seconds.items()],
    )
