"""`NewsSubscriptionEngine`: instant matching, and a queue for each subscriber."""

from newsdb.api.handle import Handle
from newsdb.repository import engine, items, subscriptions
from newsdb.storage.targets import MEMORY, Target
from newsdb.values import checks, rules
from newsdb.values.model import Durability, Duration


class NewsSubscriptionEngine(Handle):
    """Queues each item for the subscribers that it matches, until they acknowledge it.

    Pass a path or a URL to keep everything across restarts. A bad argument raises `InvalidInputError` and
    changes nothing.
    """

    _owner = "NewsSubscriptionEngine"

    def __init__(
        self,
        target: Target = MEMORY,
        *,
        channel: str = "engine",
        durability: Durability = "full",
        timeout: Duration = "30s",
        migrate: bool = True,
    ) -> None:
        super().__init__(target, channel, durability, timeout, migrate=migrate)

    def register_subscriber(self, subscriber_id: str, topic: str, min_urgency: int) -> None:
        """Register a subscriber, or replace its rule and keep its queue. The topic `*` matches every item."""
        name = checks.text("subscriber_id", subscriber_id)
        topics, min_score = (
            frozenset([checks.text("topic", topic)]),
            checks.integer("min_urgency", min_urgency),
        )
        self._store.write_without_savepoint(
            subscriptions.put, self._scope, {name: rules.UNSET | {"topics": topics, "min_score": min_score}}
        )

    def unregister_subscriber(self, subscriber_id: str) -> bool:
        """Remove a subscriber and its queue. Returns False if there is none."""
        return self._store.write(
            subscriptions.remove, self._scope, checks.text("subscriber_id", subscriber_id)
        )

    def publish_item(self, news_id: str, topic: str, urgency: int) -> list[str]:
        """Queue an item for the subscribers that it matches, and return them sorted.

        A `news_id` that was published before, even to nobody, is ignored and gives `[]`.
        """
        item = items.NewItem(
            name=checks.text("news_id", news_id),
            topics=checks.topics_json("topic", (checks.text("topic", topic),)),
            score=checks.integer("urgency", urgency),
        )
        return self._store.write_without_savepoint(items.add_and_list, self._scope, item)

    def ack_delivery(self, subscriber_id: str, news_id: str) -> bool:
        """Take an item out of a subscriber's queue. Returns False if it was not there."""
        subscriber, name = checks.text("subscriber_id", subscriber_id), checks.text("news_id", news_id)
        return self._store.write_without_savepoint(engine.acknowledge, self._scope, subscriber, name)

    def get_pending(self, subscriber_id: str) -> list[str]:
        """The ids in a subscriber's queue, in the order published. An unknown subscriber has none."""
        return self._store.read(engine.pending_ids, self._scope, checks.text("subscriber_id", subscriber_id))
