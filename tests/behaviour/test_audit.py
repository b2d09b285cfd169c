"""The times that `history` keeps for an audit."""

from datetime import timedelta

import pytest

from newsdb import Item, NewsDB
from newsdb.repository.delivery import audit
from tests.behaviour.helpers import add, one


@pytest.mark.parametrize("limit", [None, "5/h"])
def test_an_audit_has_the_first_hand_out_and_the_acknowledgement(db, clock, sql, limit):
    def audit():
        [entry] = db.history("desk")
        return entry.handed_at, entry.acknowledged_at, entry.attempts

    db.subscribe("desk", ["news"], limit=limit)
    add(db, a=1)
    clock.advance(seconds=1)
    first, _ = clock(), one(db).retry("1s")
    assert audit() == (first, None, 1)
    clock.advance(seconds=1)
    delivery = one(db)
    clock.advance(seconds=1)
    delivery.ack()
    assert audit() == (first, clock(), 2)
    shown = db.history("desk")[0].to_dict()
    assert sql("SELECT handed_at, acknowledged_at, attempts FROM v_deliveries") == [
        (shown["handed_at"], shown["acknowledged_at"], 2)
    ]


@pytest.mark.parametrize("limit", [None, "5/h"])
def test_an_audit_shows_who_had_a_retracted_item(db, clock, limit):
    db.subscribe("desk", ["news"], limit=limit)
    add(db, a=1)
    handed_at, delivery = clock(), one(db)
    db.retract("a")
    clock.advance(seconds=1)
    delivery.ack()
    [entry] = db.history("desk")
    assert (entry.state, entry.handed_at, entry.acknowledged_at, entry.attempts) == (
        "retracted",
        handed_at,
        clock(),
        1,
    )


def add_numbered(db, numbers, topic="news"):
    db.add_many(Item(str(n), [topic]) for n in numbers)


def audits(db, subscriber="desk"):
    entries = db.history(subscriber, n=10_000)
    return {int(each.item.id): (each.handed_at, each.acknowledged_at, each.attempts) for each in entries}


@pytest.mark.parametrize("limit", [None, "5000/h"])
def test_batches_that_overlap_and_cross_blocks_each_keep_their_own_times(db, clock, target, sql, limit):
    db.add("in the first channel", [])
    with NewsDB(target, channel="second", clock=clock) as db:
        db.subscribe_many({name: {"topics": ["news"], "limit": limit} for name in ("desk", "other")})
        add_numbered(db, range(2 * audit.KEYS_PER_BLOCK + 5))
        handed_at, expected = clock(), {}
        batch = db.receive("desk", n=10_000, lease="1h")
        for remainder in 1, 0, 2:  # Keys such as 1, 11 and 111 fall into different batches.
            clock.advance(seconds=1)
            some = [each for each in batch if int(each.item.id) % 4 == remainder]
            assert db.ack_many(some) == len(some)
            expected |= {int(each.item.id): (handed_at, clock(), 1) for each in some}
        assert audits(db) == dict.fromkeys(range(len(batch)), (handed_at, None, 1)) | expected
        assert set(audits(db, "other").values()) <= {(None, None, 0)}
    assert sql("SELECT count(*) FROM newsdb_bundles") == [(6,)]
    assert sql("SELECT count(acknowledged_at), count(handed_at) FROM v_deliveries") == [
        (len(expected), len(batch))
    ]


def test_a_batch_that_was_never_handed_out_has_only_its_acknowledgement(db, clock):
    db.subscribe("desk", ["news"])
    add_numbered(db, range(20))
    assert db.ack("desk", map(str, range(20))) == 20
    assert set(audits(db).values()) == {(None, clock(), 0)}


def test_prune_keeps_the_audit_of_what_it_spares_and_drops_the_rest(db, clock, sql, monkeypatch):
    monkeypatch.setattr(audit, "ROWS_PER_STEP", 2)
    names, block = ["desk", "b", "c", "d", "e"], audit.KEYS_PER_BLOCK
    db.subscribe_many({name: {"topics": ["news", "rare"]} for name in names} | {"slow": {"topics": ["rare"]}})
    for start in range(0, 4 * block, block):  # Each block has ten items that everyone gets.
        add_numbered(db, range(start, start + 10), "rare" if start == block else "news")
        add_numbered(db, range(start + 10, start + block), "unwanted")
        for name in names:
            db.ack_many(db.receive(name))
        clock.advance(days=1)
    before = audits(db)

    db.prune(timedelta(hours=36))
    assert audits(db) == {n: each for n, each in before.items() if n // block in (1, 3)}
    assert sql("SELECT DISTINCT block FROM newsdb_bundles ORDER BY 1") == [(1,), (3,)]
    db.unsubscribe("slow")
    clock.advance(days=1)
    db.prune(timedelta(hours=36))
    assert sql("SELECT * FROM newsdb_bundles") == []


def test_unsubscribing_drops_only_its_own_audit(db, sql):
    db.subscribe_many({name: {"topics": ["news"]} for name in ("desk", "gone")})
    add_numbered(db, range(audit.KEYS_PER_BLOCK + 20))
    db.ack_many(db.receive(n=10_000))
    before = audits(db)
    db.unsubscribe("gone")
    assert audits(db) == before
    assert sql("SELECT count(*), count(DISTINCT subscription_id) FROM newsdb_bundles") == [(2, 1)]
