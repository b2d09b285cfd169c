"""The application in several worker processes of uvicorn, on a free loopback port."""

import os
import re
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path

from newsdb import NewsDB
from newsdb.web import create_app
from tests.postgresql_server import free_port

TOKEN = "the-operators-token"
ROOT = Path(__file__).parents[2]


def application():
    return create_app(NewsDB(os.environ["NEWSDB_URL"]), token=TOKEN)


class Service:
    def __init__(self, port, log):
        self.url, self._log = f"http://127.0.0.1:{port}", log

    def log(self):
        return self._log.read_text()

    def workers(self):
        """The ids of the worker processes that are alive. uvicorn replaces one that dies."""
        started = re.findall(r"Started server process \[(\d+)\]", self.log())
        return [int(pid) for pid in started if os.path.exists(f"/proc/{pid}/fd/0")]

    def kill_the_busier_worker(self):
        os.kill(max(self.workers(), key=lambda pid: len(os.listdir(f"/proc/{pid}/fd"))), signal.SIGKILL)


@contextmanager
def running_service(target, workers=2):
    with tempfile.NamedTemporaryFile(prefix="newsdb-service-") as log:
        service = Service(port := free_port(), Path(log.name))
        server = subprocess.Popen(
            [
                *(sys.executable, "-m", "uvicorn", "--app-dir", ROOT, "--factory", f"{__name__}:application"),
                *(f"--workers={workers}", f"--port={port}", "--no-access-log"),
            ],
            env=os.environ | {"NEWSDB_URL": target},
            stdin=subprocess.DEVNULL,
            stderr=log,
            start_new_session=True,
        )
        try:
            deadline = time.monotonic() + 120
            while service.log().count("startup complete") < workers:
                assert server.poll() is None, service.log()
                assert time.monotonic() < deadline, service.log()
                time.sleep(0.05)
            yield service
        finally:
            with suppress(ProcessLookupError):
                os.killpg(server.pid, signal.SIGKILL)
            server.wait()
