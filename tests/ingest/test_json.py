import json
from datetime import UTC, datetime

import pytest

from newsdb.ingest import BadFileError
from newsdb.values.model import Item

RECORDS = [
    {"id": 1, "time": "2024-03-01T10:00Z", "score": 4.5, "topics": ["a, b", "c"], "title": "Up", "n": [{}]},
    {"ID": "two", "Score": "7", "Topic": "oil", "time": None},
]
SAVED_AS = {
    "JSON Lines": "\n".join(map(json.dumps, RECORDS)),
    "JSON Lines from Windows": ("\r\n\r\n".join(map(json.dumps, RECORDS)) + "\r\n").encode("utf-16"),
    "an array on one line": json.dumps(RECORDS),
    "an indented array": json.dumps(RECORDS, indent=2).encode("utf-8-sig"),
    "objects as jq prints them": "\n".join(json.dumps(record, indent=2) for record in RECORDS),
    "an array for each page": "".join(json.dumps([record]) for record in RECORDS),
}


@pytest.mark.parametrize("content", SAVED_AS.values(), ids=SAVED_AS)
def test_records_read_the_same_in_every_layout(items_of, content):
    assert items_of(content) == [
        Item("1", ["a, b", "c"], 4.5, datetime(2024, 3, 1, 10, tzinfo=UTC), RECORDS[0]),
        Item("two", ["oil"], 7, None, RECORDS[1]),
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{"id": 1}\n\n{"id": 2, "score": true}', "news, line 3, field 'score': a score must be"),
        ('[\n{"id": 1},\n{"id": 2,\n "score": NaN}]', "news, line 3, field 'score': a score must be"),
        ('{"id": 1}\n{"id": 2', "news, line 2: is not JSON"),
        ('{"id": 1}\n{"id": 2}{"id": 3}', "news, line 2: is not JSON Lines"),
        ('[{"id": 1},\n{"id": 2}', "news, line 2: is not JSON"),
        ('[{"id": 1},\n', "news, line 2: is not JSON"),
        ("[1]", "news, line 1: a record must be a JSON object"),
        ('{"id": null}', "news, line 1, field 'id': the id is missing"),
        ('{"id": "\\ud800"}', "news, line 1, field 'id': an id must be valid Unicode"),
        ('{"id": 1, "topics": [{"name": "a"}]}', "news, line 1, field 'topics'"),
        ('{"id": 1, "n": ' + "9" * 5000 + "}", "news, line 1: a number has too many digits"),
        ("[" * 100_000, "news, line 1: a record must be nested at most 100 deep"),
        ('{"items": [{"id": 1}, {"id": 2, "score": "?"}]}', "news, line 1, record 2, field 'score'"),
        ('{"errors": [{"id": 1, "title": "Unauthorized"}]}', "news, line 1: reports an error"),
        ('{"status": "error", "articles": []}', "news, line 1: reports an error"),
        ('{"items": [' * 400 + "]}" * 400, "news, line 1, record 1: a record must be nested at most"),
        ('{"error": "too many requests"}', "news: has no field named id"),
    ],
    ids=lambda value: value[:40],
)
def test_bad_json_is_reported_with_its_line(refusal_of, text, message):
    assert refusal_of(text).startswith(message)


def test_a_flagged_field_may_be_missing_from_some_records_but_not_from_all(items_of, refusal_of):
    text = '{"id": 1}\n{"id": 2, "points": 5}\n'
    assert [item.score for item in items_of(text, score_field="points")] == [0, 5]
    assert "has no field 'votes' for --score-field" in refusal_of(text, score_field="votes")


def test_records_with_no_id_get_one_whatever_the_order_of_their_keys(items_of):
    a, b, c = items_of('{"title": "Up", "n": 1}\n{"n": 1, "title": "Up"}\n{"title": "Up", "n": 2}')
    assert a.id == b.id != c.id


def lines(*values):
    return "\n".join(map(json.dumps, values))


A, B = {"id": "a", "title": "Up"}, {"id": "b", "title": "Down"}
AUTHORS = [{"id": 7, "name": "Ana"}]
WRAPPED = {
    "at the top": lines({"status": "ok", "quakes": [A, B]}),
    "deeper": lines({"response": {"docs": [A, B], "meta": {"hits": 2}}}),
    "beside other lists": lines({"links": [{"href": "/2"}], "warnings": [], "data": [A, B]}),
    "with a time of its own": lines({"time": 1710424920, "results": [A, B]}),
    "with a version": lines({"version": "1.0", "items": [A, B]}),
    "a page on each line": lines({"quakes": [A]}, {"quakes": [B]}, {"quakes": []}),
    "an array of pages": lines([{"page": 1, "items": [A]}, {"page": 2, "items": [B]}]),
    "pages in a wrapper": lines({"pages": [{"items": [A]}, {"items": [B]}]}),
}


@pytest.mark.parametrize("text", WRAPPED.values(), ids=WRAPPED)
def test_the_one_list_of_records_in_a_wrapper_is_found(items_of, text):
    assert [item.data for item in items_of(text)] == [A, B]


IN_DOUBT = {
    "two lists": lines({"top": [A], "latest": [B]}),
    "an empty list and another": lines({"results": [], "sources": AUTHORS}),
    "titles inside and out": lines({"id": 1, "related": [A]}),
    "titles deep inside": lines({"id": 1, "body": {"found": [A]}}),
    "pages with ids": lines({"id": 1, "results": [A]}, {"id": 2, "results": [B]}),
    "a search with no results": lines({"id": 1, "title": "Search", "results": []}),
    "a time and authors": lines({"time": 1710424920, "authors": AUTHORS}),
}


@pytest.mark.parametrize("text", IN_DOUBT.values(), ids=IN_DOUBT)
def test_what_may_be_a_wrapper_is_never_stored_unasked(refusal_of, text):
    assert "say where with --records" in refusal_of(text)


@pytest.mark.parametrize(
    "records",
    [
        [A | {"authors": AUTHORS}],
        [{"title": "Up", "authors": AUTHORS, "tags": []}],
        [A, {"note": "Neither id nor title", "authors": [{"name": "Ana"}]}],
        [A | {"related": [B]}, B | {"related": [A]}],
    ],
)
def test_a_record_with_a_list_inside_is_still_one_item(items_of, records):
    assert [item.data for item in items_of(lines(*records))] == records


@pytest.mark.parametrize(
    ("path", "ids"),
    [(".", ["top"]), ("Data.Children.data", ["a", "b"]), ("data.children.1.data", ["b"]), ("none", [])],
)
def test_records_names_where_they_are(items_of, path, ids):
    text = lines({"id": "top", "data": {"children": [{"data": A}, {"data": B}]}, "none": None})
    assert [item.id for item in items_of(text, records=path)] == ids


def test_a_path_that_leads_nowhere_is_refused(refusal_of):
    text = lines({"data": [A]})
    assert "has no field 'date' for --records; its fields are ['data']" in refusal_of(text, records="date")
    assert "has no field 'title.x' for --title-field" in refusal_of(text, title_field="title.x")


def test_every_field_flag_takes_a_dotted_path(items_of):
    record = {
        "P": {"ref": 1, "at": 1710424920, "size": [0, 5], "name": "Up"},
        "tags": [{"n": "x"}, {"n": "y"}],
    }
    paths = {"id": "p.ref", "time": "p.at", "score": "p.size.1", "title": "p.name", "topic": "tags.n"}
    first, second = items_of(
        lines(record, {"P": {"ref": 2}}), **{f"{part}_field": paths[part] for part in paths}
    )
    assert (first.id, first.time.timestamp(), first.score, first.title, first.topics) == (
        "1",
        1710424920,
        5,
        "Up",
        ["x", "y"],
    )
    assert (second.id, second.time, second.score, second.title, second.topics) == ("2", None, 0, None, [])


def test_a_name_with_a_dot_is_tried_before_a_path(items_of):
    assert items_of(lines({"a.b": 1, "a": {"b": 2}}), score_field="a.b")[0].score == 1


def test_an_api_that_resembles_a_json_feed_keeps_its_scores(items_of):
    text = lines({"version": "1.1", "title": "Search", "items": [A | {"score": 5}]})
    assert items_of(text, records="items")[0].score == 5
    with pytest.raises(BadFileError, match="--records"):
        items_of(text)


def test_what_json_cannot_hold_is_mended(items_of):
    [item] = items_of('{"id": 1, "title": "Up \\ud83d", "topic": NaN, "time": NaN, "n": [Infinity]}')
    assert item == Item(
        "1", [], 0, None, {"id": 1, "title": "Up \ufffd", "topic": None, "time": None, "n": [None]}
    )


def test_an_empty_array_has_no_items(items_of):
    assert items_of("[ ]\n") == []
