from newsdb import Item, NewsDB, NewsProvider, NewsSubscriptionEngine
from newsdb.feeds import Feeds
from newsdb.repository.feeds import KnownIds, save_ids
from newsdb.storage.tables import metadata
from tests.support import plain_connection


def fill(target, clock):
    """Put rows in every table, through all three classes."""
    with NewsProvider(target) as provider:
        provider.add_subscription(1, 0, 1, ["a"])
        for news_id in 1, 2**63 - 1:
            provider.news_received(news_id, 0, 2**62 + 1, ["a"])
        provider.publish(0, 10_000)
    with NewsSubscriptionEngine(target) as engine:
        engine.register_subscriber("desk", "*", 1)
        engine.publish_item("N1", "a", 2)
        engine.register_subscriber("gone", "*", 1)
        engine.unregister_subscriber("gone")
    with NewsDB(target, clock=clock) as db:
        db.add("pruned", [])
        clock.advance(days=2)
        db.prune("1d")
        db.subscribe("ranked", ["a/*"], limit="2/h", min_score=0.1 + 0.2)
        db.subscribe("instant", ["*"])
        db.add_many(Item(f"é{n}", ["a/b"], n + 0.1 + 0.2, data={"title": "naïve\0"}) for n in range(4))
        db.receive("ranked")[0].ack()
        db.subscribe("instant", ["*"], limit="1/h")
        db.subscribe("choosy", ["wire"], limit="2/h", per_source=1, distinct=True, quiet="02:00-03:00 UTC")
        db.add_many(Item(f"w{n}", ["wire"], source="wire", story=str(n)) for n in range(20))
        db.receive("choosy")
        db.subscribe("bulk", ["bulk"])
        db.add_many(Item(f"b{n}", ["bulk"]) for n in range(10))
        db.ack_many(db.receive("bulk"))
        db.revise("w0", score=1, story="moved")
        db.update("choosy", mute=["é"], source_weights={"wire": 0.1 + 0.2})
        db.set_address("choosy", "json://pebble.example")
        db.link("choosy")
        feed, _ = Feeds(db).follow("https://pebble.example/feed.xml", topics=["é"])
        db._store.write(save_ids, db._scope, feed.key, KnownIds({"old"}, {"new"}))


def contents(target):
    with plain_connection(target) as connection:
        return {name: set(connection.exec_driver_sql(f"SELECT * FROM {name}")) for name in metadata.tables}
