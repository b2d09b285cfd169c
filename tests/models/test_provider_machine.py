"""`NewsProvider` gives the model's answer to any sequence of calls."""

import sys

import pytest
from hypothesis import strategies as st
from hypothesis.stateful import initialize, precondition, rule

from newsdb import NewsDB, NewsProvider
from tests.models import ProviderModel
from tests.models.machine import Comparison, one_of, run, topic_lists
from tests.support import is_postgresql

SUB_IDS = (-1, 0, 7, 10)
sub_ids = one_of(*SUB_IDS)
rules = st.tuples(
    one_of(0, 0, 1, 2),  # min_interest
    one_of(1, 1, 2, 3, 400, 0),  # max_per_second
    topic_lists("a", "a b", "b", "a b *", "*", ""),
)
stories = st.tuples(
    st.integers(-40, 40),  # news_id
    one_of(0, 0, -1, -500, -1000, -1001, -3000, 1, 500, 2000),  # timestamp, from now
    one_of(0, 1, 2, 3),  # interest
    topic_lists("a", "b", "a b", "*", ""),
)
publishes = st.tuples(
    one_of(1000, 500, 1, 499, 999, 2000, 0, -1),  # timestamp, from now
    one_of(1000, 1000, 2000, 500, 5000, 0, sys.maxsize, -1),  # max_age
)


class ProviderMachine(Comparison):
    def __init__(self, target):
        super().__init__(target, lambda: NewsProvider(target, durability="process"), ProviderModel())
        self.target = target
        self.bursts = 0
        self.has_pruned = False

    @property
    def now(self):
        return self.model.last_publish or 0

    @initialize(first_rules=st.tuples(rules, rules, rules), news=st.lists(stories, min_size=4, max_size=8))
    def start(self, first_rules, news):
        for sub_id, first_rule in zip(SUB_IDS, first_rules, strict=False):
            self.both("add_subscription", sub_id, *first_rule)
        self.receive_news(news)

    @rule(sub_id=sub_ids, new_rule=rules)
    def add_subscription(self, sub_id, new_rule):
        self.both("add_subscription", sub_id, *new_rule)

    @rule(sub_id=sub_ids)
    def remove_subscription(self, sub_id):
        self.both("remove_subscription", sub_id)

    @rule(news=st.lists(stories, min_size=1, max_size=4))
    def receive_news(self, news):
        for news_id, offset, interest, topics in news:
            self.both("news_received", news_id, self.now + offset, interest, topics)

    @rule(calls=st.lists(publishes, min_size=1, max_size=3))
    def publish(self, calls):
        for step, max_age in calls:
            self.both("publish", self.now + step, max_age)

    @rule(news=st.lists(stories, min_size=1, max_size=4), call=publishes)
    def receive_news_and_publish(self, news, call):
        self.receive_news(news)
        self.publish([call])

    @precondition(lambda self: self.bursts < 1)
    @rule(size=one_of(300, 600), call=publishes)
    def publish_a_burst(self, size, call):
        self.bursts += 1
        with self.real.transaction():
            for n in range(size):
                topics = [["a"], ["b"], ["a", "b"]][n % 3]
                self.both("news_received", 1000 + n, self.now - n % 7 * 100, n % 4, topics)
        self.publish([call])

    @rule(ago=one_of(0, 1, 1000, 10**6))
    def published_since(self, ago):
        self.both("published_since", self.now - ago)

    @precondition(lambda self: self.model.last_publish is not None and not self.has_pruned)
    @rule(by=one_of(0, 1, 500, 3000))
    def rewind(self, by):
        """Not after a prune: rewinding counts allowance from the deliveries that are left."""
        self.both("rewind", self.now - by)

    @rule(older_than=one_of(1, 1000, 3000))
    def prune(self, older_than):
        with NewsDB(self.target, channel="provider") as db:
            removed = db.prune(f"{older_than}ms")
        assert removed == self.model.prune(older_than)
        self.has_pruned = self.has_pruned or removed > 0

    @precondition(lambda self: self.model.last_publish is not None)
    @rule(sub_id=sub_ids)
    def explain(self, sub_id):
        news_ids = [news_id for news_id in self.model.news if news_id < 1005]
        allowances = {str(id): sub.allowance(self.now) for id, sub in self.model.subscriptions.items()}
        with NewsDB(self.target, channel="provider") as db:
            verdicts = {news_id: db.why(sub_id, news_id).verdict for news_id in news_ids}
            assert verdicts == {news_id: self.model.verdict(sub_id, news_id) for news_id in news_ids}
            assert {status.subscriber: status.allowance for status in db.status()} == allowances
        assert self.other.last_publish == self.model.last_publish


def test_the_provider_agrees_with_its_model(new_target):
    run(ProviderMachine, new_target, examples=12, steps=40)


@pytest.mark.soak
def test_the_provider_agrees_with_its_model_at_length(new_target):
    run(ProviderMachine, new_target, examples=100 if is_postgresql(new_target()) else 500, steps=100)
