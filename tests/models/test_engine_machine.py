"""`NewsSubscriptionEngine` gives the model's answer to any sequence of calls."""

from datetime import UTC, datetime, timedelta

import pytest
from hypothesis import strategies as st
from hypothesis.stateful import initialize, invariant, rule

from newsdb import NewsDB, NewsSubscriptionEngine
from tests.models import EngineModel
from tests.models.machine import Comparison, one_of, run
from tests.support import is_postgresql

NAMES = ("b", "B", "a10", "a9")  # Python sorts these unlike a dictionary, and unlike their order here.
names = one_of(*NAMES)
news_ids = st.integers(0, 25).map("N{}".format)
topics = one_of("FX", "*", "fx", "FX/*", "FX/yen")
urgencies = one_of(1, 2, 3)


def tomorrow():
    return datetime.now(UTC) + timedelta(days=1)


class EngineMachine(Comparison):
    def __init__(self, target):
        super().__init__(target, lambda: NewsSubscriptionEngine(target, durability="process"), EngineModel())
        self.target = target

    @initialize()
    def start(self):
        self.register("b", "*", 1)
        self.register("B", "FX", 2)

    @rule(name=names, topic=topics, min_urgency=urgencies)
    def register(self, name, topic, min_urgency):
        self.both("register_subscriber", name, topic, min_urgency)

    @rule(name=names)
    def unregister(self, name):
        self.both("unregister_subscriber", name)

    @rule(news=st.lists(st.tuples(news_ids, topics, urgencies), min_size=1, max_size=3))
    def publish(self, news):
        for story in news:
            self.both("publish_item", *story)

    @rule(name=names, news_id=news_ids)
    def acknowledge_anything(self, name, news_id):
        self.both("ack_delivery", name, news_id)

    @rule(name=names, places=one_of(slice(1), slice(1, 2), slice(-1, None), slice(None)))
    def acknowledge_what_is_pending(self, name, places):
        for news_id in self.model.get_pending(name)[places]:
            self.both("ack_delivery", name, news_id)

    @rule()
    def prune(self):
        with NewsDB(self.target, channel="engine", clock=tomorrow) as db:
            assert db.prune("1h") == self.model.prune()

    @rule(name=names)
    def explain(self, name):
        with NewsDB(self.target, channel="engine") as db:
            verdicts = {news_id: db.why(name, news_id).verdict for news_id in self.model.news}
        assert verdicts == {news_id: self.model.verdict(name, news_id) for news_id in self.model.news}

    @invariant()
    def queues_agree(self):
        for name in NAMES:
            assert self.other.get_pending(name) == self.model.get_pending(name)


def test_the_engine_agrees_with_its_model(new_target):
    run(EngineMachine, new_target, examples=6, steps=40)


@pytest.mark.soak
def test_the_engine_agrees_with_its_model_at_length(new_target):
    run(EngineMachine, new_target, examples=60 if is_postgresql(new_target()) else 300, steps=100)
