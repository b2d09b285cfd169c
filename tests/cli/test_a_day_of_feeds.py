"""From an OPML file to a phone, with only the command."""

import json
import random
from datetime import UTC, datetime, timedelta
from functools import partial
from pathlib import Path
from typing import NamedTuple

from newsdb import NewsDB
from newsdb.cli import target
from tests.feeds.conftest import server as server
from tests.feeds.server import entry, rss, running
from tests.support import Clock

RULE = "--topic '*' --limit 1/12m --distinct --mute bitcoin --quiet '23:00-07:00 Europe/Paris'"
TECH, BROKEN, FEEDS = 0, 14, 15
URGENT = 9
STEP = timedelta(minutes=12)
SHARED_LINK = "https://wire.example/harbour-bridge"


class Article(NamedTuple):
    feed: int
    title: str
    link: str
    time: datetime

    @property
    def score(self):
        return 0 if self.feed != TECH else URGENT if "SQLite" in self.title else 5

    @property
    def story(self):
        return self.link.partition("?")[0]


def published_before(now, hour):
    """An hour's news: more than the limit allows. The latest would be sent first if nothing forbade it."""
    articles = [
        Article(
            feed,
            f"Report {hour}-{feed}",
            f"https://outlet-{feed}.example/{hour}",
            now - timedelta(minutes=9 + feed),
        )
        for feed in random.Random(hour).sample(range(BROKEN), 7)
    ]
    special = {
        1: [
            (TECH, "Bitcoin soars", "https://outlet-0.example/coin"),
            (3, "BITCOIN sinks", "https://outlet-3.example/coin"),
        ],
        2: [
            (feed, "Harbour bridge closed after crash", f"{SHARED_LINK}?utm_source={feed}")
            for feed in (5, TECH)
        ],
        4: [(7, "Crash closes bridge", SHARED_LINK)],
        14: [(TECH, "SQLite flaw found", "https://outlet-0.example/flaw")],
    }
    return articles + [
        Article(*each, now - timedelta(seconds=n + 1)) for n, each in enumerate(special.get(hour, []))
    ]


def best_choice(articles, sent, now):
    """What the rule means, said directly. In January, Paris is an hour ahead of UTC."""
    is_night = not 7 <= (now.hour + 1) % 24 < 23
    told = {article.story for _, article in sent}
    allowed = [
        article
        for article in articles
        if article.story not in told
        and "bitcoin" not in article.title.lower()
        and (article.score >= URGENT or not is_night)
    ]
    return max(allowed, key=lambda article: (article.score, article.time), default=None)


def test_a_day_of_fifteen_feeds_reaches_a_phone_as_the_rule_says(newsdb, server, monkeypatch, quick_path):
    quick_path("news.db")
    clock = Clock(datetime(2030, 1, 1, 12, tzinfo=UTC))
    monkeypatch.setattr(target, "NewsDB", partial(NewsDB, clock=clock, durability="process"))
    outlines = "".join(f'<outline text="Outlet" xmlUrl="{server.url(f"/{n}")}"/>' for n in range(1, FEEDS))
    Path("subscriptions.opml").write_text(
        f'<opml><body><outline text="world">{outlines}</outline></body></opml>'
    )
    server.answer(f"/{BROKEN}", 500)
    archive = entry("archive", clock.now - timedelta(hours=25)), entry("undated")
    articles, expected, arrived = [], [], []

    with running() as phone:
        address = phone.answer("/", 200).replace("http", "json")
        # Without signals, the best choice can be worked out from the commands alone.
        newsdb("follow subscriptions.opml --no-signals")
        newsdb(f"follow {server.url(f'/{TECH}')} --topic tech --score 5 --boost sqlite=4 --no-signals")
        newsdb(f"subscribe phone {RULE} --urgent-score {URGENT}")
        for step in range(24 * 5):
            if step % 5 == 0:
                articles += published_before(clock.now, step // 5)
                for feed in range(BROKEN):
                    own = [
                        entry(each.link, each.time, title=each.title, link=each.link)
                        for each in articles
                        if each.feed == feed
                    ]
                    server.serve(f"/{feed}", rss(*own[-5:], *archive, site=f"https://outlet-{feed}.example/"))
                newsdb("fetch")
            newsdb(f"receive phone --notify {address}")
            while phone.requests:
                message = json.loads(phone.requests.pop(0).body)
                arrived.append((clock.now, message["title"].partition(" \u2014 ")[0], message["message"]))
            if choice := best_choice(articles, expected, clock.now):
                expected.append((clock.now, choice))
            clock.now += STEP

    assert arrived == [(time, article.title, article.link) for time, article in expected]
    assert len(arrived) == 16 * 5 + 1
    assert [title for _, title, link in arrived if link.startswith(SHARED_LINK)] == [
        "Harbour bridge closed after crash"
    ]
    assert [title for time, title, _ in arrived if not 6 <= time.hour < 22] == ["SQLite flaw found"]
    assert [feed["address"] for feed in newsdb("feeds --json").objects if feed["error"]] == [
        server.url(f"/{BROKEN}")
    ]
    assert server.paths.count(f"/{BROKEN}") < 12 < server.paths.count(f"/{TECH}")
