"""Budgets of work count the items that are weighed, so an item must cost the same under any weights."""

import pytest

from newsdb import Item, NewsDB
from tests.storage.test_work import recording
from tests.support import Clock

TERMS = {
    "topics": ("topic_weights", lambda n: f"tag/t{n}"),
    "patterns": ("topic_weights", lambda n: f"tag/t{n}/*"),
    "topics with common steps": ("topic_weights", lambda n: "/".join(f"{n:03}")),
    "sources": ("source_weights", lambda n: f"s{n}"),
    "words": ("word_weights", lambda n: f"w{n}"),
    "phrases with a common word": ("word_weights", lambda n: f"w{n} news"),
}


def work_of_weighing(db):
    """Each item matches one weight of each kind."""
    for n in range(50):
        topics, title = [f"tag/t{n}", "/".join(f"{n:03}")], f"w{n} news of the day"
        db.add_many([Item(f"i{n}", topics, n, data={"title": title}, source=f"s{n}")])
    with recording(db, work := {}, "receive"):
        assert db.receive("reader")
    return work["receive"]


@pytest.mark.parametrize(("option", "term"), TERMS.values(), ids=TERMS)
def test_a_thousand_weights_cost_what_fifty_do(option, term):
    def work(count):
        with NewsDB(":memory:", clock=Clock()) as db:
            db.subscribe("reader", ["*"], limit="5/d", **{option: {term(n): 1 for n in range(count)}})
            return work_of_weighing(db)

    assert work(1000) < 1.25 * work(50)
