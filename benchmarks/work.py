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

_CALLS = 1000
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


def _single_calls(peer: Peer, publishing: Meter = _UNMEASURED, acknowledging: Meter = _UNMEASURED) -> None:
    (subscriber,), ids = peer.subscribers, [id for id, _ in messages(_CALLS)]
    with publishing:
        for id in ids:
            peer.publish_one(id)
    _expect_left(peer, _CALLS)
    receipts = peer.receipts(subscriber, _CALLS)
    with acknowledging:
        for receipt in receipts:
            peer.ack_one(subscriber, receipt)
    _expect_left(peer, 0)


def _add_in_batches(peer: Peer, meter: Meter) -> None:
    (subscriber,), batches = peer.subscribers, [messages(BATCH) for _ in range(_CALLS // BATCH)]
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


FAN_OUT = Work("Fan-out", "deliveries", 100, BATCH, _fan_out)
PUBLISH = Work("One publish", "calls", 1, _CALLS, lambda peer, meter: _single_calls(peer, publishing=meter))
ACK = Work("One ack", "calls", 1, _CALLS, lambda peer, meter: _single_calls(peer, acknowledging=meter))
ADD_MANY = Work("Adding in hundreds", "items", 1, _CALLS, _add_in_batches)
