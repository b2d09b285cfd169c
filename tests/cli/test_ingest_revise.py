import json
from datetime import UTC, datetime

import pytest

from newsdb import Item
from tests.ingest.samples import CASES, entry, rss

PAST = datetime(2024, 3, 1, tzinfo=UTC)
DATA = {"title": "Old", "body": "Text", "place": {"name": "Bay", "depth": 3}}


@pytest.fixture
def revise(newsdb):
    """Ingest text with --revise, check that doing so again changes nothing, and count what was revised."""

    def revise(text, flags=""):
        first, again = (newsdb(f"ingest - --revise --json {flags}", stdin=text).objects[0] for _ in range(2))
        assert (again["new"], again["revised"]) == (0, 0)
        return first["revised"]

    return revise


@pytest.mark.parametrize(
    "text", ["id,title\na,New\n", "id,title,score,topic,time\na,New,,,\n", '{"id": "a", "title": "New"}']
)
def test_what_a_record_lacks_stays(revise, db, text):
    db.add("a", ["oil"], score=7, time=PAST, data=DATA)
    assert revise(text, "--score 1") == 1
    item = db.item("a")
    assert (item.topics, item.score, item.time) == (("oil",), 7, PAST)
    assert item.data.items() >= (DATA | {"title": "New"}).items()


def test_what_a_record_has_is_applied_at_any_depth(revise, db):
    db.add("a", ["oil"], score=7, time=PAST, data=DATA)
    record = {"id": "a", "score": 0, "topics": [], "title": "", "body": None, "place": {"depth": 4}}
    revise(json.dumps(record))
    assert db.item("a") == Item(
        "a", (), 0, PAST, record | {"title": "Old", "place": {"name": "Bay", "depth": 4}}
    )


def test_data_that_is_no_object_is_not_lost(revise, db):
    db.add("a", [], data=[1, 2])
    revise("id,title\na,New\n")
    assert db.item("a").data == {"original_data": [1, 2], "id": "a", "title": "New"}


def test_a_topic_flag_adds_to_the_topics_that_stay(revise, db):
    db.add("a", ["oil"])
    revise("id\na\n", "--topic wire")
    assert db.item("a").topics == ("oil", "wire")


def test_a_boost_follows_the_title_whichever_record_gave_it(revise, db):
    scores = []
    for text in ("id,score,title\na,1,Gale", "id,score\na,2", "id,title\na,Calm"):
        revise(text, "--boost gale=4")
        scores.append(db.item("a").score)
    assert scores == [5, 6, 2]


def test_a_later_time_extends_the_embargo(revise, db):
    db.subscribe("desk", ["*"])
    db.add("a", [], time=PAST)
    assert revise("id,time\na,2999-01-01T00:00Z\n") == 1
    assert db.receive("desk") == []


def test_partial_records_of_one_id_are_combined(revise, db):
    revise('{"id": "a", "score": 7, "topic": "oil", "title": "Old"}\n{"id": "a", "title": "New"}')
    item = db.item("a")
    assert (item.topics, item.score, item.title) == (("oil",), 7, "New")


def test_data_that_would_grow_too_large_is_reported(newsdb, db):
    db.add("a", [], data={"body": "x" * 600_000})
    result = newsdb("ingest - --revise", stdin=f"id,more\na,{'x' * 600_000}", status=1)
    assert "cannot revise 'a'" in result.err


@pytest.mark.parametrize(
    ("first", "second", "kept"), [(2023, 2024, 2023), (2999, 2024, 2024), (2998, 2999, 2999)]
)
def test_the_time_of_an_edit_moves_an_embargo_but_never_freshens_old_news(revise, db, first, second, kept):
    for year in (first, second):
        revise(rss(entry(guid=1, updated=f"{year}-01-01T00:00Z")))
    assert [item.time.year for item in db.items()] == [kept]


def test_a_feed_is_scored_again_only_if_flags_give_a_score(revise, db):
    feed = rss(entry(guid=1, title="Up"))
    revise(feed, "--score 3 --topic tech")
    assert revise(feed) == 0
    assert revise(feed, "--score 4") == 1
    assert [(item.score, item.topics) for item in db.items()] == [(4, ("tech",))]


@pytest.mark.parametrize("case", ["feed-title-changes", "no-guid-shared-link", "stray-ampersand"])
def test_a_change_around_an_entry_does_not_revise_it(revise, case):
    assert {revise(path.read_text()) for path in sorted(CASES.glob(f"{case}.*"))} == {0}


def test_an_edit_reaches_the_right_one_of_the_entries_that_shared_a_link(revise, db):
    opens, results = (
        entry(title=t, link="https://example.org/poll", pubDate=PAST) for t in ("Opens", "Results")
    )
    for feed in (rss(opens), rss(results, opens), rss(results + entry(description="Final"))):
        revise(feed)
    assert {item.title: item.data.get("summary") for item in db.items()} == {
        "Opens": None,
        "Results": "Final",
    }


@pytest.mark.parametrize(("flags", "score"), [("--score 0", 0), ("--score 2", 2), ("", 5)])
def test_any_score_that_is_given_rescores_a_feed(revise, db, flags, score):
    feed = rss(entry(guid="1", title="Gale"))
    revise(feed, "--score 5")
    assert revise(feed, flags) == (score != 5)
    assert db.items()[0].score == score


@pytest.mark.parametrize(
    ("body", "stored_as"),
    [
        (entry(description="Gale due"), {"title": None}),
        (entry(title="Gale") + '<enclosure url="/1.mp3"/>', {"url": None}),
        (entry(title="Gale&amp;apos;s end"), {"title": "Gale&apos;s end"}),
    ],
)
def test_an_entry_stored_just_as_it_was_given_gets_no_correction(revise, db, body, stored_as):
    feed = rss(entry(guid="1") + body)
    revise(feed, "--boost gale=4")
    [item] = db.items()
    data = item.data | stored_as | {"stand_ins": None}
    db.revise(item.id, data={name: value for name, value in data.items() if value is not None})
    assert revise(feed, "--boost gale=4") == 0


def test_a_stand_in_follows_the_text_until_the_post_has_a_title(revise, db):
    for fields, title in [
        ({"description": "Gale due"}, "Gale due"),
        ({"description": "Gale over"}, "Gale over"),
        ({"description": "Gale over", "title": "Weather"}, "Weather"),
        ({"description": "Gale back"}, "Weather"),
    ]:
        feed = rss(entry(guid="urn:post:1", **fields))
        revise(feed, "--boost gale=4")
        assert [(item.title, item.score) for item in db.items()] == [(title, 4)]


def test_finding_the_link_of_an_item_that_an_earlier_release_stored_sends_no_notice(revise, db):
    db.subscribe("desk", ["*"], notices=True)
    db.add("a", [], data={"id": "a", "URL": "https://example.org/a"})
    db.ack_many(db.receive("desk"))
    assert revise("id,URL\na,https://example.org/a\n") == 1
    assert (db.item("a").data["url"], db.receive("desk")) == ("https://example.org/a", [])
    assert revise("id,URL\na,https://example.org/b\n") == 1
    assert [delivery.kind for delivery in db.receive("desk")] == ["correction"]
