"""What it costs to send a story to a crowd of stored addresses."""

from collections.abc import Iterator
from http.server import BaseHTTPRequestHandler

from apprise import Apprise

from benchmarks.databases import Database, on_both
from benchmarks.harness import LoopbackServer, Remote, expect, in_turns
from benchmarks.report import Ratio
from newsdb.sending import Dispatcher

_ROUNDS = 2
_TITLE = "Yen jumps"


class _Hook(BaseHTTPRequestHandler):
    server: "_Service"

    def do_POST(self) -> None:
        self.rfile.read(int(self.headers["Content-Length"]))
        self.server.paths.append(self.path)
        self.send_response_only(204)
        self.end_headers()


class _Service(LoopbackServer):
    """It takes every message at once."""

    def __init__(self) -> None:
        self.paths: list[str] = []
        super().__init__(_Hook)

    def take_paths(self) -> list[str]:
        paths, self.paths = self.paths, []
        return sorted(paths)


@on_both
def run(database: Database, quick: bool) -> Iterator[Ratio]:
    """Sending to stored addresses, beside Apprise alone.

    Processor time for each message, with the database server's, when a round sends a story to 2,000 webhooks
    on loopback. Half of their subscribers are ranked. Apprise alone sends to one after another, and keeps no
    record.
    """
    (db, place), complaints = database.open(), list[str]()
    paths = sorted(f"/{number}" for number in range(4 if quick else 2000))
    ours, theirs = place.stopwatch(), place.stopwatch()
    with Remote(_Service) as service:
        address = f"json://127.0.0.1:{service.call(_Service.port)}"
        for number, path in enumerate(paths):
            db.subscribe(path, ["news"], limit="5/d" if number % 2 else None)
            db.set_address(path, address + path)
        for number, watch in enumerate(in_turns([ours, theirs], _ROUNDS)):
            if watch is ours:
                db.add(f"story{number}", ["news"], data={"title": _TITLE})
                with watch:
                    Dispatcher(db, complaints.append).send_round()
            else:
                with watch:
                    for path in paths:
                        Apprise(address + path).notify(_TITLE)
            expect("who had a message", service.call(_Service.take_paths), paths)
    expect("complaints", complaints, [])
    expect("deliveries unacknowledged", sum(row.pending for row in db.status(brief=True)), 0)
    messages = _ROUNDS * len(paths)
    yield Ratio("A message", ours.seconds / messages, "Apprise alone", theirs.seconds / messages, None)
