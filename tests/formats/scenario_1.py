"""Calls that leave a row in every state, and calls that carry on from there.

They use only what the first release offered, so that later scenarios can begin with them.
"""

import json
from datetime import UTC, datetime, timedelta

from newsdb import Item, NewsDB, NewsProvider, NewsSubscriptionEngine

START = datetime(2030, 1, 1, tzinfo=UTC)
#: The time at which `write` ends and `carry_on` begins.
HANDOVER = START + timedelta(days=3, minutes=30)
STATUS_FIELDS = [
    "ranked",
    "max_age",
    "allowance",
    "next_allowance_at",
    "pending",
    "leased",
    "not_due",
    "failed",
    "expired",
    "delivered",
    "oldest_pending_age",
]
RULE_FIELDS = ["topics", "min_score", "limit", "max_age", "max_pending", "urgent_score", "max_attempts"]


class Clock:
    def __init__(self, now):
        self.now = now

    def __call__(self):
        return self.now

    def after(self, **duration):
        return self.now + timedelta(**duration)


def write(target):
    _write_provider(target)
    with NewsSubscriptionEngine(target) as engine:
        engine.register_subscriber("desk", "EQUITIES", 2)
        engine.register_subscriber("pager", "*", 4)
        for number in range(1, 6):
            engine.publish_item(f"N{number}", "EQUITIES", number)
        engine.ack_delivery("desk", "N3")
    clock = Clock(START)
    with NewsDB(target, clock=clock) as db:
        db.add("pruned", ["markets"])
        clock.now = clock.after(days=3)
        db.prune("1d")
        db.add("early", ["markets/fx"], score=1, data={"title": "Bitcoin slides"})
        _write_instant(db, clock)
        _write_ranked(db, clock)
        db.subscribe("paused", [])
        db.subscribe("unread", ["markets/*", "sport"], limit="3/h")
        db.subscribe("gone", ["*"])
        db.add("embargoed", ["markets/fx"], score=8, time=clock.after(hours=2), data={"title": "Budget"})
        db.add("odd é", ["sport"], score=0.1 + 0.2, data={"title": "naïve\0", "big": 2**70, "list": [None]})
        db.unsubscribe("gone")
        db.retract("never came")
    assert clock.now == HANDOVER


def _write_provider(target):
    with NewsProvider(target) as provider:
        provider.add_subscription(1, 0, 1, ["tech"])  # It falls behind.
        provider.add_subscription(2, 5, 9, ["tech", "oil"])  # It stays caught up.
        for news_id in 10, 11, 12, 2**63 - 1:
            provider.news_received(news_id, 900, news_id % 7 + 2, ["tech"])
        provider.news_received(13, 5000, 2**62 + 1, ["oil"])
        provider.publish(1000, 60_000)
        provider.add_subscription(3, 0, 2, ["*", "tech"])
        provider.news_received(14, 1100, 6, ["oil"])


def _write_instant(db, clock):
    db.subscribe("queue", ["desk/*"], min_score=1, max_attempts=2)
    names = "acknowledged", "failed", "lapsed", "leased", "pausing", "given back", "withdrawn"
    db.add("revised in", ["desk/a"], score=0)
    db.add_many(Item(name, ["desk/a"], 1) for name in names)
    held = {delivery.item.id: delivery for delivery in db.receive("queue", lease="1m")}
    held["acknowledged"].ack()
    held["leased"].extend("2h")
    held["pausing"].retry("90m")
    held["failed"].retry("0s")
    db.receive("queue")[0].retry()
    held["given back"].release()
    db.retract("withdrawn")
    db.add("embargo over", ["desk/b"], score=1, time=clock.after(minutes=5))
    db.add("new", ["desk/b"], score=1)
    db.revise("revised in", score=2)
    db.add("not due", ["desk/b"], score=1, time=clock.after(hours=3))
    clock.now = clock.after(minutes=10)
    held["leased"].extend("2h")  # This records what the ten minutes have done.


def _write_ranked(db, clock):
    db.subscribe("phone", ["markets/*"], limit="4/h", max_age="6h", urgent_score=9, max_attempts=1)
    db.add("stale", ["markets/fx"], score=7, time=clock.now - timedelta(hours=5, minutes=55))
    db.add_many(Item(f"wire-{score}", ["markets/bonds"], score) for score in range(2, 7))
    _stale, acknowledged, requeued, failed = db.receive("phone", lease="1m")
    acknowledged.ack()
    requeued.retry()
    db.requeue("phone")
    failed.retry()
    db.add("flash", ["markets/fx"], score=9)
    db.subscribe("slow", ["*"])
    db.subscribe("slow", ["markets/*"], max_pending=2, max_age="1d")
    db.receive("slow")[0].retry("1h")
    clock.now = clock.after(minutes=20)
    db.receive("phone", lease="1h")


def carry_on(target):
    """Read everything, work on for a day, and return every answer as JSON values."""
    clock, answers = Clock(HANDOVER), {}
    with NewsDB(target, clock=clock) as db:
        answers["channels"] = [[c.name, c.owner, c.items, c.subscriptions] for c in db.channels()]
        answers["at first"] = _account(db)
        answers["used ids"] = [db.add(id, []) for id in ("pruned", "never came", "withdrawn", "early")]
        for hour in 0, 1, 2, 3, 4, 24:
            clock.now = HANDOVER + timedelta(hours=hour)
            db.add_many([Item(f"later-{hour}", ["desk/c", "markets/fx"], 3.5)])
            for status in db.status():
                deliveries = db.receive(status.subscriber)
                handled = [[d.item.id, d.attempt, d.ack()] for d in deliveries]
                answers[f"hour {hour}, {status.subscriber}"] = handled
        answers["requeued"] = db.requeue("queue")
        answers["retracted"] = db.retract("wire-6")
        answers["pruned"] = db.prune("1h")
        answers["at last"] = _account(db)
    with NewsProvider(target) as provider:
        answers["published"] = [provider.last_publish, provider.published_since(0)]
        answers["used news id"] = provider.news_received(10, 0, 0, [])
        answers["publishes"] = [provider.publish(time, 60_000) for time in (1000, 1999, 2000, 3000, 5000)]
    with NewsSubscriptionEngine(target) as engine:
        answers["queued"] = [engine.publish_item(id, "EQUITIES", 9) for id in ("N1", "N6")]
        answers["queues"] = [engine.get_pending(name) for name in ("desk", "pager")]
    return json.loads(json.dumps(answers, default=str))


def _account(db):
    items = db.items()
    account = {"items": [[item.id, item.topics, item.score, item.time, item.data] for item in items]}
    for status in db.status():
        name = status.subscriber
        account[name] = {
            "rule": [status.rule[field] for field in RULE_FIELDS],
            "status": [getattr(status, field) for field in STATUS_FIELDS],
            "history": [[entry.item.id, entry.state, entry.time] for entry in db.history(name)],
            "verdicts": {id: db.why(name, id).verdict for id in ["pruned", *(item.id for item in items)]},
        }
    return account
