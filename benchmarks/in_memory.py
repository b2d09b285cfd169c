"""`NewsProvider` in plain Python, with no storage and no argument checks."""

from bisect import bisect_left, insort
from collections import defaultdict, deque
from collections.abc import Iterable
from dataclasses import dataclass, field
from operator import attrgetter
from typing import NamedTuple


class _News(NamedTuple):
    timestamp: int
    id: int
    interest: int
    topics: Iterable[str]


@dataclass(slots=True)
class _Subscription:
    id: int
    min_interest: int
    max_per_second: int
    spent_at: deque[int] = field(default_factory=deque)

    def allowance(self, now: int) -> int:
        while self.spent_at and now - self.spent_at[0] >= 1000:
            self.spent_at.popleft()
        return self.max_per_second - len(self.spent_at)


class Provider:
    """Items in order of time, and subscriptions by topic. A subscription cannot be changed."""

    def __init__(self) -> None:
        self._news: list[_News] = []
        self._recipients: dict[int, set[int]] = {}
        self._subscriptions: list[_Subscription] = []
        self._by_topic: dict[str, list[_Subscription]] = defaultdict(list)

    def add_subscription(
        self, sub_id: int, min_interest: int, max_per_second: int, topics: Iterable[str]
    ) -> bool:
        subscription = _Subscription(sub_id, min_interest, max_per_second)
        self._subscriptions.append(subscription)
        for topic in topics:
            self._by_topic[topic].append(subscription)
        return True

    def news_received(self, news_id: int, timestamp: int, interest: int, topics: Iterable[str]) -> bool:
        if news_id in self._recipients:
            return False
        self._recipients[news_id] = set()
        insort(self._news, _News(timestamp, news_id, interest, topics))
        return True

    def publish(self, timestamp: int, max_age: int) -> dict[int, list[int]]:
        start = bisect_left(self._news, timestamp - max_age, key=attrgetter("timestamp"))
        end = bisect_left(self._news, timestamp + 1, key=attrgetter("timestamp"))
        window = sorted(self._news[start:end], key=lambda news: (-news.interest, news.timestamp, -news.id))
        left = {sub.id: allowance for sub in self._subscriptions if (allowance := sub.allowance(timestamp))}
        ready = {topic: [sub for sub in subs if sub.id in left] for topic, subs in self._by_topic.items()}
        result = defaultdict(list)
        for news in window:
            recipients = self._recipients[news.id]
            for topic in news.topics:
                for sub in ready.get(topic, ()):
                    if sub.id not in recipients and left[sub.id] and news.interest >= sub.min_interest:
                        left[sub.id] -= 1
                        sub.spent_at.append(timestamp)
                        recipients.add(sub.id)
                        result[news.id].append(sub.id)
        return {news_id: sorted(sub_ids) for news_id, sub_ids in result.items()}
