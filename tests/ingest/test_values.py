from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest

from newsdb.errors import InvalidInputError
from newsdb.ingest import Options

PARIS = ZoneInfo("Europe/Paris")


def column(name, *values):
    return f"id,{name}\n" + "".join(f'{n},"{value}"\n' for n, value in enumerate(values))


@pytest.mark.parametrize(
    ("text", "options"),
    [
        ("2024-03-14T14:02:00Z", {}),
        ("2024-03-14 19:32:00.000+05:30", {}),
        ("2024-03-14 14:02:00 UTC", {}),
        ("2024-03-14T14:02Z", {"tz": PARIS}),
        ("2024-03-14 15:02", {"tz": PARIS}),
        ("2024/03/14 15:02", {"tz": PARIS}),
        ("14.03.2024 15:02", {"tz": PARIS}),
        ("14/03/2024 15:02", {"tz": PARIS}),
        ("3/14/2024 2:02 PM", {"tz": UTC}),
        ("3/14/24 14:02", {"tz": UTC, "time_format": "mdy"}),
        ("1402 14032024", {"tz": UTC, "time_format": "%H%M %d%m%Y"}),
        ("Thu, 14 Mar 2024 10:02:00 EDT", {}),
        ("Thu, 14 Mar 2024 22:02:00 CST", {"tz": ZoneInfo("Asia/Shanghai")}),
        ("Thu Mar 14 2024 15:02:00 GMT+0100 (Central European Standard Time)", {}),
        ("Thu, 14 Mar 2024 15:02:00 CET+0100", {}),
        ("Thu, 14 Mar 2024 09:02:00 EST-0500", {}),
        ("Thu, 14 Mar 2024 19:32:00 IST+05:30", {}),
        ("Thu, 14 Mar 2024 19:32:00 +0530 (IST)", {}),
        ("Thu, 14 Mar 2024 19:32:00 IST", {"tz": ZoneInfo("Asia/Kolkata")}),
        ("Thu, 14 Mar 2024 22:02:00 HKT", {"tz": UTC}),
        ("Thu, 14 Mar 2024 22:02:00 (HKT)", {"tz": UTC}),
        ("March 14, 2024 10:02 AM ET", {}),
        ("March 14, 2024 10:02 AM -0400", {}),
        ("14-MAR-2024 14:02 UTC", {}),
        ("2024-03-14 15:02:00.000000001 +0100 CET m=+0.01", {}),
        ("2024-03-14 11:02:00 -0300 -03", {}),
        ("2024-03-14T15:02+01:00[Europe/Paris]", {}),
        ("2024-03-14 15:02 Europe/Paris", {"tz": UTC}),
        ("1502 CET 14032024", {"tz": UTC, "time_format": "%H%M %Z %d%m%Y"}),
        ("Donnerstag, 14. März 2024 um 15:02 Uhr MEZ", {}),
        ("14 de marzo de 2024 15:02 +0100", {}),
        ("45365.6263888889", {"time_format": "excel", "tz": PARIS}),
        ("1710424920", {}),
        ("1710424920000", {}),
        ("1710424920.0", {"time_format": "unix"}),
    ],
)
def test_a_time_is_read_in_its_usual_forms(items_of, text, options):
    assert items_of(column("time", text), **options)[0].time == datetime(2024, 3, 14, 14, 2, tzinfo=UTC)


@pytest.mark.parametrize(("order", "day", "month"), [("dmy", 1, 2), ("mdy", 2, 1)])
def test_the_order_of_day_and_month_is_the_users_to_give(items_of, order, day, month):
    [item] = items_of(column("time", "01/02/2024"), time_format=order, tz=UTC)
    assert item.time == datetime(2024, month, day, tzinfo=UTC)


@pytest.mark.parametrize(
    ("text", "options", "cause"),
    [
        ("01/02/2024 10:00", {}, "--time-format dmy, mdy or a pattern, and --tz"),
        ("24/03/14", {"tz": UTC}, "--time-format dmy"),
        ("14/03/2024", {"tz": UTC, "time_format": "mdy"}, "does not fit --time-format 'mdy'"),
        ("2024-03-01 10:00", {}, "has no time zone; pass --tz"),
        ("2024-03-01", {}, "has no time zone; pass --tz"),
        ("1 Mar 2024 10:00 IST", {}, "pass --tz"),
        ("1 Mar 2024 10:00 IST", {"tz": UTC}, "the time zone 'IST' is unknown or ambiguous"),
        ("1 Mar 2024 10:00 Mars/Olympus", {"tz": UTC}, "the time zone 'Mars/Olympus'"),
        ("45352.4", {}, "is a bare number; pass --time-format"),
        ("2024030110", {}, "is a bare number"),
        ("10:00", {"tz": UTC}, "lacks a year, month or day"),
        ("March 2024", {"tz": UTC}, "lacks a year, month or day"),
        ("14 March", {"tz": UTC, "time_format": "%d %B"}, "has no year"),
        ("2024-02-30T10:00Z", {}, "is not a date"),
        ("0001-01-01T00:00+05:00", {}, "is not a date"),
        ("1e999", {"time_format": "unix"}, "does not fit"),
    ],
)
def test_a_doubtful_time_is_refused_with_its_cause(refusal_of, text, options, cause):
    assert cause in refusal_of(column("time", text), **options)


@pytest.mark.parametrize(
    "text",
    [
        "0001-01-01T00:00:00Z",
        "0001-01-01T00:00:00",
        "0001-01-01 00:00:00 +0000 UTC",
        "0000-00-00 00:00:00",
        "1970-01-01T00:00Z",
        "0",
    ],
)
def test_a_zero_time_is_no_date(items_of, text):
    assert items_of(column("time", text))[0].time is None


@pytest.mark.parametrize("name", ["date", "Published", "publishedAt", "created_at", "timestamp", "Pub Date"])
def test_the_usual_names_for_a_time_need_no_flag(items_of, name):
    assert items_of(column(name, "1906-04-18T13:12Z"))[0].time == datetime(1906, 4, 18, 13, 12, tzinfo=UTC)


@pytest.mark.parametrize(
    ("text", "flag"),
    [("2024-03-01 10:00", "--tz"), ("01/02/2024", "--time-format"), ("1 Mar 2024 10:00 IST", "'IST'")],
)
def test_a_usual_name_that_needs_a_flag_leaves_items_undated_and_names_it(items_of, notes_of, text, flag):
    assert items_of(column("date", text))[0].time is None
    [note] = notes_of(column("date", text))
    assert note.startswith("field 'date' left items undated")
    assert flag in note


def test_publication_is_preferred_to_creation_and_a_flag_to_both(items_of):
    text = "id,created_at,published,seen\na,2001-01-01T00:00Z,2002-01-01T00:00Z,\n"
    text += "b,2001-01-01T00:00Z,,2003-01-01T00:00Z"
    assert [item.time.year for item in items_of(text)] == [2002, 2001]
    assert [item.time and item.time.year for item in items_of(text, time_field="seen")] == [None, 2003]


@pytest.mark.parametrize("clock", ["15:02", "3:02 PM", "14:02:00Z", "16:02+02:00"])
def test_a_time_of_day_joins_the_date_beside_it(items_of, clock):
    [item] = items_of(f"id,Date,Time\na,14/03/2024,{clock}\n", tz=PARIS)
    assert item.time == datetime(2024, 3, 14, 14, 2, tzinfo=UTC)


@pytest.mark.parametrize(
    ("texts", "options", "scores"),
    [
        (["7", "7.0", "+7", ".5", "1.5e2", "1.234"], {}, [7, 7, 7, 0.5, 150, 1.234]),
        (["\u22122", "\uff14\uff12"], {}, [-2, 42]),
        (["9007199254740993"], {}, [2**53 + 1]),
        (["1,234.5", "1,234"], {}, [1234.5, 1234]),
        (["4,5", "1,234", "1.234,5", "1\xa0234,5"], {}, [4.5, 1.234, 1234.5, 1234.5]),
        (["1,234"], {"decimal": "point"}, [1234]),
        (["1.234"], {"decimal": "comma"}, [1234]),
    ],
)
def test_scores_are_read_as_people_write_them(items_of, texts, options, scores):
    assert [item.score for item in items_of(column("score", *texts), **options)] == scores


@pytest.mark.parametrize(
    "text", [column("score", "1,234"), column("score", "1.234", "4,5"), "id;score\na;1.234"]
)
def test_a_doubtful_decimal_mark_is_refused(refusal_of, text):
    assert "pass --decimal" in refusal_of(text)


@pytest.mark.parametrize(
    "text", ["NaN", "inf", "1e999", "n/a", "#DIV/0!", "1_000", "(2)", "9" * 20, "9" * 5000]
)
def test_what_cannot_be_a_score_is_refused(refusal_of, text):
    assert refusal_of(column("score", text)).startswith("news, line 2, field 'score': ")


def test_a_boost_counts_whole_words_once_in_any_case(items_of):
    titles = column("title", "SQLite, sqlite!", "sqlite3", "C++ and SQLite", "新しいsqliteが", "Rust")
    items = items_of(titles, score=1, boosts={"sqlite": 4, "c++": -0.5})
    assert [item.score for item in items] == [5, 1, 4.5, 5, 1]


@pytest.mark.parametrize(
    "options",
    [
        {"topics": "tech"},
        {"score": float("nan")},
        {"boosts": {" ": 1}},
        {"time_format": "DD/MM/YYYY"},
        {"encoding": "base64"},
    ],
    ids=str,
)
def test_options_that_no_file_could_satisfy_are_refused(options):
    with pytest.raises(InvalidInputError, match="--"):
        Options(**options)
