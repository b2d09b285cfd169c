"""The same broadcast through the HTTP API and through the library."""

from collections.abc import Iterator

import httpx

from benchmarks.broadcast.job import BATCH, REPORTS, TOPIC, Crowd, Push, Report, crowd_size
from benchmarks.databases import Database, on_both
from benchmarks.harness import expect, in_turns
from benchmarks.report import Ratio
from newsdb.web import create_app
from tests.web.helpers import TOKEN, serving


class _CrowdOverHTTP(Crowd):
    """The server is on a thread of this process, so its time is counted along with the client's."""

    def __init__(self, database: Database, size: int) -> None:
        super().__init__(database, size)
        self._http: httpx.Client = database.resources.enter_context(serving(create_app(self.db, token=TOKEN)))

    def send(self, report: Report) -> list[Push]:
        item = {"id": report.id, "topics": [TOPIC], "score": report.score, "story": report.story}
        self._http.post("/api/items", json=item | {"data": report.data()}).raise_for_status()
        pushes = []
        while batch := self._http.post("/api/receive", json={"n": BATCH}).json():
            answer = self._http.post("/api/ack", json={"receipts": [each["receipt"] for each in batch]})
            expect("acknowledged", answer.json(), {"count": len(batch)})
            pushes += (Push(each["subscriber"], each["id"], each["data"]["title"]) for each in batch)
        return pushes


@on_both
def run(database: Database, quick: bool) -> Iterator[Ratio]:
    """A broadcast to 20,000 through the HTTP API.

    Processor time for each delivery: that of the client, the web server and the database's server. One worker
    receives and acknowledges batches of 500 over loopback. The two sides take turns at four broadcasts.
    """
    size = crowd_size(quick)
    library, api = Crowd(database, size), _CrowdOverHTTP(database, size)
    for turn, crowd in enumerate(in_turns([library, api], rounds=4)):
        crowd.broadcast(REPORTS[turn // 2])
    yield Ratio(
        "Through the API", api.seconds_each(), "the library's calls", library.seconds_each(), at_most=2
    )
