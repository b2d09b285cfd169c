"""`keywords` and `exclude_sources`, and changing single entries with `mute` and `unmute`."""

from functools import partial

import pytest

from newsdb import InvalidInputError, Item, NewsDB, NotFoundError
from tests.behaviour.helpers import status, take
from tests.safety.running import in_background

either_kind = pytest.mark.parametrize("kind", [{}, {"limit": "9/h"}], ids=["instant", "ranked"])
#: A long list is searched in another way than a short one.
either_length = pytest.mark.parametrize(
    "padding", [[], [f"filler{n}" for n in range(40)]], ids=["short", "long"]
)


def explained(db, id):
    answer = db.why("desk", id)
    return answer.verdict, answer.detail


@either_kind
@either_length
def test_a_title_must_have_one_of_the_keywords(db, kind, padding):
    db.subscribe("desk", ["*"], keywords=["art", "oil price", *padding], **kind)
    titles = {"a": "Modern ART", "b": "Earth", "c": "Oil  price falls", "d": "Price of oil", "e": None}
    db.add_many(Item(id, [], data=title and {"title": title}) for id, title in titles.items())
    assert take(db) == ["a", "c"]
    for id in "bde":
        verdict, detail = explained(db, id)
        assert verdict == "excluded"
        assert detail.startswith('Its title has none of the keywords ["art",')


def test_keywords_apply_to_the_titles_that_were_stored_before(db):
    db.add_many(Item(title, [], data={"title": title}) for title in ("Café", "Tea"))
    db.subscribe("desk", ["*"], limit="5/h", keywords=["cafe"])
    assert take(db) == ["Café"]


@either_kind
@either_length
def test_an_excluded_source_is_passed_over_and_no_other(db, kind, padding):
    db.subscribe("desk", ["*"], exclude_sources=["blog", "x" * 250, *padding], **kind)
    sources = {"a": "blog", "b": "blog.example", "c": None, "d": "x" * 250}
    db.add_many(Item(id, [], source=source) for id, source in sources.items())
    assert take(db) == ["b", "c"]
    assert explained(db, "a") == ("excluded", 'It is from the excluded source "blog".')


def test_pruning_keeps_the_lists_that_the_rule_still_has(db, clock):
    db.subscribe("desk", ["*"], keywords=["oil"], exclude_sources=["blog"])
    db.update("desk", min_score=0)
    clock.advance(days=2)
    db.prune("1d")
    db.add_many(Item(source, [], data={"title": "Oil"}, source=source) for source in ("blog", "wire"))
    assert take(db) == ["wire"]


def muted(db):
    rule = status(db).rule
    return rule["mute"], rule["exclude"], rule["exclude_sources"]


def test_mute_and_unmute_keep_the_other_entries(db):
    db.subscribe("desk", ["*"], mute=["Café"], exclude=["sport/*"])
    db.mute("desk", ["oil", "cafe"], topics=["weather"], sources=["blog"])
    assert muted(db) == (["Café", "oil"], ["sport/*", "weather"], ["blog"])
    db.unmute("desk", ["CAFE", "never muted"], topics=["sport/*"], sources=["blog"])
    assert muted(db) == (["oil"], ["weather"], None)


def test_words_that_are_muted_at_the_same_time_are_all_kept(db, opened):
    db.subscribe("desk", ["*"])
    words = [f"word{n}" for n in range(6)]
    for result in [in_background(partial(opened(NewsDB).mute, "desk", [word])) for word in words]:
        result()
    assert muted(db)[0] == words


def test_a_refused_mute_changes_nothing(db):
    db.subscribe("desk", ["*"], mute=[f"word{n}" for n in range(1000)])
    for words in "oil", [""], ["one too many"]:
        with pytest.raises(InvalidInputError):
            db.mute("desk", words, sources=["blog"])
    assert muted(db)[2] is None
    with pytest.raises(NotFoundError):
        db.unmute("nobody", ["oil"])
