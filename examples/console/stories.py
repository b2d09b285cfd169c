"""The invented news of a harbour town."""

import csv
import random
from collections.abc import Iterator
from datetime import datetime, timedelta
from itertools import count, product
from pathlib import Path

from newsdb import Item

_SOURCES = "gazette.example", "harbour-radio.example", "coast-wire.example"
#: For each topic, some titles and what may fill the gap in them.
_EVERYDAY = {
    "town": (
        [
            "Plans for the {} go on show",
            "Repairs begin at the {}",
            "Council debates the future of the {}",
            "Volunteers tidy the {}",
            "Grant awarded to the {}",
            "Longer opening hours at the {}",
        ],
        [
            "library",
            "old customs house",
            "lighthouse",
            "lido",
            "net loft",
            "covered market",
            "bandstand",
            "museum",
        ],
    ),
    "transport": (
        [
            "Delays on the {}",
            "New timetable for the {}",
            "Fares frozen on the {}",
            "The {} is running again",
            "Record numbers use the {}",
            "Weekend closure for the {}",
        ],
        ["island ferry", "coast railway", "night bus", "cliff lift", "airport coach", "river taxi"],
    ),
    "weather": (
        [
            "{} expected by evening",
            "{} likely at the weekend",
            "{} over the outer harbour",
            "{} to ease by noon",
        ],
        ["Fog", "Heavy rain", "Strong wind", "Frost", "Sea mist", "Thunder", "Hail"],
    ),
    "markets": (
        [
            "{} prices climb at auction",
            "{} landings fall again",
            "{} exports reach a high",
            "{} quota under review",
        ],
        ["Herring", "Crab", "Mackerel", "Oyster", "Cod", "Lobster", "Scallop"],
    ),
    "sport": (
        [
            "{} club wins the county cup",
            "{} season opens early",
            "{} final goes to a replay",
            "{} club finds a new home",
        ],
        ["Rowing", "Football", "Sailing", "Rugby", "Bowls", "Hockey"],
    ),
}
TOPICS = list(_EVERYDAY)


def _item(id: str, topic: str, score: float, time: datetime, title: str, chance: random.Random) -> Item:
    source = chance.choice(_SOURCES)
    return Item(id, [topic], score, time, {"title": title, "url": f"https://{source}/{id}"}, source=source)


def everyday(start: datetime, chance: random.Random) -> Iterator[Item]:
    """Items without end, more of them by day than by night, and few of them important."""
    titles = [
        (topic, form.format(filling))
        for topic, parts in _EVERYDAY.items()
        for form, filling in product(*parts)
    ]
    chance.shuffle(titles)
    time = start
    for n in count():
        time += timedelta(minutes=chance.expovariate(1 / (16 if 6 <= time.astimezone().hour < 22 else 50)))
        topic, title = titles[n % len(titles)]
        yield _item(f"wire-{n}", topic, round(chance.triangular(0.5, 8.5, 1), 1), time, title, chance)


def storm(start: datetime, chance: random.Random) -> list[Item]:
    """The day of harbour.csv, moved to begin at another time."""
    with (Path(__file__).parents[1] / "harbour.csv").open() as file:
        rows = list(csv.DictReader(file))
    shift = start - datetime.fromisoformat(rows[0]["time"])
    return [
        _item(
            row["id"],
            row["topics"],
            int(row["score"]),
            datetime.fromisoformat(row["time"]) + shift,
            row["title"],
            chance,
        )
        for row in rows
    ]
