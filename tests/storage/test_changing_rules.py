"""A change of many rules does not cost readers times items, and a change of one does not cost the crowd."""

from datetime import timedelta

import pytest

from newsdb import Item, NewsDB
from tests.storage.test_work import recording
from tests.support import Clock

RANKED = {"limit": "5/d"}
CHANGES = {
    "per_source": lambda n: {**RANKED, "per_source": 2},
    "distinct": lambda n: {**RANKED, "distinct": True},
    "each with its own window": lambda n: {"limit": f"5/{100 + n}h", "per_source": 2, "distinct": True},
    "to instant": lambda n: {"distinct": True},
}


def work_of_changing(change, *, readers, changed, items):
    """Each reader has had five items. Of the others, half are in the past and half are embargoed."""
    work, clock = {}, Clock()
    with NewsDB(":memory:", clock=clock) as db:
        for topic, step in ("news", -1), ("elsewhere", 1):
            times = enumerate(clock.now + timedelta(seconds=step * n) for n in range(1, items + 1))
            db.add_many(Item(f"{topic}{n}", [topic], 0, time, source="a", story=str(n)) for n, time in times)
        db.subscribe_many({f"r{n}": {"topics": ["news"], **RANKED} for n in range(readers)})
        while batch := db.receive(n=500):
            db.ack_many(batch)
        chosen = range(0, readers, readers // changed)
        with recording(db, work, "change"):
            db.subscribe_many({f"r{n}": {"topics": ["news"], **change(n)} for n in chosen})
    return work["change"]


@pytest.mark.parametrize("change", CHANGES.values(), ids=CHANGES)
def test_an_item_costs_a_change_of_many_rules_what_it_costs_a_change_of_few(change):
    def work_of_more_items(readers):
        few, many = (work_of_changing(change, readers=readers, changed=readers, items=n) for n in (20, 220))
        return many - few

    assert 0 < work_of_more_items(40) < 1.25 * work_of_more_items(2)


@pytest.mark.parametrize("change", CHANGES.values(), ids=CHANGES)
def test_a_change_of_two_rules_does_not_read_the_deliveries_of_the_crowd(change):
    small, large = (work_of_changing(change, readers=n, changed=2, items=6) for n in (10, 400))
    assert large < 1.25 * small
