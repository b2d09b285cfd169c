"""`NewsProvider` follows its specification to the letter."""

import sys

import pytest

from newsdb import NewsProvider

FOREVER = sys.maxsize


def stock(provider, count, timestamp=0):
    """Store items 1 to `count` on "tech", each less interesting than the one before."""
    with provider.transaction():
        for news_id in range(1, count + 1):
            provider.news_received(news_id, timestamp, count - news_id, ["tech"])


def test_the_example_in_the_specification(provider):
    provider.add_subscription(1, 5, 2, ["tech"])
    provider.add_subscription(2, 0, 1, ["tech", "oil"])
    provider.news_received(100, 1000, 7, ["tech"])
    provider.news_received(101, 1500, 9, ["oil", "tech"])
    provider.news_received(102, 1600, 3, ["oil"])
    assert provider.publish(2000, 5000) == {100: [1], 101: [1, 2]}
    assert provider.publish(2500, 5000) == {}
    assert provider.publish(3000, 5000) == {100: [2]}
    assert provider.publish(3100, 1000) == {}


def test_arguments_have_the_specified_names_and_results_are_plain(provider):
    assert provider.add_subscription(sub_id=1, min_interest=0, max_per_second=1, topics=["tech"]) is True
    assert provider.news_received(news_id=5, timestamp=0, interest=0, topics=["tech"]) is True
    result = provider.publish(timestamp=0, max_age=0)
    assert (type(result), repr(result)) == (dict, "{5: [1]}")
    assert provider.remove_subscription(sub_id=1) is True


def test_providers_without_a_target_share_nothing():
    with NewsProvider() as first, NewsProvider() as second:
        assert first.news_received(1, 0, 0, ["tech"])
        assert second.news_received(1, 0, 0, ["tech"])


class TestSubscriptions:
    @pytest.mark.parametrize(("rate", "topics"), [(0, ["oil"]), (-1, ["oil"]), (1, [])])
    def test_one_without_rate_or_topics_is_neither_created_nor_changed(self, provider, rate, topics):
        provider.add_subscription(1, 0, 2, ["tech"])
        assert provider.add_subscription(1, 99, rate, topics) is False
        assert provider.add_subscription(2, 0, rate, topics) is False
        assert provider.remove_subscription(2) is False
        stock(provider, 2)
        assert provider.publish(0, 0) == {1: [1], 2: [1]}

    def test_an_update_replaces_threshold_and_topics(self, provider):
        provider.add_subscription(1, 0, 9, ["tech"])
        provider.add_subscription(1, 5, 9, ["oil"])
        provider.news_received(1, 0, 9, ["tech"])
        provider.news_received(2, 0, 4, ["oil"])
        provider.news_received(3, 0, 5, ["oil"])
        assert provider.publish(0, 0) == {3: [1]}

    def test_a_wider_rule_reaches_items_that_earlier_publishes_passed_over(self, provider):
        provider.add_subscription(1, 5, 9, ["tech"])
        provider.news_received(1, 0, 4, ["tech"])
        provider.news_received(2, 0, 9, ["oil"])
        assert provider.publish(0, FOREVER) == {}
        provider.add_subscription(1, 4, 9, ["tech"])
        assert provider.publish(1, FOREVER) == {1: [1]}
        provider.add_subscription(1, 4, 9, ["tech", "oil"])
        assert provider.publish(2, FOREVER) == {2: [1]}

    def test_an_update_keeps_what_was_received_and_when(self, provider):
        provider.add_subscription(1, 0, 1, ["tech"])
        stock(provider, 3)
        provider.publish(0, FOREVER)
        provider.add_subscription(1, 0, 2, ["tech"])
        assert provider.publish(1, FOREVER) == {2: [1]}

    def test_removal_forgets_what_was_received_and_when(self, provider):
        provider.add_subscription(1, 0, 1, ["tech"])
        stock(provider, 2)
        assert provider.publish(0, FOREVER) == {1: [1]}
        assert provider.remove_subscription(1) is True
        assert provider.publish(1, FOREVER) == {}
        provider.add_subscription(1, 0, 1, ["tech"])
        assert provider.publish(2, FOREVER) == {1: [1]}

    def test_subscribers_are_listed_in_numeric_order(self, provider):
        for sub_id in (10, -3, 9, 0):
            provider.add_subscription(sub_id, 0, 1, ["tech"])
        stock(provider, 1)
        assert provider.publish(0, 0) == {1: [-3, 0, 9, 10]}


class TestCandidates:
    def test_a_used_id_is_refused_and_the_first_item_stands(self, provider):
        provider.add_subscription(1, 0, 9, ["oil"])
        provider.add_subscription(2, 0, 9, ["tech"])
        assert provider.news_received(1, 0, 0, ["tech"]) is True
        assert provider.news_received(1, 0, 0, ["oil"]) is False
        assert provider.publish(0, 0) == {1: [2]}

    def test_both_ends_of_the_window_are_inside_it(self, provider):
        provider.add_subscription(1, 0, 9, ["tech"])
        for timestamp in (1001, 699, 1000, 700):
            provider.news_received(timestamp, timestamp, 0, ["tech"])
        assert provider.publish(1000, 300) == {700: [1], 1000: [1]}

    def test_a_future_item_goes_out_when_its_time_comes(self, provider):
        provider.add_subscription(1, 0, 9, ["tech"])
        provider.news_received(1, 500, 0, ["tech"])
        assert provider.publish(499, FOREVER) == {}
        assert provider.publish(500, FOREVER) == {1: [1]}

    def test_a_late_item_goes_out_though_newer_ones_already_have(self, provider):
        provider.add_subscription(1, 0, 9, ["tech"])
        provider.news_received(1, 900, 0, ["tech"])
        provider.publish(1000, 1000)
        provider.news_received(2, 100, 0, ["tech"])
        assert provider.publish(1001, 1000) == {2: [1]}

    def test_a_larger_max_age_brings_old_items_back(self, provider):
        provider.add_subscription(1, 0, 9, ["tech"])
        stock(provider, 1)
        assert provider.publish(5000, 4999) == {}
        assert provider.publish(5001, FOREVER) == {1: [1]}

    def test_an_item_that_leaves_the_window_and_returns_is_not_delivered_again(self, provider):
        provider.add_subscription(1, 0, 9, ["tech"])
        stock(provider, 1)
        assert provider.publish(0, 0) == {1: [1]}
        assert provider.publish(1, 0) == {}
        assert provider.publish(2, FOREVER) == {}

    @pytest.mark.parametrize(("max_age", "expected"), [(1000, {2: [1]}), (999, {})])
    def test_a_candidate_that_lost_out_stays_one_only_while_it_is_young(self, provider, max_age, expected):
        provider.add_subscription(1, 0, 1, ["tech"])
        stock(provider, 2)
        provider.publish(0, max_age)
        assert provider.publish(1000, max_age) == expected

    def test_a_negative_max_age_publishes_an_empty_window(self, provider):
        provider.add_subscription(1, 0, 9, ["tech"])
        stock(provider, 1)
        assert provider.publish(0, -1) == {}
        assert provider.last_publish == 0

    def test_sharing_several_topics_delivers_once_and_spends_once(self, provider):
        provider.add_subscription(1, 0, 2, ["tech", "oil", "tech"])
        provider.news_received(1, 0, 9, ["oil", "tech", "oil"])
        provider.news_received(2, 0, 1, ["oil"])
        assert provider.publish(0, 0) == {1: [1], 2: [1]}

    def test_every_topic_is_literal(self, provider):
        topics = ["*", "", "a/*", "a/b", "a", "A", "a ", "%"]
        for n, topic in enumerate(topics):
            provider.add_subscription(n, 0, 99, [topic])
            provider.news_received(n, 0, 0, [topic])
        assert provider.news_received(99, 0, 0, []) is True
        assert provider.publish(0, 0) == {n: [n] for n in range(len(topics))}


class TestRanking:
    @pytest.mark.parametrize(
        ("winner", "loser"),
        [
            pytest.param((1, 0, 6), (2, -1, 5), id="highest interest"),
            pytest.param((1, -1, 5), (2, 0, 5), id="then oldest"),
            pytest.param((10, 0, 5), (9, 0, 5), id="then highest id"),
            pytest.param((0, 0, 5), (-1, 0, 5), id="even below zero"),
        ],
    )
    @pytest.mark.parametrize("arrival", [1, -1], ids=["winner first", "loser first"])
    def test_the_best_goes_first_and_the_loser_later(self, provider, winner, loser, arrival):
        provider.add_subscription(1, 0, 1, ["tech"])
        for story in (winner, loser)[::arrival]:
            provider.news_received(*story, ["tech"])
        assert provider.publish(0, FOREVER) == {winner[0]: [1]}
        assert provider.publish(1000, FOREVER) == {loser[0]: [1]}

    def test_the_best_are_chosen_across_topics(self, provider):
        provider.add_subscription(1, 0, 3, ["oil", "tech"])
        for interest, topic in enumerate(["oil", "tech", "oil", "oil", "tech"]):
            provider.news_received(interest, 0, interest, [topic])
        assert provider.publish(0, 0) == {4: [1], 3: [1], 2: [1]}

    def test_a_large_backlog_drains_in_order(self, provider):
        provider.add_subscription(1, 0, 250, ["tech"])
        stock(provider, 700)
        assert sorted(provider.publish(0, FOREVER)) == list(range(1, 251))
        assert sorted(provider.publish(1000, FOREVER)) == list(range(251, 501))
        assert sorted(provider.publish(2000, FOREVER)) == list(range(501, 701))


class TestRateLimit:
    def test_a_delivery_counts_for_999_ms_and_not_for_1000(self, provider):
        provider.add_subscription(1, 0, 1, ["tech"])
        stock(provider, 2)
        provider.publish(0, FOREVER)
        assert provider.publish(999, FOREVER) == {}
        assert provider.publish(1000, FOREVER) == {2: [1]}

    def test_the_window_slides(self, provider):
        provider.add_subscription(1, 0, 3, ["tech"])
        provider.news_received(100, 0, 0, ["tech"])
        provider.publish(0, FOREVER)
        stock(provider, 6)
        assert provider.publish(600, FOREVER) == {1: [1], 2: [1]}
        assert provider.publish(1000, FOREVER) == {3: [1]}
        assert provider.publish(1599, FOREVER) == {}
        assert provider.publish(1600, FOREVER) == {4: [1], 5: [1]}

    def test_a_lowered_rate_waits_until_the_excess_has_left_the_window(self, provider):
        provider.add_subscription(1, 0, 2, ["tech"])
        stock(provider, 6)
        provider.publish(0, FOREVER)
        provider.add_subscription(1, 0, 3, ["tech"])
        provider.publish(500, FOREVER)
        provider.add_subscription(1, 0, 1, ["tech"])
        assert provider.publish(1000, FOREVER) == {}
        assert provider.publish(1500, FOREVER) == {4: [1]}

    def test_each_subscriber_has_its_own_allowance(self, provider):
        for rate in range(1, 6):
            provider.add_subscription(rate, 0, rate, ["tech"])
        stock(provider, 6)
        assert provider.publish(0, 0) == {
            1: [1, 2, 3, 4, 5],
            2: [2, 3, 4, 5],
            3: [3, 4, 5],
            4: [4, 5],
            5: [5],
        }
