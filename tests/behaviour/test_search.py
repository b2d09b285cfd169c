"""`search` finds what a look at every item would find, though the database rules most of them out."""

import random

from newsdb import Item, NewsDB
from newsdb.repository.inspection import searching
from newsdb.values import words

PIECES = [
    "a",
    "B",
    "k",
    "ss",
    " ",
    "'",
    "`",
    '"',
    "\\",
    "%",
    "_",
    "\n",
    "\x01",
    "/",
    "\xe9",
    "E\u0301",
    "\xdf",
]
PIECES += ["\u212a", "\u2019", "\xad", "\u0416", "\u0436", "\ufffd"]


def test_search_agrees_with_a_look_at_every_item(db, monkeypatch):
    monkeypatch.setattr(searching, "LONGEST_PAGE", 7)
    chance = random.Random(1)

    def text(most, extra=()):
        pieces = chance.choice([PIECES, [each for each in PIECES if each.isascii()]])
        return "".join(chance.choices([*pieces, *extra], k=chance.randint(1, most)))

    def data():
        fields = {name: text(5, "\0") for name in chance.sample(["title", "url", "link", "body"], 2)}
        return chance.choice([fields, fields, fields, {"title": 5, "url": [text(3)]}, [text(3)], None])

    items = [Item(f"{n}{text(2)}", [], data=data()) for n in range(150)]
    db.add_many(items)
    db.retract(items.pop().id)

    def texts(item):
        fields = item.data if isinstance(item.data, dict) else {}
        found = [item.id, *map(fields.get, ["title", "url", "link"])]
        return [words.plain(each) for each in found if isinstance(each, str)]

    for part in "", *PIECES, *(text(3) for _ in range(60)):
        expected = [each.id for each in items[::-1] if any(words.plain(part) in own for own in texts(each))]
        assert [each.id for each in db.search(part, n=1000)] == expected, part
        assert [each.id for each in db.search(part, n=2)] == expected[:2], part


def test_ascii_is_made_plain_as_it_is_beside_other_characters():
    ascii_text = "".join(map(chr, range(128)))
    assert words.plain(ascii_text) + "e" == words.plain(ascii_text + "\xe9")


def test_search_ignores_letter_case_on_a_connection_whose_like_does_not():
    with NewsDB(":memory:") as db:
        db.add("WIRE-1", [])
        with db.transaction() as connection:
            connection.exec_driver_sql("PRAGMA case_sensitive_like = ON")
            assert [item.id for item in db.search("wire")] == ["WIRE-1"]


def test_items_that_cannot_match_are_not_decoded(db, monkeypatch):
    db.add_many(Item(f"wire-{n}", [], data={"title": f"Report {n}"}) for n in range(50))
    decoded, parse = [], searching._parse
    monkeypatch.setattr(searching, "_parse", lambda text: decoded.append(text) or parse(text))
    assert [item.id for item in db.search("REPORT 49")] == ["wire-49"]
    assert len(decoded) == 1
