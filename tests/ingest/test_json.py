import json
from datetime import UTC, datetime

import pytest

from newsdb.model import Item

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
        ('{"id": 1, "depth": Infinity}', "news, line 1: a record must be JSON"),
        ('{"id": 1, "n": ' + "9" * 5000 + "}", "news, line 1: a number has too many digits"),
        ("[" * 100_000, "news, line 1: a record must be nested at most 100 deep"),
        ('{"title": "Page 1", "articles": [{"id": 1}]}', "news, line 1, field 'articles': the records"),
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


def test_an_empty_array_has_no_items(items_of):
    assert items_of("[ ]\n") == []
