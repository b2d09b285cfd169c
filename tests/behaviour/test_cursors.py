"""Paging `history` and `items` by text that can travel in a URL."""

import base64
from urllib.parse import quote

import pytest

from newsdb import InvalidInputError, Item, NewsDB
from tests.behaviour.helpers import add, ids, take

ODD_IDS = ["a", "b c/d?e=f&g", '"quoted"\\', "日本語", "\x01" * 2000]


def paged(page_before):
    entries, cursor = [], None
    while page := page_before(cursor):
        entries += page
        cursor = page[-1].cursor
        assert quote(cursor, safe="") == cursor
    return entries


@pytest.mark.parametrize("n", [1, 2, 3])
def test_cursors_visit_everything_once_although_times_are_shared(db, clock, n):
    db.subscribe("desk", ["*"], limit="99/d")
    for batch in ODD_IDS, ["x", "y"]:
        db.add_many(Item(id, ["news"], score) for score, id in enumerate(batch))
        take(db)
        clock.advance(milliseconds=1)
    newest_first = ["y", "x", *reversed(ODD_IDS)]
    assert ids(paged(lambda cursor: db.history("desk", n=n, before=cursor))) == newest_first
    assert [item.id for item in paged(lambda cursor: db.items(n=n, before=cursor))] == newest_first


def test_a_cursor_keeps_its_place_when_its_item_moves_or_goes(db, clock):
    db.subscribe("desk", ["*"])
    add(db, a=0, b=0, c=0)
    in_history, in_items = db.history("desk")[1].cursor, db.items()[1].cursor
    clock.advance(hours=1)
    add(db, later=0)
    for change in lambda: db.revise("b", time=clock.now), lambda: db.retract("b"):
        change()
        assert ids(db.history("desk", before=in_history)) == ["a"]
        assert [item.id for item in db.items(before=in_items)] == ["a"]


def test_cursors_page_through_times_that_no_datetime_can_show(provider, opened):
    for id in range(4):
        provider.news_received(id, 2**62 + id // 2, 1, ["tech"])
    db = opened(NewsDB, channel="provider")
    assert [item.id for item in paged(lambda cursor: db.items(n=1, before=cursor))] == ["3", "2", "1", "0"]


def encoded(text):
    return base64.urlsafe_b64encode(text.encode()).decode().rstrip("=")


def test_text_that_is_not_a_whole_cursor_is_refused(db):
    db.subscribe("desk", ["*"])
    add(db, wire12=0)
    cursor = db.history("desk")[0].cursor
    made_up = "[" * 5000, "7", '["2030-01-01T00:00:00","a"]', r'["2030-01-01T00:00:00+00:00","\u0000"]'
    for text in "", "é", "2030-01-01T00:00Z", cursor[:-1], cursor[:-4], f"{cursor} ", *map(encoded, made_up):
        with pytest.raises(InvalidInputError, match="before must be"):
            db.history("desk", before=text)
        with pytest.raises(InvalidInputError, match="before must be"):
            db.items(before=text)


def test_an_item_without_a_time_has_no_cursor():
    assert Item("a", []).cursor is None
