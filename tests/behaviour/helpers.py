"""Shorthand for the examples."""

from newsdb import Item


def ids(deliveries):
    """The item ids of deliveries or of history entries."""
    return [delivery.item.id for delivery in deliveries]


def add(db, **scores):
    """Add an item on the topic "news" for each `id=score`, in that order and all at one time."""
    db.add_many(Item(id, ["news"], score) for id, score in scores.items())


def take(db, subscriber="desk", **options):
    """Receive as a healthy reader does, acknowledging everything, and return the ids."""
    received = ids(db.receive(subscriber, **options))
    db.ack(subscriber, received)
    return received


def one(db, subscriber="desk", **options):
    """Receive what must be exactly one delivery."""
    [delivery] = db.receive(subscriber, **options)
    return delivery


def verdict(db, id, subscriber="desk"):
    return db.why(subscriber, id).verdict


def status(db, subscriber="desk"):
    [row] = db.status(subscriber)
    return row


def states(db, subscriber="desk"):
    """The state of each delivery in the history, by item id."""
    return {entry.item.id: entry.state for entry in db.history(subscriber)}


def snapshot(sql):
    """All that the views show and that does not move with the time of day."""
    queries = (
        "SELECT * FROM v_items",
        "SELECT * FROM v_subscriptions",
        "SELECT channel, subscriber, item FROM v_deliveries",
        "SELECT channel, subscriber, item FROM v_pending",
    )
    return [sorted(sql(query), key=repr) for query in queries]
