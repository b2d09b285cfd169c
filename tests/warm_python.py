"""Stands in for `python SCRIPT` and `python -m MODULE`, with the imports and compiling already done.

The program runs in a fork of a server that has done those. This file is the command that waits for it: it
hands over its arguments, environment, folder and streams, passes signals on, and exits with its status.
A test of how a process starts or ends needs the real thing.
"""

import marshal
import os
import signal
import socket
import sys


def run(address, *arguments):
    with socket.socket(socket.AF_UNIX) as server, server.makefile("rb") as answers:
        server.connect(address)
        socket.send_fds(server, [b"!"], [0, 1, 2])
        server.sendall(marshal.dumps((arguments, dict(os.environ), os.getcwd())))
        pid = marshal.load(answers)
        for number in signal.SIGINT, signal.SIGTERM:
            signal.signal(number, lambda number, _: os.kill(pid, number))
        return marshal.load(answers)


if __name__ == "__main__":
    sys.exit(run(*sys.argv[1:]))
