"""A reference model of `NewsProvider`, and of what `NewsDB` can see and prune on its channel."""

from collections import defaultdict
from dataclasses import dataclass, field
from itertools import count

from sortedcontainers import SortedKeyList

WINDOW_MS = 1000


@dataclass(frozen=True)
class News:
    id: int
    timestamp: int
    interest: int
    topics: frozenset
    arrival: int


@dataclass
class Moment:
    """A place in the order of calls, and the publish time that stands for it."""

    order: int
    time: int | None


@dataclass
class Subscription:
    began: Moment
    min_interest: int
    max_per_second: int
    topics: frozenset
    changed: Moment | None = None
    received: dict = field(default_factory=dict)  # news id -> publish time
    spent: list = field(default_factory=list)  # a publish time for each delivery; prune leaves these

    def wants(self, news):
        return not self.topics.isdisjoint(news.topics) and news.interest >= self.min_interest

    def allowance(self, now):
        return max(0, self.max_per_second - sum(now - time < WINDOW_MS for time in self.spent))


def best_first(news):
    return -news.interest, news.timestamp, -news.id


class ProviderModel:
    def __init__(self):
        self.subscriptions = {}
        self.news = {}  # every used id; None once pruned
        self.by_time = SortedKeyList(key=lambda news: news.timestamp)
        self.last_publish = None
        self.last_max_age = None
        self._order = count()

    def add_subscription(self, sub_id, min_interest, max_per_second, topics):
        if max_per_second < 1 or not topics:
            return False
        rule = min_interest, max_per_second, frozenset(topics)
        sub = self.subscriptions.get(sub_id)
        if sub is None:
            self.subscriptions[sub_id] = Subscription(Moment(next(self._order), self.last_publish), *rule)
        elif rule != (sub.min_interest, sub.max_per_second, sub.topics):
            sub.min_interest, sub.max_per_second, sub.topics = rule
            sub.changed = Moment(next(self._order), None)  # The next publish gives it a time.
        return True

    def remove_subscription(self, sub_id):
        return self.subscriptions.pop(sub_id, None) is not None

    def news_received(self, news_id, timestamp, interest, topics):
        if news_id in self.news:
            return False
        self.news[news_id] = News(news_id, timestamp, interest, frozenset(topics), next(self._order))
        self.by_time.add(self.news[news_id])
        return True

    def publish(self, timestamp, max_age):
        if self.last_publish is not None and timestamp <= self.last_publish:
            return {}
        self.last_publish, self.last_max_age = timestamp, max_age
        window = sorted(self.by_time.irange_key(timestamp - max_age, timestamp), key=best_first)
        result = defaultdict(list)
        for sub_id, sub in sorted(self.subscriptions.items()):
            if sub.changed and sub.changed.time is None:
                sub.changed.time = timestamp
            candidates = [news for news in window if sub.wants(news) and news.id not in sub.received]
            for news in candidates[: sub.allowance(timestamp)]:
                sub.received[news.id] = timestamp
                sub.spent.append(timestamp)
                result[news.id].append(sub_id)
        return dict(result)

    def published_since(self, timestamp):
        results = {}
        for sub_id, sub in sorted(self.subscriptions.items()):
            for news_id, time in sub.received.items():
                if time > timestamp:
                    results.setdefault(time, {}).setdefault(news_id, []).append(sub_id)
        return results

    def rewind(self, timestamp):
        self.last_publish = timestamp
        for sub in self.subscriptions.values():
            sub.received = {news_id: min(time, timestamp) for news_id, time in sub.received.items()}
            sub.spent = [min(time, timestamp) for time in sub.spent]
            for moment in (sub.began, sub.changed):
                if moment and moment.time is not None:
                    moment.time = min(moment.time, timestamp)

    def prune(self, older_than_ms):
        if self.last_publish is None:
            return 0
        times = [news.timestamp for news in self.by_time.irange_key(max_key=self.last_publish)]
        if not times:
            return 0
        spared = max(older_than_ms, self.last_max_age)
        horizon = (self.last_publish if times[-1] >= self.last_publish - spared else times[-1]) - spared
        old = list(self.by_time.irange_key(max_key=horizon - 1))
        for news in old:
            self.by_time.remove(news)
            self.news[news.id] = None
            for sub in self.subscriptions.values():
                sub.received.pop(news.id, None)
        return len(old)

    def verdict(self, sub_id, news_id):
        """What `NewsDB.why` says, once there has been a publish to judge by."""
        if sub_id not in self.subscriptions:
            return "unknown_subscriber"
        if news_id not in self.news:
            return "unknown_item"
        sub, news = self.subscriptions[sub_id], self.news[news_id]
        if news is None:
            return "pruned"
        if news_id in sub.received:
            return "delivered"
        if sub.wants(news) and news.timestamp > self.last_publish:
            return "not_due"
        if self._passed_under_an_earlier_rule(sub, news):
            return "rule_changed"
        if sub.topics.isdisjoint(news.topics):
            return "topic_mismatch"
        if news.interest < sub.min_interest:
            return "below_threshold"
        return "aged_out" if self.last_publish - news.timestamp > self.last_max_age else "waiting"

    def _passed_under_an_earlier_rule(self, sub, news):
        if sub.changed is None or news.arrival > sub.changed.order:
            return False
        last_chance = news.timestamp + self.last_max_age
        changed_at = self.last_publish if sub.changed.time is None else sub.changed.time
        in_reach = news.arrival > sub.began.order or sub.began.time is None or last_chance >= sub.began.time
        return in_reach and last_chance < changed_at
