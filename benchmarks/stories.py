"""What finding stories adds to `newsdb ingest`."""

import json
import random
from collections.abc import Iterator
from contextlib import redirect_stdout
from datetime import UTC, datetime, timedelta
from functools import partial
from itertools import accumulate, product
from pathlib import Path

from benchmarks.harness import Meter, expect, median_seconds, scratch
from benchmarks.ingest import save
from benchmarks.report import Ratio, Table, ratios
from newsdb import NewsDB
from newsdb.cli import main

MOST_RATIO = 5
ITEMS_A_DAY, OUTLETS = 2000, 200
START = datetime(2024, 1, 1, tzinfo=UTC)
MODES = ("copies", "similar")

_SYLLABLES = ["".join(letters) for letters in product("bdfgklmprtvz", "aiou")]
_WORDS = ["".join(syllables) for syllables in product(_SYLLABLES, repeat=3)][:30_000]
_FREQUENCIES = list(accumulate(1 / rank for rank in range(20, 20 + len(_WORDS))))


def headlines(rows: int) -> Iterator[dict[str, str]]:
    """Titles of eight words by Zipf's law. A third of them retell a recent one, whole or with words added."""
    chance, recent = random.Random(0), []
    for n in range(rows):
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


def ingest(table: Path, rows: int, mode: str, meter: Meter) -> None:
    flags = "--source-field=source", f"--stories={mode}", "--json"
    with scratch() as folder:
        target = str(folder / "news.db")
        with NewsDB(target) as db:
            with open(folder / "report", "w") as printed, redirect_stdout(printed), meter:
                main(["--db", target, "ingest", str(table), *flags])
            expect("new items", json.loads((folder / "report").read_text())["new"], rows)
            latest = db.items(n=1000)
    stories = len({item.story for item in latest})
    expect("some stories are shared, and most are not", 500 < stories < 1000, mode != "off")


def run(quick: bool) -> Iterator[Table]:
    """What finding stories adds to `newsdb ingest`."""
    rows, rounds = (1000, 1) if quick else (20_000, 3)
    with scratch() as folder:
        table = save(folder / "news.csv", headlines(rows))
        turns = {mode: partial(ingest, table, rows, mode) for mode in ("off", *MODES)}
        seconds = median_seconds(turns, rounds)
    yield ratios(
        "Finding stories",
        f"A row of `newsdb ingest` of {rows:,} invented headlines, {ITEMS_A_DAY:,} a day, after start-up.",
        [
            Ratio(f"`{mode}`", seconds[mode] / rows, "`off`", seconds["off"] / rows, MOST_RATIO)
            for mode in MODES
        ],
    )
