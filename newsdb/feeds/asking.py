"""Asks for many feeds at once, without crowding any one server."""

import asyncio
from collections import Counter, defaultdict, deque
from collections.abc import Generator, Iterable
from concurrent.futures import FIRST_COMPLETED, Future, wait
from http import HTTPStatus

from anyio.from_thread import start_blocking_portal

from newsdb.feeds import addresses
from newsdb.feeds.answers import Answer
from newsdb.feeds.download import ask, new_client
from newsdb.feeds.network import FetchLoop
from newsdb.repository.feeds import Row

AT_ONCE, AT_ONCE_FOR_A_HOST = 32, 8
# As many again stand ready, so that a host is not left idle while the caller stores its answers.
_STARTED_FOR_A_HOST = 2 * AT_ONCE_FOR_A_HOST


def answers(rows: Iterable[Row], timeout_s: float) -> Generator[tuple[Row, Answer], None, None]:
    """Each feed with its answer, as they come. Closing the generator calls off the rest.

    The requests run on a thread of their own, so the time that the caller spends on one answer is not taken
    from another's deadline. An answer keeps its place until it is taken, which bounds those in memory.

    The feeds that have waited longest for a turn go first, so a host's rate limit starves none.
    """
    waiting: defaultdict[str, deque[Row]] = defaultdict(deque)
    for row in sorted(rows, key=lambda row: (row.turn_at is not None, row.turn_at)):
        waiting[_host(row)].append(row)
    if not waiting:
        return
    running: dict[Future[Answer], Row] = {}
    places = {host: asyncio.Semaphore(_places_for(queue)) for host, queue in waiting.items()}
    busy_hosts: set[str] = set()
    with (
        start_blocking_portal(backend_options={"loop_factory": FetchLoop}) as portal,
        portal.wrap_async_context_manager(new_client()) as client,
    ):

        async def ask_in_turn(row: Row) -> Answer:
            async with places[_host(row)]:
                return await ask(client, row, timeout_s, busy_hosts)

        try:
            while waiting or running:
                for row in _next_to_ask(waiting, running.values()):
                    running[portal.start_task_soon(ask_in_turn, row)] = row
                for future in wait(running, return_when=FIRST_COMPLETED).done:
                    yield running.pop(future), future.result()
        finally:
            for future in running:
                future.cancel()


def _host(row: Row) -> str:
    return addresses.host_of(row.location)


def _places_for(rows: Iterable[Row]) -> int:
    """A host that has lately answered 429 is asked for one feed at a time, so that they go in their order."""
    return 1 if any(row.http_status == HTTPStatus.TOO_MANY_REQUESTS for row in rows) else AT_ONCE_FOR_A_HOST


def _next_to_ask(waiting: dict[str, deque[Row]], running: Iterable[Row]) -> list[Row]:
    """Take as many of the waiting feeds as the two limits allow."""
    busy, chosen = Counter(map(_host, running)), []
    room = AT_ONCE - busy.total()
    for host, queue in waiting.items():
        count = min(len(queue), _STARTED_FOR_A_HOST - busy[host], room)
        chosen += [queue.popleft() for _ in range(count)]
        if not (room := room - count):
            break
    for host in {_host(row) for row in chosen}:
        if not waiting[host]:
            del waiting[host]
    return chosen
