"""What the console's pages cost among a crowd, and what they cost a writer."""

import asyncio
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from urllib.parse import quote

import httpx

from benchmarks.broadcast.job import BATCH, REPORTS, TOPIC, Crowd, crowd_size
from benchmarks.broadcast.workers import Bystander
from benchmarks.databases import Database, on_both
from benchmarks.harness import Remote, Stopwatch, expect, in_turns
from benchmarks.report import Ratio
from newsdb import Item, NewsDB
from newsdb.web import create_app

_TOKEN = "the-benchmarks-token"
_ROUNDS = 9


class _Console:
    """Asks for pages without a socket."""

    def __init__(self, db: NewsDB) -> None:
        self._transport = httpx.ASGITransport(create_app(db, token=_TOKEN))

    def show(self, path: str, wanted: str, form: dict[str, str] | None = None, token: str = _TOKEN) -> None:
        async def ask() -> httpx.Response:
            headers = {"Authorization": f"Bearer {token}"}
            async with httpx.AsyncClient(transport=self._transport, headers=headers) as client:
                return await client.request("POST" if form else "GET", f"http://news{path}", data=form)

        response = asyncio.run(ask())
        expect(f"{wanted!r} in {path}", (response.status_code, wanted in response.text), (200, True))


def _with_history(database: Database, size: int) -> Crowd:
    """Everyone has had five items, and has fifty more waiting."""
    crowd = Crowd(database, size)
    for report in REPORTS[:5]:
        crowd.broadcast(report)
    crowd.db.add_many(Item(f"later{n}", [TOPIC], n % 10, data={"title": f"later {n}"}) for n in range(50))
    return crowd


def _show_every_page(console: _Console, name: str, readers_token: str) -> None:
    sent = REPORTS[0]
    console.show("/", "Limit reached")
    console.show(f"/subscribers?q={quote(name)}", name)
    console.show(f"/subscriber?name={quote(name)}&q=quake", sent.title)
    console.show(f"/subscriber/rule?name={quote(name)}", "Would no longer get", {"limit": "2/d"})
    console.show("/items?q=quake", sent.title)
    console.show(f"/item?id={sent.id}", "got it")
    console.show("/items/new", "would get it now", {"title": "A draft", "topics": TOPIC})
    console.show("/feeds", "No feeds")
    console.show("/reader", sent.title, token=readers_token)


def _rehearsed_console(target: Path | str, name: str, readers_token: str) -> _Console:
    _show_every_page(console := _Console(NewsDB(target)), name, readers_token)
    return console


@on_both
def run(database: Database, quick: bool) -> Iterator[Ratio]:
    """The console among a crowd.

    Each subscriber has had five items, and has fifty waiting. The pages are in processor time, with the
    server's. Then one process asks for every page, with a "What if" and a draft's preview, while another
    calls `add` and `update` throughout; that is in elapsed time.
    """
    small, large = (_with_history(database, size) for size in (20 if quick else 200, crowd_size(quick)))
    consoles = {crowd: _Console(crowd.db) for crowd in (small, large)}
    pages = [
        ("A subscriber's page", "/subscriber?name=reader10", REPORTS[0].title, 2),
        ("The list of subscribers", "/subscribers", "reader10", 2),
        ("The overview", "/", "Limit reached", None),
        ("An item's page", f"/item?id={REPORTS[0].id}", "got it", None),
    ]
    for job, path, wanted, at_most in pages:
        seconds: dict[Crowd, list[float]] = {small: [], large: []}
        for crowd in in_turns([small, large], _ROUNDS if at_most and not quick else 3):
            with (watch := crowd.place.stopwatch()):
                consoles[crowd].show(path, wanted)
            seconds[crowd].append(watch.seconds)
        among = f"the same among {len(small.readers)}"
        yield Ratio(
            f"{job} among {len(large.readers):,}",
            median(seconds[large]),
            among,
            median(seconds[small]),
            at_most,
        )

    reader = "reader10", large.db.link("reader10").token
    with (
        Remote(_rehearsed_console, large.place.target, *reader) as console,
        Remote(Bystander, large.place.target, "reader11") as writer,
    ):
        console.call(_show_every_page, *reader)
        longest = writer.call(Bystander.longest_call)
    yield Ratio(
        "A writer's longest call", longest, f"a full `receive(n={BATCH})`", _batch_seconds(database, quick), 1
    )


def _batch_seconds(database: Database, quick: bool) -> float:
    """How long a broadcast keeps a writer waiting on SQLite, which is the most that a page may."""
    crowd, seconds = Crowd(database, size := 20 if quick else BATCH), []
    for report in REPORTS[:5]:
        crowd.add(report)
        with (watch := Stopwatch()):
            batch = crowd.db.receive(n=BATCH)
        expect("acknowledged", crowd.db.ack_many(batch), size)
        seconds.append(watch.seconds)
    return median(seconds)
