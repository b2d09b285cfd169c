"""A subscriber's address: what it does to the label, and who may see it."""

import logging

import pytest

from newsdb import Address, InvalidInputError, NewsDB, NotFoundError, copy
from tests.behaviour.helpers import add, status

URL = "ntfys://example.org/hush-hush"


def via_of(db, name="phone"):
    return status(db, name).rule["via"]


@pytest.mark.parametrize("kind", [{}, {"limit": "5/h"}], ids=["instant", "ranked"])
def test_a_subscriber_with_an_address_is_left_to_the_sender(db, kind):
    db.subscribe_many({name: {"topics": ["news"], **kind} for name in ("phone", "app")})
    add(db, a=1)
    db.set_address("phone", f" {URL}\n")
    assert db.addresses(["phone", "app", "nobody", "phone"]) == {"phone": Address(URL)}
    assert [db.has_address(name) for name in ("phone", "app", "nobody")] == [True, False, False]
    assert [each.subscriber for each in db.receive()] == ["app"]
    assert [each.subscriber for each in db.receive(via="notify")] == ["phone"]


@pytest.mark.parametrize("via", [None, "mail", "notify"])
def test_clearing_an_address_restores_the_label(db, via):
    db.subscribe("phone", ["*"], via=via)
    db.set_address("phone", "json://example.org")
    db.set_address("phone", URL)
    db.update("phone", min_score=1)
    db.subscribe("phone", **status(db, "phone").rule)
    assert (via_of(db), db.addresses(["phone"])) == ("notify", {"phone": Address(URL)})
    for _ in range(2):
        db.set_address("phone", None)
        assert (via_of(db), db.has_address("phone")) == (via, False)


def test_a_label_that_is_given_meanwhile_waits_until_the_address_is_cleared(db, caplog):
    names = "abcd"
    db.subscribe_many({name: {"topics": ["*"], "via": "notify"} for name in names})
    for name in "abc":
        db.set_address(name, URL)
    db.subscribe_many({name: {"topics": ["news"], "via": None if name == "a" else "mail"} for name in names})
    db.update("c", via="chat")
    assert "via 'chat' takes effect only when the subscriber's address is cleared" in caplog.messages
    assert [via_of(db, name) for name in names] == ["notify", "notify", "notify", "mail"]
    for name in names:
        db.set_address(name, None)
    assert [via_of(db, name) for name in names] == [None, "mail", "chat", "mail"]


def test_unsubscribing_forgets_the_address(db, sql):
    db.subscribe("phone", ["*"])
    db.set_address("phone", URL)
    db.unsubscribe("phone")
    db.subscribe("phone", ["*"])
    assert (via_of(db), sql("SELECT * FROM newsdb_addresses")) == (None, [])


@pytest.mark.parametrize(
    "url",
    [
        *("hush-hush", "nosuch://hush-hush", "tgram://hush-hush", "", " ", ",", b"json://hush-hush", 7),
        *(f"{URL},nosuch://hush-hush", f"{URL}\0", f"{URL}\ud800", f"{URL}\n{URL}", URL + "x" * 20_000),
    ],
    ids=lambda url: ascii(url)[:40],
)
def test_a_bad_address_is_refused_without_being_repeated(db, caplog, url):
    db.subscribe("phone", ["*"])
    logging.getLogger("apprise").addHandler(caplog.handler)
    try:
        with caplog.at_level(1, "apprise"), pytest.raises(InvalidInputError, match="the address") as refusal:
            db.set_address("phone", url)
    finally:
        logging.getLogger("apprise").removeHandler(caplog.handler)
    assert "hush" not in str(refusal.value) + caplog.text
    assert (via_of(db), db.has_address("phone")) == (None, False)


def test_an_unknown_subscriber_gets_no_address(db):
    with pytest.raises(NotFoundError):
        db.set_address("nobody", URL)


def test_the_repr_of_an_address_does_not_show_it():
    assert repr(Address(URL)) == "Address()"


def test_a_copy_has_the_addresses_and_links(db, target, new_target):
    db.subscribe("phone", ["*"], via="mail")
    db.set_address("phone", URL)
    link = db.link("phone")
    copy(target, destination := new_target())
    with NewsDB(destination) as copied:
        assert (copied.addresses(["phone"]), copied.link("phone")) == ({"phone": Address(URL)}, link)
        copied.set_address("phone", None)
        assert via_of(copied) == "mail"
