"""After `unfollow`, nothing of the feed is sent, and all that was stored or sent stays on record."""

import json

import pytest

from newsdb import NotFoundError
from newsdb.feeds import following, storing
from tests.feeds.server import entry, rss
from tests.models import invariants

TITLE = "Harbour ferry service resumes after storm"
RULES = {"instant": {}, "ranked": {"limit": "50/d"}, "weighted": {"limit": "50/d", "word_weights": {"n1": 1}}}
each_rule = pytest.mark.parametrize("rule", RULES.values(), ids=RULES)


@pytest.fixture
def follow(feeds, server, clock):
    """Follow and fetch a feed with these titles, from a site of its own."""

    def follow(name, *titles, **settings):
        site = f"https://{name}.example/"
        entries = (
            entry(f"e{n}", clock.now, title=title, link=f"{site}{n}") for n, title in enumerate(titles)
        )
        address = server.serve(f"/{name}", rss(*entries, site=site))
        feeds.follow(address, **settings)
        feeds.fetch([address])
        return address

    return follow


def sources(deliveries):
    return [delivery.item.source for delivery in deliveries]


@each_rule
def test_unsent_entries_are_not_sent_and_items_and_history_stay(feeds, db, follow, rule, sql):
    db.subscribe("me", ["*"], notices=True, **rule)
    spam = follow("spam", "n1", "n2", "n3")
    [sent] = db.receive("me", n=1)
    sent.ack()
    follow("kept", "news")
    items, [before] = db.items(), db.history("me", state="delivered")
    feeds.unfollow(spam)
    assert sql(invariants.ALL) == []
    assert sources(db.receive("me")) == ["kept.example"]
    assert (db.items(), db.history("me", state="delivered")) == (items, [before])
    verdicts = sorted(db.why("me", item.id).verdict for item in items)
    assert verdicts == ["delivered", "pending", "unfollowed", "unfollowed"]
    assert (db.item(sent.item.id), db.reach(sent.item.id), db.missed("me")) == (
        sent.item,
        {"delivered": 1},
        [],
    )
    assert not any(retracted for (retracted,) in sql("SELECT retracted FROM v_items"))


@each_rule
@pytest.mark.parametrize("is_leased", [True, False])
def test_nothing_is_tried_again_and_no_correction_goes(feeds, db, follow, rule, sql, is_leased):
    db.subscribe("me", ["*"], notices=True, **rule)
    spam = follow("spam", "n1", "n2", "n3", "n4")
    acknowledged, retried, failed, leased = db.receive("me")
    acknowledged.ack()
    retried.retry()
    failed.fail()
    db.revise(acknowledged.item.id, data=acknowledged.item.data | {"title": "Edited"})
    if is_leased:
        assert [each.kind for each in db.receive("me")] == ["correction"]
    feeds.unfollow(spam)
    assert sql(invariants.ALL) == []
    db.requeue("me")
    db.release("me")
    assert (db.receive("me"), len(db.history("me")), db.status("me")[0].pending) == ([], 4, 0)
    assert "unfollowed" in db.why("me", leased.item.id).detail


def test_a_later_subscriber_gets_none_even_if_the_feed_is_followed_anew(feeds, db, follow):
    feeds.unfollow(follow("spam", "n1", topics=["a"]))
    follow("spam", "Edited", "n2", topics=["a"], revise=True)
    db.subscribe("late", ["a"], limit="5/d")
    assert [delivery.item.title for delivery in db.receive("late")] == ["n2"]


@each_rule
@pytest.mark.parametrize("was_sent", [True, False])
def test_another_feed_tells_the_story_only_if_this_one_has_not(feeds, db, follow, rule, was_sent):
    db.subscribe("me", ["*"], distinct=True, **rule)
    spam = follow("spam", TITLE)
    if was_sent:
        db.ack_many(db.receive("me"))
    follow("kept", TITLE)
    feeds.unfollow(spam)
    assert sources(db.receive("me")) == ([] if was_sent else ["kept.example"])


def test_a_story_that_was_sent_counts_when_distinct_is_turned_on_later(feeds, db, follow):
    db.subscribe("me", ["*"])
    spam = follow("spam", TITLE)
    db.ack_many(db.receive("me"))
    feeds.unfollow(spam)
    db.update("me", distinct=True)
    follow("kept", TITLE)
    assert db.receive("me") == []


def test_an_entry_can_still_be_retracted(feeds, db, follow):
    db.subscribe("me", ["*"], notices=True)
    spam = follow("spam", "n1")
    [sent] = db.receive("me")
    sent.ack()
    feeds.unfollow(spam)
    assert db.retract(sent.item.id) == ["me"]
    assert ([each.kind for each in db.receive("me")], db.items()) == (["retraction"], [])


def test_an_item_that_only_mentions_the_feeds_key_is_sent(feeds, db, follow):
    db.subscribe("me", ["*"])
    key = feeds.get(follow("spam", "n1")).key
    db.add("other", [], data={"about": {"feed_key": key}, "text": json.dumps({"feed_key": key})})
    feeds.unfollow(key)
    assert [delivery.item.id for delivery in db.receive("me")] == ["other"]


def test_an_unfollow_that_dies_between_its_steps_can_be_run_again(feeds, db, follow, monkeypatch):
    db.subscribe("me", ["*"])
    spam = follow("spam", *(f"n{n}" for n in range(2 * following.ITEMS_PER_STEP + 1)))
    with monkeypatch.context() as patch:
        patch.delattr(following.feeds, "delete")
        with pytest.raises(AttributeError):
            feeds.unfollow(spam)
    feeds.unfollow(spam)
    assert db.receive("me") == []
    with pytest.raises(NotFoundError):
        feeds.get(spam)


def test_a_fetch_that_is_under_way_adds_nothing_afterwards(feeds, db, follow, server, monkeypatch):
    db.subscribe("me", ["*"])
    add = storing.Storer._add

    def add_then_unfollow(*arguments):
        new = add(*arguments)
        for feed in feeds.list():
            feeds.unfollow(feed.key)
        return new

    monkeypatch.setattr(storing.Storer, "_add", add_then_unfollow)
    follow("spam", *(f"n{n}" for n in range(30)))
    assert (len(db.items()), db.receive("me")) == (20, [])
