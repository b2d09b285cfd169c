"""What `replay` says of the best items, with weights, several limits and pacing."""

import random
from datetime import UTC, datetime, timedelta

import pytest

START = datetime(2024, 3, 4, tzinfo=UTC)
HISTORY = """\
id,time,score,topic,title,outlet,story
fog,2024-03-04T00:00Z,1,weather,Fog,gazette,
gale,2024-03-04T00:10Z,5,weather,Gale,gazette,wind
cup,2024-03-04T00:20Z,3,sport,Cup final,herald,
gusts,2024-03-04T01:05Z,6,weather,Gusts,herald,wind
"""


@pytest.fixture
def best(newsdb):
    def best(options, history=HISTORY):
        rows = newsdb(f"replay - --source-field outlet --story-field story --json {options}", stdin=history)
        return next((tuple(row.values())[1:] for row in rows.objects if row["type"] == "best"), None)

    return best


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ("--limit 1/h", (2, 1, 0, 50 * 60)),
        ("--limit 9/h", (4, 4, 4, 0)),
        ("--limit 1/h --limit 1/d", (1, 0, 0, None)),
        ("--limit 1/h --exclude weather", (1, 1, 1, 0)),
        ("--limit 1/h --distinct", (2, 1, 1, 0)),  # The gusts were told before they came, as the gale.
        ("--limit 1/h --topic-weight sport=9", (2, 1, 0, 40 * 60)),
        ("--limit 1/h --source-weight herald=9", (2, 1, 0, 40 * 60)),
        ("--limit 1/d --word-weight fog=9", (1, 1, 1, 0)),
        ("--limit 1/h --topic other", None),
        ("", None),
    ],
)
def test_the_best_are_those_that_this_reader_would_choose_with_hindsight(best, options, expected):
    assert best(options) == expected


def test_among_equal_items_any_counts_as_the_best(best):
    history = "id,time,outlet,story\n" + "".join(f"n{n},2024-03-04T00:0{n}Z,,\n" for n in range(9))
    assert best("--limit 2/h", history) == (2, 2, 2, 0)


def test_it_is_said_in_a_sentence(newsdb):
    assert (
        "Of the 2 best items, 50% were delivered, and 0% came within ten minutes. The median delay was 50m."
    ) in newsdb("replay - --limit 1/h", stdin=HISTORY).out.splitlines()


def test_pacing_brings_more_of_the_best_at_once(best):
    dice = random.Random(1)
    rows = (f"n{n},{START + timedelta(minutes=37 * n)},{dice.expovariate(1):.3f},,\n" for n in range(400))
    history = "id,time,score,outlet,story\n" + "".join(rows)
    (items, _, unpaced, _), (same, _, paced, _) = (
        best(f"--limit 4/d {pace}", history) for pace in ("", "--pace")
    )
    assert items == same == 44
    assert paced > 2 * unpaced


def test_a_replayed_reader_waits_and_so_is_paced_from_its_first_call(newsdb):
    history = "id,time,score\n" + "".join(f"s{score},{START},{score}\n" for score in range(7))
    result = newsdb("replay - --limit 4/h --pace --json", stdin=history)
    assert [row["id"] for row in result.objects if row["type"] == "delivery"] == ["s6"]
