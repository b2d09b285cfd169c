"""Asks for many feeds at once, without crowding any one server."""

import asyncio
from collections.abc import Generator, Sequence
from concurrent.futures import Future, as_completed
from http import HTTPStatus

from anyio.from_thread import start_blocking_portal

from newsdb.feeds import addresses
from newsdb.feeds.answers import Answer
from newsdb.feeds.download import ask, new_client
from newsdb.feeds.network import FetchLoop
from newsdb.repository.feeds import Row

AT_ONCE, AT_ONCE_FOR_A_HOST = 32, 8


def answers(rows: Sequence[Row], timeout_s: float) -> Generator[tuple[Row, Answer], None, None]:
    """Each feed with its answer, as they come. Closing the generator calls off the rest.

    The requests run on a thread of their own, so the time that the caller spends on one answer is not taken
    from another's deadline. An answer keeps its place until it is taken, which bounds those in memory.

    The feeds that were asked for longest ago go first, so a host's rate limit starves none.
    """
    if not rows:
        return
    places = asyncio.Semaphore(AT_ONCE)
    # A host that has lately answered 429 is asked for one feed at a time, so that they go in their order.
    strict_hosts = {_host(row) for row in rows if row.http_status == HTTPStatus.TOO_MANY_REQUESTS}
    host_places = {
        host: asyncio.Semaphore(1 if host in strict_hosts else AT_ONCE_FOR_A_HOST)
        for host in set(map(_host, rows))
    }
    busy_hosts: set[str] = set()
    untaken: dict[Future[Answer], Row] = {}
    with (
        start_blocking_portal(backend_options={"loop_factory": FetchLoop}) as portal,
        portal.wrap_async_context_manager(new_client()) as client,
    ):

        async def ask_in_turn(row: Row) -> Answer:
            async with host_places[_host(row)]:
                await places.acquire()  # It is released once the answer has been taken.
                return await ask(client, row, timeout_s, busy_hosts)

        try:
            for row in sorted(rows, key=lambda row: (row.asked_at is not None, row.asked_at)):
                untaken[portal.start_task_soon(ask_in_turn, row)] = row
            for future in as_completed(untaken):
                yield untaken.pop(future), future.result()
                portal.call(places.release)
        finally:
            for future in reversed(untaken):  # Last first, or each would start as its place came free.
                future.cancel()


def _host(row: Row) -> str:
    return addresses.host_of(row.location)
