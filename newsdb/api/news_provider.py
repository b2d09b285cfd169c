"""`NewsProvider`: ranked delivery under a per-second limit, on the caller's clock."""

import logging
from collections.abc import Iterable

from newsdb.api.handle import Handle
from newsdb.repository import items, subscriptions
from newsdb.repository.provider import publish, recovery
from newsdb.storage.targets import MEMORY, Target
from newsdb.values import checks, rules
from newsdb.values.model import Durability, Duration

_log = logging.getLogger("newsdb")


class NewsProvider(Handle):
    """Stores news items and subscriptions, and decides at each publish who gets which item.

    Times and ages are integer milliseconds, and every topic is literal. Pass a path or a URL to keep
    everything across restarts. A bad argument raises `InvalidInputError` and changes nothing.
    """

    _owner = "NewsProvider"

    def __init__(
        self,
        target: Target = MEMORY,
        *,
        channel: str = "provider",
        durability: Durability = "full",
        timeout: Duration = "30s",
        migrate: bool = True,
    ) -> None:
        super().__init__(target, channel, durability, timeout, migrate=migrate)

    def add_subscription(
        self, sub_id: int, min_interest: int, max_per_second: int, topics: Iterable[str]
    ) -> bool:
        """Create a subscription, or update one and keep what it has received, and when.

        Returns False, and changes nothing, if `max_per_second` is below 1 or there are no topics.
        """
        name = str(checks.integer("sub_id", sub_id))
        min_score = checks.integer("min_interest", min_interest)
        rate = checks.integer("max_per_second", max_per_second)
        wanted = frozenset(checks.topics("topics", topics))
        if rate < 1 or not wanted:
            return False
        rule = {
            "topics": wanted,
            "min_score": min_score,
            "rate": rate,
            "window_ms": publish.RATE_WINDOW_MS,
            "ranked": True,
        }
        self._store.write_without_savepoint(subscriptions.put, self._scope, {name: rules.UNSET | rule})
        return True

    def remove_subscription(self, sub_id: int) -> bool:
        """Forget a subscription and its history. Returns False if there is none."""
        return self._store.write(subscriptions.remove, self._scope, str(checks.integer("sub_id", sub_id)))

    def news_received(self, news_id: int, timestamp: int, interest: int, topics: Iterable[str]) -> bool:
        """Store an item, in any order of time. Returns False if `news_id` was ever used before."""
        item = items.NewItem(
            name=str(checks.integer("news_id", news_id)),
            timestamp=checks.integer("timestamp", timestamp),
            score=checks.integer("interest", interest),
            topics=checks.topics_json("topics", topics),
        )
        return self._store.write_without_savepoint(items.add_for_publishing, self._scope, item)

    def publish(self, timestamp: int, max_age: int) -> dict[int, list[int]]:
        """Decide the deliveries at `timestamp`, as `{news_id: [sub_id, ...]}` with each list sorted.

        Each subscriber gets the best matching items, no older than `max_age`, that it has not had and that
        its rate allows: highest interest, then oldest, then highest id. A `timestamp` that is not later than
        `last_publish` returns `{}`, changes nothing and logs a warning.
        """
        now, max_age = checks.integer("timestamp", timestamp), checks.integer("max_age", max_age)
        try:
            return self._store.write(publish.publish, self._scope, now, max_age)
        except publish.NotLaterError as refusal:
            _log.warning("publish at %d was ignored: the last publish was at %d", now, *refusal.args)
            return {}

    @property
    def last_publish(self) -> int | None:
        """The last accepted publish time, or None before the first."""
        return self._store.read(recovery.last_publish, self._scope)

    def published_since(self, timestamp: int) -> dict[int, dict[int, list[int]]]:
        """The results of the publishes after `timestamp`, by publish time, oldest first.

        This recovers a result that a crash cut off. It leaves out removed subscriptions, pruned items, and
        publishes that delivered nothing.
        """
        return self._store.read(recovery.published_since, self._scope, checks.integer("timestamp", timestamp))

    def rewind(self, timestamp: int) -> None:
        """Set `last_publish` back to `timestamp`, after a publish far in the future has blocked all others.

        Deliveries made after `timestamp` stand, are dated `timestamp`, and count against rates from then.
        """
        self._store.write(recovery.rewind, self._scope, checks.integer("timestamp", timestamp))
