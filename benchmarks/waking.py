"""How soon a waiter in another process has a new item, and what waiting costs."""

import random
import statistics
import threading
import time
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from typing import NamedTuple

from benchmarks import peers
from benchmarks.harness import Remote, expect, in_turns
from benchmarks.peers import Newsdb, Peer, SimpleBroker
from benchmarks.peers.base import Listener
from benchmarks.report import Table, Target
from benchmarks.work import messages
from newsdb.values.model import Durability

METHOD = (
    "From just before the add until a waiter in another process holds the item. The peers take turns, a "
    "random 5 to 15 ms apart; the cold figure is the median after about two seconds of quiet. "
    "Idle CPU is measured after a second with no item, in the waiting process "
    "alone and not in any server."
)
COLUMNS = ("Median (ms)", "p99 (ms)", "Cold (ms)", "Idle CPU (% of a core)")
_PATIENCE_S = 10


class Waking(NamedTuple):
    median_ms: float
    p99_ms: float
    cold_ms: float
    idle_percent: float


class _Waiter:
    """Lives in the other process. The monotonic clock is the same in both."""

    def __init__(self, listener: Listener) -> None:
        self._arrived_at: dict[str, float] = {}
        threading.Thread(target=listener, args=[self._note], daemon=True).start()

    def _note(self, id: str) -> None:
        self._arrived_at[id] = time.monotonic()

    def take_arrivals(self, n: int) -> dict[str, float]:
        deadline = time.monotonic() + _PATIENCE_S
        while len(self._arrived_at) < n and time.monotonic() < deadline:
            time.sleep(0.01)
        arrivals, self._arrived_at = self._arrived_at, {}
        return arrivals

    def idle_percent(self, seconds: float) -> float:
        time.sleep(1)
        start = time.process_time()
        time.sleep(seconds)
        return 100 * (time.process_time() - start) / seconds


def _delays_ms(waiters: dict[Peer, Remote], rounds: int, pause_s: float = 0.01) -> dict[Peer, list[float]]:
    chance = random.Random(0)
    sent_at: dict[Peer, dict[str, float]] = {peer: {} for peer in waiters}
    for peer in in_turns(list(waiters), rounds):
        ((id, data),) = messages(1)
        sent_at[peer][id] = time.monotonic()
        peer.add(id, data)
        time.sleep(pause_s * chance.uniform(0.5, 1.5))
    delays = {}
    for peer, waiter in waiters.items():
        arrived_at = waiter.call(_Waiter.take_arrivals, rounds)
        expect(f"what the waiter got from {peer.name}", list(arrived_at), list(sent_at[peer]))
        delays[peer] = [1000 * (arrived_at[id] - start) for id, start in sent_at[peer].items()]
    return delays


def measure(kinds: Iterable[type[Peer]], durability: Durability, quick: bool) -> dict[str, Waking]:
    with peers.opened(kinds, durability, 1) as contenders, ExitStack() as stack:
        waiters = {peer: stack.enter_context(Remote(_Waiter, peer.listener())) for peer in contenders}
        _delays_ms(waiters, 1)  # Shows that every waiter has started.
        delays = _delays_ms(waiters, 30 if quick else 400)
        time.sleep(1)
        cold = _delays_ms(waiters, 1 if quick else 15, pause_s=2 / len(waiters))
        for waiter in waiters.values():
            waiter.start(_Waiter.idle_percent, 0.5 if quick else 3)
        return {
            peer.name: Waking(
                statistics.median(delays[peer]),
                statistics.quantiles(delays[peer], n=100, method="inclusive")[-1],
                statistics.median(cold[peer]),
                waiter.result(),
            )
            for peer, waiter in waiters.items()
        }


def run(quick: bool) -> Iterator[Table]:
    """Waking a waiter in another process, against the peers."""
    rows, targets = [], []
    for level in peers.DURABILITIES:
        results = measure([Newsdb, SimpleBroker, *peers.SERVERS], level, quick)
        rows += [(name, f"`{level}`", *waking) for name, waking in results.items()]
        ours, theirs, what = results[Newsdb.name], results[SimpleBroker.name], f"Waking, `{level}`"
        targets += [
            Target(f"{what}, median: newsdb ÷ simplebroker", ours.median_ms / theirs.median_ms, "at most", 1),
            Target(f"{what}, p99: newsdb ÷ simplebroker", ours.p99_ms / theirs.p99_ms, "at most", 1),
            Target(f"{what}, newsdb's idle CPU (%)", ours.idle_percent, "at most", 1),
        ]
    yield Table(
        "Waking a waiter",
        f"{METHOD} litequeue has no wait, persist-queue notices other processes only every 10 seconds, and "
        "huey's consumer polls every 0.1 to 10 seconds, so they are left out.",
        ("Peer", "Durability", *COLUMNS),
        rows,
        targets,
    )
