"""What `NewsProvider` adds to its specification because its state outlives the program."""

import logging
import sys

import pytest

from newsdb import InvalidInputError

FOREVER = sys.maxsize
FAR_FUTURE = 10**15


@pytest.fixture
def provider(provider):
    """One subscriber who may have an item a second, and items 1 to 3, best first."""
    provider.add_subscription(1, 0, 1, ["tech"])
    for news_id in (1, 2, 3):
        provider.news_received(news_id, -5000, 10 - news_id, ["tech"])
    return provider


def test_the_first_publish_may_have_any_time(provider):
    assert provider.last_publish is None
    assert provider.publish(-5000, 0) == {1: [1]}
    assert provider.last_publish == -5000


@pytest.mark.parametrize("timestamp", [7000, 6999])
def test_a_time_that_does_not_increase_does_nothing_but_warn(provider, caplog, timestamp):
    provider.publish(7000, 0)
    assert provider.publish(timestamp, FOREVER) == {}
    assert provider.last_publish == 7000
    [warning] = [record.getMessage() for record in caplog.records if record.levelno == logging.WARNING]
    assert "7000" in warning
    assert str(timestamp) in warning
    assert provider.publish(7001, FOREVER) == {1: [1]}


def test_published_since_repeats_later_results_that_were_not_empty(provider):
    for timestamp in (0, 500, 1000, 2000):
        provider.publish(timestamp, FOREVER)
    assert provider.published_since(-1) == {0: {1: [1]}, 1000: {2: [1]}, 2000: {3: [1]}}
    assert provider.published_since(1000) == {2000: {3: [1]}}
    assert provider.published_since(2000) == {}


def test_published_since_leaves_out_a_removed_subscription_even_if_its_id_returns(provider):
    provider.add_subscription(2, 0, 2, ["tech"])
    assert provider.publish(0, FOREVER) == {1: [1, 2], 2: [2]}
    provider.remove_subscription(2)
    provider.add_subscription(2, 0, 2, ["tech"])
    assert provider.published_since(-1) == {0: {1: [1]}}


def test_rewind_recovers_from_a_publish_far_in_the_future(provider):
    provider.publish(0, FOREVER)
    assert provider.publish(FAR_FUTURE, FOREVER) == {2: [1]}
    provider.rewind(5000)
    assert provider.last_publish == 5000
    assert provider.published_since(-1) == {0: {1: [1]}, 5000: {2: [1]}}
    assert provider.publish(5999, FOREVER) == {}
    assert provider.publish(6000, FOREVER) == {3: [1]}


def test_rewind_does_not_free_allowance_spent_before_the_mistake(provider):
    provider.publish(0, FOREVER)
    provider.publish(FAR_FUTURE, 0)
    provider.rewind(100)
    assert provider.publish(999, FOREVER) == {}
    assert provider.publish(1000, FOREVER) == {2: [1]}


def test_rewind_counts_what_was_spent_both_before_the_mistake_and_by_it(provider):
    provider.publish(0, FOREVER)
    assert provider.publish(FAR_FUTURE, FOREVER) == {2: [1]}
    provider.rewind(100)
    provider.add_subscription(1, 0, 2, ["tech"])
    assert provider.publish(999, FOREVER) == {}
    assert provider.publish(1000, FOREVER) == {3: [1]}


def test_rewind_does_not_go_forward(provider):
    provider.publish(1000, 0)
    with pytest.raises(InvalidInputError, match="timestamp"):
        provider.rewind(1001)
    assert provider.last_publish == 1000


def test_a_limit_that_is_spent_at_the_last_possible_time_still_holds_after_a_rewind(provider):
    assert provider.publish(-5000, 0) == {1: [1]}
    provider.news_received(4, FOREVER, 9, ["tech"])
    assert provider.publish(FOREVER, 0) == {4: [1]}
    provider.rewind(0)
    assert provider.publish(999, FOREVER) == {}
    assert provider.publish(1000, FOREVER) == {2: [1]}
