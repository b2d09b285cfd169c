"""`via`: each label's subscribers are served by that label's workers."""

import asyncio
from functools import partial

import pytest

from newsdb import InvalidInputError
from newsdb.receiving import watcher
from tests.behaviour.helpers import add, status, take
from tests.safety.running import eventually, in_background

either_kind = pytest.mark.parametrize("kind", [{}, {"limit": "5/h"}], ids=["instant", "ranked"])


def served(deliveries):
    return sorted(each.subscriber for each in deliveries)


def subscribe_three(db, **rule):
    for name, via in ("phone", None), ("inbox", "mail"), ("room", "chat"):
        db.subscribe(name, ["news"], via=via, **rule)


@either_kind
def test_a_worker_serves_only_its_own_label(db, kind):
    subscribe_three(db, **kind)
    for item in "ab":  # The first is found by asking everyone, and the second from its arrival.
        add(db, **{item: 1})
        assert served(db.receive()) == ["phone"]
        assert served(db.receive(via="post")) == []
        assert served(db.receive(via="mail")) == ["inbox"]
        assert next(db.listen(via="chat")).subscriber == "room"
        assert db.receive() == db.receive(via="mail") == db.receive(via="chat") == []


def test_the_asynchronous_calls_take_a_label(db):
    subscribe_three(db)
    add(db, a=1)

    async def both():
        return [*await db.areceive(via="mail"), await anext(db.alisten(via="chat"))]

    assert served(asyncio.run(both())) == ["inbox", "room"]


def test_naming_a_subscriber_works_whatever_its_label(db):
    subscribe_three(db)
    add(db, a=1)
    assert take(db, "inbox") == take(db, "room", via="mail") == ["a"]
    assert status(db, "inbox").rule["via"] == "mail"


@either_kind
def test_a_subscriber_whose_label_changes_leaves_the_line_that_it_was_in(db, kind):
    db.subscribe_many({name: {"topics": ["news"], **kind} for name in "xyz"})
    add(db, a=1)
    assert served(db.receive(n=1)) == ["x"]
    db.update("y", via="mail")
    assert served(db.receive()) == ["z"]
    assert served(db.receive(via="mail")) == ["y"]


def test_a_queued_item_is_found_although_a_revision_took_it_off_the_topic(db):
    subscribe_three(db)
    add(db, a=1)
    assert served(db.receive(via="mail")) == ["inbox"]
    add(db, b=1)
    db.revise("b", topics=["other"])
    assert [each.item.id for each in db.receive(via="mail")] == ["b"]


@pytest.mark.parametrize("named", [1, 6])
def test_waiters_of_every_label_wake_for_their_own(db, monkeypatch, named):
    monkeypatch.setattr(watcher, "TICK_S", 10**6)
    subscribe_three(db)
    names = [f"desk-{n}" for n in range(named)]
    db.subscribe_many({name: {"topics": ["news"], "via": f"label of {name}"} for name in names})
    calls = [{}, {"via": "mail"}, *({"subscriber": name} for name in names)]
    waiting = [in_background(partial(db.receive, wait="1h", **call)) for call in calls]
    eventually(lambda: len(db._receiver.waiters()._sleepers) == len(calls))
    add(db, a=1)
    assert [served(result()) for result in waiting] == [[name] for name in ["phone", "inbox", *names]]


@pytest.mark.parametrize("via", ["", 5, ["mail"]])
def test_a_label_is_text_that_is_not_empty(db, via):
    with pytest.raises(InvalidInputError, match="via"):
        db.subscribe("desk", ["*"], via=via)
    with pytest.raises(InvalidInputError, match="via"):
        db.receive(via=via)
