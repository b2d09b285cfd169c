"""What a search through the items costs."""

import random
from collections.abc import Iterator

from sqlalchemy import text

from benchmarks.databases import Database, on_both
from benchmarks.harness import expect, in_turns
from benchmarks.report import Ratio
from newsdb import Item

_ROUNDS = 3
_ENGLISH = "council harbour storm election market bridge strike school budget ferry"
_FRENCH = "conseil marée tempête élection marché pont grève école budget écluse"
_LIKE = "SELECT name FROM {items} WHERE name LIKE '%volcano%' OR data LIKE '%volcano%'"


@on_both
def run(database: Database, quick: bool) -> Iterator[Ratio]:
    """`search` with no hit, beside a bare `LIKE`.

    Processor time, with the server's, for 20,000 items that have a title, a link and a summary of 30 words.
    The `LIKE` reads the ids and the data in no order. It knows nothing of accents, and on PostgreSQL
    nothing of letter case.
    """
    yield _compared(database, "Plain ASCII", _ENGLISH, 20 if quick else 20_000, at_most=3)
    yield _compared(database, "Accents in every item", _FRENCH, 20 if quick else 20_000, at_most=None)


def _compared(database: Database, job: str, words: str, count: int, at_most: float | None) -> Ratio:
    (db, place), chance = database.open(), random.Random(1)

    def data(number: int) -> dict[str, str]:
        title, summary = (" ".join(chance.choices(words.split(), k=k)).capitalize() for k in (8, 30))
        return {"title": title, "link": f"https://example.org/news/{number}", "summary": summary}

    db.add_many(Item(f"wire-{number}", ["news"], data=data(number)) for number in range(count))
    expect("the oldest item, by its link", [item.id for item in db.search("ORG/news/0")], ["wire-0"])
    like = text(_LIKE.format(items="items" if database.name == "SQLite" else "newsdb.items"))
    ours, theirs = place.stopwatch(), place.stopwatch()
    for watch in in_turns([ours, theirs], _ROUNDS):
        with db.transaction() as connection, watch:
            found = db.search("volcano") if watch is ours else list(connection.execute(like))
        expect("what was found", found, [])
    return Ratio(job, ours.seconds / _ROUNDS, "`LIKE`", theirs.seconds / _ROUNDS, at_most)
