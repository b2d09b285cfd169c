"""A followed entry's topics, time and feed name, and the counts that are kept of entries."""

from datetime import timedelta

import pytest

from newsdb.feeds import Signal
from tests.feeds.server import entry, rss

HOUR, DAY = timedelta(hours=1), timedelta(days=1)


def titles_for(db, subscriber):
    return sorted(delivery.item.title for delivery in db.receive(subscriber))


def test_a_publishers_category_is_not_the_readers_folder(feeds, server, db, clock):
    db.subscribe("child", ["Kids"])
    db.subscribe("no sport", ["*"], exclude=["Sport"])
    db.subscribe("by category", ["category/Kids"])
    tags = "<category>Kids</category><category>Sport</category>"
    feeds.follow(server.serve("/a", rss(entry("cartoon", clock.now))), topics=["Kids"])
    feeds.follow(server.serve("/b", rss(entry("trial", clock.now, more=tags))), topics=["World"])
    feeds.fetch()
    got = [titles_for(db, name) for name in ("child", "no sport", "by category")]
    assert got == [["cartoon"], ["cartoon", "trial"], ["trial"]]


def test_a_category_earns_a_boost_and_its_prefix_does_not(feeds, server, db, clock):
    tags = f"<category>Tides</category><category>{'x' * 1995}</category>"
    address = server.serve("/a", rss(entry("a", clock.now, more=tags)))
    feeds.follow(address, topics=["Tides"], boosts={"tides": 2, "category": 5}, signals=False)
    feeds.fetch()
    assert [(item.topics, item.score) for item in db.items()] == [(("category/Tides", "Tides"), 2)]


@pytest.mark.parametrize("is_first_fetch", [True, False])
def test_an_entry_dated_in_the_future_counts_from_when_it_was_first_seen(
    feeds, server, db, clock, is_first_fetch
):
    db.subscribe("phone", ["*"], limit="5/d")
    feeds.follow(server.serve("/a", rss()), revise=True)
    if not is_first_fetch:
        feeds.fetch()
    seen, concert = clock.now, clock.now + 14 * DAY
    server.serve("/a", rss(entry("tickets", concert)))
    feeds.fetch()
    assert titles_for(db, "phone") == ["tickets"]
    for clock.now in seen + DAY, concert + DAY:
        server.serve("/a", rss(entry("tickets", concert, title=f"As of {clock.now}")))
        assert feeds.fetch()[0].revised == 1
        assert [(item.time, item.data["feed_time"]) for item in db.items()] == [(seen, concert.isoformat())]


def test_an_edit_does_not_put_an_entry_in_the_future(feeds, server, db, clock):
    for time in clock.now, clock.now + DAY:
        feeds.follow(server.serve("/a", rss(entry("a", time))), revise=True)
        feeds.fetch()
    assert db.items()[0].time == clock.now


def test_a_fetch_counts_the_new_entries_that_are_too_old_to_be_sent(feeds, server, db, clock):
    db.subscribe("desk", ["*"])
    db.subscribe("paused", [], limit="5/d", max_age="1m")
    db.subscribe("phone", ["*"], limit="50/d", max_age="6h")
    entries = [entry(f"n{n}", clock.now - n * HOUR / 2) for n in range(45)]
    feeds.follow(server.serve("/a", rss(*entries)))
    assert [(each.new, each.too_old) for each in feeds.fetch()] == [(45, 32)]
    assert len(db.receive("phone")) == 45 - 32
    server.serve("/a", rss(entry("fresh", clock.now), *entries))
    assert [(each.new, each.too_old) for each in feeds.fetch()] == [(1, 0)]


@pytest.mark.parametrize(
    ("title", "names"),
    [
        ("Tide library", ["Tide library", "Pebble Bay News"]),
        (None, ["Pebble Bay News", None]),
        ("https://pebble.example/feed", ["Pebble Bay News", None]),
    ],
)
def test_an_entry_has_the_readers_name_for_its_feed(feeds, server, db, clock, title, names):
    feeds.follow(server.serve("/a", rss(entry("a", clock.now))), title=title)
    feeds.fetch()
    assert [db.items()[0].data.get(key) for key in ("feed", "original_feed")] == names


def test_a_feed_has_its_publishers_name_until_the_reader_gives_it_one(feeds, server, db, clock):
    def names_after(publishers, **settings):
        clock.now += HOUR
        document = rss(entry(publishers, clock.now)).replace("Pebble Bay News", publishers)
        feeds.follow(server.serve("/a", document), **settings)
        return feeds.fetch()[0].feed.title, db.items()[0].data["feed"]

    assert names_after("First") == ("First", "First")
    assert names_after("Second") == ("Second", "Second")
    assert names_after("Third", title="Mine") == ("Mine", "Mine")
    assert names_after("Fourth") == ("Mine", "Mine")


HALF_HOURLY = [n * HOUR / 2 for n in range(40)]


@pytest.mark.parametrize(
    ("ages", "per_day"),
    [
        (HALF_HOURLY, 40),
        ([*HALF_HOURLY, 60 * DAY], 40),
        ([*HALF_HOURLY, 3 * DAY, 20 * DAY, None], 40),
        ([HOUR] * 40, 40),
        ([n * DAY / 10 for n in range(1, 51)] + [25 * DAY], 10),
        ([n * 7 * DAY for n in range(10)], 0.17),
        ([HOUR] * 3 + [n * 10 * DAY for n in range(1, 8)], 0.2),
    ],
    ids=["plain", "pinned", "three pinned", "one batch", "days and pinned", "weekly", "quiet with a burst"],
)
def test_entries_a_day_is_a_true_count(feeds, server, clock, ages, per_day):
    times = (None if age is None else clock.now - age for age in ages)
    feeds.follow(server.serve("/a", rss(*(entry(f"n{n}", time) for n, time in enumerate(times)))))
    assert feeds.fetch()[0].feed.entries_per_day == per_day


def test_entries_a_day_falls_when_a_feed_falls_silent(feeds, server, clock):
    feeds.follow(server.serve("/a", rss(*(entry(f"n{n}", clock.now) for n in range(40)))))
    start, rates = clock.now, []
    for clock.now in start, start + 10 * DAY, start + 31 * DAY:
        rates.append(feeds.fetch()[0].feed.entries_per_day)
    assert rates == [40, 4, 0]


@pytest.mark.parametrize(
    ("per_day", "words"),
    [(30, "30 entries a day"), (1, "about 1 entry a day"), (0.14, "about 1 entry in 7 days")],
)
def test_a_signal_gives_the_score_and_says_how_rare_an_entry_is(per_day, words):
    signal = Signal("rarity", 0.5, 2, 0, per_day, 1)
    assert str(signal) == f"2.5, which is 2 plus 0.5 for rarity: its feed gives {words}"


def test_a_signal_that_adds_nothing_says_so():
    assert str(Signal("rarity", 0, 2, 0, 400, 1)) == "2, with nothing added by signals"
