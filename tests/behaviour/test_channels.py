"""Channels share a database and nothing else, and each belongs to the class that first writes to it."""

from itertools import permutations

import pytest

from newsdb import Channel, InvalidInputError, NewsDB, NewsProvider, NewsSubscriptionEngine
from tests.behaviour.helpers import add, snapshot, take

WRITES = {
    NewsDB: lambda db: db.add("1", ["news"]),
    NewsProvider: lambda provider: provider.news_received(1, 0, 0, ["news"]),
    NewsSubscriptionEngine: lambda engine: engine.publish_item("1", "news", 1),
}


def test_the_three_classes_share_a_database_under_their_default_channels(db, opened):
    for cls, write in WRITES.items():
        write(opened(cls))
    db.subscribe("desk", ["*"])
    assert db.channels() == [
        Channel("default", "NewsDB", items=1, subscriptions=1),
        Channel("engine", "NewsSubscriptionEngine", items=1, subscriptions=0),
        Channel("provider", "NewsProvider", items=1, subscriptions=0),
    ]


def test_newsdb_channels_keep_their_own_items_and_subscribers(opened):
    east, west = opened(NewsDB, channel="east"), opened(NewsDB, channel="west")
    for db in (east, west):
        db.subscribe("desk", ["*"])
        db.subscribe("phone", ["*"], limit="9/h")
    add(east, both=2, eastern=1)
    add(west, both=1)
    assert west.ack("desk", ["both", "eastern"]) == 1
    assert [(d.subscriber, d.item.id) for d in west.receive()] == [("phone", "both")]
    west.retract("both")
    west.unsubscribe("phone")
    assert take(east, "desk") == take(east, "phone") == ["both", "eastern"]


def test_provider_channels_keep_their_own_items_and_time(opened):
    east, west = opened(NewsProvider, channel="east"), opened(NewsProvider, channel="west")
    for sub_id, provider in enumerate((east, west)):
        provider.add_subscription(sub_id, 0, 9, ["news"])
        assert provider.news_received(1, 0, 0, ["news"])
    assert east.publish(5000, 5000) == {1: [0]}
    assert west.publish(0, 0) == {1: [1]}
    assert west.published_since(-1) == {0: {1: [1]}}


def test_engine_channels_keep_their_own_items_and_subscribers(opened):
    east, west = (opened(NewsSubscriptionEngine, channel=name) for name in ("east", "west"))
    east.register_subscriber("desk", "*", 1)
    assert west.publish_item("N1", "FX", 1) == []
    assert east.publish_item("N1", "FX", 1) == ["desk"]
    assert (west.get_pending("desk"), west.ack_delivery("desk", "N1")) == ([], False)


@pytest.mark.parametrize(("owner", "other"), list(permutations(WRITES, 2)))
def test_another_class_is_refused_however_early_it_opened(opened, owner, other):
    early = opened(other, channel="shared")
    WRITES[owner](opened(owner, channel="shared"))
    with pytest.raises(InvalidInputError, match=owner.__name__):
        WRITES[other](early)
    with pytest.raises(InvalidInputError, match=owner.__name__):
        WRITES[other](opened(other, channel="shared"))


def test_newsdb_changes_nothing_on_another_classs_channel(engine, opened, sql):
    engine.register_subscriber("desk", "*", 1)
    engine.publish_item("N1", "FX", 1)
    db, before = opened(NewsDB, channel="engine"), snapshot(sql)
    for use in (
        lambda: db.subscribe("desk", []),
        lambda: db.unsubscribe("desk"),
        lambda: db.revise("N1", score=2),
        lambda: db.retract("N1"),
        lambda: db.receive("desk"),
        lambda: db.receive(),
        lambda: db.ack("desk", ["N1"]),
        lambda: db.requeue("desk"),
    ):
        with pytest.raises(InvalidInputError, match="NewsSubscriptionEngine"):
            use()
    assert snapshot(sql) == before


def test_calls_that_change_nothing_claim_nothing(opened):
    db, provider, engine = (opened(cls, channel="shared") for cls in WRITES)
    assert (db.add_many([]), db.unsubscribe("a"), db.ack("a", ["b"]), db.prune("1d")) == (0, False, 0, 0)
    assert (db.receive(), db.status(), db.items()) == ([], [], [])
    assert (provider.add_subscription(1, 0, 0, ["a"]), provider.remove_subscription(1)) == (False, False)
    assert (provider.last_publish, provider.published_since(0)) == (None, {})
    assert (engine.unregister_subscriber("a"), engine.ack_delivery("a", "b")) == (False, False)
    assert db.channels() == []


def test_a_claim_that_is_rolled_back_leaves_the_channel_free(opened):
    db, provider = opened(NewsDB, channel="shared"), opened(NewsProvider, channel="shared")
    with pytest.raises(ZeroDivisionError), db.transaction():
        db.add("a", []) / 0
    assert provider.news_received(1, 0, 0, [])
    with pytest.raises(InvalidInputError, match="NewsProvider"):
        db.add("a", [])
