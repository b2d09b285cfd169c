"""newsdb's throughput beside that of other queues."""

from collections.abc import Iterator, Sequence

from benchmarks import peers
from benchmarks.peers import Newsdb, Peer, SimpleBroker
from benchmarks.report import Table, Target
from benchmarks.work import Work, fan_out_work, single_works


def method(quick: bool) -> Iterator[Table]:
    """How each peer is used, and the durability that it really runs with."""
    with peers.opened(peers.ALL, "full", 1) as full, peers.opened(peers.ALL, "process", 1) as process:
        rows = [
            (synced.name, synced.usage, synced.promise, synced.settings(), unsynced.settings())
            for synced, unsynced in zip(full, process, strict=True)
        ]
    yield Table(
        "The peers",
        "The settings are read back from each live connection."
        + ("" if peers.SERVERS else " Redis is left out, because `redis-server` is not installed."),
        ("Peer", "Used as", "What a reader gets", "`full`", "`process`"),
        rows,
    )


def fan_out(quick: bool) -> Iterator[Table]:
    """Fan-out to 100 subscribers, against the peers."""
    work = fan_out_work(quick)
    yield _compare(
        work,
        f"Add 100 items with 200 bytes of data, one by one; then each of {work.subscribers} subscribers "
        "receives its batch, reads every id and data, and acknowledges it.",
        rounds=1 if quick else 3,
        rivals=peers.EMBEDDED,
        lead=4,
    )


def calls(quick: bool) -> Iterator[Table]:
    """One publish, one ack and adding in hundreds, against the peers."""
    for description, work in single_works(quick).items():
        yield _compare(work, description, rounds=1 if quick else 5, rivals=[SimpleBroker], lead=1)


def _compare(work: Work, description: str, rounds: int, rivals: Sequence[type[Peer]], lead: float) -> Table:
    """The target is `lead` times the rate of the best of `rivals`."""
    rates = {level: work.rates(peers.ALL, level, rounds) for level in peers.DURABILITIES}
    full, process, ours = rates["full"], rates["process"], Newsdb.name
    targets = []
    for level, rate in rates.items():
        best = max((rival.name for rival in rivals), key=rate.__getitem__)
        targets.append(
            Target(f"{work.name}, `{level}`: newsdb ÷ {best}", rate[ours] / rate[best], "at least", lead)
        )
    return Table(
        work.name,
        f"{description} In {work.unit} a second, from the median of {rounds} turns.",
        ("Peer", "`full`", "newsdb ÷ peer", "`process`", "newsdb ÷ peer"),
        [
            (name, full[name], full[ours] / full[name], process[name], process[ours] / process[name])
            for name in full
        ],
        targets,
        panels={f"{work.name} ({work.unit} a second)": full},
    )
