"""`digest`: the best items go together at set local times, under a limit that goes by the schedule."""

from collections import Counter
from datetime import UTC, datetime, timedelta
from itertools import count

import pytest

from newsdb import InvalidInputError, Item
from tests.behaviour.helpers import add, ids, status, take

_numbers = count()


def at(day, hour, minute=0, *, month=1):
    return datetime(2030, month, day, hour, minute, tzinfo=UTC)


def plenty(db, n=30):
    db.add_many(Item(f"n{next(_numbers)}", ["news"], 1, source=f"paper {each % 2}") for each in range(n))


def cause(db, id):
    return db.why("desk", id).cause


@pytest.fixture
def subscribe(db, clock):
    def subscribe(since=None, **options):
        clock.now = since or at(1, 0)
        db.subscribe("desk", ["news"], **{"limit": "3/d", "digest": "07:00 UTC"} | options)

    return subscribe


def test_it_is_the_best_of_the_moment_of_the_first_receive(db, clock, subscribe):
    subscribe()
    add(db, a=1, b=2, c=3)
    clock.now = at(1, 7) - timedelta(milliseconds=1)
    assert (take(db), db.receive(), cause(db, "c")) == ([], [], "digest")
    waiting = status(db)
    assert (waiting.held_by, waiting.allowance, waiting.next_allowance_at) == ("digest", 0, at(1, 7))
    assert waiting.stalled_for is None
    clock.now = at(1, 9)
    assert status(db).stalled_for == timedelta(hours=2)
    add(db, d=4)
    assert (cause(db, "a"), cause(db, "d")) == ("outranked", "not_received")
    assert take(db) == ["d", "c", "b"]


@pytest.mark.parametrize("first", [{}, {"a": 1}], ids=["empty", "short"])
def test_a_later_arrival_waits_for_the_next_although_there_was_room(db, clock, subscribe, first):
    subscribe()
    add(db, **first)
    clock.now = at(1, 7)
    assert ids(db.receive()) == list(first)
    add(db, late=9)
    assert take(db) == []
    assert db.why("desk", "late").detail.endswith("it waits for the digest at 2030-01-02T07:00:00.000Z.")
    clock.now = at(2, 7)
    assert "late" in ids(db.receive())


def test_a_small_n_hands_out_the_same_digest_in_parts(db, clock, subscribe):
    subscribe(max_pending=2)
    add(db, a=1, b=2, c=3)
    db.add("embargoed", ["news"], score=8, time=at(1, 7, 1))
    clock.now = at(1, 7)
    assert take(db, n=1) == ["c"]
    add(db, late=9)
    clock.advance(minutes=5)
    assert [cause(db, id) for id in ("late", "embargoed", "b", "a")] == [
        "digest",
        "digest",
        "not_received",
        "outranked",
    ]
    assert (take(db, n=1), take(db, n=1)) == (["b"], [])


def test_a_late_digest_takes_nothing_from_the_next_and_missed_ones_do_not_pile_up(db, clock, subscribe):
    subscribe(limit="4/d", per_source=2, max_age="30d")
    plenty(db)
    for moment in at(2, 6, 59), at(2, 7), at(9, 8), at(10, 7):
        clock.now = moment
        assert (len(take(db)), take(db)) == (4, [])


def test_a_slow_worker_that_comes_on_the_dot_takes_nothing_from_the_next(db, clock, subscribe, monkeypatch):
    subscribe()
    plenty(db)
    clock.now, read = at(1, 7), type(clock).__call__
    with monkeypatch.context() as patch:
        readings = count()
        patch.setattr(type(clock), "__call__", lambda self: read(self) + timedelta(seconds=next(readings)))
        with db.transaction():
            assert len(take(db)) == 3
    clock.now = at(2, 7)
    assert len(take(db)) == 3


def sizes_by_time(db, clock, hours):
    sent = {}
    for _ in range(2 * hours):
        clock.advance(minutes=30)
        if batch := take(db):
            sent[f"{clock.now:%d %H:%M}"] = len(batch)
    return sent


@pytest.mark.parametrize(
    ("since", "times", "expected"),
    [
        (at(30, 0, month=3), "07:00", ["30 06:00", "31 05:00", "01 05:00"]),
        (at(26, 0, month=10), "07:00", ["26 05:00", "27 06:00", "28 06:00"]),
        (at(29, 23, month=3), "02:30", ["30 01:30", "31 01:00", "01 00:30"]),
        (at(25, 23, month=10), "02:30", ["26 00:30", "27 00:30", "28 01:30"]),
    ],
    ids=["spring", "autumn", "skipped", "repeated"],
)
def test_each_day_has_one_whole_digest_when_the_clocks_change(db, clock, subscribe, since, times, expected):
    subscribe(since, digest=f"{times} Europe/Paris", max_age="30d")
    plenty(db)
    assert sizes_by_time(db, clock, 60) == dict.fromkeys(expected, 3)


@pytest.mark.parametrize(("limit", "sizes"), [(["10/d", "5/12h"], [5, 5, 5, 5]), ("10/d", [10, 10])])
def test_several_times_share_the_limit(db, clock, subscribe, limit, sizes):
    subscribe(at(30, 0, month=3), digest="07:00,19:00 Europe/Paris", limit=limit)
    plenty(db)
    assert list(sizes_by_time(db, clock, 47).values()) == sizes
    assert status(db).next_allowance_at == at(1, 5, month=4)


def test_an_urgent_item_goes_at_once_and_counts_against_the_next_digest_alone(db, clock, subscribe):
    subscribe(urgent_score=9, max_age="30d")
    plenty(db)
    clock.now = at(1, 3)
    add(db, flood=9)
    assert take(db) == ["flood"]
    assert sizes_by_time(db, clock, 30) == {"01 07:00": 2, "02 07:00": 3}


def test_it_stays_due_through_quiet_hours_and_a_pause(db, clock, subscribe):
    subscribe(quiet="06:00-08:00 UTC", max_age="30d")
    plenty(db)
    assert sizes_by_time(db, clock, 9) == {"01 08:00": 3}
    db.update("desk", paused=True)
    clock.now = at(2, 12)
    assert take(db) == []
    db.update("desk", paused=False, mute=["oil"])
    assert len(take(db)) == 3


def test_it_stays_due_until_the_one_before_is_acknowledged(db, clock, subscribe):
    subscribe(max_age="30d")
    plenty(db)
    clock.now = at(1, 7)
    unanswered = ids(db.receive())
    clock.now = at(2, 7)
    assert take(db) == unanswered
    assert len(db.receive()) == 3


def test_the_first_comes_at_the_first_time_after_the_rule_got_its_times(db, clock, subscribe):
    subscribe(at(1, 7))
    plenty(db)
    assert take(db) == []
    clock.now = at(2, 8)
    db.update("desk", digest="07:30 UTC")
    assert (take(db), status(db).next_allowance_at) == ([], at(3, 7, 30))
    db.update("desk", digest=None)
    assert len(take(db)) == 3


def test_a_step_back_neither_repeats_a_digest_nor_puts_the_next_far_off(db, clock, subscribe):
    subscribe(limit="3/h", max_age="400d")
    plenty(db)
    clock.now = at(1, 7)
    assert len(take(db)) == 3
    clock.now = at(1, 6)
    assert sizes_by_time(db, clock, 2) == {}
    clock.now = at(1, 8, month=12)
    take(db)
    clock.now = at(2, 0)
    assert sizes_by_time(db, clock, 8) == {"02 07:00": 3}


@pytest.mark.parametrize("n", [7, 10, 24, 500])
def test_a_receive_for_everyone_keeps_each_digest_in_one_batch(db, clock, n):
    clock.now = at(1, 0)
    rule = {"topics": ["news"], "digest": "07:00 UTC", "notices": True}
    sizes = {f"reader {each}": 2 + each % 5 for each in range(30)}
    db.subscribe_many(
        {name: rule | {"limit": f"{size}/d"} for name, size in sizes.items()} | {"wire": {"topics": ["*"]}}
    )
    plenty(db)
    for day, notices in (1, 0), (2, 1):
        clock.now, parts = at(day, 7), []
        while batch := db.receive(n=n):
            assert db.ack_many(batch) <= n
            parts += Counter(each.subscriber for each in batch if each.subscriber != "wire").items()
        assert sorted(parts) == sorted((name, size + notices) for name, size in sizes.items())
        db.revise(db.history("reader 0")[0].item.id, data=day)


def test_an_item_that_aged_out_was_outranked_or_waited_for_a_digest(db, clock, subscribe):
    subscribe(limit="1/d", max_age="5h")
    add(db, early=9)
    clock.now = at(1, 6)
    add(db, sent=2, second=1)
    clock.now = at(1, 7)
    take(db)
    clock.now = at(2, 6)
    add(db, unasked=1)
    clock.now = at(2, 12)
    assert [cause(db, id) for id in ("early", "second", "unasked")] == ["digest", "outranked", "not_received"]


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("7:00 europe/paris", "07:00 Europe/Paris"),
        ("18:00, 07:00,07:00 UTC", "07:00,18:00 UTC"),
        ("at 7am and 6:30pm in ET", "07:00,18:30 America/New_York"),
        ("noon,midnight UTC+2", "00:00,12:00 UTC+02:00"),
    ],
)
def test_times_are_taken_as_people_write_them(db, subscribe, typed, shown):
    subscribe(digest=typed)
    assert status(db).rule["digest"] == shown
    db.subscribe("again", **status(db).rule)
    assert status(db, "again").next_allowance_at == status(db).next_allowance_at


@pytest.mark.parametrize(
    "wrong",
    [
        *(
            {"digest": text}
            for text in ("07:00", "07:00,18:00", "07:00, 18:00", "7 UTC", "7am,6:00 UTC", "25:00 UTC")
        ),
        *({"digest": value} for value in ("07:00 Mars/Olympus", "07:00-08:00 UTC", "", 7, ["07:00 UTC"])),
        {"digest": ",".join(f"07:{minute:02}" for minute in range(49)) + " UTC"},
        {"pace": True},
        {"limit": None, "max_pending": 3, "max_age": "1d"},
    ],
    ids=lambda wrong: str(wrong)[:40],
)
def test_what_would_be_a_guess_or_cannot_work_is_refused(db, subscribe, wrong):
    with pytest.raises(InvalidInputError, match="digest"):
        subscribe(**wrong)
    assert db.status() == []
