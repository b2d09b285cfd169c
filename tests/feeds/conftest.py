import pytest

from newsdb.feeds import Feeds
from tests.feeds.server import running


@pytest.fixture
def server(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1,localhost")
    with running() as server:
        yield server


@pytest.fixture
def feeds(db):
    return Feeds(db)


@pytest.fixture
def received(db):
    """Gives the titles that a subscriber to everything has not yet been given."""
    db.subscribe("desk", ["*"])

    def received():
        deliveries = db.receive("desk", n=1000)
        db.ack("desk", [delivery.item.id for delivery in deliveries])
        return [delivery.item.title for delivery in deliveries]

    return received
