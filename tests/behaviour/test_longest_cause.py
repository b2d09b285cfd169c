"""Unless an item that aged out was outranked, its cause is what held it for longest."""

from datetime import UTC, datetime, timedelta

import pytest

from tests.behaviour.helpers import add, one, take

PHONE = {"topics": ["news"], "quiet": "22:00-07:00 UTC", "max_age": "12h"}


def cause_next_week(db, clock, id):
    clock.advance(days=7)
    answer = db.why("desk", id)
    assert (answer.verdict, db.reach(id)) == ("aged_out", {answer.cause or "aged_out": 1})
    return answer.cause


def test_a_noon_story_that_the_limit_held_all_day_is_not_blamed_on_quiet_hours(db, clock):
    db.subscribe("desk", **PHONE, limit=["5/d", "2/h"])
    clock.advance(hours=7)
    for hour in range(5):
        add(db, **{f"morning {hour}": 5})
        take(db)
        clock.advance(hours=1)
    add(db, noon=8)
    assert cause_next_week(db, clock, "noon") == "limit"
    assert db.why("desk", "noon").detail.endswith("The limit was used up, which held it for longest.")


@pytest.mark.parametrize(
    ("hour", "cause"), [(12, "not_received"), (15.9, "not_received"), (16, "quiet"), (23, "quiet")]
)
def test_the_hours_in_which_no_worker_asked_count_like_any_other_cause(db, clock, hour, cause):
    db.subscribe("desk", **PHONE, limit="5/d")
    clock.advance(hours=hour)
    add(db, story=5)
    assert cause_next_week(db, clock, "story") == cause


@pytest.mark.parametrize(("window", "cause"), [("6h", "limit"), ("4h", "not_received")])
def test_time_in_which_two_options_held_it_counts_for_each_and_is_free_of_neither(db, clock, window, cause):
    db.subscribe("desk", ["news"], limit=f"1/{window}", quiet="03:00-05:00 UTC", max_age="10h")
    add(db, sent=1)
    take(db)
    add(db, held=2)
    assert cause_next_week(db, clock, "held") == cause


def test_separate_spells_of_one_cause_add_up(db, clock):
    db.subscribe("desk", ["news"], limit="9/2h", per_source=1, max_age="7h", urgent_score=9)
    db.add("held", ["news"], score=1, source="wire")
    for spell in "ab":
        db.add(spell, ["news"], score=9, source="wire")
        assert take(db) == [spell]
        clock.advance(hours=3)
    assert cause_next_week(db, clock, "held") == "per_source"


@pytest.mark.parametrize(("held_for", "cause"), [(31, "max_pending"), (29, "not_received")])
def test_an_urgent_item_is_held_only_by_an_explicit_max_pending(db, clock, held_for, cause):
    db.subscribe("desk", **PHONE | {"max_age": "1h"}, limit="1/d", max_pending=1, urgent_score=9)
    add(db, first=9)
    first = one(db, lease="1h")
    add(db, second=9)
    clock.advance(minutes=held_for)
    first.ack()
    assert cause_next_week(db, clock, "second") == cause


@pytest.mark.parametrize(
    ("night", "cause"), [((3, 30), "not_received"), ((6, 1), "quiet"), ((10, 26), "quiet")]
)
def test_a_night_that_daylight_saving_shortens_counts_as_it_was(db, clock, night, cause):
    clock.now = datetime(2030, *night, 18, tzinfo=UTC)
    db.subscribe("desk", ["news"], limit="5/d", quiet="23:00-07:00 Europe/Paris", max_age="15h")
    add(db, story=5)
    assert cause_next_week(db, clock, "story") == cause


def test_several_nights_add_up(db, clock):
    db.subscribe("desk", ["news"], limit="1/30h", quiet="20:00-08:00 UTC", max_age=timedelta(hours=80))
    add(db, sent=1)
    take(db)
    add(db, held=2)  # Of its 80 hours, 44 are quiet, the limit holds 30, and 22 are free.
    assert cause_next_week(db, clock, "held") == "quiet"
