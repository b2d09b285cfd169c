"""The push backend among the examples does what its guide says."""

import ast
import asyncio
import re
import subprocess
from collections import Counter
from pathlib import Path

import pytest
from sqlalchemy.exc import IntegrityError

from examples.push_backend.backend import Backend, Base
from examples.push_backend.gateway import Gateway
from examples.push_backend.worker import send_batch, send_digests
from newsdb import InvalidInputError
from tests.safety.running import in_threads
from tests.safety.using.applications import async_engine_for, engine_for


def reader(id, zone="Asia/Tokyo", token=None):
    """The clock starts at nine in the morning in Tokyo, and at one at night in Paris."""
    return {"id": id, "token": token or id, "topics": ["news/*"], "zone": zone}


class Running:
    """Makes each of the backend's requests, and runs the worker."""

    def __init__(self, loop, backend, engine):
        self.loop, self.backend, self.engine, self.gateway = loop, backend, engine, Gateway()

    def __getattr__(self, name):
        return lambda *arguments: self.loop.run(getattr(self.backend, name)(*arguments))

    def send_batch(self):
        return send_batch(self.backend.db, self.engine, self.gateway, wait="1ms")

    def mails(self):
        sent = []
        send_digests(self.backend.db, self.engine, lambda *mail: sent.append(mail), wait="1ms")
        return sent

    def pushes(self):
        """Works until nothing is due, and gives the token and the article of each new push."""
        while self.send_batch():
            pass
        sent, self.gateway.sent = self.gateway.sent, []
        return sorted((push.token, push.collapse_key) for push in sent)


@pytest.fixture
def app(target, db):
    engine = engine_for(target, "psycopg")
    Base.metadata.create_all(engine)
    async_engine = async_engine_for(target, "asyncpg")
    with asyncio.Runner() as loop:
        yield Running(loop, Backend(async_engine, db), engine)
        loop.run(async_engine.dispose())
    engine.dispose()


def test_a_story_reaches_those_who_are_awake_and_an_urgent_one_all_who_had_joined(app):
    app.import_readers([reader("awake"), reader("asleep", "Europe/Paris")])
    app.publish("bridge", "The bridge reopens", "news/local", 6)
    assert app.pushes() == [("awake", "bridge")]
    assert app.reach("bridge") == {"delivered": 1, "quiet": 1}
    app.publish("flood", "Flood warning", "news/local", 9)
    app.import_readers([reader("newcomer", "Europe/Paris")])
    assert app.pushes() == [("asleep", "flood"), ("awake", "flood")]
    assert app.reach("flood") == {"delivered": 2, "before_subscription": 1}


def test_the_morning_digest_has_what_the_phone_was_not_sent(app, clock):
    app.import_readers([reader("phone")])
    app.want_digest(reader("phone"), "reader@example.org")
    for id, score in ("bridge", 6), ("vote", 5), ("fair", 4):
        app.publish(id, id.title(), "news/local", score)
    assert (app.pushes(), app.mails()) == ([("phone", "bridge")], [])
    clock.advance(hours=22)
    assert (app.pushes(), app.mails()) == ([], [("reader@example.org", ["Vote", "Fair"])])
    assert app.mails() == []


def test_a_paused_reader_keeps_its_topics_and_is_not_pushed_what_it_missed(app):
    app.import_readers([reader("phone")])
    app.set_paused("phone", True)
    app.publish("flood", "Flood warning", "news/local", 9)
    assert (app.pushes(), app.reach("flood")) == ([], {"paused": 1})
    app.set_paused("phone", False)
    app.publish("storm", "Storm warning", "news/local", 9)
    assert app.pushes() == [("phone", "storm")]


def test_both_limits_hold(app, clock):
    app.import_readers([reader("phone")])
    each_hour = []
    for hour in range(12):
        for number in range(3):
            app.publish(f"{hour}-{number}", "News", "news/local", 5)
        each_hour.append(len(app.pushes()))
        clock.advance(hours=1)
    assert (max(each_hour), sum(each_hour)) == (2, 5)


def test_an_article_and_its_push_commit_together(app, db, sql):
    with pytest.raises(InvalidInputError):
        app.publish("bridge", "The bridge reopens", "news/local", "high")
    assert sql("SELECT id FROM articles") == []
    app.import_readers([reader("phone")])
    with pytest.raises(IntegrityError):
        app.import_readers([reader("other"), reader("phone")])
    assert [status.subscriber for status in db.status()] == ["phone"]


def test_less_of_a_topic_lets_other_news_go_first(app):
    app.import_readers([reader("fan"), reader("other")])
    app.less_of("other", "news/sport")
    for id, topic, score in ("final", "sport", 7), ("vote", "politics", 6), ("bridge", "local", 5):
        app.publish(id, "News", f"news/{topic}", score)
    assert app.pushes() == [("fan", "final"), ("other", "vote")]


def test_a_dead_address_is_tried_once(app, db, clock):
    app.import_readers([reader("gone", token="dead-1"), reader("here")])
    app.publish("bridge", "The bridge reopens", "news/local", 6)
    assert app.pushes() == [("here", "bridge")]
    assert app.reach("bridge") == {"delivered": 1, "failed": 1}
    clock.advance(hours=1)
    app.publish("flood", "Flood warning", "news/local", 9)
    assert app.send_batch() == 1


@pytest.mark.parametrize("fault", ["busy", ConnectionError("no route")], ids=["busy", "away"])
def test_what_the_gateway_does_not_take_comes_back_after_the_lease(app, clock, monkeypatch, fault):
    def refuse(pushes):
        if isinstance(fault, Exception):
            raise fault
        return [fault] * len(pushes)

    app.import_readers([reader("phone")])
    app.publish("bridge", "The bridge reopens", "news/local", 6)
    with monkeypatch.context() as patch:
        patch.setattr(app.gateway, "send", refuse)
        assert app.send_batch() == 1
    assert app.pushes() == []
    clock.advance(minutes=1)
    assert app.pushes() == [("phone", "bridge")]


def test_a_deleted_account_gets_nothing_even_from_a_batch_that_is_under_way(app, db, sql, monkeypatch):
    def receive_and_then_delete(receive=db.receive, **options):
        batch = receive(**options)
        app.delete_account("leaving")
        return batch

    app.import_readers([reader("leaving"), reader("staying")])
    app.publish("bridge", "The bridge reopens", "news/local", 6)
    monkeypatch.setattr(db, "receive", receive_and_then_delete)
    assert app.pushes() == [("staying", "bridge")]
    assert sql("SELECT id FROM phones") == [("staying",)]
    assert app.reach("bridge") == {"delivered": 1}


def test_several_workers_send_each_push_once(app, db):
    def work(_):
        gateway = Gateway()
        while send_batch(db, app.engine, gateway, wait="1ms"):
            pass
        return gateway.sent

    app.import_readers([reader(f"phone-{number}") for number in range(1100)])
    app.publish("bridge", "The bridge reopens", "news/local", 6)
    sent = Counter(push.token for pushes in in_threads(3, work) for push in pushes)
    assert (len(sent), set(sent.values())) == (1100, {1})


def test_the_demonstration_accounts_for_every_reader(target, warm_python):
    program = [warm_python, "-m", "examples.push_backend", target, "100", "2"]
    output = subprocess.check_output(program, cwd=Path(__file__).parents[1], text=True, timeout=120)
    reach = ast.literal_eval(output.partition("Reach: ")[2])
    assert (sum(reach.values()), reach["paused"], reach["digest"]) == (100, 1, 1)
    foreseen = ast.literal_eval(re.search("Preview: (.*)", output)[1])
    assert (sum(foreseen.values()), foreseen["paused"], foreseen["digest"]) == (100, 1, 1)
    assert sum(map(int, re.findall(r"sent (\d+) pushes", output))) == reach["delivered"] > 0
