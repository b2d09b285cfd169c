"""All state is in the database: it survives a restart, and every handle sees it at once."""

import pytest

from newsdb import InvalidInputError, NewsDB, NewsProvider, NewsSubscriptionEngine
from tests.behaviour.helpers import add, ids, one, take


@pytest.fixture
def restart(opened):
    def restart(handle):
        handle.close()
        return opened(type(handle))

    return restart


def test_a_provider_carries_on_where_it_stopped(provider, restart):
    provider.add_subscription(1, 0, 1, ["tech"])
    provider.news_received(100, 0, 9, ["tech"])
    provider.news_received(101, 0, 1, ["tech"])
    provider.publish(1000, 5000)
    provider = restart(provider)
    assert provider.last_publish == 1000
    assert provider.published_since(0) == {1000: {100: [1]}}
    assert provider.news_received(100, 0, 9, ["tech"]) is False
    assert provider.publish(1999, 5000) == {}
    assert provider.publish(2000, 5000) == {101: [1]}


def test_an_engine_carries_on_where_it_stopped(engine, restart):
    engine.register_subscriber("s", "FX", 1)
    for news_id in "cbd":
        engine.publish_item(news_id, "FX", 1)
    engine.ack_delivery("s", "b")
    engine = restart(engine)
    assert engine.publish_item("b", "FX", 1) == []
    assert engine.publish_item("a", "FX", 1) == ["s"]
    assert engine.get_pending("s") == ["c", "d", "a"]


def test_leases_attempts_and_spent_allowance_survive(db, restart, clock):
    db.subscribe("desk", ["*"], limit="1/h", max_pending=9)
    add(db, a=2, b=1)
    one(db)
    db = restart(db)
    assert db.receive("desk") == []
    clock.advance(seconds=30)
    assert [(d.item.id, d.attempt) for d in db.receive("desk")] == [("a", 2)]


def test_the_order_among_throttled_items_survives(db, restart, clock):
    db.subscribe("desk", ["*"], limit="1/m")
    add(db, c=1, a=1, d=2, b=1)
    received = []
    for _ in range(4):
        received += take(db)
        db = restart(db)
        clock.advance(minutes=1)
    assert received == ["d", "c", "a", "b"]


def test_providers_that_take_turns_act_as_one(provider, opened):
    other = opened(NewsProvider)
    provider.add_subscription(1, 0, 1, ["tech"])
    assert provider.publish(0, 5000) == {}
    other.news_received(100, 0, 9, ["tech"])
    other.news_received(101, 0, 1, ["oil"])
    assert provider.publish(1, 5000) == {100: [1]}
    other.add_subscription(1, 0, 1, ["oil"])
    assert other.publish(1000, 5000) == {}
    assert provider.publish(1001, 5000) == {101: [1]}
    assert other.publish(2001, 5000) == {}


def test_a_handle_that_found_nothing_sees_what_another_then_adds(db, opened):
    other = opened(NewsDB)
    assert db.receive() == []
    other.subscribe("desk", ["*"], limit="9/h")
    assert db.receive() == []
    add(other, a=1)
    assert ids(db.receive()) == ["a"]
    assert other.ack("desk", ["a"]) == 1


@pytest.mark.parametrize(
    ("cls", "use"),
    [
        (NewsDB, lambda db: db.status()),
        (NewsProvider, lambda provider: provider.publish(0, 0)),
        (NewsSubscriptionEngine, lambda engine: engine.get_pending("s")),
    ],
)
def test_a_closed_handle_says_so_and_can_be_closed_again(target, cls, use):
    with cls(target) as handle:
        use(handle)
    with pytest.raises(InvalidInputError, match="closed"):
        use(handle)
    handle.close()
