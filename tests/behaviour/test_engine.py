"""`NewsSubscriptionEngine` follows its specification to the letter."""

from newsdb import NewsSubscriptionEngine


def test_the_example_in_the_specification(engine):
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


def test_arguments_have_the_specified_names(engine):
    assert engine.register_subscriber(subscriber_id="s", topic="FX", min_urgency=1) is None
    assert engine.publish_item(news_id="N1", topic="FX", urgency=1) == ["s"]
    assert engine.get_pending(subscriber_id="s") == ["N1"]
    assert engine.ack_delivery(subscriber_id="s", news_id="N1") is True
    assert engine.unregister_subscriber(subscriber_id="s") is True


def test_engines_without_a_target_share_nothing():
    with NewsSubscriptionEngine() as first, NewsSubscriptionEngine() as second:
        first.register_subscriber("s", "*", 1)
        assert second.publish_item("N1", "FX", 1) == []
        assert first.publish_item("N1", "FX", 1) == ["s"]


def test_urgency_equal_to_the_minimum_matches(engine):
    engine.register_subscriber("s", "FX", 5)
    assert engine.publish_item("N1", "FX", 4) == []
    assert engine.publish_item("N2", "FX", 5) == ["s"]


def test_a_subscribers_star_is_the_only_wildcard(engine):
    for topic in ("*", "FX", "FX/*", "F_", "fx"):
        engine.register_subscriber(topic, topic, 1)
    assert engine.publish_item("N1", "FX", 1) == ["*", "FX"]
    assert engine.publish_item("N2", "FX/yen", 1) == ["*"]
    assert engine.publish_item("N3", "FX/*", 1) == ["*", "FX/*"]
    assert engine.publish_item("N4", "*", 1) == ["*"]


def test_subscribers_are_sorted_as_python_sorts(engine):
    names = ["b", "B", "_a", "a10", "a9", "10", "9", "é", "\uffee", "\U0001f4f0"]
    for name in names:
        engine.register_subscriber(name, "*", 1)
    assert engine.publish_item("N1", "FX", 1) == sorted(names)


def test_an_id_that_matched_nobody_is_still_used(engine):
    engine.publish_item("N1", "FX", 1)
    engine.register_subscriber("s", "*", 1)
    assert engine.publish_item("N1", "FX", 1) == []
    assert engine.get_pending("s") == []


def test_an_acknowledged_id_is_still_used(engine):
    engine.register_subscriber("s", "*", 1)
    engine.publish_item("N1", "FX", 1)
    engine.ack_delivery("s", "N1")
    assert engine.publish_item("N1", "FX", 1) == []


def test_the_queue_is_in_order_of_publication_whatever_the_id_or_urgency(engine):
    engine.register_subscriber("s", "*", 1)
    for news_id, urgency in [("c", 1), ("a", 9), ("d", 3), ("b", 5)]:
        engine.publish_item(news_id, "FX", urgency)
    engine.ack_delivery("s", "d")
    assert engine.get_pending("s") == ["c", "a", "b"]


def test_an_ack_counts_once_and_only_for_its_subscriber(engine):
    engine.register_subscriber("s", "*", 1)
    engine.register_subscriber("t", "*", 1)
    engine.publish_item("N1", "FX", 1)
    assert engine.ack_delivery("s", "N1") is True
    assert engine.ack_delivery("s", "N1") is False
    assert engine.ack_delivery("t", "N2") is False
    assert engine.get_pending("t") == ["N1"]


def test_an_unknown_subscriber_is_no_error(engine):
    engine.publish_item("N1", "FX", 1)
    assert engine.get_pending("nobody") == []
    assert engine.ack_delivery("nobody", "N1") is False
    assert engine.unregister_subscriber("nobody") is False


def test_registering_again_replaces_the_rule_and_keeps_the_queue(engine):
    engine.register_subscriber("s", "*", 1)
    engine.publish_item("N1", "FX", 1)
    engine.register_subscriber("s", "OIL", 5)
    assert engine.publish_item("N2", "FX", 9) == []
    assert engine.publish_item("N3", "OIL", 4) == []
    assert engine.publish_item("N4", "OIL", 5) == ["s"]
    assert engine.get_pending("s") == ["N1", "N4"]


def test_a_subscriber_that_returns_starts_with_an_empty_queue(engine):
    engine.register_subscriber("s", "*", 1)
    engine.publish_item("N1", "FX", 1)
    engine.unregister_subscriber("s")
    assert engine.publish_item("N2", "FX", 1) == []
    engine.register_subscriber("s", "*", 1)
    assert engine.get_pending("s") == []
    assert engine.ack_delivery("s", "N1") is False


def test_values_beyond_the_specified_bounds_work(engine):
    engine.register_subscriber("", "", -5)
    assert engine.publish_item("", "", -5) == [""]
    assert engine.publish_item("a sentence. " * 20, "", 1000) == [""]
    assert engine.get_pending("") == ["", "a sentence. " * 20]
