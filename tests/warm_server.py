"""The server behind `warm_python.py`."""

import atexit
import gc
import marshal
import os
import runpy
import signal
import socket
import sys
import threading
import traceback
from importlib import import_module
from socketserver import ForkingMixIn, StreamRequestHandler, UnixStreamServer

from tests.safety.running import is_told, tell

PRELOADED = "newsdb.cli", "newsdb.feeds", "httpcore", "rich.table", "apprise", "alembic.config"


class Server(ForkingMixIn, UnixStreamServer):
    def service_actions(self):
        super().service_actions()
        if is_told():  # The pipe has closed, so the tests were killed.
            os.killpg(0, signal.SIGKILL)


class Program(StreamRequestHandler):
    def handle(self):
        _, streams, _, _ = socket.recv_fds(self.request, 1, 3)
        arguments, environment, folder = marshal.load(self.rfile)
        for number, (name, mode) in enumerate([("stdin", "r"), ("stdout", "w"), ("stderr", "w")]):
            os.dup2(streams[number], number)
            os.close(streams[number])
            setattr(sys, name, os.fdopen(number, mode, 1 if name == "stderr" else -1, closefd=False))
        os.environ.clear()
        os.environ.update(environment)
        os.chdir(folder)
        signal.signal(signal.SIGINT, signal.default_int_handler)
        marshal.dump(os.getpid(), self.wfile)
        status = run(*arguments)
        threading._shutdown()
        atexit._run_exitfuncs()
        sys.stdout.flush()
        sys.stderr.flush()
        marshal.dump(status, self.wfile)


def run(*arguments):
    """Returns what the program would give to `sys.exit`."""
    is_module = arguments[0] == "-m"
    sys.argv = list(arguments[is_module:])
    sys.path.insert(0, os.getcwd() if is_module else os.path.dirname(sys.argv[0]))
    try:
        if is_module:
            runpy.run_module(sys.argv[0], run_name="__main__", alter_sys=True)
        else:
            runpy.run_path(sys.argv[0], run_name="__main__")
    except SystemExit as exit:
        return exit.code
    except BaseException:
        traceback.print_exc()
        return 1
    return 0


def serve(address, command):
    """It leads a process group, so that programs can be killed with it."""
    os.setpgrp()
    sys.executable = command
    for name in PRELOADED:
        import_module(name)
    sys.modules["apprise"].Apprise().add("json://127.0.0.1")  # This loads its plugins.
    gc.freeze()
    with Server(address, Program) as server:
        tell()
        server.serve_forever()
