"""A town's readers, and some days of their news, played through the real engine."""

import random
from datetime import UTC, datetime, timedelta
from itertools import takewhile
from pathlib import Path
from typing import Any

from examples.console import publisher, stories
from newsdb import NewsDB
from newsdb.feeds import Feeds

_ROUND = timedelta(minutes=20)
_DEAD_ENDS = {
    "push:1017": "The push service answered 410: the device is no longer registered",
    "push:1088": "The push service answered 410: the device is no longer registered",
    "mail:1012": "550 The mailbox is full",
}


def _rules(chance: random.Random, readers: int) -> dict[str, dict[str, Any]]:
    rules: dict[str, dict[str, Any]] = {
        "desk:transport": {"topics": ["transport"], "notices": True},
        "desk:weather": {"topics": ["weather"], "min_score": 4, "notices": True},
        "demo:phone": {
            "topics": stories.TOPICS,
            "limit": "8/d",
            "pace": True,
            "max_age": "6h",
            "urgent_score": 9,
            "mute": ["football"],
            "topic_weights": {"transport": 1, "sport": -1},
        },
    }
    for number in range(1000, 1000 + readers):
        topics, zone = chance.sample(stories.TOPICS, chance.randint(2, 5)), f"UTC{chance.randint(-8, 3):+}"
        rules[f"push:{number}"] = {
            "topics": topics,
            "limit": chance.choice(["5/d", "12/d", "3/h", "5/h"]),
            "pace": chance.random() < 0.7,
            "urgent_score": 9,
            "quiet": f"23:00-07:00 {zone}" if chance.random() < 0.5 else None,
            "mute": ["football", "rugby"] if chance.random() < 0.2 else None,
            "paused": number % 30 == 25,
        }
        if number % 6 == 4:
            digest = {"digest": f"07:00 {zone}", "via": "mail", "unless_sent_to": f"push:{number}"}
            rules[f"mail:{number}"] = {"topics": topics, "limit": "10/d", **digest}
    return rules


def deliver(db: NewsDB) -> None:
    """One round of the workers, for whom a few addresses are dead."""
    for via in None, "mail":
        while deliveries := db.receive(n=500, via=via):
            for each in deliveries:
                if each.subscriber in _DEAD_ENDS:
                    each.fail(_DEAD_ENDS[each.subscriber])
            db.ack_many(each for each in deliveries if each.subscriber not in _DEAD_ENDS)


def fill(path: Path, readers: int, days: int) -> None:
    """Make a database whose history ends now."""
    chance, end = random.Random(1), datetime.now(UTC)
    now = end - timedelta(days=days)
    items = [*takewhile(lambda item: item.time < end, stories.everyday(now, chance))]
    items += stories.storm(end - timedelta(hours=13), chance)
    with NewsDB(path, clock=lambda: now, durability="process") as db:
        db.subscribe_many(_rules(chance, readers))
        while now < end:
            before, now = now, now + _ROUND
            db.add_many(item for item in items if before < item.time <= now)
            if now == end - timedelta(hours=16):
                _follow_feeds(db)
            deliver(db)


def _follow_feeds(db: NewsDB) -> None:
    feeds, now = Feeds(db), db.now()
    with publisher.publishing(lambda: now) as site:
        for path, (title, _, _) in publisher.FEEDS.items():
            feeds.follow(site + path, title=title, topics=["harbour"], source="port.example")
        feeds.fetch()
