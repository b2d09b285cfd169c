"""Revision 0004 stores the weights of existing rules as rows, which match what a new rule's would."""

import json
import random

import pytest

from newsdb import NewsDB
from newsdb.values.words import spaced
from tests.behaviour.test_priorities import PATTERNS, UNMATCHED, awkward_items
from tests.formats.test_released_formats import HERE, released  # noqa: F401
from tests.support import Clock


@pytest.fixture
def folder():
    return HERE / "3"


@pytest.mark.parametrize("others", [{}, UNMATCHED], ids=["few", "many"])
def test_an_upgraded_rule_gives_the_priorities_of_a_new_one(released, sql, others):  # noqa: F811
    weights = {
        "topic_weights": {pattern: 2**n for n, pattern in enumerate(sorted(PATTERNS[:30]))},
        "source_weights": {"oil": 0.1} | others,
        "word_weights": {"Oil Price": 0.02, "yen": 0.003},
    }
    forms = {spaced(word): weight for word, weight in weights["word_weights"].items()}
    for column, value in (weights | {"word_weight_forms": forms}).items():
        sql(f"UPDATE subscriptions SET {column} = '{json.dumps(value)}' WHERE name = 'capped'")
    [(channel,)] = sql(
        "SELECT c.name FROM channels c JOIN subscriptions s ON c.id = channel_id AND s.name = 'capped'"
    )
    with NewsDB(released, channel=channel, clock=Clock()) as db:
        db.subscribe("new", ["*"], limit="1/h", **weights)
        db.add_many(awkward_items(random.Random(0)))
    each = "SELECT item_id, priority, has_many_weights FROM newsdb_priorities JOIN subscriptions"
    upgraded, new = (
        sql(f"{each} ON id = subscription_id WHERE name = '{name}' ORDER BY item_id")
        for name in ("capped", "new")
    )
    assert upgraded == new
    assert len({priority for _, priority, _ in new}) > 50
