"""What a subscriber does not want: topics, words, repeats, loud sources and the night."""

from datetime import UTC, datetime, timedelta

import pytest

from newsdb import InvalidInputError, Item, NotFoundError
from tests.behaviour.helpers import add, ids, one, status, take, verdict
from tests.models.rule import Rule
from tests.support import plain_connection, set_the_views_clock

both_kinds = pytest.mark.parametrize("limit", [None, "9/h"], ids=["instant", "ranked"])


@both_kinds
def test_require_and_exclude_take_patterns_and_name_the_topic(db, limit):
    db.subscribe(
        "desk", ["markets/*"], require=["lang/en", "desk/*"], exclude=["markets/crypto/*", "%"], limit=limit
    )
    english = ["lang/en", "desk"]
    db.add("wanted", ["markets/cryptography", "_", *english])
    db.add("french", ["markets/fx", "lang/fr", "desk/fx"])
    db.add("coins", ["markets/fx", "markets/crypto", *english])
    db.add("percent", ["markets", "%", *english])
    assert take(db) == ["wanted"]
    assert [db.why("desk", id).detail for id in ("french", "coins", "percent")] == [
        'It lacks the required topic "lang/en".',
        'It is on the excluded topic "markets/crypto/*".',
        'It is on the excluded topic "%".',
    ]


@pytest.mark.parametrize(
    ("phrase", "muted", "let_through"),
    [
        (
            "bitcoin",
            ["BITCOIN slides", "Bitcoin\u2019s fall", "(bitcoin)", "bit\xadcoin", "bitcoin\u6025\u843d"],
            ["Bitcoins", "bit coin"],
        ),
        ("interest  rate", ["The Interest\nRate rises"], ["interest rates", "rate interest"]),
        ("Stra\xdfe", ["STRASSE gesperrt"], ["Hauptstra\xdfe"]),
        ("caf\xe9", ["CAFE\u0301 opens", "cafe"], ["caf\xe9s"]),
        ("istanbul", ["\u0130STANBUL"], []),
        ("\u6771\u4eac", ["\u897f\u6771\u4eac\u5e02"], ["\u4eac\u6771"]),
        ("\u0915\u0932", ["\u0906\u091c \u0915\u0932"], ["\u0915\u0932\u093e"]),
        ("5%", ["Up 5% today"], ["Up 5 points", "Up 15%"]),
        ("a_b", ["a_b"], ["a b", "axb"]),
        ("c++", ["C++ 26"], ["C 26"]),
        ('o\'neil "x"', ["O'Neil \u201cx\u201d"], ["o neil x"]),
    ],
    ids=lambda value: ascii(value)[:12],
)
def test_mute_finds_whole_words_in_any_case_and_script(db, phrase, muted, let_through):
    db.add("stored before", [], data={"title": muted[0]})
    db.subscribe("desk", ["*"], mute=[phrase], limit="99/h")
    db.subscribe("instant", ["*"], mute=[phrase])
    db.add_many(Item(title, [], data={"title": title}) for title in muted + let_through)
    db.add("untitled", [])
    assert take(db) == take(db, "instant") == [*let_through, "untitled"]
    assert db.why("desk", "stored before").detail == f'Its title has the muted "{phrase}".'


@both_kinds
def test_a_revised_title_is_judged_again(db, limit):
    db.subscribe("desk", ["*"], mute=["bitcoin"], limit=limit)
    db.add("a", [], data={"title": "Bitcoin"})
    assert take(db) == []
    db.revise("a", data={"title": "Gold"})
    assert take(db) == ["a"]


def test_an_unwanted_item_spends_nothing_even_if_it_is_urgent(db):
    db.subscribe("desk", ["*"], exclude=["crypto"], limit="1/h", urgent_score=9)
    db.add("coins", ["crypto"], score=10)
    add(db, wanted=1)
    assert take(db) == ["wanted"]


def story(db, name, source=None, **scores):
    db.add_many(Item(id, [], score, source=source, story=name) for id, score in scores.items())


class TestDistinct:
    @pytest.mark.parametrize(("limit", "told"), [(None, "first"), ("9/h", "best")])
    def test_one_item_stands_for_each_story(self, db, limit, told):
        db.subscribe("desk", ["*"], distinct=True, limit=limit)
        story(db, "yen", first=2, best=3)
        story(db, None, alone=1, also_alone=1)
        assert take(db) == [told, "alone", "also_alone"]
        story(db, "yen", later=9)
        assert take(db) == []
        assert db.why("desk", "later").detail == f'Its story has been told by the item "{told}".'

    @pytest.mark.parametrize("ending", ["expires", "is retracted"])
    def test_a_ranked_subscriber_may_get_another_if_that_one(self, db, clock, ending):
        db.subscribe("desk", ["*"], distinct=True, limit="9/h", max_age="1h")
        db.add("first", [], score=2, story="yen", time=clock.now - timedelta(minutes=59))
        story(db, "yen", second=1)
        one(db).retry("1h")
        assert (db.receive(), verdict(db, "second")) == ([], "repeat")
        clock.advance(minutes=2) if ending == "expires" else db.retract("first")
        assert verdict(db, "second") == "waiting"
        assert ids(db.receive()) == ["second"]

    def test_an_urgent_item_passes_unless_the_earlier_was_urgent_too(self, db):
        db.subscribe("desk", ["*"], distinct=True, limit="9/h", urgent_score=8)
        for id, score, expected in ("tremor", 5, ["tremor"]), ("quake", 8, ["quake"]), ("again", 9, []):
            story(db, "quake", **{id: score})
            assert take(db) == expected

    def test_what_was_sent_before_the_option_counts_and_a_prune_frees_no_story(self, db, clock):
        db.subscribe("desk", ["*"])
        story(db, "yen", first=1)
        take(db)
        db.update("desk", distinct=True)
        clock.advance(days=2)
        assert db.prune("1d") == 1
        story(db, "yen", second=1)
        assert take(db) == []
        db.prune("1d", forget_ids_after="1d")
        story(db, "yen", third=1)
        assert take(db) == ["third"]


class TestPerSource:
    def test_the_allowance_is_filled_from_others_however_many_are_passed_over(self, db, clock):
        db.subscribe("desk", ["*"], limit="5/h", per_source=2)
        story(db, None, "wire", **{f"w{n}": 1000 - n for n in range(500)})
        story(db, None, None, a=3, b=2, c=1, d=0)
        assert take(db) == ["w0", "w1", "a", "b", "c"]
        clock.advance(hours=1)
        assert take(db) == ["w2", "w3", "d"]
        assert db.why("desk", "w4").detail.endswith(
            'its source "wire" has had its 2 until 2030-01-01T02:00:00.000Z.'
        )
        assert status(db).stalled_for is None
        clock.advance(hours=1)
        assert ids(db.receive()) == ["w4", "w5"]

    def test_if_a_storys_best_item_is_capped_its_next_best_is_eligible(self, db):
        db.subscribe("desk", ["*"], limit="5/h", per_source=1, distinct=True)
        story(db, "oil", "wire", oil=9)
        story(db, "yen", "wire", best=8)
        story(db, "yen", "blog", next_best=7)
        assert take(db) == ["oil", "next_best"]

    def test_urgent_items_pass_and_count_and_so_do_those_sent_before_the_option(self, db):
        db.subscribe("desk", ["*"], limit="9/h", urgent_score=9)
        story(db, None, "wire", before=1)
        take(db)
        db.update("desk", per_source=3)
        story(db, None, "wire", flash=9, a=2, b=1)
        assert take(db) == ["flash", "a"]
        story(db, None, "wire", second_flash=9)
        assert take(db) == ["second_flash"]


class TestQuiet:
    def test_a_retry_that_they_held_goes_when_they_end_although_the_limit_is_spent(self, db, clock):
        clock.now = datetime(2030, 1, 1, 22, tzinfo=UTC)
        db.subscribe("desk", ["news"], limit="1/d", quiet="23:00-07:00 UTC")
        add(db, a=1)
        db.receive("desk", lease="2h")
        clock.advance(hours=3)
        assert take(db) == []
        clock.advance(hours=6)
        assert take(db) == ["a"]

    def test_only_urgent_items_come_in_the_night_and_then_the_best_of_the_morning(self, db, clock):
        clock.now = datetime(2030, 1, 1, 21, 59, tzinfo=UTC)
        db.subscribe(
            "desk", ["*"], limit="3/h", urgent_score=9, quiet="23:00-07:00 Europe/Paris", notices=True
        )
        add(db, retried=1, corrected=1)
        retried, corrected = db.receive("desk")
        retried.retry("5m")
        corrected.ack()
        clock.advance(hours=2)
        db.revise("corrected", data={"title": "New"})
        add(db, poor=1, fair=2, flash=9)
        assert take(db) == ["flash"]
        assert (status(db).held_by, status(db).next_allowance_at) == (
            "quiet",
            datetime(2030, 1, 2, 6, tzinfo=UTC),
        )
        clock.now = datetime(2030, 1, 2, 6, tzinfo=UTC) - timedelta(milliseconds=1)
        add(db, best=5)
        assert (db.receive(), status(db).stalled_for) == ([], None)
        clock.advance(milliseconds=1)
        assert ids(db.receive()) == ["retried", "corrected", "best", "fair"]

    @pytest.mark.parametrize("hours", ["23:00-07:00", "01:00-02:30", "02:30-04:00", "02:10-02:20"])
    @pytest.mark.parametrize(
        ("zone", "change"),
        [("Europe/Paris", (3, 31, 1)), ("Europe/Paris", (10, 27, 1)), ("Australia/Lord_Howe", (10, 5, 15))],
    )
    @pytest.mark.usefixtures("sql")
    def test_the_views_follow_the_local_clock_through_its_changes(
        self, db, clock, target, hours, zone, change
    ):
        rule = Rule(["*"], quiet=f"{hours} {zone}")
        db.subscribe("desk", ["*"], limit="1/h", quiet=rule.quiet)
        with plain_connection(target) as shell:
            set_the_views_clock(shell)
            for minutes in range(-240, 480, 25):
                now = datetime(2030, *change, tzinfo=UTC) + timedelta(minutes=minutes)
                shell.exec_driver_sql(f"UPDATE test_clock SET now_ms = {now.timestamp() * 1000:.0f}")
                end = rule.quiet_ends(now).timestamp() * 1000 if rule.is_quiet(now) else None
                assert shell.exec_driver_sql("SELECT next_allowance_ms FROM v_status").scalar() == end, now

    def test_offsets_that_the_tz_database_no_longer_gives_are_replaced(self, db, sql):
        db.subscribe("desk", ["*"], limit="1/h", quiet="00:00-02:00 Europe/Paris")
        sql("UPDATE newsdb_zone_offsets SET offset_ms = 18000000")
        add(db, a=1)
        assert take(db) == []


class TestUpdate:
    def test_it_changes_only_what_is_given_and_none_clears(self, db):
        db.subscribe("desk", ["a"], limit="5/h", mute=["x"], distinct=True, quiet="23:00-7:00 UTC")
        before = status(db).rule
        db.update("desk", limit="10/h", mute=None, distinct=None, exclude=iter(["b"]))
        assert status(db).rule == before | {
            "limit": "10/h",
            "mute": None,
            "distinct": False,
            "exclude": ["b"],
        }

    def test_it_applies_to_the_items_that_are_still_candidates(self, db, clock):
        db.subscribe("desk", ["*"], limit="1/h")
        db.add_many(
            Item(title, [], score, data={"title": title})
            for score, title in enumerate(["gold", "oil", "yen"])
        )
        assert take(db) == ["yen"]
        db.update("desk", mute=["oil"])
        clock.advance(hours=1)
        assert take(db) == ["gold"]

    def test_it_needs_a_subscriber(self, db):
        with pytest.raises(NotFoundError):
            db.update("desk", limit="1/h")


@pytest.mark.parametrize(
    ("changes", "example"),
    [
        ({"quiet": "23:00-07:00 Europe/Pariss"}, "Europe/Paris"),
        ({"quiet": "23:00-07:00 Europe"}, "Europe/Paris"),
        ({"quiet": "23:00-07:00 ../zoneinfo/UTC"}, "Europe/Paris"),
        ({"quiet": "23:00-07:00"}, "Europe/Paris"),
        ({"quiet": "25:00-07:00 UTC"}, "23:00-07:00"),
        ({"quiet": "07:00-07:00 UTC"}, "23:00-07:00"),
        ({"quiet": "23:00-07:00 UTC", "limit": None}, 'limit="5/h"'),
        ({"per_source": 2, "limit": None}, 'limit="5/h"'),
        ({"per_source": 0}, "at least 1"),
        ({"mute": [" \u200b"]}, '["bitcoin"]'),
        ({"mute": "bitcoin"}, '["bitcoin"]'),
        ({"mute": [str(n) for n in range(1001)]}, "1,000"),
        ({"exclude": [""]}, "markets/crypto/*"),
        ({"require": [1]}, "string"),
        ({"distinct": "no"}, "True or False"),
        ({"topics": None}, '["markets"]'),
        ({"limt": "1/h"}, "limit"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_wrong_option_is_refused_with_an_example_and_changes_nothing(db, changes, example):
    db.subscribe("desk", ["*"], limit="1/h")
    before = status(db).rule
    with pytest.raises(InvalidInputError) as refusal:
        db.update("desk", **changes)
    assert example in str(refusal.value)
    assert status(db).rule == before
