"""The tokens of a reader's own page and feed."""

import string

import pytest

from newsdb import InvalidInputError, LinkHolder, NewsDB, NotFoundError


@pytest.fixture
def link(db):
    db.subscribe_many({name: {"topics": ["*"]} for name in ("ada", "bo")})
    return db.link("ada")


def holders(db, link):
    return db.link_holder(link.token), db.link_holder(link.feed_token)


def test_each_token_stands_for_one_subscriber_and_one_use(db, link):
    assert holders(db, link) == (LinkHolder("ada", "reader"), LinkHolder("ada", "feed"))
    assert holders(db, db.link("bo")) == (LinkHolder("bo", "reader"), LinkHolder("bo", "feed"))


def test_a_link_outlasts_a_change_of_rule_and_is_the_same_for_every_handle(db, opened, link):
    db.subscribe("ada", ["sport"], limit="5/d")
    db.update("ada", paused=True)
    assert opened(NewsDB).link("ada") == link


def test_renewing_ends_both_tokens_and_nobody_elses(db, link):
    other, renewed = db.link("bo"), db.link("ada", renew=True)
    assert holders(db, link) == (None, None)
    assert all(holders(db, renewed) + holders(db, other))
    assert db.link("ada") == renewed


def test_a_subscriber_that_is_made_again_does_not_revive_its_tokens(db, link):
    db.unsubscribe("ada")
    assert holders(db, link) == (None, None)
    db.subscribe("ada", ["*"])
    assert db.link("ada") != link
    assert holders(db, link) == (None, None)


def test_a_token_means_nothing_in_another_channel(opened, link):
    other = opened(NewsDB, channel="other")
    other.subscribe("ada", ["*"])
    other.link("ada")
    assert holders(other, link) == (None, None)


def test_a_token_with_any_character_changed_stands_for_nobody(db, link):
    db.link("bo")
    token = link.token
    changed = {token[:place] + new + token[place + 1 :] for place in range(40) for new in "AB-_"}
    changed |= {token[:10] + new + token[11:] for new in string.ascii_letters}  # The end of the key.
    assert not any(map(db.link_holder, changed - {token}))


@pytest.mark.parametrize("text", ["", "x", "é" * 40, "_" * 40, "f" * 40, "\0" * 40, "\ud800", None])
def test_other_text_stands_for_nobody(db, link, text):
    assert db.link_holder(text) is None


def test_the_repr_of_a_link_shows_no_token(link):
    assert repr(link) == "Link()"


def test_bad_arguments_are_refused(db, link):
    with pytest.raises(NotFoundError):
        db.link("nobody")
    with pytest.raises(NotFoundError):
        db.link("nobody", renew=True)
    with pytest.raises(InvalidInputError, match="renew"):
        db.link("ada", renew="no")
