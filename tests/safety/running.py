"""Running things in other processes and threads, with a deadline on every wait."""

import json
import multiprocessing
import os
import sys
import threading
import time
import traceback
from concurrent.futures import Future
from pathlib import Path

import pytest

#: Only a hang takes this long.
DEADLINE_S = 120

_WARM = multiprocessing.get_context("forkserver")
_WARM.set_forkserver_preload(["tests.safety.warm"])

_to_parent = None


def sizes(usual, soak):
    """Parameters for a test that `make soak` runs for longer."""
    return [pytest.param(usual, id="brief"), pytest.param(soak, id="soak", marks=pytest.mark.soak)]


class Child:
    """A function running in another process, which talks to this one with `tell` and `hear`."""

    def __init__(self, function, *arguments):
        self._pipe, theirs = _WARM.Pipe()
        self._process = _WARM.Process(target=_run, args=(theirs, function, arguments))
        self._process.start()
        theirs.close()
        self.pid = self._process.pid

    def tell(self, message=None):
        self._pipe.send(message)

    def hear(self):
        assert self._pipe.poll(DEADLINE_S), "the other process hangs"
        failure, message = self._pipe.recv()
        assert not failure, failure
        return message

    def result(self):
        result = self.hear()
        self._process.join(DEADLINE_S)
        return result

    def kill(self):
        """SIGKILL. Returns what the process had said that was not heard yet, and fails if it had failed."""
        self._process.kill()
        self._process.join()
        unheard = []
        try:
            while not self._pipe.closed:
                unheard.append(self.hear())
        except (EOFError, OSError):
            pass
        finally:
            self._pipe.close()
        return unheard


def _run(pipe, function, arguments):
    global _to_parent
    _to_parent = pipe
    try:
        tell(function(*arguments))
    except BaseException:
        pipe.send((traceback.format_exc(), None))


def tell(message=None):
    _to_parent.send((None, message))


def hear():
    return _to_parent.recv()


def is_told():
    return _to_parent.poll()


def wait_for_the_others():
    tell()
    hear()


def release(children):
    """Let children go on together from `wait_for_the_others`."""
    for child in children:
        child.hear()
    for child in children:
        child.tell()
    return children


def in_background(function, *arguments):
    """Call a function on a daemon thread, so that a hang fails one test and not the whole run."""
    future = Future()

    def run():
        try:
            future.set_result(function(*arguments))
        except BaseException as error:
            future.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    return lambda: future.result(DEADLINE_S)


def in_threads(count, function):
    """The results of `function(number)` on threads that start together and switch often."""
    barrier, interval = threading.Barrier(count), sys.getswitchinterval()

    def run(number):
        barrier.wait(DEADLINE_S)
        return function(number)

    sys.setswitchinterval(0.0001)
    try:
        return [result() for result in [in_background(run, number) for number in range(count)]]
    finally:
        sys.setswitchinterval(interval)


def eventually(condition):
    deadline = time.monotonic() + DEADLINE_S
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.005)


class Log:
    """Records that many processes append, each whole or absent if its writer is killed."""

    def __init__(self, folder):
        self._folder = Path(folder)

    def append(self, *record):
        with (self._folder / f"{os.getpid()}.log").open("a") as file:
            file.write(json.dumps(record) + "\n")

    def read(self):
        files = self._folder.glob("*.log")
        return [json.loads(line) for file in files for line in file.read_text().split("\n")[:-1]]
