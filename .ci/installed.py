"""Runs the two specified classes' examples against an installed newsdb."""

import sys
from importlib import resources

import newsdb

assert newsdb.__file__.startswith(sys.prefix), newsdb.__file__
assert resources.files("newsdb").joinpath("py.typed").is_file()

for target in (), ("news.db",):
    with newsdb.NewsProvider(*target) as provider:
        provider.add_subscription(1, 5, 2, ["tech"])
        provider.add_subscription(2, 0, 1, ["tech", "oil"])
        provider.news_received(100, 1000, 7, ["tech"])
        provider.news_received(101, 1500, 9, ["oil", "tech"])
        provider.news_received(102, 1600, 3, ["oil"])
        assert provider.publish(2000, 5000) == {100: [1], 101: [1, 2]}
        assert provider.publish(2500, 5000) == {}
        assert provider.publish(3000, 5000) == {100: [2]}
        assert provider.publish(3100, 1000) == {}

    with newsdb.NewsSubscriptionEngine(*target) as engine:
        engine.register_subscriber("sub1", "EQUITIES", 2)
        engine.register_subscriber("sub2", "*", 4)
        engine.register_subscriber("sub3", "CRYPTO", 1)
        assert engine.publish_item("N1", "EQUITIES", 3) == ["sub1"]
        assert engine.publish_item("N2", "EQUITIES", 5) == ["sub1", "sub2"]
        assert engine.publish_item("N1", "EQUITIES", 5) == []
        assert engine.get_pending("sub1") == ["N1", "N2"]
        assert engine.get_pending("sub2") == ["N2"]
        assert engine.ack_delivery("sub1", "N1") is True
        assert engine.get_pending("sub1") == ["N2"]
        assert engine.unregister_subscriber("sub1") is True
        assert engine.get_pending("sub1") == []
