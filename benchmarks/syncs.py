"""Syncs for each call, counted by strace. On a slower disk, they decide the speed.

The traced process is this module, run as a program. It syncs a marker file before and after each piece of
work, which divides the trace.
"""

import os
import re
import shutil
import subprocess
import sys
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from benchmarks import peers
from benchmarks.harness import expect, scratch
from benchmarks.report import Table, UnavailableError
from benchmarks.work import ACK, ADD_MANY, FAN_OUT, PUBLISH

_WORKS = (replace(FAN_OUT, subscribers=10), PUBLISH, ACK, ADD_MANY)
_SYNCED_FILE = re.compile(r"\bf(?:data)?sync\(\d+<(.*?)>")


def run(quick: bool) -> Iterator[Table]:
    """Syncs for each call, counted by strace."""
    if not shutil.which("strace"):
        raise UnavailableError("strace is not installed")
    for level in peers.DURABILITIES[:1] if quick else peers.DURABILITIES:
        syncs = _count(level)
        yield Table(
            f"Syncs, `{level}`",
            "Calls of `fsync` and `fdatasync` in one turn on a new store, checkpoints and the Redis server "
            f"included. The fan-out is to {_WORKS[0].subscribers} subscribers.",
            ("Peer", *(f"{work.name}, per 100 {work.unit}" for work in _WORKS)),
            [
                (
                    kind.name,
                    *(100 * syncs[kind.name, w.name] / (w.amount * w.subscribers) for w in _WORKS),
                )
                for kind in peers.ALL
            ],
        )


def _count(level: str) -> Counter[tuple[str, str]]:
    with scratch() as folder:
        markers, trace = folder.resolve(), folder / "trace"
        strace = ["strace", "-f", "-y", "--seccomp-bpf", "--trace=fsync,fdatasync", "-o", trace]
        subprocess.run([*strace, sys.executable, "-m", __name__, level, markers], check=True)
        files = [Path(name) for name in _SYNCED_FILE.findall(trace.read_text())]
    syncs: Counter[tuple[str, str]] = Counter()
    running, marked = None, set()
    for file in files:
        if file.parent == markers:
            peer, work = file.name.split(":")
            running = None if running else (peer, work)
            marked.add((peer, work))
        elif running:
            syncs[running] += 1
    expect("pieces of work in the trace", len(marked), len(peers.ALL) * len(_WORKS))
    return syncs


class _Marker:
    def __init__(self, path: Path) -> None:
        self._path = path

    def _mark(self, *_: object) -> None:
        with self._path.open("a") as file:
            os.fsync(file)

    __enter__ = __exit__ = _mark


if __name__ == "__main__":
    _, durability, marker_folder = sys.argv
    for work in _WORKS:
        with peers.opened(peers.ALL, durability, work.subscribers) as contenders:
            for peer in contenders:
                work.turn(peer, _Marker(Path(marker_folder, f"{peer.name}:{work.name}")))
