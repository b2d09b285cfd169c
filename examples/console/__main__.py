"""Serve the console on a throwaway database, while a worker goes on delivering."""

import argparse
import secrets
import socket
import sys
import tempfile
import threading
import webbrowser
from contextlib import suppress
from pathlib import Path

import uvicorn

from examples.console import town
from newsdb import NewsDB
from newsdb.web import create_app


def work(db: NewsDB, stopping: threading.Event) -> None:
    while not stopping.wait(2):
        town.deliver(db)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m examples.console", description=__doc__)
    parser.add_argument("--port", type=int, default=0, help="default: any that is free")
    parser.add_argument("--readers", type=int, default=120)
    parser.add_argument("--days", type=int, default=4)
    arguments, token, stopping = parser.parse_args(), secrets.token_urlsafe(), threading.Event()
    with (
        tempfile.TemporaryDirectory() as folder,
        socket.create_server(("127.0.0.1", arguments.port)) as listener,
    ):
        print(f"Playing {arguments.days} days of invented news to a town's readers...", flush=True)
        town.fill(path := Path(folder, "sample.db"), arguments.readers, arguments.days)
        address = f"http://127.0.0.1:{listener.getsockname()[1]}/?token={token}"
        print(f"The console is at {address}\nCtrl-C ends it, and deletes the sample.", flush=True)
        if sys.stdout.isatty():
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        with NewsDB(path) as db:
            (worker := threading.Thread(target=work, args=[db, stopping])).start()
            try:
                config = uvicorn.Config(
                    create_app(db, token=token), log_level="warning", timeout_graceful_shutdown=1
                )
                uvicorn.Server(config).run([listener])
            finally:
                stopping.set()
                worker.join()


if __name__ == "__main__":
    with suppress(KeyboardInterrupt):
        main()
