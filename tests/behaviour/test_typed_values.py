"""Limits, durations, hours and zones as people type them, and rules that cannot do what was meant."""

import pytest

from newsdb import InvalidInputError

FORMS = {
    "limit": {
        "5/d": ["5 per day", "5/Day", "5 a day", "5 daily", "5x/day", "5 items per 24 hours", "5\xa0/ D"],
        "1/d": ["once a day", "One per day", "once daily"],
        "2/h": ["twice an hour"],
        "10/7d": ["10/week", "10 times a week", "10/1w"],
        "3/2h": ["3 every 2 hours", "3 in 120min"],
        "1000/h": ["1,000/hr", "1000 an hour"],
    },
    "max_age": {
        "2d": ["2 days", "2D", " 48 Hours "],
        "90m": ["90min", "1h30m", "1 hour and 30 minutes", "1,5h", "1h, 30 mins"],
        "7d": ["1w", "a week"],
        "30m": [".5h"],
    },
    "quiet": {
        "23:00-07:00 Europe/Paris": [
            "11pm-7am europe/paris",
            "from 11 P.M. to 7 a.m. (EUROPE/PARIS)",
            "23-7, Europe/Paris",
            "23h\u20147h Europe/Paris",
            "2300-0700 Europe/Paris",
            "23.00 \u2013 07.00 Europe/Paris",
            "11pm-07:00 Europe/Paris",
        ],
        "00:00-06:30 UTC": ["midnight-6:30am utc", "12am-6h30 Z", "24:00-6:30 UTC+0"],
        "12:00-12:30 America/New_York": ["noon-12:30pm ET", "12pm-12:30pm america/new york"],
        "22:00-06:00 America/Manaus": ["22-6 america/manaus"],
        "22:00-06:00 UTC+02:00": ["22-6 utc+2", "22-6 GMT+2", "22-6 +0200"],
    },
}


def rule_for(db, **options):
    db.subscribe("desk", **{"topics": ["*"], "limit": "1/h", **options})
    return db.status("desk")[0].rule


@pytest.mark.parametrize("option", FORMS)
def test_each_form_gives_the_rule_of_the_usual_one(db, caplog, option):
    for usual, forms in FORMS[option].items():
        for form in [usual, *forms]:
            assert rule_for(db, **{option: form})[option] == usual, form
    assert caplog.messages == []


@pytest.mark.parametrize(("zone", "hours_ahead"), [("UTC+2", 2), ("-05:00", -5)])
def test_quiet_hours_at_an_offset_are_on_the_right_side_of_utc(db, clock, zone, hours_ahead):
    hour = (clock().hour + hours_ahead) % 24
    rule_for(db, quiet=f"{hour:02}:00-{hour + 1:02}:00 {zone}")
    db.add("a", [])
    assert db.status("desk")[0].held_by == "quiet"


@pytest.mark.parametrize(
    ("option", "value", "cause"),
    [
        ("max_age", "1M", "30d"),
        ("max_age", "2 years", "fixed length"),
        ("max_age", "1,500h", "with a unit"),
        ("max_age", "1h30", "with a unit"),
        ("limit", "5 per month", "30d"),
        ("limit", "5 days", "5 per day"),
        ("quiet", "10-6 UTC", "am or pm"),
        ("quiet", "11-7am UTC", "am or pm"),
        ("quiet", "11:00-7:00am UTC", "am or pm"),
        ("quiet", "13pm-7am UTC", "time of day"),
        ("quiet", "11pm-7am", "time zone"),
        ("quiet", "11pm-7 am", "time zone"),
        ("quiet", "23-7 PST", "America/Los_Angeles"),
        ("quiet", "23-7 berlin", "Europe/Berlin"),
        ("quiet", "23-7 Europe/Lisbonn", "Europe/Lisbon,"),
        ("quiet", "23-7 +05:30", "Asia/Kolkata"),
        ("quiet", "23-7 localtime", "tz database"),
    ],
)
def test_an_unclear_value_is_refused_with_its_cause(db, option, value, cause):
    with pytest.raises(InvalidInputError, match=cause):
        rule_for(db, **{option: value})


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"topics": ["tech,science"]}, "not a list"),
        ({"topics": ["tech*"]}, "only patterns"),
        ({"topics": ["*/fx"]}, "only patterns"),
        ({"topics": ["'*'"]}, "quotes"),
        ({"topics": ["-sport"]}, "use exclude"),
        ({"require": [" tech"]}, "space"),
        ({"exclude": ["a|b"]}, "not a list"),
        ({"mute": ["bitcoin,crypto"]}, "not a list"),
        ({"mute": ["bitcoin OR crypto"]}, "not a list"),
        ({"mute": ["crypto*"]}, "whole words"),
        ({"mute": ["/crypto/i"]}, "whole words"),
        ({"mute": ['"gold price"']}, "quotes"),
        ({"quiet": "23:00-07:00 est"}, "America/New_York"),
        ({"quiet": "23:00-07:00 GMT"}, "Europe/London"),
        ({"quiet": "23:00-07:00 Etc/GMT+2"}, "behind UTC"),
        ({"quiet": "10:00-6:00 UTC"}, "write pm"),
        ({"topics": ["a/b", "a"], "exclude": ["a/*"]}, "nothing is sent"),
        ({"require": ["a"], "exclude": ["a"]}, "nothing is sent"),
        ({"min_score": 5, "urgent_score": 5}, "every item"),
    ],
)
def test_a_doubtful_rule_is_kept_with_a_warning_and_can_be_updated(db, caplog, options, cause):
    rule = rule_for(db, **options)
    [warning] = caplog.messages
    assert cause in warning
    db.update("desk", limit="2/h")
    assert db.status("desk")[0].rule == rule | {"limit": "2/h"}


def test_a_sound_rule_has_no_warning(db, caplog):
    mute = ["10,000 steps", "c++", "o'neill", "rock and roll"]
    rule_for(db, topics=["a/*", "*"], exclude=["a/b/*"], mute=mute, quiet="09:00-08:00 CET")
    assert caplog.messages == []


def test_a_topic_may_hold_a_comma(db):
    rule_for(db, topics=["Washington, D.C."])
    db.add("a", ["Washington, D.C."])
    assert len(db.receive("desk")) == 1
