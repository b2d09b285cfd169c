"""`newsdb fetch` on many slow feeds, against the time that asking them one by one must take."""

import json
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Iterator
from datetime import UTC, datetime
from email.utils import format_datetime
from http.server import BaseHTTPRequestHandler
from pathlib import Path

from benchmarks.harness import LoopbackServer, Remote, expect, scratch
from benchmarks.report import Table, Target
from newsdb import NewsDB
from newsdb.feeds import Feeds

DELAY_S = 0.2
ENTRIES = 10
MOST_SHARE = 0.2


class SlowFeed(BaseHTTPRequestHandler):
    """Feeds with an even number have an ETag. The others send the same document each time."""

    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    published = format_datetime(datetime.now(UTC))

    def do_GET(self) -> None:
        time.sleep(DELAY_S)
        number, unchanged = int(self.path[1:]), "If-None-Match" in self.headers
        body = b"" if unchanged else self.document(number).encode()
        self.send_response_only(304 if unchanged else 200)
        if number % 2 == 0:
            self.send_header("ETag", '"1"')
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def document(self, number: int) -> str:
        site = f"https://outlet-{number}.example/"
        entries = "".join(
            f"<item><title>Harbour report {number}-{n} is published</title><link>{site}{n}</link>"
            f"<pubDate>{self.published}</pubDate><description>{'Some words. ' * 30}</description></item>"
            for n in range(ENTRIES)
        )
        return (
            f'<rss version="2.0"><channel><title>Outlet</title><link>{site}</link>{entries}</channel></rss>'
        )


def time_command(database: Path, outcome: str, feeds: int, new: int) -> float:
    """Seconds for the whole process, start-up included."""
    start = time.perf_counter()
    printed = subprocess.check_output(
        [sys.executable, "-m", "newsdb", "--db", str(database), "fetch", "--json"]
    )
    seconds = time.perf_counter() - start
    results = [json.loads(line) for line in printed.splitlines()]
    expect("outcomes", Counter(result["outcome"] for result in results), {outcome: feeds})
    expect("new entries", sum(result["new"] for result in results), new)
    return seconds


def run(quick: bool) -> Iterator[Table]:
    """`newsdb fetch` on many slow feeds, against asking them one by one."""
    count = 4 if quick else 200
    with scratch() as folder, Remote(LoopbackServer, SlowFeed) as server, NewsDB(folder / "news.db") as db:
        port, feeds = server.call(LoopbackServer.port), Feeds(db)
        db.subscribe("phone", ["*"], limit="5/h")
        for number in range(count):
            feeds.follow(f"http://127.0.0.1:{port}/{number}")
        seconds = {
            "Every entry new": time_command(folder / "news.db", "changed", count, count * ENTRIES),
            "Unchanged": time_command(folder / "news.db", "unchanged", count, 0),
        }
    one_by_one = count * DELAY_S
    yield Table(
        "Fetching feeds",
        f"{count} feeds of {ENTRIES} entries, each answered after {DELAY_S * 1000:.0f} ms. "
        "All are on one host, which is the slowest case. Half have no ETag. The command is timed whole, "
        "start-up included; one by one is the sum of the delays alone.",
        ("Feeds", "`fetch` (s)", "One by one (s)"),
        [(case, taken, one_by_one) for case, taken in seconds.items()],
        [
            Target(f"{case}: `fetch` ÷ one by one", taken / one_by_one, "at most", MOST_SHARE)
            for case, taken in seconds.items()
        ],
    )
