"""The steps of `preview`, between which others write."""

import time
from collections import Counter
from itertools import accumulate, pairwise

from newsdb.repository.channels import Scope
from newsdb.repository.inspection import drafts, explaining
from newsdb.repository.items import NewItem
from newsdb.storage.store import Store
from newsdb.storage.transaction import Transaction

#: How long a step should keep writers waiting. A batch of a broadcast takes several times as long.
STEP_S = 0.004
_LARGEST_STEP = 250


def preview(store: Store, scope: Scope, draft: NewItem) -> dict[str, int]:
    if (reach := store.read(drafts.reach_if_used, scope, draft)) is not None:
        return reach
    counts = Counter[str]()
    for sample in store.read(drafts.samples, scope, draft):
        counts += _scaled(_judged(store, scope, draft, sample.keys), sample.stands_for)
    return explaining.largest_first(counts)


def _judged(store: Store, scope: Scope, draft: NewItem, keys: list[int]) -> Counter[str]:
    """What a subscriber costs depends on its rule and candidates, so each step is sized by the last."""
    if store.backend.locks_rows:  # There the draft keeps nobody waiting.
        return Counter(store.write_and_undo(drafts.judge, scope, draft, keys) if keys else [])

    def step(tx: Transaction, some: list[int]) -> tuple[list[str], float]:
        began = time.perf_counter()
        return drafts.judge(tx, scope, draft, some), time.perf_counter() - began

    store.read(drafts.prepare)
    counts, size = Counter[str](), 1
    while keys:
        outcomes, took_s = store.write_and_undo(step, keys[:size])
        counts.update(outcomes)
        keys, size = keys[size:], max(1, min(int(size * STEP_S / took_s), 2 * size, _LARGEST_STEP))
    return counts


def _scaled(counts: Counter[str], total: int) -> Counter[str]:
    """The counts in proportion. Their running sum is what is rounded, so that they add up to the total."""
    names = sorted(counts)
    sums = (round(total * each / counts.total()) for each in accumulate(counts[name] for name in names))
    return Counter(
        {name: end - start for name, (start, end) in zip(names, pairwise([0, *sums]), strict=True)}
    )
