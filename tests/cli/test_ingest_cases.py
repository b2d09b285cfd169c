"""Ordinary files in the shapes that have tripped other feed readers and importers."""

import shlex
from datetime import UTC, datetime

import pytest

from tests.ingest.samples import CASES

NINE = datetime(2026, 3, 10, 9, tzinfo=UTC)
FERRY = "Ferry leaves late"


@pytest.fixture
def ingest(newsdb, db):
    """Ingest each file of a case in turn, and give the reports."""
    db.subscribe("desk", ["*"])

    def ingest(case, flags="", status=0):
        files = " ".join(shlex.quote(str(path)) for path in sorted(CASES.glob(f"{case}.*")))
        return newsdb(f"ingest {files} {flags} --json", status=status)

    return ingest


def delivered(db):
    return [delivery.item for delivery in db.receive("desk", n=100)]


@pytest.mark.parametrize(
    ("case", "flags", "titles"),
    [
        ("same-guid-every-entry", "", [FERRY, "Lighthouse repainted", "Market reopens"]),
        (
            "tsv-open-quote",
            "",
            ['"We will rebuild, says mayor', "Market reopens", 'New pipe measures 12"', "Ferry late"],
        ),
        ("utf8-feed-cut-character", "", ["Паром задерживается до вечера", "Маяк покрасили"]),
        ("utf8-feed-cut-character-en", "", ["Ana\u2019s boat wins £500", "Market reopens"]),
        ("cp1252-street", "", ["Straße gesperrt", FERRY]),
        ("cp1252-undeclared", "", ["François resigns"]),
        ("cp1252-pound", "--encoding cp1252", ["Fares rise to £5"]),
        ("order-newest-first", "", ["Ferry cancelled", "Resolved: ferry running"]),
        ("newsapi-wrapped", "", [FERRY, "Market reopens"]),
        ("wrapped-empty", "", []),
        ("ntfy-poll-empty", "", []),
        ("wrapped-with-id", "--records results", [FERRY, "Market reopens"]),
        ("wrapped-with-id", "--records .", ["Search results"]),
        ("wrapped-pages", "--records items", ["Ferry", "Market"] * 2),
        ("entity-word-in-article", "", [FERRY, "How DTDs work"]),
        ("doctype-nbsp-entity", "", [FERRY]),
        ("jsonfeed-short-version", "", [FERRY]),
        ("nan-extra", "", ["Ferry"]),
    ],
)
def test_a_subscriber_gets_these_titles_in_this_order(ingest, db, case, flags, titles):
    ingest(case, flags)
    assert [item.title for item in delivered(db)] == titles


@pytest.mark.parametrize(
    ("case", "new"),
    [
        ("stray-ampersand", [1, 1]),
        ("no-guid-shared-link", [1, 1, 0]),
        ("self-link-http-to-https", [2, 0]),
        ("self-link-added", [2, 0]),
        ("feed-title-changes", [2, 0, 0]),
        ("guid-http-to-https", [2, 0]),
        ("tracking-params-no-guid", [2, 0]),
    ],
)
def test_each_entry_is_sent_once(ingest, db, case, new):
    assert [report["new"] for report in ingest(case).objects] == new
    assert len({item.title for item in delivered(db)}) == sum(new)


@pytest.mark.parametrize(
    ("case", "flags", "times"),
    [
        ("go-dates", "", [datetime(2024, 3, 4, hour, tzinfo=UTC) for hour in (8, 9)]),
        ("date-and-time-columns", "--tz UTC", [NINE]),
        ("newsapi-wrapped", "", [NINE.replace(month=2)] * 2),
    ],
)
def test_items_have_these_times(ingest, db, case, flags, times):
    ingest(case, flags)
    assert [item.time for item in delivered(db)] == times


def test_a_zero_time_is_undated(ingest):
    assert ingest("zero-time").objects[0]["undated"] == 1


def test_a_zone_is_read_rightly_or_named(ingest, db):
    [report] = ingest("zone-unknown-ahead").objects
    assert report["undated"] == 1
    assert "'IST'" in report["notes"][0]
    assert [item.time for item in delivered(db)[:5]] == [NINE.replace(hour=11, minute=55)] * 5


def test_a_mistyped_year_holds_an_item_only_until_it_is_corrected(newsdb, db):
    db.subscribe("desk", ["*"])
    typo, corrected = (path.read_text() for path in sorted(CASES.glob("future-year-typo-corrected.*")))
    assert "1 held for the future" in newsdb("ingest -", stdin=typo.replace("2027", "2926")).out
    assert delivered(db) == []
    assert "1 revised" in newsdb("ingest - --revise", stdin=corrected).out
    assert [item.time for item in delivered(db)] == [NINE]


@pytest.mark.parametrize("case", ["utf8-feed-cut-character", "utf8-feed-cut-character-en"])
def test_a_character_that_was_cut_is_marked(ingest, db, case):
    ingest(case)
    assert delivered(db)[1].data["summary"].endswith("\ufffd...")


def test_a_guess_from_one_sign_is_shown(ingest, db):
    [note] = ingest("cp1252-pound").objects[0]["notes"]
    assert delivered(db)[0].title[-2:] in note
    assert "--encoding" in note


@pytest.mark.parametrize(
    ("case", "url"),
    [
        ("bare-ampersand-link", "https://pebble.example/s?id=1&section=2&copy=3&region=n"),
        ("relative-link", "https://pebble.example/news/ferry"),
    ],
)
def test_a_link_is_whole(ingest, db, case, url):
    ingest(case)
    assert delivered(db)[0].data["url"] == url


@pytest.mark.parametrize("case", ["wrapped-with-id", "wrapped-pages"])
def test_a_wrapper_with_a_title_is_not_stored(ingest, db, case):
    assert "--records" in ingest(case, status=1).err
    assert db.items() == []


def test_geojson_is_read_by_dotted_paths(ingest, db):
    ingest(
        "usgs-geojson",
        "--score-field properties.mag --time-field properties.time --title-field properties.title",
    )
    assert [(item.id, item.score, item.time, item.title) for item in delivered(db)] == [
        ("zz0", 6.1, NINE, "M 6.1 - 9 km N of Pebble Bay"),
        ("zz1", 2.2, NINE, "M 2.2 - Gull Rock"),
    ]


def test_wordpress_is_read_by_dotted_paths(ingest, db):
    ingest("wordpress-rest", "--title-field title.rendered --time-field date_gmt --tz UTC")
    assert [(item.id, item.time, item.title) for item in delivered(db)] == [("7", NINE, FERRY)]
