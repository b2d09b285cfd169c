"""A reference model of `NewsProvider`, and of what `NewsDB` can see and prune on its channel."""

from collections import defaultdict
from dataclasses import dataclass, field, replace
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
    past: list = field(default_factory=list)  # (a Subscription with that rule, began, ended)
    received: dict = field(default_factory=dict)  # news id -> publish time
    spent: list = field(default_factory=list)  # a publish time for each delivery; prune leaves these

    def wants(self, news):
        return not self.topics.isdisjoint(news.topics) and news.interest >= self.min_interest

    def refusal(self, news):
        if self.topics.isdisjoint(news.topics):
            return "topic_mismatch"
        return None if self.wants(news) else "below_threshold"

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
            began, ended = sub.changed or sub.began, Moment(next(self._order), self.last_publish)
            undated = began is sub.changed and began.time is None
            sub.past.append(
                (replace(sub), Moment(began.order, self.last_publish if undated else began.time), ended)
            )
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
            for moment in (
                sub.began,
                sub.changed,
                *(moment for _, *moments in sub.past for moment in moments),
            ):
                if moment and moment.time is not None:
                    moment.time = min(moment.time, timestamp)

    def prune(self, older_than_ms):
        if self.last_publish is None:
            return 0
        times = [news.timestamp for news in self.by_time.irange_key(max_key=self.last_publish)]
        if not times:
            return 0
        spared = max(older_than_ms, self.last_max_age)
        now = self.last_publish if times[-1] >= self.last_publish - spared else times[-1]
        horizon = now - spared
        old = list(self.by_time.irange_key(max_key=horizon - 1))
        for news in old:
            self.by_time.remove(news)
            self.news[news.id] = None
            for sub in self.subscriptions.values():
                sub.received.pop(news.id, None)
        arrivals = [news.arrival for news in self.by_time]
        for sub in self.subscriptions.values():
            sub.past = [
                (rule, began, ended)
                for rule, began, ended in sub.past
                if ended.time is None
                or ended.time >= now - older_than_ms
                or any(began.order < arrival < ended.order for arrival in arrivals)
            ]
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
        changed = sub.changed and Moment(
            sub.changed.order, self.last_publish if sub.changed.time is None else sub.changed.time
        )
        predates = changed and not self._had_a_chance(news, changed)
        chances = [rule for rule, began, _ in sub.past if predates and self._had_a_chance(news, began)]
        if predates and not chances and self._had_a_chance(news, sub.began):
            return "rule_changed"
        if refusal := (chances[-1] if chances else sub).refusal(news):
            return refusal if sub.refusal(news) else "rule_changed"
        if news.timestamp > self.last_publish and not chances:
            return "not_due"
        return "aged_out" if chances or self.last_publish - news.timestamp > self.last_max_age else "waiting"

    def _had_a_chance(self, news, began):
        return (
            news.arrival > began.order
            or began.time is None
            or news.timestamp + self.last_max_age >= began.time
        )
