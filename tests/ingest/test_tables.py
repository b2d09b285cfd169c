from datetime import UTC, datetime

import pytest

from newsdb.values.model import Item

HEADER = "id,time,score,topics,title\n"
ROWS = "a,2024-03-01T10:00:00Z,4.5,tech,Café opens in Zürich\nb,2024-03-02T11:00:00Z,-2,oil,Oil falls\n"
CLEAN = HEADER + ROWS


def parts(items):
    return [(item.id, item.time, item.score, item.topics, item.title) for item in items]


def test_a_row_becomes_an_item_and_is_kept_as_its_data(items_of):
    text = 'Ref,When,Mag,Net,Place,Depth\nq1,2024-03-01T10:00Z,4.5,ak,"Sutton, Alaska",19.7\n'
    flags = {"id_field": "ref", "time_field": "WHEN", "score_field": "mag", "title_field": "place"}
    record = {"Ref": "q1", "When": "2024-03-01T10:00Z", "Mag": "4.5", "Net": "ak", "Place": "Sutton, Alaska"}
    data = record | {"Depth": "19.7", "title": "Sutton, Alaska"}
    assert items_of(text, topic_field="net", topics=["quakes"], **flags) == [
        Item("q1", ["ak", "quakes"], 4.5, datetime(2024, 3, 1, 10, tzinfo=UTC), data)
    ]


SAVED_AS = {
    "semicolons and decimal commas": CLEAN.replace(",", ";").replace("4.5", "4,5"),
    "tabs": CLEAN.replace(",", "\t"),
    "bars": CLEAN.replace(",", "|"),
    "Windows line ends": CLEAN.replace("\n", "\r\n"),
    "old Mac line ends": CLEAN.replace("\n", "\r"),
    "no last line end": CLEAN.rstrip(),
    "a byte-order mark": CLEAN.encode("utf-8-sig"),
    "UTF-16": CLEAN.encode("utf-16"),
    "Windows-1252": CLEAN.encode("cp1252"),
    "decomposed accents": CLEAN.replace("é", "e\u0301"),
    "no-break spaces": CLEAN.replace(" ", "\xa0"),
    "spaces around cells": CLEAN.replace(",", " , "),
    "a header in capitals": HEADER.upper() + ROWS,
    "a title above": "Weekly news,,,,\n\n" + CLEAN,
    "notes above that use a field's name": "Title,Weekly news\nTime,Monday\n" + CLEAN,
    "Excel's separator line": "sep=;\n" + CLEAN.replace(",", ";"),
    "blank rows": HEADER + "\n  \n" + ROWS + ",,,,\n",
    "an empty last column": CLEAN.replace("\n", ",\n"),
    "the header again": HEADER + CLEAN,
}


@pytest.mark.parametrize("content", SAVED_AS.values(), ids=SAVED_AS)
def test_a_table_reads_the_same_however_it_was_saved(items_of, content):
    assert parts(items_of(content)) == [
        ("a", datetime(2024, 3, 1, 10, tzinfo=UTC), 4.5, ["tech"], "Café opens in Zürich"),
        ("b", datetime(2024, 3, 2, 11, tzinfo=UTC), -2, ["oil"], "Oil falls"),
    ]


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("c,,high,x,T", "news, line 4, field 'score': 'high' is not a number"),
        ("c,soon,1,x,T", "news, line 4, field 'time': 'soon' is not a date"),
        (",,1,x,T", "news, line 4, field 'id': the id is missing"),
        ("c" * 2001 + ",,1,x,T", "news, line 4, field 'id': an id must be at most 2,000 bytes"),
        ("c,,1", "news, line 4: the header has 5 fields and this row has 3"),
        ("c,,1,x,Up, then down", "news, line 4: the header has 5 fields and this row has 6; quote"),
        ('c,,1,x,"Open\nd,,1,x,T', "news, line 4: a quote is left open"),
        ("Total,,2.5,,", "news, line 4: this is a row of totals"),
        ('c,,1,x,"Two\nlines"\nd,,?,x,T', "news, line 6, field 'score'"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_row_is_reported_with_file_line_and_field(refusal_of, row, message):
    assert refusal_of(CLEAN + row + "\n").startswith(message)


def test_line_numbers_count_what_stands_above_the_header(refusal_of):
    assert "line 4" in refusal_of("Weekly news\n\nid,score\na,?\n")


def test_a_story_about_the_firm_total_is_no_row_of_totals(items_of):
    assert items_of("title,score,topic\nTotal,3,oil\n")[0].title == "Total"


def test_a_row_that_looks_like_a_header_does_not_hide_the_rows_above_it(items_of):
    assert [item.title for item in items_of("title,a,b\nfirst,1,2\ntime,score,id\n")] == ["first", "time"]


def test_an_unquoted_tsv_may_begin_a_cell_with_a_quotation(items_of):
    assert items_of('id\ttitle\na\t"Never" says the bank\n')[0].title == '"Never" says the bank'


@pytest.mark.parametrize(
    "titles",
    [['"Open', "B", 'Pipe of 12"', "D"], ['"Open', "B", "C"], ['"Open', '"Again', '"Last'], ['"Open', '12"']],
)
@pytest.mark.parametrize("row", ["{id}\t{title}\n", "{title}\t{id}\n", "{id}\t{title}\tx\r\n\r\n"])
def test_a_stray_quote_in_a_tsv_merges_no_rows(items_of, titles, row):
    text = row.format(id="id", title="title") + "".join(
        row.format(id=n, title=t) for n, t in enumerate(titles)
    )
    assert [item.title for item in items_of(text)] == titles


def test_a_stray_quote_in_a_tsv_may_stay_open_for_megabytes(items_of):
    assert len(items_of('id\ttitle\na\t"Open\n' + f"b\t{'x' * 100_000}\n" * 25)) == 26


def test_two_stray_quotes_in_a_tsv_merge_no_cells(items_of):
    assert items_of('id\ttitle\tsize\na\t"Open\t12"\n')[0].title == '"Open'


def test_a_tsv_from_a_spreadsheet_may_quote_line_breaks_and_tabs(items_of):
    text = 'id\ttitle\tnote\na\t"Two\nlines"\tx\nb\t"A\ttab"\t"More\nlines"\n'
    assert [(item.title, item.data["note"]) for item in items_of(text)] == [
        ("Two lines", "x"),
        ("A tab", "More\nlines"),
    ]


def test_a_date_column_does_not_change_the_id_of_a_row_that_has_none(items_of):
    assert items_of("date,title\n2024-03-01T10:00Z,Up\n")[0].id == "be9eb226eb1fbd46"


def test_a_flag_that_names_no_field_lists_the_fields(refusal_of):
    assert refusal_of("id,mag\na,1\n", score_field="magnitude") == (
        "news: has no field 'magnitude' for --score-field; its fields are ['id', 'mag']"
    )


@pytest.mark.parametrize("text", ["a,2024-03-01,4\nb,2024-03-02,5\n", "502 Bad Gateway\n"])
def test_text_with_no_known_field_is_refused(refusal_of, text):
    assert "has no field named id, time, score, topic or title" in refusal_of(text)


def test_two_columns_that_could_be_the_score_are_refused(refusal_of):
    assert "could each be the score" in refusal_of("id,score,score\na,1,2\n")


def test_no_column_is_lost_to_another_of_the_same_name(items_of):
    [item] = items_of(",id,note,note,title,place\n0,a,x,y,Old,New\n", title_field="place")
    assert item.data == {
        **{"column 1": "0", "id": "a", "note": "x", "note (4)": "y", "place": "New"},
        **{"title": "New", "original_title": "Old"},
    }


def test_empty_cells_take_the_defaults(items_of):
    assert parts(items_of(HEADER + "a,,,,\nb,,0,,\n", score=3)) == [
        ("a", None, 3, [], ""),
        ("b", None, 0, [], ""),
    ]


@pytest.mark.parametrize("cell", ["a b, c", "a b;c;", "a b|c", "['a b', 'c']", "{a b,c}"])
def test_a_cell_may_hold_several_topics(items_of, cell):
    assert items_of(f'id,topics\n1,"{cell}"\n')[0].topics == ["a b", "c"]


def test_rows_with_no_id_get_one_that_survives_saving_again(items_of):
    first, second = items_of("time,score,title\n2024-03-01T10:00Z,4.5,Up\n2024-03-01T10:00Z,4.5,Down\n")
    [again] = items_of("Title;Note;Score;Time\r\nUp;;4,50;2024-03-01 11:00+01:00\r\n", score=9, topics=["x"])
    assert first.id == again.id == "eaf273e5c70510a0"  # Stored ids must match in every later version.
    assert second.id != first.id


def test_a_header_alone_is_an_empty_table(items_of):
    assert items_of(HEADER) == []
