"""The work that every peer is given. Each turn checks what the peer did, and leaves its queues empty."""

from collections.abc import Callable, Iterable
from contextlib import nullcontext
from dataclasses import dataclass
from functools import partial
from itertools import count

from benchmarks import peers
from benchmarks.harness import Meter, expect, median_seconds
from benchmarks.peers.base import BATCH, Message, Peer
from newsdb.values.model import Durability

_UNMEASURED = nullcontext()
_numbers = count()


def messages(n: int) -> list[Message]:
    """New messages, each with different data that is 200 bytes as JSON."""
    ids = [f"wire-{next(_numbers):09}" for _ in range(n)]
    return [(id, {"title": f"Story {id}", "summary": id.ljust(152, ".")}) for id in ids]


def _fan_out(peer: Peer, meter: Meter) -> None:
    sent = messages(BATCH)
    with meter:
        for id, data in sent:
            peer.add(id, data)
    for subscriber in peer.subscribers:
        with meter:
            received = peer.consume(subscriber)
        expect(f"what {peer.name} gave {subscriber}", received, sent)
    _expect_left(peer, 0)


def _single_calls(
    n: int, peer: Peer, publishing: Meter = _UNMEASURED, acknowledging: Meter = _UNMEASURED
) -> None:
    (subscriber,), ids = peer.subscribers, [id for id, _ in messages(n)]
    with publishing:
        for id in ids:
            peer.publish_one(id)
    _expect_left(peer, n)
    receipts = peer.receipts(subscriber, n)
    with acknowledging:
        for receipt in receipts:
            peer.ack_one(subscriber, receipt)
    _expect_left(peer, 0)


def _add_in_batches(n: int, peer: Peer, meter: Meter) -> None:
    (subscriber,), batches = peer.subscribers, [messages(BATCH) for _ in range(n // BATCH)]
    with meter:
        for batch in batches:
            peer.add_many(batch)
    for batch in batches:
        expect(f"what {peer.name} gave {subscriber}", peer.consume(subscriber), batch)
    _expect_left(peer, 0)


def _expect_left(peer: Peer, deliveries: int) -> None:
    expect(f"unacknowledged deliveries in {peer.name}", peer.unacknowledged(), deliveries)


@dataclass(frozen=True)
class Work:
    name: str
    unit: str
    subscribers: int
    #: How many of `unit` one turn does for each subscriber.
    amount: int
    turn: Callable[[Peer, Meter], None]

    def rates(self, kinds: Iterable[type[Peer]], durability: Durability, rounds: int) -> dict[str, float]:
        """How many of `unit` each peer does in a second of its median turn."""
        with peers.opened(kinds, durability, self.subscribers) as contenders:
            seconds = median_seconds({peer.name: partial(self.turn, peer) for peer in contenders}, rounds)
        return {name: self.amount * self.subscribers / each for name, each in seconds.items()}


def fan_out_work(quick: bool) -> Work:
    return Work("Fan-out", "deliveries", 2 if quick else 100, BATCH, _fan_out)


def single_works(quick: bool) -> dict[str, Work]:
    """The work for one subscriber, each by its description."""
    n = 5 if quick else 1000
    items = max(n, BATCH)
    publish = Work("One publish", "calls", 1, n, lambda peer, meter: _single_calls(n, peer, publishing=meter))
    ack = Work("One ack", "calls", 1, n, lambda peer, meter: _single_calls(n, peer, acknowledging=meter))
    adding = Work("Adding in hundreds", "items", 1, items, partial(_add_in_batches, items))
    return {
        f"Publish an id to one subscriber, in a commit of its own, {n:,} times a turn.": publish,
        f"Acknowledge one delivery, in a commit of its own, {n:,} times a turn.": ack,
        f"Add {items:,} items with 200 bytes of data for one subscriber, {BATCH} at a time.": adding,
    }
