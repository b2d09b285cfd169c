"""A primary and a standby that has missed its last commits. After a failover, keys are given out again."""

import pytest

from newsdb import DisconnectedError, NewsDB, NotFoundError
from tests.postgresql_server import running_pair
from tests.safety.relays import pgbouncer

pytestmark = pytest.mark.postgresql


@pytest.fixture
def pair():
    with running_pair() as pair:
        yield pair


def ids(deliveries):
    return [delivery.item.id for delivery in deliveries]


def test_a_delivery_that_the_failover_lost_cannot_touch_the_one_that_has_its_keys(pair):
    with NewsDB(pair.url) as db:
        db.subscribe("pager", ["alerts"])
        pair.cut_replication()
        db.add("lost", ["alerts"])
        [lost] = db.receive("pager")
        pair.fail_over()
        db.add("fire", ["alerts"])
        [fire] = db.receive("pager")
        assert [lost.extend("1h"), lost.release(), lost.retry(error="no"), lost.ack()] == [False] * 4
        with pytest.raises(NotFoundError):
            db.delivery(lost.receipt)
        assert (fire.item.id, fire.ack()) == ("fire", True)


def test_a_handle_keeps_to_its_channel_when_another_takes_that_channels_key(pair):
    with NewsDB(pair.url, channel="lost") as lost, NewsDB(pair.url, channel="new") as new:
        pair.cut_replication()
        lost.subscribe("pager", ["*"])
        lost.add("before", [])
        assert ids(lost.receive("pager")) == ["before"]
        pair.fail_over()
        for db, id in (new, "theirs"), (lost, "ours"):
            db.subscribe("pager", ["*"])
            db.add(id, [])
        assert [ids(db.receive("pager", wait="5s")) for db in (lost, new)] == [["ours"], ["theirs"]]


def test_a_standby_answers_reads_only_until_the_primary_is_back(pair):
    with NewsDB(pair.url) as reader, NewsDB(pair.url) as worker, NewsDB(pair.primary.url) as producer:
        producer.subscribe("pager", ["alerts"])
        pair.cut_replication()
        pair.primary.stop("immediate")
        assert [status.subscriber for status in reader.status()] == ["pager"]
        with pytest.raises(DisconnectedError, match="read-only"):
            worker.receive("pager")
        pair.primary.start()
        producer.add("fire", ["alerts"])
        assert reader.why("pager", "fire").verdict == "pending"
        assert ids(worker.receive("pager")) == ["fire"]


@pytest.mark.parametrize("pooled", [False, True])
def test_a_poll_on_a_standby_fails_instead_of_finding_nothing(pair, pooled):
    with NewsDB(pair.url) as db:
        db.subscribe("pager", ["alerts"])
        pair.cut_replication()
        db.add("fire", ["alerts"])
    with pgbouncer(pair.standby.url) as pooler, NewsDB(pooler if pooled else pair.standby.url) as db:
        for subscriber in "pager", None:
            for wait in None, "10ms":
                with pytest.raises(DisconnectedError):
                    db.receive(subscriber, wait=wait)
        assert [status.subscriber for status in db.status()] == ["pager"]


def test_a_worker_for_everyone_misses_no_item_whose_key_it_had_passed(pair):
    with NewsDB(pair.url) as worker, NewsDB(pair.url) as listener, NewsDB(pair.url) as producer:
        producer.subscribe_many(
            {"pager": {"topics": ["alerts"]}, "phone": {"topics": ["alerts"], "limit": "9/h"}}
        )
        producer.add("old", ["alerts"])
        pair.cut_replication()
        assert worker.ack_many(worker.receive()) == 2
        producer.add("lost", ["weather"])
        assert worker.receive() == listener.receive(wait="50ms") == []
        pair.fail_over()
        producer.add("fire", ["alerts"])
        producer.add("goal", ["sport"])
        heard = next(listener.listen())
        assert sorted(ids([heard, *worker.receive()])) == ["fire", "fire", "old", "old"]
