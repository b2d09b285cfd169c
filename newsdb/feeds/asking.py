"""Asks for many feeds at once, without crowding any one server."""

import asyncio
from collections import Counter, defaultdict, deque
from collections.abc import Generator, Iterable
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from urllib.parse import urlsplit

from anyio.from_thread import start_blocking_portal

from newsdb.feeds.download import Answer, ask, new_client
from newsdb.feeds.rows import Row

AT_ONCE, AT_ONCE_FOR_A_HOST = 32, 8
# As many again stand ready, so that a host is not left idle while the caller stores its answers.
_STARTED_FOR_A_HOST = 2 * AT_ONCE_FOR_A_HOST


def answers(rows: Iterable[Row], timeout_s: float) -> Generator[tuple[Row, Answer], None, None]:
    """Each feed with its answer, as they come. Closing the generator calls off the rest.

    The requests run on a thread of their own, so the time that the caller spends on one answer is not taken
    from another's deadline. An answer keeps its place until it is taken, which bounds those in memory.
    """
    waiting: defaultdict[str | None, deque[Row]] = defaultdict(deque)
    for row in rows:
        waiting[_host(row)].append(row)
    if not waiting:
        return
    running: dict[Future[Answer], Row] = {}
    places = {host: asyncio.Semaphore(AT_ONCE_FOR_A_HOST) for host in waiting}
    with start_blocking_portal() as portal, portal.wrap_async_context_manager(new_client()) as client:

        async def ask_in_turn(row: Row) -> Answer:
            async with places[_host(row)]:
                return await ask(client, row, timeout_s)

        portal.call(_make_room_for_lookups)
        try:
            while waiting or running:
                for row in _next_to_ask(waiting, running.values()):
                    running[portal.start_task_soon(ask_in_turn, row)] = row
                for future in wait(running, return_when=FIRST_COMPLETED).done:
                    yield running.pop(future), future.result()
        finally:
            for future in running:
                future.cancel()


def _host(row: Row) -> str | None:
    return urlsplit(row.location).hostname


def _next_to_ask(waiting: dict[str | None, deque[Row]], running: Iterable[Row]) -> list[Row]:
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


def _make_room_for_lookups() -> None:
    """Host names are looked up on threads. With the usual few, slow names would hold up the others."""
    asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(2 * AT_ONCE))
