"""What finding stories adds to `newsdb ingest`, and that it does not grow with history."""

import csv
import json
import random
from collections.abc import Iterator, Sequence
from contextlib import redirect_stdout
from datetime import UTC, datetime, timedelta
from functools import partial
from itertools import accumulate, count, product
from pathlib import Path

from benchmarks.harness import Meter, Remote, Stopwatch, expect, median_seconds, peak_megabytes, scratch
from benchmarks.report import Table, Target, growth
from newsdb import Item, NewsDB
from newsdb.cli import main
from newsdb.stories import Stories

MOST_RATIO, MOST_GROWTH, MOST_MEGABYTES = 5, 1.5, 300
ITEMS_A_DAY, OUTLETS = 2000, 200
START = datetime(2024, 1, 1, tzinfo=UTC)
MODES = ("copies", "similar")

_SYLLABLES = ["".join(letters) for letters in product("bdfgklmprtvz", "aiou")]
_WORDS = ["".join(syllables) for syllables in product(_SYLLABLES, repeat=3)][:30_000]
_FREQUENCIES = list(accumulate(1 / rank for rank in range(20, 20 + len(_WORDS))))


def headlines(rows: int, first: int = 0) -> Iterator[dict[str, str]]:
    """Titles of eight words by Zipf's law. A third of them retell a recent one, whole or with words added."""
    chance, recent = random.Random(first), []
    for n in range(first, first + rows):
        words = chance.choices(_WORDS, cum_weights=_FREQUENCIES, k=8)
        if recent and n % 3 == 0:
            words = chance.choice(recent) + words[: chance.randrange(3)]
        else:
            recent = [*recent[-200:], words]
        outlet = f"outlet-{chance.randrange(OUTLETS)}.example"
        yield {
            "id": f"news-{n:08}",
            "time": (START + timedelta(days=n / ITEMS_A_DAY)).isoformat(),
            "source": outlet,
            "url": f"https://{outlet}/news/{n}",
            "title": " ".join(words).capitalize(),
        }


def save(path: Path, rows: Sequence[dict[str, str]]) -> Path:
    with path.open("w", newline="") as file:
        writer = csv.DictWriter(file, rows[0])
        writer.writeheader()
        writer.writerows(rows)
    return path


def ingest(table: Path, rows: int, mode: str, meter: Meter) -> None:
    with scratch() as folder:
        target = str(folder / "news.db")
        with NewsDB(target) as db:
            with open(folder / "report", "w") as printed, redirect_stdout(printed), meter:
                main(
                    [
                        "--db",
                        target,
                        "ingest",
                        str(table),
                        "--source-field=source",
                        f"--stories={mode}",
                        "--json",
                    ]
                )
            expect("new items", json.loads((folder / "report").read_text())["new"], rows)
            latest = db.items(n=1000)
    stories = len({item.story for item in latest})
    expect("some stories are shared, and most are not", 500 < stories < 1000, mode != "off")


def cost_of_a_row(rows: int, rounds: int) -> Table:
    with scratch() as folder:
        table = save(folder / "news.csv", list(headlines(rows)))
        seconds = median_seconds(
            {mode: partial(ingest, table, rows, mode) for mode in ("off", *MODES)}, rounds
        )
    return Table(
        "Finding stories",
        f"`newsdb ingest` of {rows:,} invented headlines, {ITEMS_A_DAY:,} a day, without its start-up.",
        ("`--stories`", "Microseconds a row"),
        [(mode, taken / rows * 1e6) for mode, taken in seconds.items()],
        [
            Target(f"`{mode}` ÷ `off`", seconds[mode] / seconds["off"], "at most", MOST_RATIO)
            for mode in MODES
        ],
    )


def as_items(rows: int, first: int = 0, *, with_stories: bool = False) -> Iterator[Item]:
    names = map(str, count())
    for row in headlines(rows, first):
        time, story = datetime.fromisoformat(row["time"]), next(names) if with_stories else None
        yield Item(row["id"], [], 0, time, row, (), row["source"], story)


def one_run(db: NewsDB, new: list[Item], mode: str, meter: Meter) -> None:
    with meter:
        named = Stories(db, mode).assign(new)
    expect("items with a story", sum(item.story is not None for item in named), len(new))


def cost_with_history(most: int, rounds: int) -> Table:
    sizes, turns = (5 * ITEMS_A_DAY, most), {}
    with scratch() as folder, NewsDB(folder / "small.db") as small, NewsDB(folder / "large.db") as large:
        for db, size in zip((small, large), sizes, strict=True):
            db.add_stream(as_items(size, with_stories=True))
            turns |= {(mode, size): partial(one_run, db, list(as_items(500, size)), mode) for mode in MODES}
        seconds = median_seconds(turns, rounds)
    return growth(
        "Finding stories as history grows",
        f"A fresh `Stories` assigns 500 items, as cron would, at {ITEMS_A_DAY:,} stored items a day.",
        (f"{sizes[0]:,} stored", f"{sizes[1]:,} stored"),
        {f"`{mode}`": [seconds[mode, size] for size in sizes] for mode in MODES},
        MOST_GROWTH,
    )


def peak_of_ingest(table: Path, rows: int) -> float:
    ingest(table, rows, "similar", Stopwatch())
    return peak_megabytes()


def memory(rows: int) -> Table:
    with scratch() as folder:
        shuffled = random.Random(0).sample(list(headlines(rows)), rows)
        with Remote(Path, save(folder / "news.csv", shuffled)) as process:
            megabytes = process.call(peak_of_ingest, rows)
    return Table(
        "Memory for stories",
        "`newsdb ingest --stories similar` on a file in no order.",
        ("Rows", "Peak memory (MB)"),
        [(rows, megabytes)],
        [Target("Peak MB", megabytes, "at most", MOST_MEGABYTES)],
    )


def run(quick: bool) -> Iterator[Table]:
    """Finding stories: the cost of a row, as history grows, and in memory."""
    rounds = 3 if quick else 5
    yield cost_of_a_row(10_000 if quick else 100_000, rounds)
    yield cost_with_history(40_000 if quick else 1_000_000, rounds)
    yield memory(10_000 if quick else 1_000_000)
