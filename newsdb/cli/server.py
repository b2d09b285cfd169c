"""The web server of `newsdb serve`. Of the command's modules, only this one needs the extra `web`."""

import asyncio
import os
import signal
import socket
import threading
from collections.abc import Iterator
from contextlib import contextmanager

import uvicorn

from newsdb import NewsDB
from newsdb.cli import output
from newsdb.cli.jobs import Jobs
from newsdb.web import create_app

#: How long a request has to finish once the server is told to stop. A stream never would.
_GRACE_S = 1
#: What is still running by then waits for a silent database, in a thread that nothing can interrupt.
_LONGEST_ENDING_S = 8


class Server(uvicorn.Server):
    """It ends on SIGTERM or Ctrl-C, or when its jobs stop. Either stops the other."""

    def __init__(self, db: NewsDB, token: str, jobs: Jobs) -> None:
        config = uvicorn.Config(
            create_app(db, token=token),
            log_level="warning",
            access_log=False,  # A line about a request, or about a WebSocket, could show a token.
            ws="none",
            lifespan="off",  # The application has none, and a signal during the start would cut it short.
            server_header=False,
        )
        super().__init__(config)
        self._jobs = jobs

    @contextmanager
    def ending_on_signals(self) -> Iterator[None]:
        """uvicorn handles them only while it runs, and afterwards passes them on to the handler it found."""
        previous = {each: signal.signal(each, self._ask_to_stop) for each in (signal.SIGINT, signal.SIGTERM)}
        try:
            yield
        finally:
            for each, handler in previous.items():
                signal.signal(each, handler)

    async def on_tick(self, counter: int) -> bool:
        return await super().on_tick(counter) or self._jobs.stopping.is_set()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._jobs.stop()
        last_resort = threading.Timer(_LONGEST_ENDING_S, _exit_at_once)
        last_resort.daemon = True
        last_resort.start()
        asyncio.get_running_loop().call_later(_GRACE_S, self._hang_up)
        await super().shutdown(sockets)

    def _hang_up(self) -> None:
        """Each request then ends as it does when its client leaves, and gives back what it has leased."""
        for connection in list(self.server_state.connections):
            connection.transport.abort()

    def _ask_to_stop(self, *_: object) -> None:
        self.should_exit = True


def _exit_at_once() -> None:
    """This loses no more than a kill does, which is nothing: leases run out, and transactions roll back."""
    output.complain("stopping without waiting any longer for the database")
    os._exit(0)
