"""Creating and editing a rule, and trying it first."""

from datetime import timedelta

import pytest

from newsdb import Item
from newsdb.values.rules import OPTIONS
from newsdb.web.console import rule_form, rule_wording, what_if
from tests.web.console.pages import values_of, visit

AWKWARD = ["a\nb", " padded ", '"quoted"', "x = 1", "cr\rlf\r\n", "tab\t\u2028"]
EVERY_OPTION = {
    "topics": ["town/*", *AWKWARD],
    "min_score": 0.1 + 0.2,
    "limit": ["1000/d", "3/90m"],
    "max_age": "1500ms",
    "max_pending": 7,
    "urgent_score": 2**62 + 1,
    "max_attempts": 3,
    "require": ["r", "\nr"],
    "exclude": ["e", "e\n"],
    "mute": AWKWARD,
    "distinct": "2h",
    "per_source": 2,
    "quiet": "23:00-07:00 Europe/Paris",
    "notices": True,
    "pace": True,
    "topic_weights": dict.fromkeys(AWKWARD, 0.1),
    "source_weights": {"s=1": -1e-7, "zero": 0},
    "word_weights": {"sea wall": 4},
    "backfill": False,
    "via": " mail\n2",
    "keywords": ["k"],
    "exclude_sources": AWKWARD,
    "paused": True,
    "unless_sent_to": "other\r",
    "digest": None,  # It does not go with pace.
}


def rule_of(db, name="phone"):
    return db.status(name)[0].rule


@pytest.fixture
def editor(operator):
    return lambda: visit(operator, "/subscriber/rule", name="phone")


def test_every_option_has_a_field_and_a_sentence(db):
    assert EVERY_OPTION.keys() == OPTIONS.keys()
    assert {field.name for field in rule_form.FIELDS} == OPTIONS.keys() - {"paused"} | {"story_gap"}
    db.subscribe("phone", **EVERY_OPTION)
    rule = rule_of(db) | {"digest": "07:00,18:00 UTC"}
    assert len(set(rule_wording.sentences(rule))) == len(OPTIONS) - 1


def test_a_rule_reads_as_plain_sentences(db):
    db.subscribe(
        "phone", ["a/*", "b"], limit=["5/d", "2/90m"], quiet="11pm-7am UTC", min_score=0, mute=["x", "y"]
    )
    assert list(rule_wording.sentences(rule_of(db))) == [
        "Follows all of “a” and “b”.",
        "Gets the best 5 a day and 2 in 90 minutes.",
        "Quiet hours are from 23:00 to 07:00, UTC time.",
        "Skips items that score under 0.",
        "Skips titles that mention “x” or “y”.",
    ]


def test_saving_alters_nothing_that_was_not_touched(db, editor):
    db.subscribe("phone", **EVERY_OPTION)
    before = rule_of(db)
    assert "Nothing was changed" in editor().press("Save").text
    assert "has been saved" in editor().press("What if?", max_attempts="4").press("Save").text
    assert rule_of(db) == before | {"max_attempts": 4}


def test_a_new_line_in_a_list_leaves_its_awkward_entries_as_they_were(db, editor):
    db.subscribe("phone", **EVERY_OPTION)
    before, page = rule_of(db), editor()
    shown = values_of(page.form_with("Save")[0])
    page.press("Save", mute=shown["mute"] + "\r\n new ", topic_weights="new=-2\r\n" + shown["topic_weights"])
    weights = before["topic_weights"] | {"new": -2}
    assert rule_of(db) == before | {"mute": sorted([*AWKWARD, "new"]), "topic_weights": weights}


def test_what_someone_else_changed_meanwhile_is_kept(db, editor):
    db.subscribe("phone", ["a"], limit="5/d", mute=["old", "gone"], word_weights={"w": 1, "x": 1})
    page = editor()
    db.mute("phone", ["theirs"])
    db.weigh("phone", word_weights={"w": 5})
    db.update("phone", min_score=3, pace=True, paused=True)
    expected = rule_of(db) | {"mute": ["mine", "old", "theirs"], "word_weights": {"w": 5, "x": 2}}
    page.press("Save", mute="old\nmine", word_weights="w = 1\nx = 2")
    assert rule_of(db) == expected


@pytest.mark.parametrize(
    ("before", "typed", "after"),
    [
        ({}, {"limit": "1,000 a day, 2/h"}, {"limit": ["1000/d", "2/h"]}),
        ({"pace": True}, {"pace": None, "limit": ""}, {"pace": False, "limit": None}),
        ({"mute": ["a"]}, {"mute": "", "topics": ""}, {"mute": None, "topics": []}),
        ({}, {"backfill": None, "min_score": "0"}, {"backfill": False, "min_score": 0}),
        ({}, {"story_gap": "1h"}, {"distinct": "1h"}),
        ({"distinct": "1h"}, {"story_gap": ""}, {"distinct": True}),
        ({"distinct": "1h"}, {"distinct": None}, {"distinct": False}),
    ],
)
def test_a_field_sets_and_clears_its_option(db, editor, before, typed, after):
    db.subscribe("phone", ["a"], limit="5/d", **before)
    expected = rule_of(db) | after
    editor().press("Save", **typed)
    assert rule_of(db) == expected


@pytest.mark.parametrize("button", ["Save", "What if?"])
@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("min_score", "high", "“Lowest score” must be a number, such as 7 or 7.5, not 'high'."),
        ("quiet", "23:00-07:00 UTC", "“Quiet hours” works only with a limit."),
        ("max_attempts", "1.5", "“Most tries” must be a whole number"),
        ("word_weights", "sea wall", "Each line of “Word weights” must be a name, = and a number"),
        ("story_gap", "long", "“A story begins anew after” must be a length of time"),
    ],
)
def test_a_refused_form_names_the_field_and_keeps_what_was_typed(db, editor, button, name, text, message):
    db.subscribe("phone", ["a"])
    before, typed = rule_of(db), {name: text, "mute": "one\r\ntwo", "notices": "on"}
    page = editor().press(button, **typed)
    assert (page.status, rule_of(db)) == (400, before)
    assert message in page.part("error").text
    assert page.part(f"field-{name}").attributes["aria-invalid"] == "true"
    assert values_of(page.form_with("Save")[0]).items() >= typed.items()
    page.press("Save", **{name: ""})
    assert rule_of(db) == before | {"mute": ["one", "two"], "notices": True}


def test_an_address_survives_an_edit(db, editor):
    db.subscribe("phone", ["a"], via="mail")
    db.set_address("phone", "json://127.0.0.1/")
    editor().press("Save", limit="5/d")
    assert db.has_address("phone")
    db.set_address("phone", None)
    assert rule_of(db)["via"] == "mail"


def test_the_longest_lists_can_be_edited(db, editor):
    db.subscribe("phone", ["a"], exclude_sources=[f"{n}".ljust(1500, "x") for n in range(1000)])
    editor().press("Save", min_score="1")
    assert (rule_of(db)["min_score"], len(rule_of(db)["exclude_sources"])) == (1, 1000)


def test_a_subscriber_is_created_paused_and_removed_but_never_replaced(db, operator):
    form = visit(operator, "/subscribers/new")
    assert "“Name” must be" in form.press("Create").text
    page = form.press("Create", name="phone", limit="5/d")
    db.subscribe("twin", ["*"], limit="5/d")
    assert "belongs to a subscriber already" in form.press("Create", name="phone").text
    assert rule_of(db) == rule_of(db, "twin")
    page = page.press("Pause")
    assert rule_of(db)["paused"]
    page = page.press("Resume")
    assert not rule_of(db)["paused"]
    page.press("Remove for good")
    assert [each.subscriber for each in db.status()] == ["twin"]


@pytest.fixture
def a_morning(db, clock):
    """Items that score 1 to 6, ten minutes apart."""
    db.subscribe("phone", ["town"], limit="2/d")
    db.add_many(Item(f"s{n}", ["town"], n, clock.now - timedelta(minutes=70 - 10 * n)) for n in range(1, 7))


@pytest.mark.usefixtures("a_morning")
def test_what_if_compares_the_two_rules_and_saves_nothing(db, editor):
    before = db.status()
    page = editor().press("What if?", min_score="4", limit="3/d")
    trial = page.part("what-if")
    assert [cell.text for cell in trial.all("td")][1:5] == ["2", "3", "0%", "100%"]
    assert page.titles("what-if") == [
        "Would also get 3",
        "s6",
        "s5",
        "s4",
        "Would no longer get 2",
        "s2",
        "s1",
    ]
    assert db.status() == before


@pytest.mark.usefixtures("a_morning")
def test_in_a_busy_channel_what_if_takes_the_newest_items_on_the_rules_topics(db, editor, monkeypatch):
    monkeypatch.setattr(what_if, "MOST_ITEMS", 4)
    db.add_many(Item(f"other{n}", ["sport"]) for n in range(5))
    page = editor().press("What if?", limit="1/d")
    assert "the newest 4 items" in page.text
    assert page.titles("what-if") == ["Would also get 0", "Would no longer get 1", "s4"]


@pytest.mark.usefixtures("a_morning")
def test_what_if_gives_up_on_a_replay_that_takes_too_long(editor, monkeypatch):
    monkeypatch.setattr(what_if, "LONGEST_S", -1)
    assert "takes too long" in editor().press("What if?").part("error").text
