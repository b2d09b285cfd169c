"""A reference model of `NewsSubscriptionEngine`, and of what `NewsDB` can see and prune on its channel."""

from dataclasses import dataclass, field, replace
from itertools import count


@dataclass(frozen=True)
class News:
    topic: str
    urgency: int
    arrival: int


@dataclass
class Subscriber:
    topic: str
    min_urgency: int
    began: int
    changed: int
    past: list = field(default_factory=list)  # the subscriber under each earlier rule
    pending: dict = field(default_factory=dict)  # news ids, as an ordered set
    acknowledged: set = field(default_factory=set)

    def follows(self, topic):
        return self.topic in ("*", topic)


class EngineModel:
    def __init__(self):
        self.subscribers = {}
        self.news = {}  # every used id; None once pruned
        self._order = count()

    def register_subscriber(self, subscriber_id, topic, min_urgency):
        now = next(self._order)
        sub = self.subscribers.setdefault(subscriber_id, Subscriber(topic, min_urgency, now, now))
        if (sub.topic, sub.min_urgency) != (topic, min_urgency):
            sub.past.append(replace(sub))
            sub.topic, sub.min_urgency, sub.changed = topic, min_urgency, now

    def unregister_subscriber(self, subscriber_id):
        return self.subscribers.pop(subscriber_id, None) is not None

    def publish_item(self, news_id, topic, urgency):
        if news_id in self.news:
            return []
        self.news[news_id] = News(topic, urgency, next(self._order))
        matched = [
            name
            for name, sub in self.subscribers.items()
            if sub.follows(topic) and urgency >= sub.min_urgency
        ]
        for name in matched:
            self.subscribers[name].pending[news_id] = None
        return sorted(matched)

    def ack_delivery(self, subscriber_id, news_id):
        sub = self.subscribers.get(subscriber_id)
        if sub is None or news_id not in sub.pending:
            return False
        del sub.pending[news_id]
        sub.acknowledged.add(news_id)
        return True

    def get_pending(self, subscriber_id):
        sub = self.subscribers.get(subscriber_id)
        return list(sub.pending) if sub else []

    def prune(self):
        """What `NewsDB.prune` does once every item is old enough."""
        spared = {news_id for sub in self.subscribers.values() for news_id in sub.pending}
        old = [news_id for news_id, news in self.news.items() if news and news_id not in spared]
        self.news.update(dict.fromkeys(old))
        return len(old)

    def verdict(self, subscriber_id, news_id):
        """What `NewsDB.why` says."""
        if subscriber_id not in self.subscribers:
            return "unknown_subscriber"
        if news_id not in self.news:
            return "unknown_item"
        sub, news = self.subscribers[subscriber_id], self.news[news_id]
        if news is None:
            return "pruned"
        if news_id in sub.pending:
            return "pending"
        if news_id in sub.acknowledged:
            return "delivered"
        if news.arrival < sub.began:
            return "before_subscription"
        then = [rule for rule in (*sub.past, sub) if rule.changed < news.arrival][-1]
        if sub.follows(news.topic) and news.urgency >= sub.min_urgency:
            return "rule_changed"
        return "below_threshold" if then.follows(news.topic) else "topic_mismatch"
